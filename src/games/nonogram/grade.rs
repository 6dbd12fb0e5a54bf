//! Difficulty, measured in sweeps over all rows or all columns.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::grid::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
    /// Line logic alone gets stuck, and a what-if on one cell is needed.
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

/// The sweeps that line logic takes on a puzzle of this grade and size. The ranges do not overlap.
/// Expert shares Hard's, but is stuck at the end of them.
pub(super) fn sweeps_for(difficulty: Difficulty, size: Size) -> RangeInclusive<usize> {
    let side = size.area().isqrt();
    let (most_easy, most_medium) = (3 + side / 4, 5 + side / 2);
    match difficulty {
        Difficulty::Easy => 0..=most_easy,
        Difficulty::Medium => most_easy + 1..=most_medium,
        Difficulty::Hard | Difficulty::Expert => most_medium + 1..=usize::MAX,
    }
}

/// The grade of a puzzle that line logic solves in this many sweeps.
pub(super) fn grade(sweeps: usize, size: Size) -> Difficulty {
    let fits = |&difficulty: &Difficulty| sweeps_for(difficulty, size).contains(&sweeps);
    Difficulty::ALL.into_iter().find(fits).unwrap_or(Difficulty::Hard)
}
