//! An attempt, with everything about its screen that a board may read or change.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Stage;
use super::playback::Playback;
use crate::app::drawing::PictureSource;
use crate::app::ui;
use crate::games::{Game, Status};
use crate::play::{Attempt, Category, GameKind, RestoreError, SavedAttempt};

pub struct Sitting<G: Game> {
    pub attempt: Attempt<G>,
    pub category: Category,
    pub picture: Option<PictureSource>,
    pub stage: Stage,
    pub hint_step: ui::HintStep,
    /// The attempt only stands in for a puzzle that the first tap will deal, and is never saved.
    pub provisional: bool,
    /// The solution is being played for the player.
    pub showing: bool,
    pub(super) paused: bool,
    pub(super) playback: Option<Playback<G>>,
    /// The position has changed since the board was last told.
    pub(super) moved: bool,
    pub(super) unsaved: bool,
}

/// The stored form of a game in progress, and of a replay.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct SavedGame<G: Game> {
    pub category: Category,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<PictureSource>,
    pub attempt: SavedAttempt<G>,
}

impl<G: Game> Sitting<G> {
    pub fn new(attempt: Attempt<G>, category: Category, picture: Option<PictureSource>) -> Self {
        Self {
            attempt,
            category,
            picture,
            stage: Stage::default(),
            hint_step: ui::HintStep::None,
            provisional: false,
            showing: false,
            paused: false,
            playback: None,
            moved: true,
            unsaved: true,
        }
    }

    pub(super) fn restore(saved: SavedGame<G>) -> Result<Self, RestoreError> {
        let attempt = Attempt::restore(saved.attempt)?;
        // A countdown must not start running before the player has had a look.
        let paused = attempt.is_in_progress() && attempt.time_left().is_some();
        Ok(Self { paused, unsaved: false, ..Self::new(attempt, saved.category, saved.picture) })
    }

    pub(super) fn saved(&self) -> SavedGame<G> {
        SavedGame { category: self.category.clone(), picture: self.picture, attempt: self.attempt.saved() }
    }

    /// The position on show, which in a replay is not the attempt's last.
    pub fn game(&self) -> &G {
        self.playback.as_ref().map_or(self.attempt.game(), |playback| playback.replay.game())
    }

    pub fn last_move(&self) -> Option<&G::Move> {
        let replayed = self.playback.as_ref().map(|playback| playback.replay.last_move());
        replayed.unwrap_or(self.attempt.last_move()).map(|(step, _)| step)
    }

    pub fn phase(&self) -> ui::Phase {
        if self.playback.is_some() {
            ui::Phase::Replay
        } else if self.attempt.status() != Status::Playing {
            ui::Phase::Ended
        } else if self.category.game() == GameKind::Picture && !self.attempt.is_started() {
            ui::Phase::Ready
        } else if self.paused {
            ui::Phase::Paused
        } else if self.showing {
            ui::Phase::Showing
        } else {
            ui::Phase::Playing
        }
    }

    pub fn play(&mut self, step: G::Move, now: Duration) -> bool {
        self.act(|attempt| attempt.play(step, now))
    }

    /// Marks the game as assisted.
    pub fn note_help(&mut self, now: Duration) {
        self.unsaved |= self.attempt.hint(now);
    }

    /// Puts a dealt puzzle in the place of the provisional one.
    pub fn begin(&mut self, attempt: Attempt<G>) {
        (self.attempt, self.provisional, self.moved, self.unsaved) = (attempt, false, true, true);
    }

    pub(super) fn act(&mut self, action: impl FnOnce(&mut Attempt<G>) -> bool) -> bool {
        let happened = action(&mut self.attempt);
        self.moved |= happened;
        self.unsaved |= happened;
        happened
    }
}
