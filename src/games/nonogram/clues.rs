//! Rows, columns and the numbers beside them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::line::Known;
use super::word::{Word, runs_of};
use super::{Bitmap, MAX_SIDE};
use crate::grid::{Cell, Size};

/// A row or a column. It counts from 0, but is displayed counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Row(usize),
    Column(usize),
}

/// Every line's runs. Each clue fits its line, and rows and columns fill the same number of cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedClues")]
pub struct Clues {
    rows: Vec<Vec<u8>>,
    columns: Vec<Vec<u8>>,
}

#[derive(Deserialize)]
struct UncheckedClues {
    rows: Vec<Vec<usize>>,
    columns: Vec<Vec<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum CluesError {
    #[error("a nonogram has 1 to {MAX_SIDE} cells a side, but this one is {size}")]
    Size { size: Size },
    #[error("the clue of {line} does not fit: it needs {needed} cells, and there are {length}")]
    DoesNotFit { line: Line, needed: usize, length: usize },
    #[error("the clues do not add up: the rows fill {rows} cells, but the columns fill {columns}")]
    TotalsDiffer { rows: usize, columns: usize },
}

/// Lets a reader refuse a size before it reads the clues.
pub fn check_size(size: Size) -> Result<(), CluesError> {
    let sides = 1..=MAX_SIDE;
    let fits = sides.contains(&size.width) && sides.contains(&size.height);
    if fits { Ok(()) } else { Err(CluesError::Size { size }) }
}

impl Line {
    /// The rows, then the columns.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..size.height).map(Self::Row).chain((0..size.width).map(Self::Column))
    }

    pub const fn length(self, size: Size) -> usize {
        match self {
            Self::Row(_) => size.width,
            Self::Column(_) => size.height,
        }
    }

    pub const fn cell(self, place: usize) -> Cell {
        match self {
            Self::Row(y) => Cell::new(place, y),
            Self::Column(x) => Cell::new(x, place),
        }
    }

    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        (0..self.length(size)).map(move |place| self.cell(place))
    }

    pub(super) const fn through(cell: Cell) -> [Self; 2] {
        [Self::Row(cell.y), Self::Column(cell.x)]
    }

    /// The line that crosses this one at a place.
    pub(super) const fn across(self, place: usize) -> Self {
        match self {
            Self::Row(_) => Self::Column(place),
            Self::Column(_) => Self::Row(place),
        }
    }

    /// How far along the line one of its cells is.
    pub(super) const fn place(self, cell: Cell) -> usize {
        match self {
            Self::Row(_) => cell.x,
            Self::Column(_) => cell.y,
        }
    }

    pub(super) fn contains(self, cell: Cell) -> bool {
        Self::through(cell).contains(&self)
    }

    /// The line with only this one of its cells known.
    pub(super) fn holding(self, cell: Cell, filled: bool) -> Known<u128> {
        let bit = u128::bit(self.place(cell));
        if filled { Known { filled: bit, empty: 0 } } else { Known { filled: 0, empty: bit } }
    }

    /// The line's place in [`Line::all`].
    pub(super) const fn index(self, size: Size) -> usize {
        match self {
            Self::Row(y) => y,
            Self::Column(x) => size.height + x,
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(y) => write!(f, "row {}", y + 1),
            Self::Column(x) => write!(f, "column {}", x + 1),
        }
    }
}

impl Clues {
    /// The size is the number of columns by the number of rows. Runs of 0 are dropped.
    pub fn new(rows: Vec<Vec<usize>>, columns: Vec<Vec<usize>>) -> Result<Self, CluesError> {
        let size = Size::new(columns.len(), rows.len());
        check_size(size)?;
        let check = |(line, mut runs): (Line, Vec<usize>)| {
            runs.retain(|&run| run > 0);
            let gaps = runs.len().saturating_sub(1);
            let needed = runs.iter().fold(gaps, |sum, &run| sum.saturating_add(run));
            let length = line.length(size);
            if needed > length {
                return Err(CluesError::DoesNotFit { line, needed, length });
            }
            Ok(runs.into_iter().map(|run| run as u8).collect())
        };
        let mut rows: Vec<Vec<u8>> =
            Line::all(size).zip(rows.into_iter().chain(columns)).map(check).collect::<Result<_, _>>()?;
        let columns = rows.split_off(size.height);
        if total(&rows) != total(&columns) {
            return Err(CluesError::TotalsDiffer { rows: total(&rows), columns: total(&columns) });
        }
        Ok(Self { rows, columns })
    }

    pub fn of(picture: &Bitmap) -> Self {
        let size = picture.size();
        let mut rows: Vec<_> = Line::all(size).map(|line| runs_of(picture.bits(line)).collect()).collect();
        let columns = rows.split_off(size.height);
        Self { rows, columns }
    }

    pub fn size(&self) -> Size {
        Size::new(self.columns.len(), self.rows.len())
    }

    pub fn rows(&self) -> &[Vec<u8>] {
        &self.rows
    }

    pub fn columns(&self) -> &[Vec<u8>] {
        &self.columns
    }

    /// The lengths of the line's runs. An empty line has none.
    pub fn runs(&self, line: Line) -> &[u8] {
        match line {
            Line::Row(y) => &self.rows[y],
            Line::Column(x) => &self.columns[x],
        }
    }

    /// How many cells a solution fills.
    pub fn filled_count(&self) -> usize {
        total(&self.rows)
    }
}

fn total(lines: &[Vec<u8>]) -> usize {
    lines.iter().flatten().map(|&run| usize::from(run)).sum()
}

impl TryFrom<UncheckedClues> for Clues {
    type Error = CluesError;

    fn try_from(unchecked: UncheckedClues) -> Result<Self, CluesError> {
        Self::new(unchecked.rows, unchecked.columns)
    }
}
