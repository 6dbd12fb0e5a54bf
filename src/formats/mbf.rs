//! `.mbf`: width, height, a big-endian mine count, then x and y for each mine.

use super::error::{Cause, Part};
use super::text::{Lines, check_side, is_quote, words};
use super::{LONGEST_PUZZLE_BYTES, MINES_SIDES};
use crate::games::mines::Board;
use crate::grid::{Cell, Size};

const HEADER_BYTES: usize = 4;

/// The format has no signature, but its length follows from its header, and it is never text.
pub(super) fn matches(bytes: &[u8]) -> bool {
    let [1..=u8::MAX, 1..=u8::MAX, high, low, ..] = *bytes else { return false };
    bytes.len() == length([high, low])
        && encoding_rs::Encoding::for_bom(bytes).is_none()
        && bytes.iter().any(|&byte| byte < b'\t')
}

pub(super) fn read(bytes: &[u8]) -> Result<Board, Cause> {
    let wrong_length = |expected| Cause::Count { part: Part::Bytes, expected, found: bytes.len() };
    let [width, height, high, low, ref mines @ ..] = *bytes else { return Err(wrong_length(HEADER_BYTES)) };
    let size = Size::new(check_side(width.into(), MINES_SIDES)?, check_side(height.into(), MINES_SIDES)?);
    if bytes.len() != length([high, low]) {
        return Err(wrong_length(length([high, low])));
    }
    let mines = mines.as_chunks().0.iter().map(|&[x, y]| Cell::new(x.into(), y.into()));
    Ok(Board::new(size, mines, None)?)
}

/// The bytes that a text spells in hex, if they look like a board, even one that is cut short.
pub(super) fn from_hex(text: &str) -> Option<Vec<u8>> {
    if text.len() > LONGEST_PUZZLE_BYTES {
        return None;
    }
    let words = Lines::new(text).filter(|line| line.is_item()).flat_map(|line| words(line.text));
    let mut words =
        words.map(|word| word.trim_matches(is_quote).trim_start_matches("0x").trim_start_matches("0X"));
    let digits: Vec<u32> =
        words.clone().flat_map(str::chars).map(|c| c.to_digit(16)).collect::<Option<_>>()?;
    let (pairs, []) = digits.as_chunks() else { return None };
    let bytes: Vec<u8> = pairs.iter().map(|[high, low]| (high << 4 | low) as u8).collect();
    let [width, height, high, ..] = bytes[..] else { return None };
    let has_size = [width, height].iter().all(|&side| MINES_SIDES.contains(&side.into()));
    let is_whole = matches(&bytes) && words.clone().all(|word| word.len().is_multiple_of(2));
    (has_size && (is_whole || high == 0 && words.all(|word| word.len() == 2))).then_some(bytes)
}

/// The board as an `.mbf` file, which has no place for the start cell.
pub fn write_mbf(board: &Board) -> Vec<u8> {
    let mut bytes = vec![board.size().width as u8, board.size().height as u8];
    bytes.extend((board.mine_count() as u16).to_be_bytes());
    bytes.extend(board.mines().flat_map(|cell| [cell.x as u8, cell.y as u8]));
    bytes
}

pub(super) fn length(mine_count: [u8; 2]) -> usize {
    HEADER_BYTES + 2 * usize::from(u16::from_be_bytes(mine_count))
}
