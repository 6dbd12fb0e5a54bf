//! A black and white grid.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::clues::{CluesError, Line, check_size};
use super::word::Word;
use crate::grid::{Cell, Size};

/// Stored as rows of text: `#` for a filled cell and `.` for an empty one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Bitmap {
    width: usize,
    rows: Vec<u128>,
}

/// Rows count from 0 here, and from 1 in messages.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum BitmapError {
    #[error(transparent)]
    Size(#[from] CluesError),
    #[error("row {} has {found} cells, but the first has {expected}", row + 1)]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("row {} holds {found:?}, which is neither filled (# or 1) nor empty (. or 0)", row + 1)]
    Symbol { row: usize, found: char },
}

impl Bitmap {
    /// # Panics
    /// If a side is 0 or over [`MAX_SIDE`](super::MAX_SIDE).
    pub fn from_fn(size: Size, mut is_filled: impl FnMut(Cell) -> bool) -> Self {
        assert_eq!(check_size(size), Ok(()));
        let mut row =
            |y| (0..size.width).fold(0, |bits, x| bits | u128::from(is_filled(Cell::new(x, y))) << x);
        Self { width: size.width, rows: (0..size.height).map(&mut row).collect() }
    }

    /// Reads rows of `#` and `.`, or of `1` and `0`.
    pub fn from_rows<S: AsRef<str>>(rows: &[S]) -> Result<Self, BitmapError> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        check_size(Size::new(width, rows.len()))?;
        let read = |(row, text): (usize, &S)| {
            let found = text.as_ref().chars().count();
            if found != width {
                return Err(BitmapError::Ragged { row, found, expected: width });
            }
            text.as_ref().chars().enumerate().try_fold(0, |bits, (x, symbol)| match symbol {
                '#' | '1' => Ok(bits | u128::bit(x)),
                '.' | '0' => Ok(bits),
                found => Err(BitmapError::Symbol { row, found }),
            })
        };
        Ok(Self { width, rows: rows.iter().enumerate().map(read).collect::<Result<_, _>>()? })
    }

    pub fn size(&self) -> Size {
        Size::new(self.width, self.rows.len())
    }

    /// Whether the cell is filled. A cell off the grid is not.
    pub fn get(&self, cell: Cell) -> bool {
        self.size().contains(cell) && self.rows[cell.y].has(cell.x)
    }

    pub fn filled_count(&self) -> usize {
        self.rows.iter().map(|row| row.count()).sum()
    }

    pub fn to_rows(&self, filled: char, empty: char) -> Vec<String> {
        let text = |row: &u128| (0..self.width).map(|x| if row.has(x) { filled } else { empty }).collect();
        self.rows.iter().map(text).collect()
    }

    pub(super) fn bits(&self, line: Line) -> u128 {
        match line {
            Line::Row(y) => self.rows[y],
            Line::Column(x) => self.rows.iter().rev().fold(0, |bits, row| bits << 1 | (row >> x) & 1),
        }
    }
}

impl fmt::Display for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_rows('#', '.').join("\n"))
    }
}

impl TryFrom<Vec<String>> for Bitmap {
    type Error = BitmapError;

    fn try_from(rows: Vec<String>) -> Result<Self, BitmapError> {
        Self::from_rows(&rows)
    }
}

impl From<Bitmap> for Vec<String> {
    fn from(bitmap: Bitmap) -> Self {
        bitmap.to_rows('#', '.')
    }
}
