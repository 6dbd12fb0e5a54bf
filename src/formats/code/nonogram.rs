//! The body of a nonogram code: the column clues, the row clues, and any given cells.

use crate::formats::Puzzle;
use crate::formats::error::{Cause, Part};
use crate::formats::text::{join, number};
use crate::games::nonogram::{Clues, Credits};
use crate::grid::{Cell, Size};

pub(super) fn read(size: Size, body: &str) -> Result<Puzzle, Cause> {
    let letters =
        body.rsplit_once(',').filter(|(_, letters)| letters.chars().all(|c| c.is_ascii_alphabetic()));
    let (body, letters) = letters.unwrap_or((body, ""));
    let (expected, found) = (size.width + size.height, body.split('/').count());
    if found != expected {
        return Err(Cause::Count { part: Part::Clues, expected, found });
    }
    let read_clue =
        |clue: &str| if clue.is_empty() { Ok(Vec::new()) } else { clue.split('.').map(number).collect() };
    let mut columns = body.split('/').map(read_clue).collect::<Result<Vec<_>, _>>()?;
    let rows = columns.split_off(size.width);
    let clues = Clues::new(rows, columns)?;
    Ok(Puzzle::Nonogram { clues, credits: Credits::default(), given: read_given(size, letters)? })
}

/// Each letter skips cells, from none for `a`, and all but `z` then give one: filled if it is a capital.
fn read_given(size: Size, letters: &str) -> Result<Vec<(Cell, bool)>, Cause> {
    let (mut given, mut next) = (Vec::new(), 0);
    for letter in letters.bytes() {
        next += usize::from(letter.to_ascii_lowercase() - b'a');
        if !letter.eq_ignore_ascii_case(&b'z') && next < size.area() {
            given.push((size.cell(next), letter.is_ascii_uppercase()));
            next += 1;
        }
    }
    if !letters.is_empty() && next != size.area() {
        return Err(Cause::Count { part: Part::Cells, expected: size.area(), found: next });
    }
    Ok(given)
}

pub fn nonogram_code(clues: &Clues) -> String {
    let lines = clues.columns().iter().chain(clues.rows()).map(|runs| join(runs, "."));
    format!("nonogram:{}:{}", clues.size(), join(lines, "/"))
}
