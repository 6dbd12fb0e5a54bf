//! What all the games do alike.

use std::time::Duration;

use chrono::NaiveDate;

use super::playback::Playback;
use super::sitting::SavedGame;
use super::view::Standings;
use super::{Board, Sitting, Table};
use crate::app::context::Context;
use crate::app::drawing::PictureSource;
use crate::app::opening::Export;
use crate::app::{naming, ui};
use crate::games::Status;
use crate::input::Gesture;
use crate::platform;
use crate::play::{AttemptId, Category, GameKind, Replay};
use crate::store::Backup;

pub(super) const FREEZE: Duration = Duration::from_millis(500);
/// A clock that runs with no move is saved this often.
const CLOCK_SAVE_STEP: Duration = Duration::from_secs(5);

pub struct Seat<B: Board> {
    pub sitting: Sitting<B::Game>,
    pub board: B,
    pub(super) ending: Option<Ending>,
    pub(super) standings: Standings,
    saved_time: Duration,
}

pub(super) struct Ending {
    /// None for a game that was over before this run.
    pub at: Option<Duration>,
    pub result_hidden: bool,
}

fn document(game: GameKind) -> &'static str {
    match game {
        GameKind::Mines => "mines",
        GameKind::Nonogram => "nonogram",
        GameKind::Numbers => "numbers",
        GameKind::Picture => "picture",
    }
}

impl<B: Board> Seat<B> {
    pub fn new(sitting: Sitting<B::Game>) -> Self {
        let saved_time = sitting.attempt.elapsed();
        Self { sitting, board: B::default(), ending: None, standings: Standings::default(), saved_time }
    }

    pub fn restore(game: GameKind, cx: &mut Context) -> Option<Self> {
        let sitting = cx.store.load_with(document(game), |saved| Self::checked(saved, game).ok_or(()))?;
        let mut seat = Self::new(sitting);
        if seat.is_over() {
            // The program may have died between saving the game and saving its result.
            seat.record(cx);
            seat.ending = Some(Ending { at: None, result_hidden: false });
        }
        Some(seat)
    }

    pub fn adopt(table: &mut Option<Self>, game: GameKind, backup: &Backup, cx: &Context) {
        let offered = backup.document(document(game)).and_then(|saved| Self::checked(saved, game));
        let is_open = |sitting: &Sitting<B::Game>| {
            sitting.attempt.is_in_progress() && !cx.store.records().knows(sitting.attempt.id())
        };
        if let Some(sitting) = offered.filter(is_open)
            && !table.as_ref().is_some_and(Self::is_in_progress)
        {
            *table = Some(Self::new(Sitting { unsaved: true, ..sitting }));
        }
    }

    fn checked(saved: SavedGame<B::Game>, game: GameKind) -> Option<Sitting<B::Game>> {
        Sitting::restore(saved).ok().filter(|sitting| sitting.category.game() == game)
    }

    pub fn stored_replay(attempt: AttemptId, cx: &Context) -> Option<Self> {
        Self::replaying(cx.store.replay(attempt, Sitting::restore)?)
    }

    fn replaying(mut sitting: Sitting<B::Game>) -> Option<Self> {
        sitting.playback = Some(Playback::new(Replay::new(sitting.attempt.saved()).ok()?));
        sitting.stage.fit();
        Some(Self::new(sitting))
    }

    fn record(&mut self, cx: &mut Context) {
        let sitting = &self.sitting;
        let (attempt, category, now) = (&sitting.attempt, &sitting.category, platform::now());
        let results = [attempt.result(category.clone(), now), attempt.late_daily_win(category.clone(), now)];
        for mut record in results.into_iter().flatten() {
            self.board.complete(&mut record, sitting);
            cx.store.record(record, sitting.saved());
        }
    }

    fn save(&mut self, cx: &Context) {
        let name = document(self.game_kind());
        if self.sitting.provisional {
            cx.store.remove(name);
        } else {
            cx.store.save(name, self.sitting.saved());
        }
        (self.sitting.unsaved, self.saved_time) = (false, self.sitting.attempt.elapsed());
    }

