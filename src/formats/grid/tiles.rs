//! A sliding position: in rows or flat, with any of the ways to write its gap.

use std::collections::BTreeSet;

use super::tokens::{CELL_WORDS, Declared, Row, parting, pieces};
use crate::formats::Puzzle;
use crate::formats::error::{Cause, Doubt, Meaning, Part, ReadError};
use crate::formats::text::{check_side, is_number, number};
use crate::games::sliding::{GAP, SIDES, Tiles, TilesError};
use crate::grid::Size;

/// Fewer digits in a run are likelier a number than a position.
const SHORTEST_RUN: usize = 8;

/// `None` unless the rows are mostly numbers, and mostly different ones.
pub(super) fn read(rows: &[Row]) -> Option<Result<Tiles, ReadError>> {
    // Rules drawn between the rows hold no tile, but a column of single cells may hold a gap.
    let is_column = rows.iter().all(|row| row.words.len() == 1 && row.words[0].chars().count() <= 2);
    let rows = rows.iter().filter(|row| is_column || row.text.contains(char::is_alphanumeric));
    let rows: Vec<Row> = rows.cloned().collect();
    let (first, rest) = rows.split_first()?;
    let whole = read_sized(&rows, None).or_else(|| {
        let line = parting(&rows)?;
        let above: Vec<Row> = rows.iter().take_while(|row| row.line < line).cloned().collect();
        let readings = pieces(&rows).enumerate().filter_map(|(index, piece)| {
            Some((Meaning::Piece(index), Puzzle::Sliding(read_sized(piece, None)?.ok()?)))
        });
        read_sized(&above, None)?.is_ok().then(|| Err(Doubt::Pieces.between(readings).at(line)))
    });
    let Some(declared) = first.as_size().filter(|_| !matches!(whole, Some(Ok(_)))) else { return whole };
    let is_like_a_row = rest.first().is_some_and(|next| next.written().count() == first.written().count());
    match read_sized(rest, Some(declared)) {
        Some(Err(_)) | None if is_like_a_row || rest.is_empty() => whole,
        below => below,
    }
}

/// Drops Markdown's emphasis, and splits `1-2-3`. A single dash may be the gap.
fn plain_numbers(row: &Row) -> Row {
    let plain = |word: &String| {
        let numbers: Vec<String> = word.trim_matches(['*', '_']).split('-').map(str::to_owned).collect();
        let is_plain = numbers.len() != 2 && numbers.iter().all(|number| is_number(number));
        if is_plain { numbers } else { vec![word.clone()] }
    };
    Row { words: row.words.iter().flat_map(plain).collect(), text: row.text.clone(), ..*row }
}

fn read_sized(rows: &[Row], declared: Option<Declared>) -> Option<Result<Tiles, ReadError>> {
    let mut rows = split_runs(rows).unwrap_or_else(|| rows.iter().map(plain_numbers).collect());
    let words = || rows.iter().flat_map(Row::written);
    let numbers = || words().filter(|word| is_number(word));
    let (count, different) = (numbers().count(), BTreeSet::from_iter(numbers()).len());
    if count < 3 || 3 * different <= 2 * count || 3 * count < 2 * words().count() {
        return None;
    }
    let has_zero = numbers().any(|word| number(word) == Ok(GAP));
    let has_hole = has_hole(&rows);
    // A lone empty field is the gap, if the tiles then fit. Otherwise it is a stray separator.
    let blanks = rows.iter().flat_map(|row| &row.words).filter(|word| word.is_empty()).count();
    if blanks == 1
        && !has_zero
        && let Ok(tiles) = arrange(&rows, declared, false)
    {
        return Some(Ok(tiles));
    }
    for row in &mut rows {
        row.words.retain(|word| !if has_zero { word.trim_matches(['*', '_']) } else { word }.is_empty());
    }
    rows.retain(|row| !row.words.is_empty());
    Some(arrange(&rows, declared, !has_hole))
}

/// `154302786`, or `154/302/786`. A 4x4 board needs hex digits.
fn split_runs(rows: &[Row]) -> Option<Vec<Row>> {
    let runs = rows.iter().map(|row| row.written().next().filter(|_| row.written().count() == 1));
    let runs: Vec<&str> =
        runs.map(|run| run.filter(|run| run.matches('-').count() < 2)).collect::<Option<_>>()?;
    let length: usize = runs.iter().map(|run| run.chars().count()).sum();
    let least = if runs.len() == 1 { SHORTEST_RUN } else { 2 * runs.len() };
    let radix = match length {
        16 => 16,
        ..=10 => 10,
        _ => return None,
    };
    let tile = |c: char| c.to_digit(radix).map_or(c.to_string(), |digit| digit.to_string());
    let split = |(row, run): (&Row, &str)| Row { words: run.chars().map(tile).collect(), ..row.clone() };
    (length >= least).then(|| rows.iter().zip(runs).map(split).collect())
}

