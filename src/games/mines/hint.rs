//! Hints: where to look, why, and then the move.

use serde::{Deserialize, Serialize};

use super::solver::SolveError;
use super::tutor::Tutor;
use super::{Mark, Move, Position};
use crate::control::Control;
use crate::grid::Cell;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// The numbers that the reason speaks of. A guess has none.
    pub look_at: Vec<Cell>,
    /// The proved mines that the reason counts as found. Any other flag counts as a covered cell.
    pub known_mines: Vec<Cell>,
    /// The cells to act on. There is at least one.
    pub targets: Vec<Cell>,
    pub action: Action,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Dig,
    Flag,
    Unflag,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The targets are safe (dig them) or mines (flag them).
    Certain(Proof),
    /// The targets are flagged, but safe.
    WrongFlag(Proof),
    /// No cell is proved safe, and the target gives the best hope of winning. That is not always the
    /// lowest chance of a mine: a cell that tells more can be worth a little more risk.
    Guess(Odds),
    /// The best guess lies under a flag that nothing proves, right or wrong.
    UnprovenFlag(Odds),
}

/// The kinds of deduction, easiest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proof {
    /// The number touches all its mines, so its other cells are safe.
    Satisfied { number: u8 },
    /// The number has just enough covered cells for its mines.
    JustEnough { number: u8 },
    /// `first` puts from `at_least` to `at_most` mines in the cells that it shares with `second`,
    /// whose other cells are the targets. They are safe because `at_least` is all that `second`
    /// needs, or they are mines because after `at_most` it needs every one of them.
    Pair { first: Clue, second: Clue, shared: Vec<Cell>, at_least: u8, at_most: u8 },
    /// Every way to satisfy these numbers together agrees on the targets.
    Group { numbers: usize },
    /// Every way to place the `left` mines that are not yet found agrees on the targets. The numbers
    /// alone need from `at_least` to `at_most` of them, and `inland` covered cells touch no number.
    MineCount { left: usize, at_least: usize, at_most: usize, inland: usize },
}

/// An open number, and how many mines it needs beyond the known ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub cell: Cell,
    pub number: u8,
    pub needs: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// The chance of a mine, from 0 to 1.
    pub mine: f64,
    /// False for an estimate. A safe cell may then exist that the budget did not reach.
    pub exact: bool,
}

impl Hint {
    /// The moves that follow the hint. An earlier dig may open a later one's cell, which leaves that
    /// move without effect.
    pub fn moves(&self) -> Vec<Move> {
        let step = |&cell: &Cell| match self.action {
            Action::Dig => Move::Dig(cell),
            Action::Flag => Move::Mark(cell, Mark::Flag),
            Action::Unflag => Move::Mark(cell, Mark::None),
        };
        self.targets.iter().map(step).collect()
    }
}

/// The easiest next step, or `None` when every safe cell is open.
///
/// A reason leans on a flag only if that flag can be proved, and never on an unflagged mine: that
/// mine gets a hint of its own first.
pub fn hint(position: &Position, control: &Control) -> Result<Option<Hint>, SolveError> {
    let mut tutor = Tutor::new(position, control)?;
    if tutor.is_cleared() {
        return Ok(None);
    }
    let wrong_flags = tutor.wrong_flags().to_vec();
    match tutor.next_step(&wrong_flags)? {
        Some(step) => Ok(Some(step)),
        None => tutor.guess(),
    }
}
