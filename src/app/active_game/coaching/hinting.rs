//! Asking for a hint, and stepping through whatever guide is on show.

use crate::app::action::Action;
use crate::app::active_game::board::Board;
use crate::app::active_game::game::ActiveGame;
use crate::app::coach::guide::{Guide, Purpose};
use crate::app::coach::hinting::Hinting;
use crate::app::context::Context;
use crate::app::ui::{self, Command, Phase};
use crate::app::waiting::take_reply;

impl<B: Board> ActiveGame<B> {
    pub(super) fn hint_command(&mut self, command: Command, cx: &mut Context) -> Option<Action> {
        match (command, &self.hinting, &mut self.state.guide) {
            (Command::CloseHint, ..) | (Command::Hint, Hinting::FoundNothing, _) => self.close_hint(),
            (Command::Hint, Hinting::Thinking(_), _) => {}
            (Command::Hint, _, None) => self.open_hint(cx),
            (Command::Hint, _, Some(guide)) if guide.is_at_end() => return Some(self.conclude_hint(cx)),
            (Command::Hint, _, Some(guide)) => {
                guide.index += 1;
                self.state.point_out_step();
            }
            (Command::PreviousStep, _, Some(guide)) => {
                guide.index = guide.index.saturating_sub(1);
                self.state.point_out_step();
            }
            (Command::ShowMe, ..) => {
                self.close_hint();
                return None;
            }
            _ => return None,
        }
        Some(Action::Nothing)
    }

    pub(in crate::app::active_game) fn is_hinting(&self) -> bool {
        self.state.guide.is_some() || !matches!(self.hinting, Hinting::Idle)
    }

    pub(in crate::app::active_game) fn close_hint(&mut self) {
        self.hinting = Hinting::Idle;
        if self.state.guide.take().is_some_and(|guide| guide.purpose == Purpose::Proof) {
            self.frame.show_result(true);
        }
    }

    pub(in crate::app::active_game) fn hint_follows_move(&mut self, cx: &Context) {
        let is_on_the_way =
            self.state.guide.as_ref().map_or(self.is_hinting(), |guide| guide.purpose == Purpose::Hint);
        if B::HINT_FOLLOWS_MOVES && is_on_the_way && self.state.phase() == Phase::Playing {
            self.think(cx);
        } else {
            self.close_hint();
        }
    }

    pub(super) fn advance_hint(&mut self) -> Result<(), ui::Problem> {
        let Hinting::Thinking(job) = &mut self.hinting else { return Ok(()) };
        let Some(found) = take_reply(job)? else { return Ok(()) };
        let mut guide = found.and_then(|deduction| Guide::new(deduction, Purpose::Hint));
        if let (Some(guide), Some(earlier)) = (&mut guide, &self.state.guide) {
            guide.carry_on_from(earlier);
        }
        self.hinting = if guide.is_some() { Hinting::Idle } else { Hinting::FoundNothing };
        self.state.show(guide);
        Ok(())
    }

    pub(super) fn hint_card(&self) -> Option<ui::CoachCard> {
        let saying = |speech, next| Some(ui::CoachCard { speech, next, ..Default::default() });
        match (&self.state.guide, &self.hinting) {
            (Some(guide), _) if B::HAS_SHORTEST_WAY && guide.index == 0 && self.state.practice.is_none() => {
                Some(ui::CoachCard { other: ui::Offer::ShortestWay, ..guide.card() })
            }
            (Some(guide), _) => Some(guide.card()),
            (None, Hinting::Thinking(_)) => saying(ui::Speech::Thinking, ui::Offer::None),
            (None, Hinting::FoundNothing) => saying(ui::Speech::FoundNothing, ui::Offer::Done),
            (None, Hinting::Idle) => None,
        }
    }

    pub(super) fn think(&mut self, cx: &Context) {
        self.hinting = Hinting::Thinking(Some(cx.jobs.start(self.state.game().into())));
    }

    fn open_hint(&mut self, cx: &Context) {
        match (self.state.phase(), self.board.opening_hint(&self.state)) {
            (Phase::Playing, Some(opening)) => self.state.show(Guide::new(opening, Purpose::Hint)),
            (Phase::Playing, None) => {
                self.state.note_help(cx.now);
                self.think(cx);
            }
            (Phase::Ended, _) if self.board.proof().is_some() => {
                self.frame.show_result(false);
                self.state
                    .show(self.board.proof().and_then(|proof| Guide::new(proof.clone(), Purpose::Proof)));
            }
            _ => {}
        }
    }

    fn conclude_hint(&mut self, cx: &mut Context) -> Action {
        let hint = self.state.guide.as_ref().filter(|guide| guide.purpose == Purpose::Hint);
        let moves = hint.map(|guide| guide.deduction.moves.clone()).unwrap_or_default();
        if !B::HINT_FOLLOWS_MOVES || moves.is_empty() {
            self.close_hint();
        }
        if moves.is_empty() { Action::Nothing } else { self.board.play_hint(moves, &mut self.state, cx) }
    }
}
