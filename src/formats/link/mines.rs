//! `b=…&m=…`: a board's size, and its mines at five cells to a base-32 digit. Its writers may leave out the last zeros.

use crate::formats::MINES_SIDES;
use crate::formats::error::{Cause, Packing, Part, Token};
use crate::formats::text::side;
use crate::games::mines::Board;
use crate::grid::Size;

const CELLS_A_DIGIT: usize = 5;

pub(super) fn read(size: &str, mines: &str) -> Result<Board, Cause> {
    let size = match size {
        "1" => Size::new(9, 9),
        "2" => Size::new(16, 16),
        "3" => Size::new(30, 16),
        _ if size.len() < 2 || !size.is_ascii() => return Err(Cause::unexpected(Token::Size, size)),
        _ => {
            let (width, height) = size.split_at(size.len() / 2);
            Size::new(side(width, MINES_SIDES)?, side(height, MINES_SIDES)?)
        }
    };
    let digits: Option<Vec<u32>> = mines.chars().map(|c| c.to_digit(32)).collect();
    let digits = digits.ok_or(Cause::Damaged(Packing::Link))?;
    if digits.len() > size.area().div_ceil(CELLS_A_DIGIT) {
        return Err(Cause::Count {
            part: Part::Cells,
            expected: size.area(),
            found: digits.len() * CELLS_A_DIGIT,
        });
    }
    let bits = digits.iter().flat_map(|digit| (0..CELLS_A_DIGIT).rev().map(move |bit| digit >> bit & 1 == 1));
    let mines = size.cells().zip(bits).filter_map(|(cell, is_mine)| is_mine.then_some(cell));
    Ok(Board::new(size, mines, None)?)
}
