//! The coach, the same for every game: hints, lessons, drills and reviews, all told on one card.

pub mod course;
mod hinting;
mod practising;
mod reviewing;

use super::board::Board;
use super::game::ActiveGame;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::conversions::technique_of;
use crate::app::models::to_int;
use crate::app::ui::{self, Command};
use crate::games::coach::Step;

impl<B: Board> ActiveGame<B> {
    /// None for a command that is not the coach's.
    pub(super) fn coach_command(&mut self, command: Command, cx: &mut Context) -> Option<Action> {
        if self.reviewing.is_some() {
            return self.review_command(command, cx);
        }
        self.practice_command(command, cx).or_else(|| self.hint_command(command, cx))
    }

    pub(super) fn advance_coach(&mut self, cx: &Context) -> Result<(), ui::Problem> {
        self.note_drill_solved(cx);
        self.advance_review(cx)?;
        self.advance_hint()
    }

    pub(super) fn present_coach(&self, cx: &Context) {
        let view = cx.view::<ui::CoachView>();
        let card = self.review_card(cx).or_else(|| self.hint_card()).or_else(|| self.practice_card());
        view.set_card(card.unwrap_or_default());
        view.set_study(self.study());
        view.set_has_proof(self.board.proof().is_some());
        if let Some(guide) = &self.state.guide {
            let named = guide.deduction.steps.iter().flat_map(Step::cells_named);
            let offset = self.state.view.offset_of(named);
            view.set_points_low(offset.y > 0.0);
            view.set_points_right(offset.x > 0.0);
        }
        let step = self.state.shown_step();
        if let Some(step) = step {
            B::present_saying(&step.saying, cx);
        }
        let step =
            step.or_else(|| self.reviewing.as_ref()?.step()).or_else(|| self.board.proof()?.steps.last());
        self.state.view.present_signs(step.map_or(&[], |step| &step.signs), cx);
    }

    fn study(&self) -> ui::Study {
        let of_kind = |kind| ui::Study { kind, ..Default::default() };
        match &self.state.practice {
            Some(practice) => ui::Study {
                technique: technique_of(practice.technique()),
                mastery: to_int(practice.mastery),
                ..of_kind(practice.exercise.into())
            },
            None if self.state.trial_start.is_some() => of_kind(ui::StudyKind::Trial),
            None if self.reviewing.is_some() => of_kind(ui::StudyKind::Review),
            None => of_kind(ui::StudyKind::None),
        }
    }
}
