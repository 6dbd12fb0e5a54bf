//! What all the games do alike.

use std::time::Duration;

use chrono::NaiveDate;

use super::any::AnyActiveGame;
use super::board::Board;
use super::frame::{Ending, Frame};
use super::playback::Playback;
use super::state::PlayState;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::drawing::picture::PictureSource;
use crate::app::files::Purpose;
use crate::app::ui::{self, Command, HintStep, Phase};
use crate::grid::Size;
use crate::input::{Gesture, TouchStyle};
use crate::play::{Category, Replay};

/// A clock that runs with no move is saved this often.
const CLOCK_SAVE_STEP: Duration = Duration::from_secs(5);

pub struct ActiveGame<B: Board> {
    pub state: PlayState<B::Game>,
    pub board: B,
    frame: Frame,
    /// What the clock showed at the last save.
    saved_time: Duration,
}

impl<B: Board> ActiveGame<B> {
    pub fn new(mut state: PlayState<B::Game>) -> Self {
        state.waits_for_start = B::WAITS_FOR_START;
        let saved_time = state.attempt.elapsed();
        Self { state, board: B::default(), frame: Frame::default(), saved_time }
    }

    pub(super) fn resumed(state: PlayState<B::Game>, cx: &mut Context) -> Self {
        let mut game = Self::new(state);
        if game.is_over() {
            // The program may have died between saving the game and saving its result.
            game.record(cx);
            game.frame.ending = Some(Ending { at: None, shows_result: true });
        }
        game
    }

    pub(super) fn replaying(mut state: PlayState<B::Game>) -> Option<Self> {
        let replay = Replay::new(state.attempt.saved()).ok()?;
        state.playback = Some(Playback::new(replay));
        state.view.fit();
        Some(Self::new(state))
    }

    fn record(&self, cx: &mut Context) {
        let PlayState { attempt, category, .. } = &self.state;
        let result = attempt.result(category.clone(), cx.moment);
        let late_win = attempt.late_daily_win(category.clone(), cx.moment);
        for mut record in [result, late_win].into_iter().flatten() {
            self.board.complete_record(&mut record, &self.state);
            cx.store.record(record, self.state.saved());
        }
    }

    fn save(&mut self, cx: &Context) {
        if self.board.has_puzzle() {
            cx.store.save(B::DOCUMENT, self.state.saved());
        } else {
            cx.store.remove(B::DOCUMENT);
        }
        self.state.is_unsaved = false;
        self.saved_time = self.state.attempt.elapsed();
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
        let is_due = attempt.elapsed() >= self.saved_time + CLOCK_SAVE_STEP;
        self.state.is_unsaved |= has_stopped || is_due;
    }

    fn advance_board(&mut self, cx: &Context) -> Result<(), ui::Problem> {
        let outcome = self.board.advance(&mut self.state, cx);
        if outcome.is_err() {
            self.state.stop_help();
        }
        self.note_move(cx);
        outcome
    }

    fn note_move(&mut self, cx: &Context) {
        if std::mem::take(&mut self.state.has_moved) {
            self.board.position_changed(&mut self.state, cx);
        }
    }

    fn note_ending(&mut self, cx: &mut Context) {
        if !self.is_over() {
            self.frame.ending = None;
        } else if self.frame.ending.is_none() {
            self.frame.ending = Some(Ending { at: Some(cx.now), shows_result: true });
            self.cancel_input();
            self.state.stop_help();
            self.state.view.shows_cursor = false;
            if self.state.is_won() {
                self.state.view.fit();
            }
            self.record(cx);
        }
    }

    fn ask_to_restart(&mut self, cx: &mut Context) -> Action {
        if self.is_in_progress() {
            let then = Box::new(Action::send(Self::restart));
            return Action::Confirm { question: ui::Overlay::ConfirmRestart, game: B::KIND, then };
        }
        self.restart(cx);
        Action::Nothing
    }

    fn restart(&mut self, cx: &mut Context) {
        // An untouched board has nothing to restart, and so keeps its rank.
        if self.state.attempt.is_started() {
            self.abandon(cx);
            let PlayState { attempt, category, picture, .. } = &self.state;
            *self = Self::new(PlayState::new(attempt.restarted(), category.clone(), *picture));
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
            (Phase::Ready, Command::Start | Command::Primary) => {
                state.attempt.start(now);
                state.is_unsaved = true;
            }
            (Phase::Playing, Command::TogglePause) => {
                state.is_paused = true;
                state.hint_step = HintStep::None;
            }
            (Phase::Paused, Command::TogglePause | Command::Primary) => state.is_paused = false,
            (Phase::Playing, Command::Undo) if B::OFFERS_UNDO => state.change(|attempt| attempt.undo(now)),
            (Phase::Playing, Command::Redo) => state.change(|attempt| attempt.redo(now)),
            (Phase::Playing, Command::CloseHint) => state.hint_step = HintStep::None,
            (Phase::Ended, Command::GoOn) => {
                state.change(|attempt| attempt.keep_going(now) || attempt.undo(now))
            }
            (Phase::Ended, Command::Retry) => self.restart(cx),
            (Phase::Ended, Command::ShowResult) => self.frame.show_result(true),
            (Phase::Ended, Command::HideResult) => self.frame.show_result(false),
            (Phase::Playing | Phase::Showing, _) => return self.board.command(command, state, cx),
            _ => {}
        }
        Action::Nothing
    }

