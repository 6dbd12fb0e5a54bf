//! What a player asks for: a size, a mine count and a mode.

use serde::{Deserialize, Serialize};

use crate::grid::Size;

pub const MIN_SIDE: usize = 5;
pub const MAX_SIDE: usize = 100;

/// The first tap and its neighbours, which never hold a mine.
const OPENING_CELLS: usize = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Logic alone clears the board from its start cell.
    #[default]
    NoGuess,
    /// The mines lie at random.
    Classic,
}

/// A size and a mine count within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "UncheckedSpec")]
pub struct Spec {
    size: Size,
    mines: usize,
}

#[derive(Deserialize)]
struct UncheckedSpec {
    size: Size,
    mines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpecError {
    #[error("a Minesweeper board has {MIN_SIDE} to {MAX_SIDE} cells a side, and {size} does not")]
    Size { size: Size },
    #[error("a Minesweeper board needs at least 1 mine")]
    NoMines,
    #[error("a {size} board holds at most {most} mines, not {mines}")]
    TooManyMines { size: Size, mines: usize, most: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    Beginner,
    Intermediate,
    Expert,
}

impl Spec {
    pub fn new(size: Size, mines: usize) -> Result<Self, SpecError> {
        Self::check_size(size)?;
        let most = Self::most_mines(size);
        match mines {
            0 => Err(SpecError::NoMines),
            _ if mines > most => Err(SpecError::TooManyMines { size, mines, most }),
            _ => Ok(Self { size, mines }),
        }
    }

    pub fn check_size(size: Size) -> Result<(), SpecError> {
        if size.has_sides_in(MIN_SIDE..=MAX_SIDE) { Ok(()) } else { Err(SpecError::Size { size }) }
    }

    pub const fn most_mines(size: Size) -> usize {
        size.area().saturating_sub(OPENING_CELLS)
    }

    pub const fn size(self) -> Size {
        self.size
    }

    pub const fn mines(self) -> usize {
        self.mines
    }

    pub const fn transposed(self) -> Self {
        Self { size: self.size.transposed(), mines: self.mines }
    }
}

impl TryFrom<UncheckedSpec> for Spec {
    type Error = SpecError;

    fn try_from(spec: UncheckedSpec) -> Result<Self, SpecError> {
        Self::new(spec.size, spec.mines)
    }
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    pub const fn spec(self) -> Spec {
        match self {
            Self::Beginner => Spec { size: Size::new(9, 9), mines: 10 },
            Self::Intermediate => Spec { size: Size::new(16, 16), mines: 40 },
            Self::Expert => Spec { size: Size::new(30, 16), mines: 99 },
        }
    }

    /// The preset with this size, lying or upright, and this mine count.
    pub fn of(spec: Spec) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.spec() == spec || preset.spec() == spec.transposed())
    }
}
