//! Reasoning about covered cells, from the cheapest kind to the dearest.

mod analysis;
mod endgame;
mod estimate;
mod front;
mod frontier;
mod groups;
mod guess;
mod knowledge;
mod survey;
mod sweep;
mod thinned;
mod tosses;
mod walkthrough;
mod wide;

use serde::{Deserialize, Serialize};

pub(super) use analysis::Analysis;
pub(super) use groups::{Group, group_proves_safe_cell, smallest_group};
pub(super) use guess::{Guess, best_guess};
pub(super) use knowledge::{Deduction, Fact, Knowledge, RING, Site, State};
pub(super) use walkthrough::{Halt, Step, Walkthrough, proved_at_stall};

use crate::control::Cancelled;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SolveError {
    #[error("no layout of mines fits these numbers and this mine count")]
    NoLayout,
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for SolveError {
    fn from(Cancelled: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Steps that may still be taken. A step stores at most a few words, so this bounds memory too.
struct Budget(usize);

impl Budget {
    /// What one position may cost.
    const FULL: Self = Self(3_000_000);

    /// Whether there were that many steps left.
    fn spend(&mut self, steps: usize) -> bool {
        self.0 = self.0.saturating_sub(steps);
        self.0 > 0
    }
}
