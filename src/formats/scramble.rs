//! A sliding position as people type it: `1 6 7/4 0 8/3 2 5`.

use super::error::{Cause, ReadError};
use super::text::{Line, check_side, fold, is_number, is_quote, number, without_comment, words};
use crate::games::sliding::{SIDES, Tiles, TilesError};

/// Whether the line has rows of spaced numbers, which no piece of a wrapped code has.
pub(super) fn is_one_line(text: &str) -> bool {
    let mut rows = rows_of(text);
    rows.next().is_some_and(|row| words(row).count() > 1 && words(row).all(is_number))
        && rows.next().is_some()
}

/// Reads one scramble from all these lines.
pub(super) fn read<'a>(lines: impl Iterator<Item = Line<'a>> + Clone) -> Result<Tiles, ReadError> {
    let rows = lines.flat_map(|line| rows_of(line.text).map(move |text| Line { text, ..line }));
    let first = rows.clone().next().ok_or(Cause::Empty)?;
    let read_row = |row: Line| words(row.text).map(number).collect::<Result<Vec<_>, _>>();
    check_side(words(first.text).count(), SIDES).map_err(|cause| cause.at(first.number))?;
    check_side(rows.clone().count(), SIDES).map_err(|cause| cause.at(first.number))?;
    let numbers = rows.clone().map(|row| read_row(row).map_err(|cause| cause.at(row.number)));
    Tiles::from_rows(&numbers.collect::<Result<Vec<_>, _>>()?).map_err(|error| {
        let line = match error {
            TilesError::UnevenRow { row, .. } => rows.clone().nth(row - 1).unwrap_or(first),
            _ => first,
        };
        Cause::from(error).at(line.number)
    })
}

fn rows_of(text: &str) -> impl Iterator<Item = &str> + Clone {
    let text = without_comment(text).trim_matches(is_quote);
    text.split(|c| fold(c) == '/').filter(|row| words(row).next().is_some())
}
