//! The result of one attempt.

use std::time::Duration;

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};

use super::AttemptId;
use crate::games::{mines, nonogram, sliding};
use crate::grid::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Mines,
    Nonogram,
    Numbers,
    Picture,
}

/// Results are compared within one category.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    /// Made by [`Category::mines`].
    Mines {
        spec: mines::Spec,
        mode: mines::Mode,
        /// Of a no-guess board that was dealt to a grade.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        grade: Option<mines::Difficulty>,
    },
    Nonogram {
        size: Size,
        difficulty: nonogram::Difficulty,
        /// 1 is black and white.
        #[serde(default = "one", skip_serializing_if = "is_one")]
        colours: usize,
    },
    /// These two hold the picture's id.
    NonogramGallery(String),
    NonogramDaily(String),
    NonogramPhoto,
    Numbers {
        size: Size,
        difficulty: sliding::Difficulty,
    },
    Picture {
        size: Size,
        difficulty: sliding::Difficulty,
        timed: bool,
    },
    /// From a code or a file.
    Imported(GameKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    /// Counts as a loss.
    Abandoned,
}

/// How fairly a game was played. Whatever counts a result, or praises it, goes by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// A first try at an unseen puzzle, with no help.
    Ranked,
    /// With no help, but the puzzle may have been known.
    Unranked,
    Assisted,
}

/// An instant, with the date that the player's calendar showed, which no later journey changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub utc: DateTime<Utc>,
    pub date: NaiveDate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: AttemptId,
    pub finished: Moment,
    pub category: Category,
    pub outcome: Outcome,
    #[serde(rename = "time_ms", with = "as_millis")]
    pub time: Duration,
    pub moves: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    /// No shorter way than the par exists.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub par_proved: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub three_bv: Option<u32>,
    /// Of a board that was lost.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cleared_three_bv: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub zini: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clicks: Option<mines::Clicks>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    pub ranked: bool,
    pub assisted: bool,
    /// The date whose daily puzzle this was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<NaiveDate>,
    /// It was played too long after that date to count for the streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

impl GameKind {
    pub const ALL: [Self; 4] = [Self::Mines, Self::Nonogram, Self::Numbers, Self::Picture];
}

impl Category {
    /// Expert turns to fit the screen, so it is one category whichever way it lies.
    pub fn mines(spec: mines::Spec, mode: mines::Mode) -> Self {
        Self::graded_mines(spec, mode, None)
    }

    pub fn graded_mines(spec: mines::Spec, mode: mines::Mode, grade: Option<mines::Difficulty>) -> Self {
        Self::Mines { spec: mines::Preset::of(spec).map_or(spec, mines::Preset::spec), mode, grade }
    }

    /// Whether its puzzles are dealt alike, so that their results can be compared.
    pub fn is_level(&self) -> bool {
        !matches!(
            self,
            Self::NonogramGallery(_) | Self::NonogramDaily(_) | Self::NonogramPhoto | Self::Imported(_)
        )
    }

    pub fn game(&self) -> GameKind {
        match self {
            Self::Mines { .. } => GameKind::Mines,
            Self::Nonogram { .. }
            | Self::NonogramGallery(_)
            | Self::NonogramDaily(_)
            | Self::NonogramPhoto => GameKind::Nonogram,
            Self::Numbers { .. } => GameKind::Numbers,
            Self::Picture { .. } => GameKind::Picture,
            Self::Imported(game) => *game,
        }
    }
}

impl Record {
    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    pub fn standing(&self) -> Standing {
        match (self.assisted, self.ranked) {
            (true, _) => Standing::Assisted,
            (false, true) => Standing::Ranked,
            (false, false) => Standing::Unranked,
        }
    }

    pub fn is_ranked_win(&self) -> bool {
        self.is_won() && self.standing() == Standing::Ranked
    }

    /// For best times, fewest moves, best scores, averages and the chart.
    pub fn counts_for_bests(&self) -> bool {
        self.is_ranked_win() && self.category.is_level()
    }

    /// For games played, the win rate and streaks. A level's leave out retries.
    pub fn counts_in_totals(&self) -> bool {
        self.ranked || !self.category.is_level()
    }

    /// The seconds left, unless help won them.
    pub fn earned_score(&self) -> Option<u32> {
        self.score.filter(|_| self.standing() != Standing::Assisted)
    }
}

fn one() -> usize {
    1
}

fn is_one(count: &usize) -> bool {
    *count == 1
}

mod as_millis {
    use std::time::Duration;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(time.as_millis() as u64)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
        u64::deserialize(deserializer).map(Duration::from_millis)
    }
}
