//! The body of a mines code: a start cell, then the mines as a plain or masked bitmap.

use sha1_smol::Sha1;

use crate::formats::error::{Cause, Part, Token};
use crate::formats::text::number;
use crate::games::mines::Board;
use crate::grid::{Cell, Size};

pub(super) fn read(size: Size, body: &str) -> Result<Board, Cause> {
    // Before the first click, Tatham's app describes a game by its random state.
    if body.starts_with('r') {
        return Err(Cause::Seed);
    }
    let (start, bitmap) = match body.rsplit_once(',') {
        Some((start, bitmap)) => (Some(read_start(start)?), bitmap),
        None => (None, body),
    };
    let mut bytes = read_hex(bitmap.strip_prefix(['m', 'u']).unwrap_or(bitmap), size.area().div_ceil(4))?;
    if bitmap.starts_with('m') {
        unmask(&mut bytes, size.area());
    }
    Ok(Board::new(size, cells_of_bitmap(size, &bytes), start)?)
}

/// The cells whose bits are set: row by row, high bit first. There must be a bit for each.
pub(in crate::formats) fn cells_of_bitmap(size: Size, bytes: &[u8]) -> impl Iterator<Item = Cell> {
    (0..size.area())
        .filter(|index| bytes[index / 8] & (0x80 >> (index % 8)) != 0)
        .map(move |index| size.cell(index))
}

pub fn mines_code(board: &Board) -> String {
    let size = board.size();
    let mut digits = vec![0u32; size.area().div_ceil(4)];
    for index in board.mines().map(|cell| size.index(cell)) {
        digits[index / 4] |= 8 >> (index % 4);
    }
    let start = board.start().map(|cell| format!("{},{},", cell.x, cell.y)).unwrap_or_default();
    let bitmap: String = digits.into_iter().filter_map(|digit| char::from_digit(digit, 16)).collect();
    format!("mines:{size}:{start}u{bitmap}")
}

fn read_start(text: &str) -> Result<Cell, Cause> {
    let (x, y) = text.split_once(',').ok_or_else(|| Cause::unexpected(Token::StartCell, text))?;
    Ok(Cell::new(number(x)?, number(y)?))
}

fn read_hex(text: &str, expected: usize) -> Result<Vec<u8>, Cause> {
    if let Some(stray) = text.chars().find(|c| !c.is_ascii_hexdigit()) {
        return Err(Cause::unexpected(Token::HexDigit, &stray.to_string()));
    }
    if text.len() != expected {
        return Err(Cause::Count { part: Part::HexDigits, expected, found: text.len() });
    }
    let digits: Vec<u8> = text.chars().filter_map(|c| c.to_digit(16)).map(|digit| digit as u8).collect();
    Ok(digits.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect())
}

/// Undoes the two rounds that hide a layout from a glance, each half keyed by the other.
fn unmask(bytes: &mut [u8], bits: usize) {
    let unused_bits = bytes.len() * 8 - bits;
    let (front, back) = bytes.split_at_mut(bytes.len() / 2);
    xor_with_stream(back, front);
    if let Some(last) = back.last_mut() {
        *last &= u8::MAX << unused_bits;
    }
    xor_with_stream(front, back);
}

fn xor_with_stream(target: &mut [u8], key: &[u8]) {
    let keyed = Sha1::from(key);
    let stream = (0u32..).flat_map(|block| {
        let mut hash = keyed.clone();
        hash.update(block.to_string().as_bytes());
        hash.digest().bytes()
    });
    target.iter_mut().zip(stream).for_each(|(byte, mask)| *byte ^= mask);
}
