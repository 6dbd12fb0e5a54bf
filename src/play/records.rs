//! The list of results.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::{iter, mem};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{AttemptId, Category, GameKind, Origin, Record, Statistics};

const RECENT_REPLAYS_A_GAME: usize = 20;

/// Results in the order they were played, whatever the system clock said. An attempt has at most one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Records {
    results: Vec<Record>,
    /// How often each result has been erased or brought back: an odd count means erased. Merging
    /// takes the higher count, so the later decision wins with no need of a clock.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    erasures: BTreeMap<AttemptId, u32>,
    #[serde(skip)]
    ids: HashSet<AttemptId>,
}

#[derive(Deserialize)]
struct Stored {
    results: Vec<Record>,
    #[serde(default)]
    erasures: BTreeMap<AttemptId, u32>,
}

impl From<Stored> for Records {
    fn from(Stored { results, erasures }: Stored) -> Self {
        let mut records = Self { erasures, ..Self::default() };
        records.set_results(results);
        records
    }
}

impl Records {
    /// Oldest first.
    pub fn all(&self) -> &[Record] {
        &self.results
    }

    /// Oldest first.
    pub fn of(&self, game: GameKind) -> impl DoubleEndedIterator<Item = &Record> {
        self.results.iter().filter(move |record| record.category.game() == game)
    }

    #[cfg(test)]
    pub fn get(&self, id: AttemptId) -> Option<&Record> {
        self.results.iter().rfind(|record| record.id == id)
    }

    /// Whether the attempt has a result, or had one before a reset.
    pub fn knows(&self, id: AttemptId) -> bool {
        self.ids.contains(&id) || self.is_erased(id)
    }

    /// False, and nothing is added, if the attempt is already known.
    pub fn add(&mut self, record: Record) -> bool {
        let is_new = !self.is_erased(record.id) && self.ids.insert(record.id);
        if is_new {
            self.results.push(record);
        }
        is_new
    }

    /// Erases one game's results, in a way that a merge with an older copy does not undo.
    pub fn reset(&mut self, game: GameKind) {
        let results = mem::take(&mut self.results);
        for record in results.iter().filter(|record| record.category.game() == game) {
            *self.erasures.entry(record.id).or_default() |= 1;
        }
        self.set_results(results);
    }

    /// Takes in another window's results and resets.
    pub fn merge(&mut self, other: &Self) {
        for (&id, &count) in &other.erasures {
            let own = self.erasures.entry(id).or_default();
            *own = count.max(*own);
        }
        self.interleave(other);
    }

    /// Takes in a backup's results, and says how many were new. Unlike a merge, it erases nothing,
    /// and brings back what a reset erased.
    pub fn import(&mut self, backup: &Self) -> usize {
        for record in &backup.results {
            self.erasures.entry(record.id).and_modify(|count| *count = count.saturating_add(*count % 2));
        }
        let before = self.results.len();
        self.interleave(backup);
        self.results.len() - before
    }

    pub fn statistics(&self, counts: impl Fn(&Record) -> bool) -> Statistics {
        Statistics::of(self.results.iter().filter(|record| counts(record)))
    }

    /// The ids of the gallery's nonograms that have been solved.
    pub fn gallery_solved(&self) -> BTreeSet<&str> {
        let won = self.results.iter().filter(|record| record.is_won());
        won.filter_map(|record| match &record.category {
            Category::NonogramGallery(id) => Some(id.as_str()),
            _ => None,
        })
        .collect()
    }

    /// Whether that date's puzzle has been won, on whichever day.
    pub fn daily_done(&self, game: GameKind, date: NaiveDate) -> bool {
        self.of(game).any(|record| record.daily == Some(date) && record.is_won())
    }

    /// The origin for a new attempt at that date's puzzle: only the first is ranked.
    pub fn daily_origin(&self, game: GameKind, date: NaiveDate) -> Origin {
        let tried = self.of(game).any(|record| record.daily == Some(date));
        if tried { Origin::DailyRetried(date) } else { Origin::Daily(date) }
    }

    /// Days in a row with at least one daily puzzle won. Today does not break it until it is over,
    /// and tomorrow counts too, for a player who won it before travelling west.
    pub fn daily_streak(&self, today: NaiveDate) -> u32 {
        let won = self.results.iter().filter(|record| record.is_won());
        let done: BTreeSet<NaiveDate> = won.filter_map(|record| record.daily).collect();
        let mut ends = [today.succ_opt(), Some(today), today.pred_opt()].into_iter().flatten();
        let Some(last) = ends.find(|date| done.contains(date)) else { return 0 };
        iter::successors(Some(last), NaiveDate::pred_opt).take_while(|date| done.contains(date)).count()
            as u32
    }

    /// The attempts whose replays are kept: each game's latest, and each category's best.
    pub fn worth_replaying(&self) -> HashSet<AttemptId> {
        let recent =
            GameKind::ALL.into_iter().flat_map(|game| self.of(game).rev().take(RECENT_REPLAYS_A_GAME));
        let mut kept: HashSet<AttemptId> = recent.map(|record| record.id).collect();
        let mut by_category: HashMap<&Category, Vec<&Record>> = HashMap::new();
        for record in &self.results {
            by_category.entry(&record.category).or_default().push(record);
        }
        for records in by_category.into_values() {
            let Statistics { best_times, fewest_moves, best_score, .. } = Statistics::of(records.into_iter());
            kept.extend(best_times.iter().chain(&fewest_moves).chain(&best_score).map(|record| record.id));
        }
        kept
    }

    fn is_erased(&self, id: AttemptId) -> bool {
        self.erasures.get(&id).is_some_and(|count| count % 2 == 1)
    }

    /// Keeps the order of both lists. The clock only decides between results that neither list has both of.
    fn interleave(&mut self, other: &Self) {
        let own = mem::take(&mut self.results);
        let places: HashMap<AttemptId, usize> = own.iter().map(|record| record.id).zip(0..).collect();
        let mut merged = Vec::with_capacity(own.len());
        let mut own = own.into_iter().enumerate().peekable();
        for record in &other.results {
            let shared_place = places.get(&record.id);
            let comes_first = |(place, mine): &(usize, Record)| match shared_place {
                Some(shared_place) => place <= shared_place,
                None => !other.ids.contains(&mine.id) && mine.finished.utc <= record.finished.utc,
            };
            while let Some((_, mine)) = own.next_if(comes_first) {
                merged.push(mine);
            }
            if shared_place.is_none() {
                merged.push(record.clone());
            }
        }
        merged.extend(own.map(|(_, mine)| mine));
        self.set_results(merged);
    }

    fn set_results(&mut self, mut results: Vec<Record>) {
        let mut ids = HashSet::with_capacity(results.len());
        results.retain(|record| !self.is_erased(record.id) && ids.insert(record.id));
        (self.results, self.ids) = (results, ids);
    }
}