/// Whether the gap may have been drawn as spacing within the last row, rather than left off its end.
fn has_hole(rows: &[Row]) -> bool {
    let Some((last, above)) = rows.split_last() else { return false };
    let indent = |row: &Row| row.text.len() - row.text.trim_start().len();
    let widest = |row: &Row| row.text.trim().split(|c| c != ' ').map(str::len).max().unwrap_or_default();
    let exceeds = |measure: &dyn Fn(&Row) -> usize| {
        above.iter().map(measure).max().is_some_and(|most| measure(last) > most)
    };
    let blanks = |row: &Row| {
        row.words.iter().rev().skip_while(|word| word.is_empty()).filter(|word| word.is_empty()).count()
    };
    exceeds(&indent) || exceeds(&widest) || exceeds(&blanks) || above.is_empty() && blanks(last) > 0
}

fn arrange(rows: &[Row], declared: Option<Declared>, may_lack_gap: bool) -> Result<Tiles, ReadError> {
    let numbers = read_numbers(rows)?;
    let first = &rows[0];
    let is_flat = rows.len() == 1 || rows.iter().all(|row| row.words.len() == 1);
    let size =
        if is_flat { flat_size(&numbers, declared) } else { Ok(Size::new(first.words.len(), rows.len())) };
    let size = size.map_err(|cause| cause.at(first.line))?;
    let size = declared.filter(|declared| !declared.allows(size)).map_or(size, |declared| declared.size);
    for side in [size.width, size.height] {
        check_side(side, SIDES).map_err(|cause| cause.at(first.line))?;
    }
    let lacks_gap = may_lack_gap && numbers.len() + 1 == size.area() && !numbers.contains(&GAP);
    for (index, row) in rows.iter().enumerate().filter(|_| !is_flat) {
        let found = row.words.len();
        if found + usize::from(lacks_gap && index + 1 == rows.len()) != size.width {
            let uneven = TilesError::UnevenRow { row: index + 1, found, expected: size.width };
            let miscount = Cause::Count { part: Part::Cells, expected: size.width, found };
            return Err(if declared.is_some() { miscount } else { uneven.into() }.at(row.line));
        }
    }
    fill(size, numbers, lacks_gap).map_err(|error| Cause::from(error).at(first.line))
}

fn fill(size: Size, mut numbers: Vec<usize>, lacks_gap: bool) -> Result<Tiles, TilesError> {
    numbers.extend(lacks_gap.then_some(GAP));
    if !numbers.contains(&GAP) {
        numbers.iter_mut().filter(|tile| **tile == size.area()).for_each(|tile| *tile = GAP);
    }
    Tiles::new(size, &numbers)
}

/// Where no 0 is written, one symbol may stand for it.
fn read_numbers(rows: &[Row]) -> Result<Vec<usize>, ReadError> {
    let words = || rows.iter().flat_map(|row| row.words.iter().map(|word| (row.line, word.as_str())));
    let mut has_gap = words().any(|(_, word)| number(word) == Ok(GAP));
    let read = |(line, word): (usize, &str)| {
        let is_symbol =
            CELL_WORDS.contains(&word) || !is_number(word) && word.chars().all(|c| word.starts_with(c));
        if is_symbol && !std::mem::replace(&mut has_gap, true) {
            Ok(GAP)
        } else {
            number(word).map_err(|cause| cause.at(line))
        }
    };
    words().map(read).collect()
}

/// A list with no size line is square if it can be.
fn flat_size(numbers: &[usize], declared: Option<Declared>) -> Result<Size, Cause> {
    let either_way = |size: Size| {
        let sizes = [size, size.transposed()];
        let readings = sizes
            .into_iter()
            .filter_map(|size| fill(size, numbers.to_vec(), numbers.len() < size.area()).ok());
        Doubt::Shape(sizes).between(readings.map(|tiles| (Meaning::Shape, Puzzle::Sliding(tiles))))
    };
    if let Some(Declared { size, may_be_transposed }) = declared {
        return if may_be_transposed { Err(either_way(size)) } else { Ok(size) };
    }
    let count = numbers.len();
    let has_gap = numbers.contains(&GAP);
    let areas = if has_gap { count..=count } else { count..=count + 1 };
    let side = (count + count.isqrt()).isqrt();
    let nearest_square = Size::new(side, side);
    let lowest = usize::from(!has_gap);
    let is_complete = BTreeSet::from_iter(numbers.iter().copied()).into_iter().eq(lowest..lowest + count);
    let mut sizes =
        SIDES.rev().flat_map(|height| (height..=*SIDES.end()).map(move |width| Size::new(width, height)));
    match sizes.find(|size| areas.contains(&size.area())) {
        Some(size) if is_complete && !areas.contains(&nearest_square.area()) => Err(either_way(size)),
        _ => Ok(nearest_square),
    }
}
