//! Hints, drills and reviews: the easiest next step, and why it follows from what the player can see.

mod chain;
mod crossing;
mod drill;
mod fault;
mod first_board;
mod hint;
mod judge;
mod link;
mod rules;
mod saying;
mod show;
mod study;
mod what_if;

use serde::{Deserialize, Serialize};

pub use saying::{Phrase, Saying, Stage, Task};

use self::fault::fault;
use self::hint::hint;
use self::judge::judge;
use super::kind::by_inks;
use super::{Ink, Mark, Move, Nonogram, Puzzle};
use crate::control::{Cancelled, Control};
use crate::games::coach::{self, Coached, Technique};
use crate::random::Random;

type Answer = coach::Answer<Nonogram>;
type Board<const N: usize> = super::board::Board<u128, N>;
type Deduction = coach::Deduction<Nonogram>;
type Drill = coach::Drill<Nonogram>;
type Fault = coach::Fault<Nonogram>;
type Known<const N: usize> = super::known::Known<u128, N>;
type Step = coach::Step<Saying>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    puzzle: Puzzle,
    /// Row by row.
    marks: Vec<Mark>,
    /// Beside the marks.
    inks: Vec<Ink>,
}

impl Coached for Nonogram {
    type Position = Position;
    type Saying = Saying;

    const COURSE: &[Technique] = &[
        Technique::FullLine,
        Technique::Overlap,
        Technique::Anchored,
        Technique::ClosingRun,
        Technique::SmallGap,
        Technique::OutOfReach,
        Technique::JoinOrSplit,
        Technique::WhichRun,
        Technique::EdgeLogic,
        Technique::WhatIf,
        Technique::ColoursTouch,
        Technique::ColourCrossing,
    ];

    fn coach_position(&self) -> Position {
        Position { puzzle: self.puzzle().clone(), marks: self.marks().to_vec(), inks: self.inks().to_vec() }
    }

    fn deduce(position: &Position, control: &Control) -> Result<Option<Deduction>, Cancelled> {
        by_inks!(position.puzzle.clues().palette(), hint(position, control))
    }

    fn drill(technique: Technique, random: &mut Random) -> Drill {
        drill::drill(technique, random)
    }

    fn first_board() -> Vec<Drill> {
        first_board::stages()
    }

    fn judge(drill: &Drill, made: &[Move]) -> Answer {
        let Some((stroke, earlier)) = made.split_last() else { return Answer::GoOn };
        match drill.deduction.technique {
            Some(technique) => {
                by_inks!(drill.puzzle.clues().palette(), judge(drill, technique, earlier, stroke))
            }
            None => first_board::judge(drill, earlier, stroke),
        }
    }

    fn fault(&self, made: &Move, _later: &[Move], control: &Control) -> Result<Option<Fault>, Cancelled> {
        by_inks!(self.puzzle().clues().palette(), fault(self, made, control))
    }
}
