//! `.mine`: a Minesweeper position, as a `WxHxMINES` line and rows of cells.

use super::MINES_SIDES;
use super::error::{Cause, Part, ReadError, Token};
use super::text::{Line, Lines, fold, is_number, number, side, squeeze, without_comment};
use crate::games::mines::{Position, PositionError, Seen};
use crate::grid::Size;

pub(super) fn matches(text: &str) -> bool {
    Lines::new(text).next_content().is_some_and(|line| {
        let header = squeeze(without_comment(line.text));
        header.split('x').count() == 3 && header.split('x').all(is_number)
    })
}

pub(super) fn read(text: &str) -> Result<Position, ReadError> {
    let mut lines = Lines::new(text);
    let header = lines.next_content().ok_or(Cause::Empty)?;
    let (size, mines) = read_header(header).map_err(|cause| cause.at(header.number))?;
    let rows = lines.filter(|line| line.has_content());
    let found = rows.clone().count();
    if found != size.height {
        return Err(Cause::Count { part: Part::Rows, expected: size.height, found }.at(header.number));
    }
    let mut cells = Vec::with_capacity(size.area());
    for row in rows.clone() {
        cells.extend(read_row(row, size.width).map_err(|cause| cause.at(row.number))?);
    }
    Position::new(size, mines, cells).map_err(|error| {
        let line = match error {
            PositionError::NumberTooHigh { cell, .. } => rows.clone().nth(cell.y).unwrap_or(header),
            _ => header,
        };
        Cause::from(error).at(line.number)
    })
}

fn read_header(line: Line) -> Result<(Size, usize), Cause> {
    let header = squeeze(without_comment(line.text));
    let [width, height, mines] = header.splitn(3, 'x').collect::<Vec<_>>()[..] else {
        return Err(Cause::unexpected(Token::Size, line.text));
    };
    Ok((Size::new(side(width, MINES_SIDES)?, side(height, MINES_SIDES)?), number(mines)?))
}

fn read_row(line: Line, width: usize) -> Result<Vec<Seen>, Cause> {
    let symbols = without_comment(line.text).chars().filter(|&c| !c.is_whitespace() && c != ',');
    let cells = symbols.map(read_cell).collect::<Result<Vec<_>, _>>()?;
    if cells.len() != width {
        return Err(Cause::Count { part: Part::Cells, expected: width, found: cells.len() });
    }
    Ok(cells)
}

/// A question mark is a note on a covered cell.
pub(super) fn read_cell(symbol: char) -> Result<Seen, Cause> {
    match fold(symbol) {
        digit @ '0'..='8' => Ok(Seen::Open(digit as u8 - b'0')),
        'h' | '?' => Ok(Seen::Covered),
        'f' => Ok(Seen::Flagged),
        _ => Err(Cause::unexpected(Token::MinesCell, &symbol.to_string())),
    }
}
