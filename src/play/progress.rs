//! Everything that follows from a log. Play, resuming and replays all go through here, so they agree.

use super::log::{Action, Event, Log};
use super::{Outcome, SavedAttempt};
use crate::games::{Game, Status};

/// How things stood when an attempt first ended.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ending {
    pub outcome: Outcome,
    pub millis: u64,
    pub moves: u32,
    pub assisted: bool,
}

struct Step<M> {
    made: M,
    /// It is undone and redone with the step before it.
    is_joined: bool,
}

pub(super) struct Progress<G: Game> {
    pub game: G,
    done: Vec<(Step<G::Move>, G::Undo)>,
    undone: Vec<Step<G::Move>>,
    pub moves: u32,
    pub assisted: bool,
    pub timed_out: bool,
    kept_going: bool,
    pub first_ending: Option<Ending>,
    countdown: Option<u64>,
}

impl<G: Game> Progress<G> {
    /// Before the first event of `saved`.
    pub fn start(saved: &SavedAttempt<G>) -> Self {
        Self {
            game: G::start(&saved.puzzle, &saved.rules),
            done: Vec::new(),
            undone: Vec::new(),
            moves: 0,
            assisted: false,
            timed_out: false,
            kept_going: false,
            first_ending: None,
            countdown: saved.countdown_ms,
        }
    }

    pub fn status(&self) -> Status {
        if self.timed_out { Status::Lost } else { self.game.status() }
    }

    /// The countdown, while it still binds.
    pub fn time_limit(&self) -> Option<u64> {
        self.countdown.filter(|_| !self.kept_going)
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() && !self.timed_out && self.game.status() != Status::Won
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && self.status() == Status::Playing
    }

    /// The latest move that still stands, and what it changed.
    pub fn last_move(&self) -> Option<(&G::Move, &G::Undo)> {
        self.done.last().map(|(step, change)| (&step.made, change))
    }

    /// Lets time pass up to `millis`, and returns the limit if that is when the time ran out.
    pub fn reach(&mut self, millis: u64) -> Option<u64> {
        let limit = self.time_limit().filter(|&limit| millis >= limit && self.status() == Status::Playing)?;
        self.timed_out = true;
        self.note_ending(limit);
        Some(limit)
    }

    /// Whether the action was possible.
    pub fn act(&mut self, action: &Action<G::Move>, millis: u64) -> bool {
        self.reach(millis);
        let playing = self.status() == Status::Playing;
        match action {
            Action::Move(made) | Action::Also(made) if playing => {
                if !self.make(Step { made: made.clone(), is_joined: matches!(action, Action::Also(_)) }) {
                    return false;
                }
                self.undone.clear();
            }
            Action::Redo if playing && self.redo() => {}
            Action::Undo if self.can_undo() => self.undo(),
            Action::Hint if playing => self.assisted = true,
            Action::KeepGoing if self.timed_out || self.game.forgive() => {
                self.timed_out = false;
                self.kept_going = true;
            }
            _ => return false,
        }
        self.note_ending(millis);
        true
    }

    fn make(&mut self, step: Step<G::Move>) -> bool {
        let Some(undo) = self.game.apply(&step.made) else { return false };
        self.done.push((step, undo));
        self.moves += 1;
        true
    }

    fn undo(&mut self) {
        // Taking back a fatal move is help, and that move is not offered again.
        let was_fatal = self.game.status() == Status::Lost;
        while let Some((step, undo)) = self.done.pop() {
            let is_joined = step.is_joined;
            self.game.revert(undo);
            self.undone.push(step);
            if !is_joined {
                break;
            }
        }
        if was_fatal {
            self.assisted = true;
            self.undone.clear();
        }
    }

    /// Passes over any move that has no effect now.
    fn redo(&mut self) -> bool {
        let mut has_moved = false;
        while let Some(step) = self.undone.pop_if(|step| !has_moved || step.is_joined) {
            has_moved |= self.make(step);
        }
        has_moved
    }

    fn note_ending(&mut self, millis: u64) {
        let outcome = match self.status() {
            Status::Playing => return,
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost,
        };
        self.first_ending.get_or_insert(Ending {
            outcome,
            millis,
            moves: self.moves,
            assisted: self.assisted,
        });
    }
}

impl<G: Game> SavedAttempt<G> {
    /// Plays the log, and cuts it before the first event that is out of order or impossible.
    pub(super) fn play_through(&mut self) -> Progress<G> {
        let played = self.played_ms.unwrap_or(0);
        let mut progress = Progress::start(self);
        let mut sound = Log::new();
        let mut previous = 0;
        for event @ Event(millis, action) in self.log.iter() {
            if !(previous..=played).contains(millis) || !progress.act(action, *millis) {
                break;
            }
            sound.push(event.clone());
            previous = *millis;
        }
        self.log = sound;
        progress.reach(played);
        progress
    }
}
