//! Dealing, importing and tracing nonograms.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Context, Job};
use crate::control::Cancelled;
use crate::games::nonogram::{self, Clues, Credits, Difficulty, GenerateError, Puzzle, Traced};
use crate::grid::Size;
use crate::play::{GameKind, daily};
use crate::random::Random;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealNonogram {
    pub size: Size,
    pub difficulty: Difficulty,
    pub seed: u64,
}

/// Makes imported clues playable, by finding out whether they have one solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportNonogram {
    pub clues: Clues,
    pub credits: Credits,
}

/// Makes a fair nonogram from a photo's grey levels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TraceNonogram {
    pub size: Size,
    pub shades: Vec<u8>,
    pub threshold: u8,
}

impl DealNonogram {
    pub fn daily(date: NaiveDate) -> Self {
        let seed = daily::seed(GameKind::Nonogram, date);
        Self { size: daily::NONOGRAM_SIZE, difficulty: daily::NONOGRAM_DIFFICULTY, seed }
    }
}

impl Job for DealNonogram {
    type Output = Puzzle;
    type Error = GenerateError;

    fn run(self, context: &Context) -> Result<Puzzle, GenerateError> {
        let mut random = Random::from_seed(self.seed);
        nonogram::generate(self.size, self.difficulty, &mut random, &context.control)
    }
}

impl Job for ImportNonogram {
    type Output = Puzzle;
    type Error = Cancelled;

    fn run(self, context: &Context) -> Result<Puzzle, Cancelled> {
        Puzzle::from_clues(self.clues, self.credits, &context.control)
    }
}

impl Job for TraceNonogram {
    type Output = Traced;
    type Error = GenerateError;

    fn run(self, context: &Context) -> Result<Traced, GenerateError> {
        nonogram::from_shades(self.size, &self.shades, self.threshold, &context.control)
    }
}
