//! What all the games do alike.

use std::time::Duration;

use chrono::NaiveDate;
use slint::Color;

use super::any::AnyActiveGame;
use super::board::Board;
use super::frame::{Ending, Frame};
use super::playback::Playback;
use super::slot::Slot;
use super::state::PlayState;
use crate::app::action::{Action, Question};
use crate::app::coach::hinting::Hinting;
use crate::app::coach::reviewing::Reviewing;
use crate::app::context::Context;
use crate::app::drawing::board_view::Zoom;
use crate::app::drawing::picture::PictureSource;
use crate::app::files::{Purpose, Sharing};
use crate::app::ui::{self, Command, Phase};
use crate::games::Status;
use crate::grid::Size;
use crate::input::{Gesture, Source, TouchStyle};
use crate::play::{Category, Record, Replay};
use crate::sound::Cue;

/// A clock that runs with no move is saved this often.
const CLOCK_SAVE_STEP: Duration = Duration::from_secs(5);

pub struct ActiveGame<B: Board> {
    pub state: PlayState<B::Game>,
    pub board: B,
    pub(super) frame: Frame,
    pub(super) hinting: Hinting<B::HintJob>,
    pub(super) reviewing: Option<Reviewing<B::Game, B::ReviewJob>>,
    pub(super) document: String,
    /// The document of the game that can be taken back until this one's first move.
    pub(super) replaces: Option<String>,
    pub(super) last_save: LastSave<B::Kept>,
    /// The finger that is down caught the board as it drifted, and so plays no move.
    has_caught_board: bool,
}

#[derive(Default)]
pub(super) struct LastSave<Kept> {
    pub time: Duration,
    pub kept: Kept,
    pub zoom: Option<Zoom>,
}

impl<B: Board> ActiveGame<B> {
    pub fn new(mut state: PlayState<B::Game>) -> Self {
        state.waits_for_start = B::WAITS_FOR_START;
        Self {
            document: Self::slot_of(&state).document(B::DOCUMENT, state.attempt.id()),
            state,
            board: B::default(),
            frame: Frame::default(),
            hinting: Hinting::Idle,
            reviewing: None,
            replaces: None,
            last_save: LastSave::default(),
            has_caught_board: false,
        }
    }

    pub(super) fn into_replay(self) -> Self {
        let PlayState { attempt, category, picture, .. } = self.state;
        let mut state = PlayState::new(attempt, category, picture);
        state.playback = Some(Playback::new(Replay::of(&state.attempt)));
        state.view.fit();
        Self { reviewing: Some(Reviewing::new()), ..Self::new(state) }
    }

    /// A replay of a game that was played elsewhere, and has this result.
    pub fn into_outside_replay(self, result: Record) -> Self {
        let mut replay = self.into_replay();
        replay.frame.outside_result = Some(result);
        replay
    }

    fn run_clock(&mut self, in_play: bool, now: Duration) {
        let is_solution_paused = self.state.shows_solution && self.board.is_solution_paused();
        let attempt = &mut self.state.attempt;
        let was_running = attempt.is_running();
        if in_play && !self.state.is_paused && !is_solution_paused {
            attempt.resume(now);
            attempt.tick(now);
        } else {
            attempt.pause(now);
        }
        let has_stopped = was_running && !attempt.is_running();
        let is_due = attempt.elapsed() >= self.last_save.time + CLOCK_SAVE_STEP;
        self.state.is_unsaved |= has_stopped || is_due;
    }

    fn advance_board(&mut self, cx: &Context) -> Result<(), ui::Problem> {
        // First, so that no reply about the position before is taken.
        self.note_move(cx);
        let outcome = self.board.advance(&mut self.state, cx).and(self.advance_coach(cx));
        if outcome.is_err() {
            self.stop_help();
        }
        self.note_move(cx);
        outcome
    }

    fn stop_help(&mut self) {
        self.close_hint();
        self.state.shows_solution = false;
    }

