//! A Minesweeper board with all its mines and numbers shown.

use super::cells::Cells;
use crate::formats::MINES_SIDES;
use crate::formats::error::{Cause, ReadError, Token};
use crate::games::mines::Board;

const MINES: [&str; 9] = ["*", "💣", "x", "m", "b", "#", "@", "9", "-1"];
const ZEROS: [&str; 5] = [".", "-", "_", "·", "o"];

/// Whether there are mines and numbers, and little else.
pub(super) fn is_numbered(cells: &Cells) -> bool {
    let symbols = cells.symbols();
    let count = |is_wanted: fn(&str) -> bool| {
        symbols.iter().filter(|(symbol, _)| is_wanted(symbol)).map(|(_, count)| count).sum::<usize>()
    };
    let (mines, numbers) = (count(is_mine), count(|symbol| shown(symbol) > Some(0)));
    let strays = count(|symbol| !is_mine(symbol) && shown(symbol).is_none());
    // Any table of numbers has a 9, and tiles may have an `x`, so those count only where the numbers agree.
    let has_stars = count(|symbol| MINES[..2].contains(&symbol)) > 0;
    symbols.len() > 2 && mines > 0 && numbers > 2 && strays < 2 && (has_stars || read(cells).is_ok())
}

/// Every number must count the mines around it, which also tells a board from a game in progress.
pub fn read(cells: &Cells) -> Result<Board, ReadError> {
    let size = cells.size(MINES_SIDES)?;
    let mines = size.cells().filter(|&cell| is_mine(cells.at(cell)));
    let board = Board::new(size, mines, None).map_err(Cause::from)?;
    let refuse = |cell, cause: Cause| Err(cause.at(cells.line_of(cell)));
    let clear = || size.cells().filter(|&cell| !board.is_mine(cell));
    if let Some(cell) = clear().find(|&cell| shown(cells.at(cell)).is_none()) {
        return refuse(cell, Cause::unexpected(Token::Number, cells.at(cell)));
    }
    if let Some(cell) = clear().find(|&cell| shown(cells.at(cell)) != Some(board.number(cell))) {
        return refuse(cell, Cause::WrongNumber { cell });
    }
    Ok(board)
}

fn is_mine(symbol: &str) -> bool {
    MINES.contains(&symbol)
}

fn shown(symbol: &str) -> Option<u8> {
    if ZEROS.contains(&symbol) { Some(0) } else { symbol.parse().ok().filter(|&number| number < 9) }
}
