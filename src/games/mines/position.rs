//! What a player can see. Hints and probabilities work from this alone.

use serde::{Deserialize, Serialize};

use super::spec::{Spec, SpecError};
use crate::grid::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seen {
    Open(u8),
    Covered,
    /// The player's belief, not a fact.
    Flagged,
}

/// A board in play. It is well formed, but there may be no layout of mines that fits it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedPosition")]
pub struct Position {
    spec: Spec,
    cells: Vec<Seen>,
}

#[derive(Deserialize)]
struct UncheckedPosition {
    spec: Spec,
    cells: Vec<Seen>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PositionError {
    #[error(transparent)]
    Spec(#[from] SpecError),
    #[error("a {size} position has {} cells, not {found}", size.area())]
    CellCount { size: Size, found: usize },
    #[error("the {number} at {},{} has only {covered} covered cells around it", cell.x, cell.y)]
    NumberTooHigh { cell: Cell, number: u8, covered: usize },
}

impl Seen {
    pub const fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }
}

impl Position {
    /// `mines` is the board's total, flagged or not, and `cells` go row by row.
    pub fn new(size: Size, mines: usize, cells: Vec<Seen>) -> Result<Self, PositionError> {
        let spec = Spec::new(size, mines)?;
        if cells.len() != size.area() {
            return Err(PositionError::CellCount { size, found: cells.len() });
        }
        let position = Self { spec, cells };
        for cell in size.cells() {
            if let Seen::Open(number) = position.seen(cell) {
                let covered = position.covered_around(cell).count();
                if usize::from(number) > covered {
                    return Err(PositionError::NumberTooHigh { cell, number, covered });
                }
            }
        }
        Ok(position)
    }

    /// For cells read off a real board, which need no check.
    pub(super) fn of_game(spec: Spec, cells: Vec<Seen>) -> Self {
        Self { spec, cells }
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn size(&self) -> Size {
        self.spec.size()
    }

    pub fn mine_count(&self) -> usize {
        self.spec.mines()
    }

    pub fn seen(&self, cell: Cell) -> Seen {
        self.cells[self.size().index(cell)]
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Seen] {
        &self.cells
    }

    /// The neighbours that are not open, flagged ones included.
    fn covered_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.size().neighbours(cell).filter(|&next| !self.seen(next).is_open())
    }
}

impl TryFrom<UncheckedPosition> for Position {
    type Error = PositionError;

    fn try_from(UncheckedPosition { spec, cells }: UncheckedPosition) -> Result<Self, PositionError> {
        Self::new(spec.size(), spec.mines(), cells)
    }
}
