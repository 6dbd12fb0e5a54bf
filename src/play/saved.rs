//! An attempt as plain data.

use std::fmt;
use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::AttemptId;
use super::log::Log;
use crate::games::Game;

/// Where the puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Dealt,
    /// Restarted, or tried again after its end.
    Retried,
    Imported,
    Daily(NaiveDate),
    /// Unranked, but a win still marks the day's puzzle as done.
    DailyRetried(NaiveDate),
    /// Begun after its day: unranked, and no part of the streak.
    DailyLate(NaiveDate),
}

/// A snapshot of an [`Attempt`](super::Attempt). It shares most of its data with the attempt, so
/// taking one after every move is cheap, and it can be serialised on another thread.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SavedAttempt<G: Game> {
    pub(super) id: AttemptId,
    pub(super) origin: Origin,
    pub(super) puzzle: Arc<G::Puzzle>,
    pub(super) rules: G::Rules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) countdown_ms: Option<u64>,
    /// Absent until the clock has started.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) played_ms: Option<u64>,
    pub(super) log: Log<G::Move>,
}

impl<G: Game> SavedAttempt<G> {
    #[cfg(test)]
    pub fn id(&self) -> AttemptId {
        self.id
    }

    #[cfg(test)]
    pub fn puzzle(&self) -> &G::Puzzle {
        &self.puzzle
    }

    #[cfg(test)]
    pub fn rules(&self) -> &G::Rules {
        &self.rules
    }

    /// Of two copies of one attempt, the one that has been played further has more.
    pub fn event_count(&self) -> usize {
        self.log.len()
    }
}

// Deriving these would ask the same of the game itself.
impl<G: Game> Clone for SavedAttempt<G> {
    fn clone(&self) -> Self {
        Self { puzzle: self.puzzle.clone(), rules: self.rules.clone(), log: self.log.clone(), ..*self }
    }
}

impl<G: Game> fmt::Debug for SavedAttempt<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SavedAttempt").field("id", &self.id).field("log", &self.log).finish_non_exhaustive()
    }
}

impl Origin {
    pub fn is_ranked(self) -> bool {
        matches!(self, Self::Dealt | Self::Daily(_))
    }

    pub fn daily_date(self) -> Option<NaiveDate> {
        match self {
            Self::Daily(date) | Self::DailyRetried(date) | Self::DailyLate(date) => Some(date),
            Self::Dealt | Self::Retried | Self::Imported => None,
        }
    }

    /// Whether it is a day's puzzle that, finished on this date, leaves the streak as it is. One that
    /// was begun in time may run past midnight.
    pub(super) fn is_late_on(self, finished: NaiveDate) -> bool {
        matches!(self, Self::DailyLate(_))
            || self.daily_date().is_some_and(|date| (finished - date).num_days() > 1)
    }

    pub(super) fn retried(self) -> Self {
        match self {
            Self::Dealt | Self::Retried => Self::Retried,
            Self::Imported | Self::DailyLate(_) => self,
            Self::Daily(date) | Self::DailyRetried(date) => Self::DailyRetried(date),
        }
    }
}