    pub(super) fn note_move(&mut self, cx: &Context) {
        if std::mem::take(&mut self.state.has_moved) {
            self.board.position_changed(&mut self.state, cx);
            self.hint_follows_move(cx);
            if self.state.practice.as_ref().is_some_and(|practice| practice.is_solved) {
                cx.cue(Cue::Done);
            }
            if let Some(reviewing) = &mut self.reviewing {
                reviewing.leave_remark();
            }
        }
    }

    /// `at` is none for a game that was over before this run.
    pub(super) fn note_ending(&mut self, at: Option<Duration>, cx: &mut Context) {
        if self.state.phase() != Phase::Ended {
            self.frame.ending = None;
        } else if self.frame.ending.is_none() {
            self.cancel_input();
            self.stop_help();
            self.state.view.shows_cursor = false;
            if self.state.is_won() {
                self.state.view.fit();
            }
            self.record(cx);
            // An earlier ending of the attempt, on this device or another, stands.
            let recorded = cx.store.records().get(self.state.attempt.id()).cloned();
            let result = recorded.or_else(|| self.result(cx));
            if let Some(result) = result {
                self.frame.end(Ending { at, result, shows_result: true }, &self.state, cx);
            }
        }
    }

    fn ask_to_restart(&mut self, cx: &mut Context) -> Action {
        if self.is_in_progress() {
            let question = Question::Restart { is_loss: self.would_count_as_loss(cx) };
            return Action::Confirm(question, Box::new(Action::send(Self::restart)));
        }
        self.restart(cx);
        Action::Nothing
    }

    fn restart(&mut self, cx: &mut Context) {
        // An untouched board has nothing to restart, and so keeps its rank.
        if self.state.attempt.is_started() {
            self.record_and_delete(cx);
            let PlayState { attempt, category, picture, view, .. } = &self.state;
            let mut next = Self::new(PlayState::new(attempt.restarted(), category.clone(), *picture));
            next.state.view.first_zoom = view.current_zoom();
            next.board.restore(self.board.kept(), &next.state);
            next.board.start_afresh();
            next.note_as_latest(cx);
            *self = next;
        }
    }

    fn export(&self) -> Action {
        match B::export(self.state.attempt.puzzle()) {
            Some(export) if self.board.has_puzzle() => Action::ChooseFile(Purpose::Save(export)),
            _ => Action::Nothing,
        }
    }

    /// The commands that depend on the phase.
    fn play_command(&mut self, command: Command, cx: &mut Context) -> Action {
        let state = &mut self.state;
        let now = cx.now;
        match (state.phase(), command) {
            (Phase::Ready, Command::Start | Command::Primary) => state.start(now),
            (Phase::Playing, Command::TogglePause) if !state.is_study() => {
                state.is_paused = true;
                self.close_hint();
            }
            (Phase::Paused, Command::TogglePause | Command::Primary) => state.is_paused = false,
            (Phase::Playing, Command::Undo) if B::OFFERS_UNDO => state.change(|attempt| attempt.undo(now)),
            (Phase::Playing, Command::Redo) => state.change(|attempt| attempt.redo(now)),
            (Phase::Ended, Command::GoOn) => {
                state.change(|attempt| attempt.keep_going(now) || attempt.undo(now))
            }
            (Phase::Ended, Command::Retry) => self.restart(cx),
            (Phase::Ended, Command::ShowResult) => {
                self.close_hint();
                self.frame.show_result(true);
            }
            (Phase::Ended, Command::HideResult) => self.frame.show_result(false),
            (Phase::Playing | Phase::Showing, _) | (Phase::Ended, Command::ShowAnswer) => {
                return self.board.command(command, state, cx);
            }
            _ => {}
        }
        Action::Nothing
    }

    fn arrange(&mut self, cx: &Context) {
        let layout = self.board.layout(&self.state, cx.surface.width, cx.surface.height, cx);
        self.state.view.arrange(layout, cx.scale_factor());
        let mouse = cx.mouse.filter(|_| self.state.phase() == Phase::Playing);
        self.state.view.hover = mouse.and_then(|at| self.state.view.cell_at(at));
    }
}

