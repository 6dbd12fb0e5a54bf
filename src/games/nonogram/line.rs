//! Rows and columns.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::colour::Value;
use super::known::Known;
use super::word::Word;
use crate::grid::{Cell, Size};

/// A row or a column. It counts from 0, but is displayed counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Row(usize),
    Column(usize),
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
    pub(super) fn holding<const N: usize>(self, cell: Cell, value: Value) -> Known<u128, N> {
        Known::holding(u128::bit(self.place(cell)), value)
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