    fn run_clock(&mut self, in_play: bool, now: Duration) {
        let running = in_play && !self.sitting.paused;
        let attempt = &mut self.sitting.attempt;
        let was_running = attempt.is_running();
        if running {
            attempt.resume(now);
            attempt.tick(now);
        } else {
            attempt.pause(now);
        }
        let stopped = was_running && !attempt.is_running();
        self.sitting.unsaved |= stopped || attempt.elapsed() >= self.saved_time + CLOCK_SAVE_STEP;
    }

    fn note_ending(&mut self, cx: &mut Context) {
        if !self.is_over() {
            self.ending = None;
        } else if self.ending.is_none() {
            self.ending = Some(Ending { at: Some(cx.now), result_hidden: false });
            let sitting = &mut self.sitting;
            (sitting.hint_step, sitting.showing) = (ui::HintStep::None, false);
            (sitting.stage.hover, sitting.stage.cursor_shown) = (None, false);
            if sitting.attempt.status() == Status::Won {
                sitting.stage.fit();
            }
            self.board.gesture(Gesture::Discard, sitting, cx);
            self.record(cx);
        }
    }

    /// Lays the board out, moving it only as far as a card over its foot requires.
    fn arrange(&mut self, cx: &Context) {
        let (surface, scale_factor) = (cx.surface, cx.scale_factor());
        let mut layout = self.board.layout(&self.sitting, surface.width, surface.height, cx);
        if surface.covered > 0.0 {
            let fitted = layout.fitted(scale_factor);
            let bottom = fitted.origin().y + fitted.cell_size() * layout.shown_size().height as f32;
            let overlap = bottom - (surface.height - surface.covered);
            let zoomed = self.sitting.stage.viewport.can_zoom_out();
            let lost = if zoomed { surface.covered } else { (2.0 * overlap).clamp(0.0, surface.covered) };
            layout = self.board.layout(&self.sitting, surface.width, surface.height - lost, cx);
        }
        self.sitting.stage.arrange(layout, scale_factor);
    }

    fn hide_result(&mut self, hidden: bool) {
        self.ending.iter_mut().for_each(|ending| ending.result_hidden = hidden);
    }
}

impl<B: Board> Table for Seat<B> {
    fn category(&self) -> &Category {
        &self.sitting.category
    }

    fn setup(&self) -> ui::Setup {
        let setup = naming::sized(self.category().into(), B::size(self.sitting.attempt.puzzle()));
        if self.daily_date().is_some() { ui::Setup { source: ui::Source::Daily, ..setup } } else { setup }
    }

    fn elapsed(&self) -> Duration {
        self.sitting.attempt.elapsed()
    }

    fn picture(&self) -> Option<PictureSource> {
        self.sitting.picture
    }

    fn is_in_progress(&self) -> bool {
        self.sitting.attempt.is_in_progress()
    }

    fn is_over(&self) -> bool {
        self.sitting.phase() == ui::Phase::Ended
    }

    fn daily_date(&self) -> Option<NaiveDate> {
        self.sitting.attempt.origin().daily_date()
    }

    fn is_frozen(&self, now: Duration) -> bool {
        self.ending.as_ref().and_then(|ending| ending.at).is_some_and(|at| now < at + FREEZE)
    }

    fn awaits_long_press(&self) -> bool {
        self.board.awaits_long_press()
    }

    fn code(&self) -> Option<String> {
        (!self.sitting.provisional).then(|| B::code(self.sitting.attempt.puzzle()))
    }

    fn export(&self) -> Option<Export> {
        B::export(self.sitting.attempt.puzzle()).filter(|_| !self.sitting.provisional)
    }

    fn replay(&self) -> Option<Box<dyn Table>> {
        Some(Box::new(Self::replaying(Sitting::restore(self.sitting.saved()).ok()?)?))
    }

    fn gesture(&mut self, gesture: Gesture, cx: &mut Context) {
        let playing = self.sitting.phase() == ui::Phase::Playing;
        let stage = &mut self.sitting.stage;
        match gesture {
            Gesture::Hover(at) => stage.hover = at.filter(|_| playing).and_then(|at| stage.cell_at(at)),
            Gesture::Pinch(pinch) => {
                stage.take_hold();
                stage.viewport.pinch(pinch);
            }
            Gesture::Press { .. } => {
                stage.take_hold();
                stage.cursor_shown = false;
            }
            Gesture::DragStart(drag) | Gesture::DragMove(drag) if !playing => stage.viewport.pan(drag.delta),
            _ => {}
        }
        if playing || gesture == Gesture::Discard {
            self.board.gesture(gesture, &mut self.sitting, cx);
        }
    }

