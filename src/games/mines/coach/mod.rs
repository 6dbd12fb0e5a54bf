//! Minesweeper for the coach: hints that show their work, drills, the first board, and faults.

mod argument;
mod bounds;
mod drill;
mod fault;
mod first_board;
mod hint;
mod judge;
mod patterns;
mod proof;
mod saying;
mod supposition;
mod tutor;

use serde::{Deserialize, Serialize};

pub use hint::first_dig;
pub(super) use hint::hint;
pub(super) use proof::in_sequence;
pub use saying::{Limit, Saying, Stage};
pub(super) use tutor::Tutor;

use super::{Minesweeper, Move, Position, SolveError};
use crate::control::{Cancelled, Control};
use crate::games::coach::{self, Answer, Coached, Deduction, Drill, Fault, Technique};
use crate::grid::Cell;
use crate::random::Random;

type Step = coach::Step<Saying>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoachPosition {
    pub seen: Position,
    /// The marked start cell, while it is covered.
    pub start: Option<Cell>,
}

impl Coached for Minesweeper {
    type Position = CoachPosition;
    type Saying = Saying;

    const COURSE: &[Technique] = &[
        Technique::JustEnough,
        Technique::Satisfied,
        Technique::Chording,
        Technique::OneOne,
        Technique::OneTwo,
        Technique::OneTwoOne,
        Technique::OneTwoTwoOne,
        Technique::Reduction,
        Technique::HolesAndCorners,
        Technique::Chain,
        Technique::MineCount,
        Technique::Guessing,
    ];

    fn coach_position(&self) -> CoachPosition {
        CoachPosition { seen: self.position(), start: self.covered_start() }
    }

    fn deduce(position: &CoachPosition, control: &Control) -> Result<Option<Deduction<Self>>, Cancelled> {
        match position.start {
            Some(start) => Ok(Some(hint::marked_start(&position.seen, start))),
            None => unless_impossible(hint(&position.seen, control)),
        }
    }

    fn drill(technique: Technique, random: &mut Random) -> Drill<Self> {
        drill::drill(technique, random)
    }

    fn first_board() -> Vec<Drill<Self>> {
        first_board::stages()
    }

    fn judge(drill: &Drill<Self>, made: &[Move]) -> Answer<Self> {
        match drill.deduction.technique {
            Some(technique) => judge::judge(drill, technique, made),
            None => first_board::judge(drill, made),
        }
    }

    fn fault(
        &self,
        made: &Move,
        later: &[Move],
        control: &Control,
    ) -> Result<Option<Fault<Self>>, Cancelled> {
        unless_impossible(fault::fault(self, *made, later, control))
    }
}

/// There is nothing to say of a position that no layout fits.
fn unless_impossible<T>(result: Result<Option<T>, SolveError>) -> Result<Option<T>, Cancelled> {
    match result {
        Ok(found) => Ok(found),
        Err(SolveError::NoLayout) => Ok(None),
        Err(SolveError::Cancelled) => Err(Cancelled),
    }
}
