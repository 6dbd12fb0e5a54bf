//! Metasweeper's `.board`: `key: value` lines, then the mines under `[real]` or a position under `[view]`.

use super::error::{Cause, Part, ReadError};
use super::text::{Line, Lines, number, side, squeeze};
use super::{LONGEST_PUZZLE_BYTES, MINES_SIDES, Puzzle, grid, mine};
use crate::games::mines::Position;
use crate::grid::Size;

pub(super) fn matches(text: &str) -> bool {
    let is_signed = || squeeze(text).starts_with("#minesweeper-board");
    text.len() <= LONGEST_PUZZLE_BYTES && (is_signed() || Lines::new(text).any(is_heading))
}

pub(super) fn read(text: &str) -> Result<Puzzle, ReadError> {
    let field = |key: &str| {
        Lines::new(text)
            .find_map(|line| Some((line.number, squeeze(line.text).strip_prefix(key)?.to_owned())))
    };
    let read_side = |key, part| {
        let (line, value) = field(key).ok_or(Cause::Missing(part))?;
        side(&value, MINES_SIDES).map_err(|cause| cause.at(line))
    };
    let size = Size::new(read_side("columns:", Part::Columns)?, read_side("rows:", Part::Rows)?);
    let (line, mines) = field("mines:").ok_or(Cause::Missing(Part::Mines))?;
    let mines = number(&mines).map_err(|cause| cause.at(line))?;
    let section = |heading: &str| {
        let mut lines = Lines::new(text);
        lines.find(|line| line.text.eq_ignore_ascii_case(heading))?;
        let cells = grid::cells(&lines.take_until(is_heading));
        Some(cells.check(size).map(|()| cells))
    };
    if let Some(cells) = section("[real]") {
        let board = grid::mines::read(&cells?)?;
        let miscount = Cause::Count { part: Part::Mines, expected: mines, found: board.mine_count() };
        return if board.mine_count() == mines { Ok(Puzzle::Mines(board)) } else { Err(miscount.at(line)) };
    }
    let cells = section("[view]").ok_or(Cause::Missing(Part::Cells))??;
    let seen = size.cells().map(|cell| {
        let symbol = cells.at(cell).chars().next().unwrap_or(' ');
        mine::read_cell(plain(symbol)).map_err(|cause| cause.at(cells.line_of(cell)))
    });
    let position = Position::new(size, mines, seen.collect::<Result<_, _>>()?).map_err(Cause::from)?;
    Ok(Puzzle::MinesPosition(position))
}

fn is_heading(line: Line) -> bool {
    ["[real]", "[view]"].iter().any(|heading| line.text.eq_ignore_ascii_case(heading))
}

/// The symbol as `.mine` writes it. What a loss uncovered is covered again, as the player last saw it.
fn plain(symbol: char) -> char {
    match symbol {
        'u' | '⬜' | '❓' | 'x' | '💥' | '@' | '💣' => 'h',
        '🚩' | '#' | '❌' => 'f',
        _ => symbol,
    }
}
