//! An attempt, with everything about its screen that a board may read or change.

use std::time::Duration;

use super::playback::Playback;
use crate::app::drawing::board_view::BoardView;
use crate::app::drawing::picture::PictureSource;
use crate::app::ui::{HintStep, Phase};
use crate::games::{Game, Status};
use crate::play::{Attempt, Category};

pub struct PlayState<G: Game> {
    pub attempt: Attempt<G>,
    pub category: Category,
    pub picture: Option<PictureSource>,
    pub view: BoardView,
    pub hint_step: HintStep,
    /// The solution is being played for the player.
    pub shows_solution: bool,
    pub(super) waits_for_start: bool,
    pub(super) is_paused: bool,
    pub(super) playback: Option<Playback<G>>,
    /// The position has changed since the board was last told.
    pub(super) has_moved: bool,
    pub(super) is_unsaved: bool,
}

impl<G: Game> PlayState<G> {
    pub fn new(attempt: Attempt<G>, category: Category, picture: Option<PictureSource>) -> Self {
        Self {
            attempt,
            category,
            picture,
            view: BoardView::default(),
            hint_step: HintStep::None,
            shows_solution: false,
            waits_for_start: false,
            is_paused: false,
            playback: None,
            has_moved: true,
            is_unsaved: true,
        }
    }

    /// The position on show, which in a replay is not the attempt's last.
    pub fn game(&self) -> &G {
        match &self.playback {
            Some(playback) => playback.replay.game(),
            None => self.attempt.game(),
        }
    }

    pub fn last_move(&self) -> Option<&G::Move> {
        let (step, _) = match &self.playback {
            Some(playback) => playback.replay.last_move()?,
            None => self.attempt.last_move()?,
        };
        Some(step)
    }

    pub fn phase(&self) -> Phase {
        if self.playback.is_some() {
            Phase::Replay
        } else if self.attempt.status() != Status::Playing {
            Phase::Ended
        } else if self.waits_for_start && !self.attempt.is_started() {
            Phase::Ready
        } else if self.is_paused {
            Phase::Paused
        } else if self.shows_solution {
            Phase::Showing
        } else {
            Phase::Playing
        }
    }

    pub fn clock(&self) -> Duration {
        match (&self.playback, self.attempt.time_left()) {
            (Some(playback), _) => playback.replay.position(),
            // Rounded up, so that 0:00 shows only when the time is gone.
            (None, Some(left)) => left + Duration::from_millis(999),
            (None, None) => self.attempt.elapsed(),
        }
    }

    pub fn is_won(&self) -> bool {
        self.phase() == Phase::Ended && self.attempt.status() == Status::Won
    }

    pub fn play(&mut self, step: G::Move, now: Duration) {
        self.change(|attempt| attempt.play(step, now));
    }

    /// Plays moves that one undo takes back.
    pub fn play_together(&mut self, steps: Vec<G::Move>, now: Duration) {
        self.change(|attempt| attempt.play_together(steps, now));
    }

    /// Marks the game as assisted.
    pub fn note_help(&mut self, now: Duration) {
        self.is_unsaved |= self.attempt.hint(now);
    }

    pub fn stop_help(&mut self) {
        self.hint_step = HintStep::None;
        self.shows_solution = false;
    }

    /// Puts the real puzzle in place of a stand-in, and keeps the view as it is.
    pub fn set_puzzle(&mut self, puzzle: G::Puzzle) {
        self.change(|attempt| {
            *attempt = attempt.with_puzzle(puzzle);
            true
        });
    }

    /// `action` says whether it changed anything.
    pub(super) fn change(&mut self, action: impl FnOnce(&mut Attempt<G>) -> bool) {
        if action(&mut self.attempt) {
            self.has_moved = true;
            self.is_unsaved = true;
        }
    }
}
