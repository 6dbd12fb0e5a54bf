//! How well the player knows one technique.

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};

use super::{AttemptId, Moment};

const FULL_MASTERY: usize = 4;
const RECENT_TRIES: usize = 8;
const RIGHT_ANSWERS_A_LEVEL: usize = 2;
/// How long each level of mastery lasts before more practice is due.
const DAYS_OF_REST: [i64; FULL_MASTERY + 1] = [0, 0, 1, 3, 10];

/// The recent tries, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    tries: Vec<Try>,
}

/// A lesson, a drill, or a game whose review found the technique missed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Try {
    pub id: AttemptId,
    pub at: Moment,
    pub outcome: TryOutcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TryOutcome {
    Right,
    /// Solved after its steps were shown, as in a lesson.
    Helped,
    /// Solved after a wrong answer.
    Wrong,
    /// Overlooked in a game.
    Missed,
}

impl Skill {
    /// A try that is known already adds nothing, so reviews and imports may repeat.
    pub fn add(&mut self, new: Try) {
        if self.tries.iter().all(|known| known.id != new.id) {
            let place = self.tries.partition_point(|known| known.at.utc <= new.at.utc);
            self.tries.insert(place, new);
            self.tries.drain(..self.tries.len().saturating_sub(RECENT_TRIES));
        }
    }

    pub fn merge(&mut self, other: Self) {
        other.tries.into_iter().for_each(|new| self.add(new));
    }

    /// 0 until a lesson or a drill is solved. Each wrong answer or miss cancels a right one.
    pub fn mastery(&self) -> usize {
        let count = |outcome| self.tries.iter().filter(|known| known.outcome == outcome).count();
        if count(TryOutcome::Missed) == self.tries.len() {
            return 0;
        }
        let lead =
            count(TryOutcome::Right).saturating_sub(count(TryOutcome::Wrong) + count(TryOutcome::Missed));
        (1 + lead / RIGHT_ANSWERS_A_LEVEL).min(FULL_MASTERY)
    }

    pub fn is_due(&self, today: NaiveDate) -> bool {
        self.tries
            .last()
            .is_some_and(|last| (today - last.at.date).num_days() >= DAYS_OF_REST[self.mastery()])
    }

    /// The lowest is practised first: what is due, then what is new, and then what is resting.
    pub fn urgency(&self, today: NaiveDate) -> (bool, usize, Option<DateTime<Utc>>) {
        (!self.is_due(today), self.mastery(), self.tries.last().map(|last| last.at.utc))
    }
}