impl<B: Board> AnyActiveGame for ActiveGame<B> {
    fn category(&self) -> &Category {
        &self.state.category
    }

    fn size(&self) -> Size {
        B::size(self.state.attempt.puzzle())
    }

    fn clock(&self) -> Duration {
        self.state.clock()
    }

    fn picture(&self) -> Option<PictureSource> {
        self.state.picture
    }

    fn picture_in_play(&self) -> Option<PictureSource> {
        self.state.picture.filter(|_| B::WAITS_FOR_START)
    }

    fn cell_colours(&self, cx: &Context) -> Vec<Color> {
        B::cell_colours(self.state.game(), &cx.view::<ui::Theme>().get_board())
    }

    fn daily_date(&self) -> Option<NaiveDate> {
        self.state.attempt.origin().daily_date()
    }

    fn is_in_progress(&self) -> bool {
        self.state.attempt.is_in_progress()
    }

    fn is_won(&self) -> bool {
        self.state.attempt.status() == Status::Won
    }

    fn is_unfinished(&self) -> bool {
        self.state.attempt.is_started() && !self.is_won()
    }

    fn would_count_as_loss(&self, cx: &Context) -> bool {
        self.result(cx)
            .is_some_and(|result| result.counts_in_totals() && !cx.store.records().knows(result.id))
    }

    fn is_frozen(&self, now: Duration) -> bool {
        self.frame.is_frozen(now)
    }

    fn shows_hint(&self) -> bool {
        self.is_hinting() && self.state.practice.is_none()
    }

    fn awaits_long_press(&self) -> bool {
        self.board.awaits_long_press()
    }

    fn touch_style(&self) -> TouchStyle {
        self.board.touch_style(&self.state)
    }

    fn replay(&self) -> Option<Box<dyn AnyActiveGame>> {
        let (copy, _) = Self::from_saved(self.saved())?;
        Some(Box::new(copy.into_replay()))
    }

    fn trial(&self) -> Option<Box<dyn AnyActiveGame>> {
        Some(Box::new(self.trial_after(self.reviewing.as_ref()?.remark()?.events)))
    }

    fn slot(&self) -> Slot {
        Self::slot_of(&self.state)
    }

    fn document(&self) -> &str {
        &self.document
    }

    fn replaced(&self) -> Option<&str> {
        self.replaces.as_deref()
    }

    fn set_replaced(&mut self, document: Option<&str>) {
        self.replaces = document.map(String::from);
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.reload_if_behind(cx);
    }

    fn enter_play(&self, cx: &Context) {
        self.note_as_latest(cx);
    }

    fn leave_play(&mut self, cx: &mut Context) {
        self.reload_if_behind(cx);
        if self.is_unfinished() {
            self.run_clock(false, cx.now);
            self.save_if_changed(false, cx);
        } else {
            self.record_and_delete(cx);
        }
    }

    fn give_up(&mut self, cx: &mut Context) {
        self.record_and_delete(cx);
    }

