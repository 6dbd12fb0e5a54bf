//! A grid of two symbols: a nonogram's picture, or where the mines lie.

use super::cells::Cells;
use crate::formats::code::Game;
use crate::formats::error::{Cause, Doubt, Meaning, ReadError, Token, excerpt};
use crate::formats::{NONOGRAM_SIDES, Puzzle};
use crate::games::mines::Board;
use crate::games::nonogram::{Bitmap, Clues};
use crate::grid::Size;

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
    let Some(line) = cells.parting() else { return Ok(read_even(cells, size, pair, game)?) };
    let whole = read_even(cells, size, pair, game).ok().map(|puzzle| (Meaning::OneGrid, puzzle));
    let pieces = cells.pieces().enumerate().filter_map(|(index, piece)| {
        Some((Meaning::Piece(index), read_even(&piece, piece.size(NONOGRAM_SIDES).ok()?, pair, game).ok()?))
    });
    Err(Doubt::Pieces.between(whole.into_iter().chain(pieces)).at(line))
}

/// The cells are known to fill `size`, and to hold only the pair.
fn read_even(cells: &Cells, size: Size, pair: [&str; 2], game: Option<Game>) -> Result<Puzzle, Cause> {
    let picture = |ink| Puzzle::from(Clues::of(&Bitmap::from_fn(size, |cell| cells.at(cell) == ink)));
    let weight = |symbol| i8::from(FILLED.contains(&symbol)) - i8::from(EMPTY.contains(&symbol));
    if weight(pair[0]) == weight(pair[1]) {
        return Err(
            Doubt::Ink(pair.map(excerpt)).between(pair.map(|ink| (Meaning::Ink(excerpt(ink)), picture(ink))))
        );
    }
    let ink = if weight(pair[0]) > weight(pair[1]) { pair[0] } else { pair[1] };
    match (game, Board::new(size, size.cells().filter(|&cell| cells.at(cell) == ink), None)) {
        (Some(Game::Mines), board) => Ok(Puzzle::Mines(board?)),
        (None | Some(Game::Sliding), Ok(board)) if STARS.contains(&ink) => Err(Doubt::Game
            .between([(Meaning::MinesBoard, Puzzle::Mines(board)), (Meaning::Nonogram, picture(ink))])),
        _ => Ok(picture(ink)),
    }
}
