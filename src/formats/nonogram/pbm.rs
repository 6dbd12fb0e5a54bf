//! Portable bitmaps: `P1` with a digit for each pixel, or `P4` with a bit. Black is filled.

use crate::formats::NONOGRAM_SIDES;
use crate::formats::error::{Cause, Part, Token};
use crate::formats::text::{is_number, side};
use crate::games::nonogram::{Bitmap, Clues};
use crate::grid::Size;

pub fn read_plain(text: &str) -> Option<Result<Clues, Cause>> {
    let (size, pixels) = header(text.as_bytes(), "P1")?;
    Some(size.and_then(|size| {
        let lines = text[text.len() - pixels.len()..].lines().filter_map(|line| line.split('#').next());
        let digits: String = lines.flat_map(str::split_whitespace).collect();
        if let Some(stray) = digits.chars().find(|c| !matches!(c, '0' | '1')) {
            return Err(Cause::unexpected(Token::Symbol, &stray.to_string()));
        }
        if digits.len() != size.area() {
            return Err(Cause::Count { part: Part::Cells, expected: size.area(), found: digits.len() });
        }
        Ok(Clues::of(&Bitmap::from_fn(size, |cell| digits.as_bytes()[size.index(cell)] == b'1')))
    }))
}

pub fn read_raw(bytes: &[u8]) -> Option<Result<Clues, Cause>> {
    let (size, rest) = header(bytes, "P4")?;
    Some(size.and_then(|size| {
        // One space ends the header, and each row fills whole bytes.
        let (pixels, stride) = (rest.get(1..).unwrap_or_default(), size.width.div_ceil(8));
        let expected = stride * size.height;
        if pixels.get(expected..).is_none_or(|extra| !matches!(extra, [] | [b'\n'])) {
            return Err(Cause::Count { part: Part::Bytes, expected, found: pixels.len() });
        }
        let picture =
            Bitmap::from_fn(size, |cell| pixels[cell.y * stride + cell.x / 8] & 0x80 >> (cell.x % 8) != 0);
        Ok(Clues::of(&picture))
    }))
}

/// The size, and all that follows it.
fn header<'a>(mut rest: &'a [u8], magic: &str) -> Option<(Result<Size, Cause>, &'a [u8])> {
    next_word(&mut rest).filter(|word| word.eq_ignore_ascii_case(magic))?;
    let mut next_side =
        || next_word(&mut rest).filter(|word| is_number(word)).map(|word| side(word, NONOGRAM_SIDES));
    let (width, height) = (next_side()?, next_side()?);
    Some((width.and_then(|width| Ok(Size::new(width, height?))), rest))
}

fn next_word<'a>(rest: &mut &'a [u8]) -> Option<&'a str> {
    *rest = rest.trim_ascii_start();
    while rest.starts_with(b"#") {
        *rest = rest[rest.iter().position(|byte| b"\r\n".contains(byte))?..].trim_ascii_start();
    }
    let end = rest.iter().position(|byte| byte.is_ascii_whitespace() || *byte == b'#').unwrap_or(rest.len());
    str::from_utf8(rest.split_off(..end)?).ok()
}
