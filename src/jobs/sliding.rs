//! Dealing and solving sliding puzzles.

use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Context, Job};
use crate::control::Cancelled;
use crate::games::sliding::{self, Deal, Difficulty, GenerateError, Solution, SolveError, Tables, Tiles};
use crate::grid::Size;
use crate::play::{GameKind, daily};
use crate::random::Random;

/// A seed deals the same tiles with or without the 4×4 tables. Only the par may be better with them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealSliding {
    pub size: Size,
    pub difficulty: Difficulty,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveSliding {
    pub tiles: Tiles,
    /// False for "Show me". True to prove a par later, or for the command line.
    pub wait_for_tables: bool,
}

impl DealSliding {
    pub fn daily_numbers(date: NaiveDate) -> Self {
        let seed = daily::seed(GameKind::Numbers, date);
        Self { size: daily::NUMBERS_SIZE, difficulty: daily::NUMBERS_DIFFICULTY, seed }
    }

    pub fn daily_picture(date: NaiveDate) -> Self {
        let seed = daily::seed(GameKind::Picture, date);
        Self { size: daily::PICTURE_SIZE, difficulty: daily::PICTURE_DIFFICULTY, seed }
    }
}

impl Job for DealSliding {
    type Output = Deal;
    type Error = GenerateError;

    fn run(self, context: &Context) -> Result<Deal, GenerateError> {
        let tables = tables_for(self.size, false, context)?;
        let mut random = Random::from_seed(self.seed);
        sliding::generate(self.size, self.difficulty, &mut random, tables.as_deref(), &context.control)
    }
}

impl Job for SolveSliding {
    type Output = Solution;
    type Error = SolveError;

    fn run(self, context: &Context) -> Result<Solution, SolveError> {
        self.tiles.check_solvable()?;
        let tables = tables_for(self.tiles.size(), self.wait_for_tables, context)?;
        sliding::solve(&self.tiles, tables.as_deref(), &context.control)
    }
}

fn tables_for(size: Size, wait: bool, context: &Context) -> Result<Option<Arc<Tables>>, Cancelled> {
    if !Tables::needed_for(size) {
        Ok(None)
    } else if wait {
        context.tables.wait_until_built(&context.control)
    } else {
        Ok(context.tables.get_if_ready())
    }
}
