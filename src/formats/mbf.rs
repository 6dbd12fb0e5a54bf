//! `.mbf`: width, height, a big-endian mine count, then x and y for each mine.

use super::MINES_SIDES;
use super::error::{Cause, Part};
use super::text::check_side;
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

/// The board as an `.mbf` file, which has no place for the start cell.
pub fn write_mbf(board: &Board) -> Vec<u8> {
    let mut bytes = vec![board.size().width as u8, board.size().height as u8];
    bytes.extend((board.mine_count() as u16).to_be_bytes());
    bytes.extend(board.mines().flat_map(|cell| [cell.x as u8, cell.y as u8]));
    bytes
}

fn length(mine_count: [u8; 2]) -> usize {
    HEADER_BYTES + 2 * usize::from(u16::from_be_bytes(mine_count))
}