    fn command(&mut self, command: ui::Command, cx: &mut Context) {
        use ui::{Command, Phase};
        let (sitting, now) = (&mut self.sitting, cx.now);
        match (sitting.phase(), command) {
            (_, Command::ZoomIn) => sitting.stage.zoom(1),
            (_, Command::ZoomOut) => sitting.stage.zoom(-1),
            (_, Command::ZoomFit) => sitting.stage.fit(),
            (Phase::Replay, Command::TogglePlayback | Command::TogglePause | Command::Primary) => {
                sitting.moved |= sitting.playback.as_mut().is_some_and(Playback::toggle);
            }
            (Phase::Replay, Command::ChangeSpeed) => {
                sitting.playback.iter_mut().for_each(Playback::change_speed)
            }
            (Phase::Ready, Command::Start | Command::Primary) => {
                sitting.attempt.start(now);
                sitting.unsaved = true;
            }
            (Phase::Playing, Command::TogglePause) => {
                (sitting.paused, sitting.hint_step) = (true, ui::HintStep::None);
            }
            (Phase::Paused, Command::TogglePause | Command::Primary) => sitting.paused = false,
            // Minesweeper takes back only a fatal move, through `GoOn`.
            (Phase::Playing, Command::Undo) if sitting.category.game() != GameKind::Mines => {
                sitting.act(|attempt| attempt.undo(now));
            }
            (Phase::Playing, Command::Redo) => drop(sitting.act(|attempt| attempt.redo(now))),
            (Phase::Playing, Command::CloseHint) => sitting.hint_step = ui::HintStep::None,
            (Phase::Ended, Command::GoOn) => {
                sitting.act(|attempt| attempt.keep_going(now) || attempt.undo(now));
            }
            (Phase::Ended, Command::Retry) => self.restart(cx),
            (Phase::Ended, Command::ShowResult) => self.hide_result(false),
            (Phase::Ended, Command::HideResult) => self.hide_result(true),
            (Phase::Playing | Phase::Showing, _) => self.board.command(command, sitting, cx),
            _ => {}
        }
    }

    fn pause(&mut self) {
        self.sitting.paused |= self.sitting.attempt.is_running();
    }

    fn seek(&mut self, progress: f32) {
        self.sitting.moved |= self.sitting.playback.as_mut().is_some_and(|playback| playback.seek(progress));
    }

    fn abandon(&mut self, cx: &mut Context) {
        self.sitting.attempt.pause(cx.now);
        self.record(cx);
    }

    fn restart(&mut self, cx: &mut Context) {
        // An untouched board has nothing to restart, and so keeps its rank.
        if self.sitting.attempt.is_started() {
            self.abandon(cx);
            let Sitting { attempt, category, picture, .. } = &self.sitting;
            *self = Self::new(Sitting::new(attempt.restarted(), category.clone(), *picture));
        }
    }

    fn advance(&mut self, in_play: bool, cx: &mut Context) {
        if let Some(playback) = &mut self.sitting.playback {
            self.sitting.moved |= playback.advance(in_play, cx.now);
        } else {
            self.run_clock(in_play, cx.now);
        }
        // A table that is out of sight starts no jobs.
        if in_play {
            self.board.advance(&mut self.sitting, cx);
            if std::mem::take(&mut self.sitting.moved) {
                self.board.position_changed(&mut self.sitting, cx);
            }
        }
        self.note_ending(cx);
        if self.sitting.unsaved && self.sitting.playback.is_none() {
            self.save(cx);
        }
    }

    fn present(&mut self, cx: &Context) {
        // Twice, since a nonogram's gutters follow the zoom that the first layout settles on.
        self.arrange(cx);
        self.arrange(cx);
        self.sitting.stage.present(cx);
        self.present_frame(cx);
        self.board.present(&self.sitting, cx);
    }
}
