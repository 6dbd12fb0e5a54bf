//! One step in the history of the records.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{AttemptId, Category, GameKind, Record};

/// Applying one again adds and erases nothing, so windows and crashes may repeat them.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// It goes last, or `before` a result that was played after it.
    Result {
        record: Record,
        before: Option<AttemptId>,
    },
    Reset(Reset),
}

/// What resets erased, and what they spared.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reset {
    /// How often each result has been erased or brought back: an odd count means erased. Merging
    /// takes the higher count, so the later decision wins with no need of a clock.
    pub erasures: BTreeMap<AttemptId, u32>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub kept: BTreeSet<Milestone>,
}

/// Progress that outlasts the result which made it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Milestone {
    GallerySolved(String),
    DailyTried(GameKind, NaiveDate),
    DailyDone(GameKind, NaiveDate),
    DailyDoneLate(GameKind, NaiveDate),
}

impl Entry {
    pub fn record(&self) -> Option<&Record> {
        if let Self::Result { record, .. } = self { Some(record) } else { None }
    }
}

impl Milestone {
    pub(super) fn of(record: &Record) -> impl Iterator<Item = Self> {
        let game = record.category.game();
        let solved = match &record.category {
            Category::NonogramGallery(id) if record.is_won() => Some(Self::GallerySolved(id.clone())),
            _ => None,
        };
        let tried = record.daily.map(|date| Self::DailyTried(game, date));
        let done_as = if record.late { Self::DailyDoneLate } else { Self::DailyDone };
        let done = record.daily.filter(|_| record.is_won()).map(|date| done_as(game, date));
        [solved, tried, done].into_iter().flatten()
    }
}
