//! One attempt at a puzzle: its moves, undo and clock.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::clock::Clock;
use super::log::{Action, Event, Log};
use super::progress::{Ending, Progress};
use super::{AttemptId, Category, Moment, Origin, Outcome, Record, SavedAttempt};
use crate::games::{Game, Status};
use crate::random::fresh_seed;

/// Every `now` is read from one monotonic clock, with any zero.
///
/// Actions return whether they happened. Each also starts or resumes the clock, so
/// nothing can be played off it.
pub struct Attempt<G: Game> {
    saved: SavedAttempt<G>,
    progress: Progress<G>,
    clock: Clock,
}

/// A log with an event that cannot be read or played.
pub struct DamagedLog<G: Game> {
    /// As it stood before that event.
    pub sound: Box<Attempt<G>>,
    pub lost_events: usize,
}

impl<G: Game> fmt::Debug for DamagedLog<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DamagedLog").field("lost_events", &self.lost_events).finish_non_exhaustive()
    }
}

impl<G: Game> Attempt<G> {
    pub fn new(puzzle: G::Puzzle, rules: G::Rules, countdown: Option<Duration>, origin: Origin) -> Self {
        Self::fresh(Arc::new(puzzle), rules, countdown.map(|time| time.as_millis() as u64), origin)
    }

    fn fresh(puzzle: Arc<G::Puzzle>, rules: G::Rules, countdown_ms: Option<u64>, origin: Origin) -> Self {
        let id = AttemptId(fresh_seed());
        let saved =
            SavedAttempt { id, origin, puzzle, rules, countdown_ms, played_ms: None, log: Log::new() };
        Self { progress: Progress::start(&saved), saved, clock: Clock::stopped_at(0) }
    }

    /// A game that was played elsewhere: each move with its milliseconds of play. It ends before the first
    /// that is out of order or has no effect.
    pub fn of_timed_moves(
        puzzle: G::Puzzle,
        rules: G::Rules,
        moves: impl Iterator<Item = (u64, G::Move)>,
    ) -> Self {
        let mut saved = Self::new(puzzle, rules, None, Origin::Imported).saved;
        for (millis, made) in moves {
            saved.log.push(Event(millis, Action::Move(made)));
            saved.played_ms = saved.played_ms.max(Some(millis));
        }
        Self::restore(saved).unwrap_or_else(|damaged| *damaged.sound)
    }

    /// A new, unranked attempt at the same puzzle.
    pub fn restarted(&self) -> Self {
        let SavedAttempt { puzzle, rules, countdown_ms, origin, .. } = &self.saved;
        Self::fresh(puzzle.clone(), rules.clone(), *countdown_ms, origin.retried())
    }

    /// A new, unranked attempt with no countdown, which stands where this one stood after so many events.
    pub fn cut_after(&self, events: usize) -> Self {
        let SavedAttempt { puzzle, rules, log, .. } = &self.saved;
        let mut cut = Self::fresh(puzzle.clone(), rules.clone(), None, Origin::Imported);
        for Event(_, action) in log.iter().take(events) {
            cut.act(action.clone(), Duration::ZERO);
        }
        cut.pause(Duration::ZERO);
        cut
    }

    /// The same attempt, still untouched, at the puzzle that its stand-in was waiting for.
    pub fn with_puzzle(&self, puzzle: G::Puzzle) -> Self {
        let saved =
            SavedAttempt { puzzle: Arc::new(puzzle), played_ms: None, log: Log::new(), ..self.saved() };
        Self { progress: Progress::start(&saved), saved, clock: Clock::stopped_at(0) }
    }

    /// Carries on from a snapshot, with the clock stopped.
    pub fn restore(mut saved: SavedAttempt<G>) -> Result<Self, DamagedLog<G>> {
        let stored = saved.log.len() + saved.log.unread;
        let progress = saved.play_through();
        let lost_events = stored - saved.log.len();
        let attempt = Self { progress, clock: Clock::stopped_at(saved.played_ms.unwrap_or(0)), saved };
        if lost_events == 0 { Ok(attempt) } else { Err(DamagedLog { sound: Box::new(attempt), lost_events }) }
    }

    /// Its time is that of the latest action or tick.
    pub fn saved(&self) -> SavedAttempt<G> {
        self.saved.clone()
    }

    pub fn event_count(&self) -> usize {
        self.saved.event_count()
    }

    pub fn id(&self) -> AttemptId {
        self.saved.id
    }

    pub fn origin(&self) -> Origin {
        self.saved.origin
    }

    pub fn puzzle(&self) -> &G::Puzzle {
        &self.saved.puzzle
    }

    pub fn rules(&self) -> &G::Rules {
        &self.saved.rules
    }

    pub fn game(&self) -> &G {
        &self.progress.game
    }

    /// Lost also when the time has run out.
    pub fn status(&self) -> Status {
        self.progress.status()
    }

    pub fn play(&mut self, step: G::Move, now: Duration) -> bool {
        self.act(Action::Move(step), now)
    }

    /// Plays moves that one undo takes back.
    pub fn play_together(&mut self, steps: Vec<G::Move>, now: Duration) -> bool {
        let mut has_moved = false;
        for step in steps {
            has_moved |= self.act(if has_moved { Action::Also(step) } else { Action::Move(step) }, now);
        }
        has_moved
    }

