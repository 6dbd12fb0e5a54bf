//! Puzzles drawn or listed cell by cell, with nothing to say which game they belong to.

pub(super) mod cells;
pub(super) mod mines;
mod picture;
mod tiles;
mod tokens;

use super::code::Game;
use super::error::ReadError;
use super::text::Lines;
use super::{LONGEST_PUZZLE_BYTES, Puzzle};
use cells::Cells;
use tokens::{Grid, Hash};

/// `None` if the lines look like no grid. A caption that names a game outranks `game`.
pub(super) fn read(lines: &Lines, game: Option<Game>) -> Option<Result<Puzzle, ReadError>> {
    if lines.rest.len() > LONGEST_PUZZLE_BYTES {
        return None;
    }
    let grid = Grid::scan(lines, Hash::Cell);
    let tiles = match tiles::read(&grid.rows) {
        Some(Ok(tiles)) => Some(Ok(tiles)),
        refusal if lines.rest.contains(['#', '/']) => {
            tiles::read(&Grid::scan(lines, Hash::Comment).rows).or(refusal)
        }
        refusal => refusal,
    };
    let drawn = || {
        let game = grid.caption.split(|c: char| !c.is_alphabetic()).find_map(Game::named).or(game);
        let cells = Cells::of_grid(&grid.rows)?;
        let board = mines::is_numbered(&cells).then(|| mines::read(&cells).map(Puzzle::Mines));
        board.or_else(|| picture::read(&cells, game))
    };
    match tiles.map(|tiles| tiles.map(Puzzle::Sliding)) {
        Some(Ok(puzzle)) => Some(Ok(puzzle)),
        refusal => drawn().or(refusal),
    }
}

/// The rows of any text that is known to be a grid, with no size line.
pub(super) fn cells(lines: &Lines) -> Cells {
    Cells::of_rows(&Grid::scan(lines, Hash::Cell).rows)
}
