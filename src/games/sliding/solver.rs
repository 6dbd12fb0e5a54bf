//! Chooses how to solve a position.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::conflicts::Conflicts;
use super::exact::{self, Finding, Limits};
use super::patterns::{MAX_CELLS, Patterns, Tables};
use super::puzzle::Solution;
use super::short;
use super::tiles::{Tiles, Unsolvable};
use crate::control::{Cancelled, Control};

const MOST_CELLS_FOR_THOROUGH: usize = 12;

/// Steps for each kind of search.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// Nodes of exact search on 4×4 with its tables, and on boards of up to 12 cells.
    pub thorough: u64,
    /// Nodes of exact search on other boards of up to 16 cells.
    pub brief: u64,
    /// Nodes of exact search with no databases, which succeeds near the goal.
    pub glance: u64,
    /// Positions that the beam searches keep.
    pub beam: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Self { thorough: 30_000_000, brief: 4_000_000, glance: 200_000, beam: 800_000 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SolveError {
    #[error(transparent)]
    Unsolvable(#[from] Unsolvable),
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for SolveError {
    fn from(Cancelled: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// A shortest solution where the budget can prove one, and otherwise a short one.
///
/// Only 4×4 uses `tables`. Without them it is solved like a larger board.
pub fn solve(tiles: &Tiles, tables: Option<&Tables>, control: &Control) -> Result<Solution, SolveError> {
    solve_within(tiles, tables, Budget::default(), control).map(|(solution, _)| solution)
}

/// [`solve`] on another budget, with the number of nodes that exact search generated.
pub fn solve_within(
    tiles: &Tiles,
    tables: Option<&Tables>,
    budget: Budget,
    control: &Control,
) -> Result<(Solution, u64), SolveError> {
    tiles.check_solvable()?;
    Ok(solve_solvable(tiles, tables, budget, control)?)
}

pub(super) fn solve_solvable(
    tiles: &Tiles,
    tables: Option<&Tables>,
    budget: Budget,
    control: &Control,
) -> Result<(Solution, u64), Cancelled> {
    control.check()?;
    let (board, size) = (Board::new(tiles), tiles.size());
    let limits = |nodes| Limits { moves: usize::MAX, nodes };
    let outcome = match (Tables::needed_for(size), tables) {
        (true, Some(tables)) => tables.search(&board, budget.thorough, control)?,
        (false, _) if size.area() <= MAX_CELLS => {
            let nodes = if size.area() <= MOST_CELLS_FOR_THOROUGH { budget.thorough } else { budget.brief };
            exact::search(&board, Patterns::quick(size, control)?.track(&board), limits(nodes), control)?
        }
        _ => exact::search(&board, Conflicts::new(&board), limits(budget.glance), control)?,
    };
    let solution = match outcome.finding {
        Finding::Shortest(moves) => Solution { moves, optimal: true },
        Finding::AtLeast(fewest) => {
            let moves = short::solve(&board, budget.beam, control)?;
            Solution { optimal: moves.len() == fewest, moves }
        }
    };
    Ok((solution, outcome.nodes))
}
