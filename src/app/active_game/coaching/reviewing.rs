//! Working the review that goes with every replay.

use crate::app::action::Action;
use crate::app::active_game::board::Board;
use crate::app::active_game::game::ActiveGame;
use crate::app::coach::practice::Exercise;
use crate::app::coach::reviewing::Page;
use crate::app::coach::skills;
use crate::app::context::Context;
use crate::app::models::sync_model;
use crate::app::ui::{self, Command};
use crate::app::waiting::take_reply;
use crate::games::coach::{Coached, Step};
use crate::play::{Remark, Try, TryOutcome};

impl<B: Board> ActiveGame<B> {
    pub(super) fn review_command(&mut self, command: Command, cx: &Context) -> Option<Action> {
        let reviewing = self.reviewing.as_ref()?;
        let technique = reviewing.to_practise?;
        let page = match (command, reviewing.page) {
            (Command::Hint | Command::Practise, Page::Advice) => {
                let is_new = skills::load(technique, cx).mastery() == 0;
                let exercise = if is_new { Exercise::Lesson(technique) } else { Exercise::Drill(technique) };
                return Some(Action::Practise(B::KIND, exercise));
            }
            (Command::TryFromHere, _) => return Some(Action::TryFromHere),
            (Command::Hint, _) => reviewing.next_page(),
            (Command::PreviousStep, _) => reviewing.previous_page(),
            _ => return None,
        };
        self.turn_to(page, cx);
        Some(Action::Nothing)
    }

    pub(super) fn advance_review(&mut self, cx: &Context) -> Result<(), ui::Problem> {
        let Some(reviewing) = self.reviewing.as_mut().filter(|reviewing| reviewing.to_practise.is_none())
        else {
            return Ok(());
        };
        let attempt = &self.state.attempt;
        reviewing.job.get_or_insert_with(|| cx.jobs.start(attempt.saved().into()));
        let reply = take_reply(&mut reviewing.job);
        if reviewing.job.is_none() {
            reviewing.to_practise = Some(skills::weakest(B::Game::COURSE, cx));
        }
        let Some(review) = reply? else { return Ok(()) };
        // Only the player's own games tell of their skill, and as of when they were played.
        if let Some(result) = cx.store.records().get(attempt.id()) {
            let miss = Try { id: result.id, at: result.finished, outcome: TryOutcome::Missed };
            review.missed().for_each(|technique| _ = skills::change(technique, cx, |skill| skill.add(miss)));
        }
        reviewing.to_practise = review.technique_to_practise().or(reviewing.to_practise);
        reviewing.remarks = review.0;
        Ok(())
    }

    /// Also marks the remarks on the timeline.
    pub(super) fn review_card(&self, cx: &Context) -> Option<ui::CoachCard> {
        let (reviewing, playback) = (self.reviewing.as_ref()?, self.state.playback.as_ref()?);
        let view = cx.view::<ui::CoachView>();
        let marks = reviewing.remarks.iter().map(|remark| playback.progress_at(remark.millis));
        view.set_marks(sync_model(view.get_marks(), marks));

        Some(reviewing.card())
    }

    fn turn_to(&mut self, page: Page, cx: &Context) {
        let (Some(reviewing), Some(playback)) = (&mut self.reviewing, &mut self.state.playback) else {
            return;
        };
        if let Page::Remark(index) = page {
            let Remark { events, millis, .. } = reviewing.remarks[index];
            playback.stop_after(events, millis);
            self.board.position_changed(&mut self.state, cx);
        }
        reviewing.page = page;
        self.state.view.point_out(reviewing.step().into_iter().flat_map(Step::cells_named));
    }
}
