//! Dealing Minesweeper boards, and reasoning about them.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Context, Job};
use crate::games::Game;
use crate::games::coach::Deduction;
use crate::games::mines::{
    self, Board, Difficulty, GenerateError, Minesweeper, Mode, Position, Probabilities, SolveError, Spec,
    Verdict,
};
use crate::grid::Cell;
use crate::play::{Attempt, GameKind, daily};
use crate::random::Random;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealMines {
    pub spec: Spec,
    pub start: Cell,
    pub mode: Mode,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealGradedMines {
    pub spec: Spec,
    pub start: Cell,
    pub wanted: Difficulty,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MinesProbabilities(pub Position);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MinesVerdict {
    before: Position,
    fatal: Cell,
}

/// The odds of a position whose mines are not known, and what the coach makes of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainPosition(pub Position);

impl DealMines {
    pub fn daily(date: NaiveDate) -> Self {
        let seed = daily::seed(GameKind::Mines, date);
        Self { spec: daily::MINES_SPEC, start: daily::MINES_START, mode: daily::MINES_MODE, seed }
    }
}

impl MinesVerdict {
    /// None unless the attempt stands lost.
    pub fn of(attempt: &Attempt<Minesweeper>) -> Option<Self> {
        let fatal = attempt.game().fatal_cell()?;
        // A fatal chord may also open safe cells, whose numbers the player had not seen.
        let mut game = attempt.game().clone();
        let (_, undo) = attempt.last_move()?;
        game.revert(undo.clone());
        Some(Self { before: game.position(), fatal })
    }
}

impl Job for DealMines {
    type Output = Board;
    type Error = GenerateError;

    fn run(self, context: &Context) -> Result<Board, GenerateError> {
        let mut random = Random::from_seed(self.seed);
        mines::generate(self.spec, self.start, self.mode, &mut random, &context.control)
    }
}

impl Job for DealGradedMines {
    /// With the grade that was reached.
    type Output = (Board, Difficulty);
    type Error = GenerateError;

    fn run(self, context: &Context) -> Result<Self::Output, GenerateError> {
        let mut random = Random::from_seed(self.seed);
        let graded =
            mines::generate_graded(self.spec, self.start, self.wanted, &mut random, &context.control)?;
        Ok((graded.board, graded.difficulty))
    }
}

impl Job for MinesProbabilities {
    type Output = Probabilities;
    type Error = SolveError;

    fn run(self, context: &Context) -> Result<Probabilities, SolveError> {
        mines::probabilities(&self.0, &context.control)
    }
}

impl Job for MinesVerdict {
    type Output = Verdict;
    type Error = SolveError;

    fn run(self, context: &Context) -> Result<Verdict, SolveError> {
        mines::verdict(&self.before, self.fatal, &context.control)
    }
}

impl Job for ExplainPosition {
    type Output = (Probabilities, Option<Deduction<Minesweeper>>);
    type Error = SolveError;

    fn run(self, context: &Context) -> Result<Self::Output, SolveError> {
        Ok((mines::probabilities(&self.0, &context.control)?, mines::explain(&self.0, &context.control)?))
    }
}