    /// After a fatal move the game goes on, assisted, and its result stays a loss.
    pub fn undo(&mut self, now: Duration) -> bool {
        self.act(Action::Undo, now)
    }

    pub fn redo(&mut self, now: Duration) -> bool {
        self.act(Action::Redo, now)
    }

    /// Notes that the player had help of any kind.
    pub fn hint(&mut self, now: Duration) -> bool {
        self.act(Action::Hint, now)
    }

    /// Plays on after the time or the lives ran out. The result stays a loss.
    pub fn keep_going(&mut self, now: Duration) -> bool {
        self.act(Action::KeepGoing, now)
    }

    pub fn can_undo(&self) -> bool {
        self.progress.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.progress.can_redo()
    }

    /// The latest move that still stands, and what it changed.
    pub fn last_move(&self) -> Option<(&G::Move, &G::Undo)> {
        self.progress.last_move()
    }

    /// Moves and redos. Undo takes none off.
    pub fn moves_made(&self) -> u32 {
        self.progress.moves
    }

    /// The first move of every gesture, undone or not.
    pub fn gestures(&self) -> impl Iterator<Item = &G::Move> {
        self.saved.log.iter().filter_map(|Event(_, action)| match action {
            Action::Move(made) => Some(made),
            _ => None,
        })
    }

    /// Starts the clock ahead of the first move.
    pub fn start(&mut self, now: Duration) {
        self.saved.played_ms.get_or_insert(0);
        self.resume(now);
    }

    pub fn pause(&mut self, now: Duration) {
        self.tick(now);
        self.clock.stop();
    }

    /// Does nothing before the start or after the end.
    pub fn resume(&mut self, now: Duration) {
        if self.is_in_progress() {
            self.clock.run(now);
        }
    }

    /// Call at least once a second while the clock runs: a gap of over five is not counted as play.
    /// True if the time ran out with this tick.
    pub fn tick(&mut self, now: Duration) -> bool {
        if !self.clock.is_running() {
            return false;
        }
        self.clock.tick(now);
        let ran_out_at = self.progress.reach(self.clock.millis());
        if let Some(limit) = ran_out_at {
            self.clock = Clock::stopped_at(limit);
        }
        self.saved.played_ms = Some(self.clock.millis());
        ran_out_at.is_some()
    }

    /// The time played, as of the latest action or tick.
    pub fn elapsed(&self) -> Duration {
        Duration::from_millis(self.clock.millis())
    }

    /// None without a countdown, and after [`keep_going`](Self::keep_going).
    pub fn time_left(&self) -> Option<Duration> {
        self.progress.time_limit().map(|limit| Duration::from_millis(limit).saturating_sub(self.elapsed()))
    }

    pub fn is_started(&self) -> bool {
        self.saved.played_ms.is_some()
    }

    /// Started and not over, though perhaps paused.
    pub fn is_in_progress(&self) -> bool {
        self.is_started() && self.status() == Status::Playing
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    pub fn is_timed_out(&self) -> bool {
        self.progress.timed_out
    }

    /// The result to record: that of the first ending, or abandoned if there has been none. An
    /// attempt that never started has no result. The caller fills in what only its game knows.
    pub fn result(&self, category: Category, finished: Moment) -> Option<Record> {
        let ending = self.progress.first_ending.unwrap_or(Ending {
            outcome: Outcome::Abandoned,
            millis: self.saved.played_ms?,
            moves: self.moves_made(),
            assisted: self.progress.assisted,
        });
        Some(Record {
            id: self.id(),
            finished,
            category,
            outcome: ending.outcome,
            time: Duration::from_millis(ending.millis),
            moves: ending.moves,
            par: None,
            par_proved: false,
            three_bv: None,
            cleared_three_bv: None,
            zini: None,
            clicks: None,
            score: None,
            ranked: self.saved.origin.is_ranked(),
            assisted: ending.assisted,
            daily: self.saved.origin.daily_date(),
            late: self.saved.origin.is_late_on(finished.date),
        })
    }

    /// The day's puzzle is done when it is solved, even by going on after a loss. The loss stands, so
    /// such a win is a second, unranked result, under an id of its own.
    pub fn late_daily_win(&self, category: Category, finished: Moment) -> Option<Record> {
        let first = self.result(category, finished)?;
        (first.daily.is_some() && !first.is_won() && self.status() == Status::Won).then(|| Record {
            id: AttemptId(!first.id.0),
            outcome: Outcome::Won,
            time: self.elapsed(),
            moves: self.moves_made(),
            ranked: false,
            assisted: self.progress.assisted,
            ..first
        })
    }

    fn act(&mut self, action: Action<G::Move>, now: Duration) -> bool {
        self.tick(now);
        let millis = self.clock.millis();
        if !self.progress.act(&action, millis) {
            return false;
        }
        if self.status() != Status::Playing {
            self.saved.played_ms = Some(millis);
            self.clock.stop();
        } else {
            self.start(now);
        }
        self.saved.log.push(Event(millis, action));
        true
    }
}
