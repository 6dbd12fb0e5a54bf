//! Playing a saved attempt back.

use std::time::Duration;

use super::log::Event;
use super::progress::Progress;
use super::{Attempt, SavedAttempt};
use crate::games::Game;

/// The game at any moment of an attempt. Seeking forward costs the events passed, and seeking back
/// over an event plays from the start, since undo alone would leave penalties behind.
pub struct Replay<G: Game> {
    saved: SavedAttempt<G>,
    progress: Progress<G>,
    events_shown: usize,
    millis: u64,
}

impl<G: Game> Replay<G> {
    /// Shows the untouched puzzle. The first seek, even to zero, shows the move that started the clock.
    pub fn of(attempt: &Attempt<G>) -> Self {
        let saved = attempt.saved();
        Self { progress: Progress::start(&saved), saved, events_shown: 0, millis: 0 }
    }

    pub fn game(&self) -> &G {
        &self.progress.game
    }

    #[cfg(test)]
    pub fn status(&self) -> crate::games::Status {
        self.progress.status()
    }

    /// The latest move that stands at this moment, and what it changed.
    pub fn last_move(&self) -> Option<(&G::Move, &G::Undo)> {
        self.progress.last_move()
    }

    #[cfg(test)]
    pub fn moves_made(&self) -> u32 {
        self.progress.moves
    }

    pub fn position(&self) -> Duration {
        Duration::from_millis(self.millis)
    }

    pub fn duration(&self) -> Duration {
        Duration::from_millis(self.saved.played_ms.unwrap_or(0))
    }

    /// Shows the untouched puzzle. True if it was not on show.
    pub fn rewind(&mut self) -> bool {
        self.progress = Progress::start(&self.saved);
        self.millis = 0;
        std::mem::take(&mut self.events_shown) > 0
    }

    /// Shows this many events, with the clock at `time`.
    pub fn show_events(&mut self, count: usize, time: Duration) {
        self.rewind();
        for Event(at, action) in self.saved.log.iter().take(count) {
            self.progress.act(action, *at);
            self.events_shown += 1;
        }
        self.millis = time.as_millis() as u64;
    }

    /// Shows every event up to and including `time`. True if the events shown are not the same as before.
    pub fn seek(&mut self, time: Duration) -> bool {
        let millis = time.min(self.duration()).as_millis() as u64;
        let shown_before = self.events_shown;
        let latest = shown_before.checked_sub(1).and_then(|index| self.saved.log.get(index));
        let passed_back = latest.is_some_and(|&Event(at, _)| at > millis);
        if passed_back || (self.progress.timed_out && millis < self.millis) {
            self.rewind();
        }
        while let Some(Event(at, action)) = self.saved.log.get(self.events_shown)
            && *at <= millis
        {
            self.progress.act(action, *at);
            self.events_shown += 1;
        }
        self.progress.reach(millis);
        self.millis = millis;
        self.events_shown != shown_before
    }
}
