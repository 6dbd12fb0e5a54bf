//! A grid of two symbols: a nonogram's picture, or where the mines lie.

use super::cells::Cells;
use crate::formats::code::Game;
use crate::formats::error::{Cause, Doubt, ReadError, Token, excerpt};
use crate::formats::{NONOGRAM_SIDES, Puzzle};
use crate::games::mines::Board;
use crate::games::nonogram::{Bitmap, Clues};

const FILLED: [&str; 14] = ["1", "#", "x", "*", "@", "█", "▓", "■", "◼", "⬛", "●", "⚫", "💣", "true"];
const EMPTY: [&str; 15] =
    ["", "0", ".", "-", "_", "·", "░", "□", "◻", "⬜", "○", "⚪", "-1", "false", "null"];
/// The symbols that say "mine" as readily as "filled".
const STARS: [&str; 3] = ["*", "💣", "m"];

/// `None` unless two symbols make up nearly all of the grid.
pub(super) fn read(cells: &Cells, game: Option<Game>) -> Option<Result<Puzzle, ReadError>> {
    let symbols = cells.symbols_of_even_rows();
    let pair = [symbols[0].0, symbols.get(1).map_or("", |&(symbol, _)| symbol)];
    let counts = || symbols.iter().map(|&(_, count)| count);
    let is_picture = 10 * counts().skip(2).sum::<usize>() <= counts().sum()
        && !pair.iter().any(|symbol| symbol.contains(|c| matches!(c, '2'..='9')))
        && (symbols.len() > 1 || FILLED.contains(&pair[0]));
    is_picture.then(|| read_pair(cells, pair, game))
}

fn read_pair(cells: &Cells, pair: [&str; 2], game: Option<Game>) -> Result<Puzzle, ReadError> {
    let size = cells.size(NONOGRAM_SIDES)?;
    if let Some(cell) = size.cells().find(|&cell| !pair.contains(&cells.at(cell))) {
        return Err(Cause::unexpected(Token::Symbol, cells.at(cell)).at(cells.line_of(cell)));
    }
    if let Some(line) = cells.parting() {
        return Err(Cause::from(Doubt::Pieces).at(line));
    }
    let weight = |symbol| i8::from(FILLED.contains(&symbol)) - i8::from(EMPTY.contains(&symbol));
    if weight(pair[0]) == weight(pair[1]) {
        return Err(Cause::from(Doubt::Ink(pair.map(excerpt))).into());
    }
    let ink = if weight(pair[0]) > weight(pair[1]) { pair[0] } else { pair[1] };
    let board = Board::new(size, size.cells().filter(|&cell| cells.at(cell) == ink), None);
    match game {
        Some(Game::Mines) => Ok(Puzzle::Mines(board.map_err(Cause::from)?)),
        None | Some(Game::Sliding) if STARS.contains(&ink) && board.is_ok() => {
            Err(Cause::from(Doubt::Game).into())
        }
        _ => Ok(Clues::of(&Bitmap::from_fn(size, |cell| cells.at(cell) == ink)).into()),
    }
}
