//! A grid in which each symbol is one cell.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::tokens::{CELL_WORDS, Declared, Row, parting, pieces};
use crate::formats::NONOGRAM_SIDES;
use crate::formats::error::{Cause, Part, ReadError};
use crate::formats::text::check_side;
use crate::grid::{Cell, Size};

pub struct Cells {
    /// Each word is a cell, and the empty word is a blank one.
    rows: Vec<Row>,
    declared: Option<Declared>,
}

impl Cells {
    pub(super) fn of_rows(rows: &[Row]) -> Self {
        let mut cells = Self { rows: rows.iter().map(spell_out).collect(), declared: None };
        let mut symbols = cells.symbols().into_iter().filter(|(symbol, _)| !symbol.is_empty());
        let has_two = symbols.nth(1).is_some();
        if has_two {
            cells.rows.iter_mut().for_each(|row| row.words.retain(|word| !word.is_empty()));
            cells.rows.retain(|row| !row.words.is_empty());
        } else if cells.symbols().len() == 1 {
            cells.count_spaces();
        }
        cells
    }

    /// `None` unless most rows are of one length.
    pub(super) fn of_grid(rows: &[Row]) -> Option<Self> {
        let (first, rest) = rows.split_first()?;
        let mut cells = Self::of_rows(rows);
        if let Some(declared) = first.as_size() {
            let mut below = Self { declared: Some(declared), ..Self::of_rows(rest) };
            below.break_single_row(declared);
            if declared.allows(below.shape()) || spell_out(first).written().count() != below.shape().width {
                cells = below;
            }
        }
        let Size { width, height } = cells.shape();
        let even = cells.rows.iter().filter(|row| row.words.len() == width).count();
        (width > 1 && height > 1 && 2 * even > height).then_some(cells)
    }

    /// The size, once every row is known to fit it.
    pub fn size(&self, sides: RangeInclusive<usize>) -> Result<Size, ReadError> {
        let shape = self.shape();
        self.check(self.declared.filter(|declared| !declared.allows(shape)).map_or(shape, |line| line.size))?;
        for side in [shape.width, shape.height] {
            check_side(side, sides.clone())?;
        }
        Ok(shape)
    }

    pub fn check(&self, size: Size) -> Result<(), ReadError> {
        if let Some(row) = self.rows.iter().find(|row| row.words.len() != size.width) {
            return Err(
                Cause::Count { part: Part::Cells, expected: size.width, found: row.words.len() }.at(row.line)
            );
        }
        if self.rows.len() != size.height {
            return Err(
                Cause::Count { part: Part::Rows, expected: size.height, found: self.rows.len() }.into()
            );
        }
        Ok(())
    }

    pub fn at(&self, cell: Cell) -> &str {
        &self.rows[cell.y].words[cell.x]
    }

    pub fn line_of(&self, cell: Cell) -> usize {
        self.rows[cell.y].line
    }

    pub(super) fn symbols(&self) -> Vec<(&str, usize)> {
        count_symbols(self.rows.iter())
    }

    /// A row of another length is damaged, and may hold anything.
    pub(super) fn symbols_of_even_rows(&self) -> Vec<(&str, usize)> {
        let width = self.shape().width;
        count_symbols(self.rows.iter().filter(|row| row.words.len() == width))
    }

    /// Where a second grid may start.
    pub(super) fn parting(&self) -> Option<usize> {
        parting(&self.rows).filter(|_| self.declared.is_none())
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = Self> {
        pieces(&self.rows).map(|rows| Self { rows: rows.to_vec(), declared: None })
    }

    /// The width is the middle one, so that an odd first row is the one blamed.
    fn shape(&self) -> Size {
        let mut widths: Vec<usize> = self.rows.iter().map(|row| row.words.len()).collect();
        widths.sort_unstable();
        Size::new(widths.get(widths.len() / 2).copied().unwrap_or_default(), widths.len())
    }

    fn break_single_row(&mut self, Declared { size, may_be_transposed }: Declared) {
        if let [row] = &self.rows[..]
            && row.words.len() == size.area()
            && !may_be_transposed
        {
            let piece = |words: &[String]| Row { words: words.to_vec(), text: String::new(), ..*row };
            self.rows = row.words.chunks(size.width).map(piece).collect();
        }
    }

    /// Beside a single symbol, the space is the other. Spaced digits are a list instead.
    fn count_spaces(&mut self) {
        let is_drawn =
            |row: &Row| row.text.chars().all(|c| c == ' ' || row.words[0].chars().eq([c]) && c != '1');
        let indents = self.rows.iter().map(|row| row.text.len() - row.text.trim_start().len());
        let lengths = self.rows.iter().map(|row| row.text.trim_end().chars().count());
        let (Some(start), Some(end)) = (indents.min(), lengths.max()) else { return };
        let most = *NONOGRAM_SIDES.end();
        if self.rows.iter().all(is_drawn) && end <= start + most && self.rows.len() <= most {
            for row in &mut self.rows {
                let cells = row.text.chars().chain(std::iter::repeat(' ')).take(end).skip(start);
                row.words = cells.map(|c| c.to_string().trim().to_owned()).collect();
            }
        }
    }
}

/// Each symbol and how often it occurs, the commonest first.
fn count_symbols<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<(&'a str, usize)> {
    let mut counts = BTreeMap::new();
    for word in rows.flat_map(|row| &row.words) {
        *counts.entry(word.as_str()).or_default() += 1;
    }
    let mut symbols = Vec::from_iter(counts);
    symbols.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    symbols
}

fn spell_out(row: &Row) -> Row {
    let cells = |word: &String| {
        let is_one_cell = word.is_empty() || CELL_WORDS.contains(&word.as_str());
        if is_one_cell { vec![word.clone()] } else { word.chars().map(String::from).collect() }
    };
    Row { words: row.words.iter().flat_map(cells).collect(), text: row.text.clone(), ..*row }
}