    fn gesture(&mut self, gesture: Gesture, cx: &mut Context) -> Action {
        // One touch can end a tap and begin the next.
        self.note_move(cx);
        let is_playing = self.state.phase() == Phase::Playing;
        let view = &mut self.state.view;
        match gesture {
            Gesture::Hover(Some(at)) if view.cell_at(at).is_some_and(|cell| Some(cell) != view.hover) => {
                view.shows_cursor = false;
            }
            Gesture::Pinch(pinch) => {
                view.note_touch();
                view.viewport.pinch(pinch);
            }
            Gesture::Scroll(delta) => {
                view.note_touch();
                view.viewport.scroll(delta);
            }
            Gesture::Press { .. } | Gesture::ChordHold(_) => {
                view.note_touch();
                view.shows_cursor = false;
                self.has_caught_board = view.stop_drifting();
            }
            Gesture::Pad(_) => {
                view.stop_drifting();
                self.has_caught_board = false;
            }
            Gesture::DragStart(drag) | Gesture::DragMove(drag) if !is_playing || self.has_caught_board => {
                view.drag(drag.delta, cx);
            }
            Gesture::DragEnd(drag) if drag.source == Source::Touch => view.let_go(cx),
            Gesture::Discard => self.board.cancel_input(),
            _ => {}
        }
        if is_playing && !self.has_caught_board {
            self.board.gesture(gesture, &mut self.state, cx)
        } else {
            Action::Nothing
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Action {
        self.note_move(cx);
        self.state.view.stop_drifting();
        if self.state.phase() == Phase::Playing
            && let Some(action) = self.board.intercept(command, &mut self.state, cx)
        {
            self.close_hint();
            return action;
        }
        if let Some(action) = self.coach_command(command, cx) {
            return action;
        }
        if self.state.view.zoom_as_told(command) {
            return Action::Nothing;
        }
        match (command, &mut self.state.playback) {
            (Command::CopyCode, _) if self.board.has_puzzle() => {
                return Action::Share(Sharing::Code(B::code(self.state.attempt.puzzle())));
            }
            (_, Some(playback)) => self.state.has_moved |= playback.command(command),
            (Command::Export, None) => return self.export(),
            (Command::NewGame, None) => return Action::Show(ui::Overlay::NewGame),
            (Command::OpenCollection, None) => return B::COLLECTION.map_or(Action::Nothing, Action::Go),
            (Command::PlayAgain, None) => return Action::PlayAgain(B::KIND),
            (Command::TakeBack, None) => return Action::TakeBack(B::KIND),
            (Command::Flip, None) => return Action::Flip(B::KIND),
            (Command::Restart, None) => return self.ask_to_restart(cx),
            (Command::WatchReplay, None) => return Action::WatchReplay(B::KIND),
            (_, None) => return self.play_command(command, cx),
        }
        Action::Nothing
    }

    fn cancel_input(&mut self) {
        self.state.view.stop_drifting();
        self.board.cancel_input();
        if let Some(playback) = &mut self.state.playback {
            playback.command(Command::EndScrub);
        }
    }

    fn pause(&mut self) {
        match &mut self.state.playback {
            Some(playback) => playback.hold(),
            None => self.state.is_paused |= self.state.attempt.is_running(),
        }
    }

    fn seek(&mut self, progress: f32) {
        if let Some(playback) = &mut self.state.playback {
            self.state.has_moved |= playback.seek(progress);
        }
    }

    fn advance(&mut self, in_play: bool, cx: &mut Context) -> Result<(), ui::Problem> {
        match &mut self.state.playback {
            Some(playback) => self.state.has_moved |= playback.advance(in_play, cx.now),
            None => self.run_clock(in_play && !self.state.is_study(), cx.now),
        }
        // A game that is out of sight starts no jobs.
        let outcome = if in_play { self.advance_board(cx) } else { Ok(()) };
        if !self.state.is_study() {
            self.give_up_replaced(cx);
            self.note_ending(Some(cx.now), cx);
            self.save_if_changed(in_play, cx);
        }
        outcome
    }

    fn present(&mut self, cx: &Context) {
        self.state.view.drift(cx);
        // Twice, since a board's margins may follow the zoom that the first layout settles on.
        self.arrange(cx);
        self.arrange(cx);
        self.state.view.present(cx);
        let view = cx.view::<ui::PlayView>();
        view.set_has_puzzle(self.board.has_puzzle());
        view.set_can_take_back(self.replaces.is_some());
        let is_playing = self.state.phase() == Phase::Playing;
        view.set_can_undo(is_playing && self.board.can_undo(&self.state));
        view.set_can_redo(is_playing && self.board.can_redo(&self.state));
        view.set_trying(self.board.is_trying());
        view.set_has_pad(self.touch_style().has_pad);
        self.frame.present(&self.state, cx);
        self.board.present(&self.state, cx);
        self.present_coach(cx);
    }
}
