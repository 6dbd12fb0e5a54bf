//! What the kinds of search share: the answers so far, and the reasons to stop.

use super::Budget;
use crate::control::{Cancelled, Control};
use crate::games::nonogram::board::Logic;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Bitmap, Clues, Colour, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// A second answer settles the verdict.
    SecondAnswer,
    BudgetSpent,
    Cancelled,
}

pub(super) struct Search<'a, W> {
    pub logic: Logic<W>,
    pub palette: &'a [Colour],
    pub answers: Vec<Bitmap>,
    pub control: &'a Control,
    budget: Budget,
}

impl<'a, W: Word> Search<'a, W> {
    pub fn new(clues: &'a Clues, budget: Budget, control: &'a Control) -> Self {
        Self { logic: Logic::new(clues), palette: clues.palette(), answers: Vec::new(), control, budget }
    }

    pub fn steps_left(&self) -> u64 {
        self.budget.0.saturating_sub(self.logic.steps)
    }

    pub fn check(&self) -> Result<(), Stop> {
        self.control.check().map_err(|_| Stop::Cancelled)?;
        if self.steps_left() == 0 {
            return Err(Stop::BudgetSpent);
        }
        self.control.report((self.logic.steps * 100 / self.budget.0) as u8);
        Ok(())
    }

    /// `outcome` is `Ok` if every answer was found.
    pub fn verdict(&self, outcome: Result<(), Stop>) -> Result<Verdict, Cancelled> {
        Ok(match (outcome, self.answers.len()) {
            (Err(Stop::Cancelled), _) => return Err(Cancelled),
            (_, 2..) => Verdict::Multiple,
            (Err(_), _) => Verdict::Unknown,
            (Ok(()), 1) => Verdict::Unique,
            (Ok(()), _) => Verdict::None,
        })
    }

    pub fn record(&mut self, answer: Bitmap) -> Result<(), Stop> {
        if !self.answers.contains(&answer) {
            self.answers.push(answer);
        }
        if self.answers.len() > 1 { Err(Stop::SecondAnswer) } else { Ok(()) }
    }
}
