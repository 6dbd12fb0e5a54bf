//! Sizes, cells and neighbours. Cells count from 0 at the top left.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// Stored as `[x, y]`, since a saved game holds thousands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(usize, usize)", into = "(usize, usize)")]
pub struct Cell {
    pub x: usize,
    pub y: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Size {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    pub const fn area(self) -> usize {
        self.width * self.height
    }

    pub const fn transposed(self) -> Self {
        Self::new(self.height, self.width)
    }

    pub const fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    pub fn has_sides_in(self, sides: RangeInclusive<usize>) -> bool {
        sides.contains(&self.width) && sides.contains(&self.height)
    }

    /// The cell's place in row-major order.
    pub const fn index(self, cell: Cell) -> usize {
        cell.y * self.width + cell.x
    }

    pub const fn cell(self, index: usize) -> Cell {
        Cell::new(index % self.width, index / self.width)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// The up to eight cells that touch `cell`.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let columns = cell.x.saturating_sub(1)..(cell.x + 2).min(self.width);
        (cell.y.saturating_sub(1)..(cell.y + 2).min(self.height))
            .flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
            .filter(move |&other| other != cell)
    }

    /// The next cell in `direction`, or `None` at the edge.
    pub fn step(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = match direction {
            Direction::Up => Cell::new(cell.x, cell.y.checked_sub(1)?),
            Direction::Down => Cell::new(cell.x, cell.y + 1),
            Direction::Left => Cell::new(cell.x.checked_sub(1)?, cell.y),
            Direction::Right => Cell::new(cell.x + 1, cell.y),
        };
        self.contains(next).then_some(next)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl Cell {
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    pub const fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }

    /// Along rows and columns: the Manhattan distance.
    pub const fn steps_to(self, other: Self) -> usize {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// With diagonal steps too, so that all eight neighbours are at 1.
    pub fn rings_to(self, other: Self) -> usize {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl From<(usize, usize)> for Cell {
    fn from((x, y): (usize, usize)) -> Self {
        Self::new(x, y)
    }
}

impl From<Cell> for (usize, usize) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
