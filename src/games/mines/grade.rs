//! How much logic a board takes from its start cell.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Board;
use super::solver::{Halt, Step, Walkthrough};

/// A stall is a moment when no number and no two numbers prove anything, but full logic does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// Yields to single numbers.
    Easy,
    /// Needs two numbers at once, and has no stall.
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    NoGuess(Difficulty),
    NeedsGuess,
    /// Play reached a position that is too tangled for the budget.
    TooTangled,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(super) const fn stalls(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy | Self::Medium => 0..=0,
            Self::Hard => 1..=2,
            Self::Expert => 3..=usize::MAX,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}

impl Grade {
    pub const fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::NoGuess(difficulty) => Some(difficulty),
            Self::NeedsGuess | Self::TooTangled => None,
        }
    }

    pub const fn is_no_guess(self) -> Option<bool> {
        match self {
            Self::NoGuess(_) => Some(true),
            Self::NeedsGuess => Some(false),
            Self::TooTangled => None,
        }
    }
}

/// `None` if the board has no start cell.
///
/// The order of the steps does not matter: whatever one proves stays provable after any other.
pub fn grade(board: &Board) -> Option<Grade> {
    let mut walkthrough = Walkthrough::new(board, board.start()?);
    let mut difficulty = Difficulty::Easy;
    let mut stalls = 0;
    loop {
        let step = match walkthrough.next_step() {
            Ok(Some(step)) => step,
            Ok(None) => return Some(Grade::NoGuess(difficulty)),
            Err(Halt::NeedsGuess) => return Some(Grade::NeedsGuess),
            Err(Halt::TooTangled) => return Some(Grade::TooTangled),
        };
        difficulty = difficulty.max(match step {
            Step::Local(deduction) if deduction.is_pair() => Difficulty::Medium,
            Step::Local(_) => Difficulty::Easy,
            Step::Stall(_) => {
                stalls += 1;
                if Difficulty::Hard.stalls().contains(&stalls) {
                    Difficulty::Hard
                } else {
                    Difficulty::Expert
                }
            }
        });
        walkthrough.take(step);
    }
}
