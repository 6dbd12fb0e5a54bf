//! The body of a nonogram code: the column clues, then the row clues.

use crate::formats::error::{Cause, Part};
use crate::formats::text::{join, number};
use crate::games::nonogram::Clues;
use crate::grid::Size;

pub(super) fn read(size: Size, body: &str) -> Result<Clues, Cause> {
    let (expected, found) = (size.width + size.height, body.split('/').count());
    if found != expected {
        return Err(Cause::Count { part: Part::Clues, expected, found });
    }
    let read_clue =
        |clue: &str| if clue.is_empty() { Ok(Vec::new()) } else { clue.split('.').map(number).collect() };
    let mut columns = body.split('/').map(read_clue).collect::<Result<Vec<_>, _>>()?;
    let rows = columns.split_off(size.width);
    Ok(Clues::new(rows, columns)?)
}

pub fn nonogram_code(clues: &Clues) -> String {
    let lines = clues.columns().iter().chain(clues.rows()).map(|runs| join(runs, "."));
    format!("nonogram:{}:{}", clues.size(), join(lines, "/"))
}