    /// Lays the board out, moving it only as far as a card over its foot requires.
    fn arrange(&mut self, cx: &Context) {
        let surface = cx.surface;
        let mut layout = self.board.layout(&self.state, surface.width, surface.height, cx);
        if surface.covered > 0.0 {
            let lost_height = if self.state.view.viewport.can_zoom_out() {
                surface.covered
            } else {
                // A centred board rises by half the height that its room loses.
                let overlap = layout.fitted_bottom(cx.scale_factor()) - (surface.height - surface.covered);
                (2.0 * overlap).clamp(0.0, surface.covered)
            };
            layout = self.board.layout(&self.state, surface.width, surface.height - lost_height, cx);
        }
        self.state.view.arrange(layout, cx.scale_factor());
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

    fn daily_date(&self) -> Option<NaiveDate> {
        self.state.attempt.origin().daily_date()
    }

    fn is_in_progress(&self) -> bool {
        self.state.attempt.is_in_progress()
    }

    fn is_over(&self) -> bool {
        self.state.phase() == Phase::Ended
    }

    fn is_frozen(&self, now: Duration) -> bool {
        self.frame.is_frozen(now)
    }

    fn shows_hint(&self) -> bool {
        self.state.hint_step != HintStep::None
    }

    fn awaits_long_press(&self) -> bool {
        self.board.awaits_long_press()
    }

    fn touch_style(&self) -> TouchStyle {
        self.board.touch_style(&self.state)
    }

    fn replay(&self) -> Option<Box<dyn AnyActiveGame>> {
        let copy = PlayState::restore(self.state.saved()).ok()?;
        Some(Box::new(Self::replaying(copy)?))
    }

    fn gesture(&mut self, gesture: Gesture, cx: &mut Context) -> Action {
        // One touch can end a tap and begin the next.
        self.note_move(cx);
        let is_playing = self.state.phase() == Phase::Playing;
        let view = &mut self.state.view;
        match gesture {
            Gesture::Hover(Some(at)) if is_playing => view.hover = view.cell_at(at),
            Gesture::Hover(_) => view.hover = None,
            Gesture::Pinch(pinch) => {
                view.note_touch();
                view.viewport.pinch(pinch);
            }
            Gesture::Press { .. } => {
                view.note_touch();
                view.shows_cursor = false;
            }
            Gesture::DragStart(drag) | Gesture::DragMove(drag) if !is_playing => {
                view.viewport.pan(drag.delta)
            }
            Gesture::Discard => self.board.cancel_input(),
            _ => {}
        }
        if is_playing { self.board.gesture(gesture, &mut self.state, cx) } else { Action::Nothing }
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Action {
        match (command, &mut self.state.playback) {
            (Command::ZoomIn, _) => self.state.view.zoom_in(),
            (Command::ZoomOut, _) => self.state.view.zoom_out(),
            (Command::ZoomFit, _) => self.state.view.fit(),
            (Command::CopyCode, _) if self.board.has_puzzle() => {
                return Action::Copy(B::code(self.state.attempt.puzzle()));
            }
            (_, Some(playback)) => self.state.has_moved |= playback.command(command),
            (Command::Export, None) => return self.export(),
            (Command::NewGame, None) => return Action::Show(ui::Overlay::NewGame),
            (Command::OpenCollection, None) => return B::COLLECTION.map_or(Action::Nothing, Action::Go),
            (Command::PlayAgain, None) => return Action::PlayAgain(B::KIND),
            (Command::Restart, None) => return self.ask_to_restart(cx),
            (Command::WatchReplay, None) => return Action::WatchReplay(B::KIND),
            (_, None) => return self.play_command(command, cx),
        }
        Action::Nothing
    }

    fn cancel_input(&mut self) {
        self.state.view.hover = None;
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

    fn abandon(&mut self, cx: &mut Context) {
        self.state.attempt.pause(cx.now);
        self.record(cx);
    }

    fn advance(&mut self, in_play: bool, cx: &mut Context) -> Result<(), ui::Problem> {
        match &mut self.state.playback {
            Some(playback) => self.state.has_moved |= playback.advance(in_play, cx.now),
            None => self.run_clock(in_play, cx.now),
        }
        // A game that is out of sight starts no jobs.
        let outcome = if in_play { self.advance_board(cx) } else { Ok(()) };
        self.note_ending(cx);
        if self.state.is_unsaved && self.state.playback.is_none() {
            self.save(cx);
        }
        outcome
    }

    fn present(&mut self, cx: &Context) {
        // Twice, since a board's margins may follow the zoom that the first layout settles on.
        self.arrange(cx);
        self.arrange(cx);
        self.state.view.present(cx);
        cx.view::<ui::PlayView>().set_has_puzzle(self.board.has_puzzle());
        self.frame.present(&self.state, cx);
        self.board.present(&self.state, cx);
    }
}
