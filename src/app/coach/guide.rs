//! A deduction that is being stepped through.

use crate::app::conversions::technique_of;
use crate::app::models::to_int;
use crate::app::ui;
use crate::games::coach::{Coached, Deduction, Step};

pub struct Guide<G: Coached> {
    pub deduction: Deduction<G>,
    pub purpose: Purpose,
    pub index: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Hint,
    /// The steps that come before the player's turn.
    Lesson,
    /// Why an answer in a drill is wrong.
    Refutation,
    /// Why a move in a drill is not what was asked for.
    Aside,
    /// What was on offer when the game was lost.
    Proof,
}

impl<G: Coached> Guide<G> {
    /// None if there are no steps.
    pub fn new(deduction: Deduction<G>, purpose: Purpose) -> Option<Self> {
        (!deduction.steps.is_empty()).then_some(Self { deduction, purpose, index: 0 })
    }

    /// Steps that end in no move.
    pub fn of_steps(steps: Vec<Step<G::Saying>>, purpose: Purpose) -> Option<Self> {
        Self::new(Deduction { technique: None, steps, moves: Vec::new() }, purpose)
    }

    pub fn step(&self) -> &Step<G::Saying> {
        &self.deduction.steps[self.index]
    }

    pub fn is_at_end(&self) -> bool {
        self.index + 1 == self.deduction.steps.len()
    }

    /// Goes on from an earlier guide to the same goal, at the same distance from its end.
    pub fn carry_on_from(&mut self, earlier: &Self) {
        if self.deduction.steps[0].saying == earlier.deduction.steps[0].saying {
            let steps_left = earlier.deduction.steps.len() - earlier.index;
            self.index = self.deduction.steps.len().saturating_sub(steps_left);
        }
    }

    pub fn card(&self) -> ui::CoachCard {
        let (speech, at_end) = match self.purpose {
            Purpose::Hint => (ui::Speech::Hint, ui::Offer::Play),
            Purpose::Lesson => (ui::Speech::Lesson, ui::Offer::MyTurn),
            Purpose::Refutation => (ui::Speech::Refutation, ui::Offer::TryAgain),
            Purpose::Aside => (ui::Speech::Aside, ui::Offer::TryAgain),
            Purpose::Proof => (ui::Speech::Hint, ui::Offer::Done),
        };
        ui::CoachCard {
            speech,
            technique: technique_of(self.deduction.technique),
            page: to_int(self.index + 1),
            pages: to_int(self.deduction.steps.len()),
            can_go_back: self.index > 0,
            next: if self.is_at_end() { at_end } else { ui::Offer::Next },
            ..Default::default()
        }
    }
}
