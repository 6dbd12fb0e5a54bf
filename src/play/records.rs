//! The list of results.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::mem;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::entry::{Entry, Milestone, Reset};
use super::kept_replays::latest_and_best;
use super::{AttemptId, Category, Dailies, GameKind, Origin, Outcome, Record, Statistics};

/// Results in the order they were played, whatever the system clock said. An attempt has at most one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Records {
    results: Vec<Record>,
    #[serde(flatten)]
    resets: Reset,
    #[serde(skip)]
    places: HashMap<AttemptId, usize>,
    #[serde(skip)]
    revision: u64,
    #[serde(skip)]
    rearrangements: u64,
}

#[derive(Deserialize)]
struct Stored {
    results: Vec<Record>,
    #[serde(default)]
    erasures: BTreeMap<AttemptId, u32>,
    #[serde(default)]
    kept: BTreeSet<Milestone>,
}

/// For the place of each result that has yet to be moved, the place that it goes before.
type Successors = HashMap<usize, usize>;

impl From<Stored> for Records {
    fn from(Stored { results, erasures, kept }: Stored) -> Self {
        Self::new(results, Reset { erasures, kept })
    }
}

impl PartialEq for Records {
    fn eq(&self, other: &Self) -> bool {
        self.results == other.results && self.resets == other.resets
    }
}

impl Records {
    pub fn new(results: Vec<Record>, resets: Reset) -> Self {
        let mut records = Self { resets, ..Self::default() };
        records.apply(results.into_iter().map(|record| Entry::Result { record, before: None }));
        records
    }

    /// Oldest first.
    pub fn all(&self) -> &[Record] {
        &self.results
    }

    /// Oldest first.
    pub fn of(&self, game: GameKind) -> impl DoubleEndedIterator<Item = &Record> {
        self.results.iter().filter(move |record| record.category.game() == game)
    }

    pub fn get(&self, id: AttemptId) -> Option<&Record> {
        self.places.get(&id).map(|&place| &self.results[place])
    }

    /// Whether the attempt has a result, or had one before a reset.
    pub fn knows(&self, id: AttemptId) -> bool {
        self.places.contains_key(&id) || self.is_erased(id)
    }

    /// Differs after any change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// While this stays the same, results have only been added at the end.
    pub fn rearrangements(&self) -> u64 {
        self.rearrangements
    }

    /// Of two results of one attempt, an ending stands over giving up, and otherwise the earlier does.
    pub fn stands_over(record: &Record, other: &Record) -> bool {
        let rank = |record: &Record| (record.outcome == Outcome::Abandoned, record.finished.utc);
        rank(record) < rank(other)
    }

    /// False, and nothing is added, if the attempt was erased or has a result that stands.
    pub fn add(&mut self, record: Record) -> bool {
        // A finished game that is reopened after the clock was set back has not ended any earlier.
        let ending = |record: &Record| (record.outcome, record.time, record.moves);
        let is_repeated = self.get(record.id).is_some_and(|held| ending(held) == ending(&record));
        let is_taken = !is_repeated && self.accepts(&record);
        if is_taken {
            self.apply([Entry::Result { record, before: None }]);
        }
        is_taken
    }

    /// Erases one game's results, in a way that a merge with an older copy does not undo. Like a
    /// merge and an import, it returns the entries that make the same change elsewhere.
    pub fn reset(&mut self, game: GameKind) -> Vec<Entry> {
        let erasures = self.of(game).map(|record| (record.id, self.erasure_count(record.id) | 1)).collect();
        let kept = self.of(game).flat_map(Milestone::of).collect();
        self.take_in(Reset { erasures, kept }, &Self::default())
    }

    /// Takes in the results and resets of another copy of this device's records.
    pub fn merge(&mut self, other: &Self) -> Vec<Entry> {
        self.take_in(other.resets.clone(), other)
    }

    /// Takes in a backup. Unlike a merge, it erases no result that is here, and brings back what a
    /// reset erased.
    pub fn import(&mut self, backup: &Self) -> Vec<Entry> {
        let erased_here = backup.results.iter().map(|record| record.id).filter(|&id| self.is_erased(id));
        let brought_back = erased_here.map(|id| (id, self.erasure_count(id).saturating_add(1)));
        let erased_there =
            backup.resets.erasures.keys().filter(|&&id| backup.is_erased(id) && !self.knows(id));
        let erasures = erased_there.map(|&id| (id, self.erasure_count(id) | 1)).chain(brought_back).collect();
        self.take_in(Reset { erasures, kept: backup.resets.kept.clone() }, backup)
    }

    /// Costs nothing for the results already held, unless some are moved, replaced or erased.
    pub fn apply(&mut self, entries: impl IntoIterator<Item = Entry>) {
        let (entries, mut successors) = (entries.into_iter(), Successors::new());
        self.results.reserve(entries.size_hint().0);
        self.places.reserve(entries.size_hint().0);
        for entry in entries {
            match entry {
                Entry::Result { record, before } => self.apply_result(record, before, &mut successors),
                Entry::Reset(reset) => self.apply_reset(reset, &mut successors),
            }
        }
        if !successors.is_empty() || self.results.len() > self.places.len() {
            self.rearrange(&mut successors);
        }
    }

    pub fn statistics(&self, counts: impl Fn(&Record) -> bool) -> Statistics {
        Statistics::of(self.results.iter().filter(|record| counts(record)))
    }

    /// The ids of the gallery's nonograms that have been solved.
    pub fn gallery_solved(&self) -> BTreeSet<&str> {
        let won = self.results.iter().filter(|record| record.is_won());
        let held = won.filter_map(|record| match &record.category {
            Category::NonogramGallery(id) => Some(id.as_str()),
            _ => None,
        });
        let kept = self.resets.kept.iter().filter_map(|milestone| match milestone {
            Milestone::GallerySolved(id) => Some(id.as_str()),
            _ => None,
        });
        held.chain(kept).collect()
    }

    pub fn dailies(&self) -> Dailies<'_> {
        Dailies::of(&self.results, &self.resets.kept)
    }

    /// The origin for a new attempt at that date's puzzle: only the first is ranked.
    pub fn daily_origin(&self, game: GameKind, date: NaiveDate) -> Origin {
        let tried = self.resets.kept.contains(&Milestone::DailyTried(game, date))
            || self.of(game).any(|record| record.daily == Some(date));
        if tried { Origin::DailyRetried(date) } else { Origin::Daily(date) }
    }

    /// The attempts whose replays are kept: each game's latest, each level's best, and each picture's ranked win.
    pub fn worth_replaying(&self) -> HashSet<AttemptId> {
        latest_and_best(self.results.iter())
    }

    /// The same answer, given `candidates` that include it.
    pub fn worth_replaying_among(&self, candidates: &HashSet<AttemptId>) -> HashSet<AttemptId> {
        let mut places: Vec<usize> =
            candidates.iter().filter_map(|id| self.places.get(id).copied()).collect();
        places.sort_unstable();
        latest_and_best(places.iter().map(|&place| &self.results[place]))
    }

    fn erasure_count(&self, id: AttemptId) -> u32 {
        self.resets.erasures.get(&id).copied().unwrap_or(0)
    }

    fn is_erased(&self, id: AttemptId) -> bool {
        self.erasure_count(id) % 2 == 1
    }

    fn accepts(&self, record: &Record) -> bool {
        !self.is_erased(record.id) && self.get(record.id).is_none_or(|held| Self::stands_over(record, held))
    }

    /// The part of `reset` that would change anything.
    fn news_in(&self, mut reset: Reset) -> Option<Reset> {
        reset.erasures.retain(|&id, count| *count > self.erasure_count(id));
        reset.kept.retain(|milestone| !self.resets.kept.contains(milestone));
        (reset != Reset::default()).then_some(reset)
    }

    fn take_in(&mut self, reset: Reset, other: &Self) -> Vec<Entry> {
        let mut entries = Vec::from_iter(self.news_in(reset).map(Entry::Reset));
        self.apply(entries.clone());
        let results = self.interleaved(other);
        self.apply(results.iter().cloned());
        entries.extend(results);
        entries
    }

    /// Keeps the order of both lists. The clock only decides between results that neither list has both of.
    fn interleaved(&self, other: &Self) -> Vec<Entry> {
        let mut entries = Vec::new();
        let mut next = 0;
        for record in &other.results {
            if self.accepts(record) {
                let comes_first = |mine: &&Record| match other.get(mine.id) {
                    Some(theirs) => self.accepts(theirs),
                    None => mine.finished.utc <= record.finished.utc,
                };
                next += self.results[next..].iter().take_while(comes_first).count();
                let before = self.results.get(next).map(|mine| mine.id);
                entries.push(Entry::Result { record: record.clone(), before });
            } else if self.get(record.id) == Some(record) {
                next = next.max(self.places[&record.id] + 1);
            }
        }
        entries
    }

    /// A result that this replaces stays in the list, with no place, until the next rearranging.
    fn apply_result(&mut self, record: Record, before: Option<AttemptId>, successors: &mut Successors) {
        if !self.accepts(&record) {
            return;
        }
        let successor = |records: &Self| records.places.get(&before?).copied();
        if successor(self).is_some_and(|place| successors.contains_key(&place)) {
            self.rearrange(successors);
        }
        successors.extend(successor(self).map(|place| (self.results.len(), place)));
        self.places.insert(record.id, self.results.len());
        self.results.push(record);
        self.revision += 1;
    }

    fn apply_reset(&mut self, reset: Reset, successors: &mut Successors) {
        let Some(Reset { erasures, kept }) = self.news_in(reset) else { return };
        self.resets.erasures.extend(erasures);
        self.resets.kept.extend(kept);
        self.revision += 1;
        self.rearrange(successors);
    }

    /// Puts each result in its place, and drops those that were replaced or erased.
    fn rearrange(&mut self, successors: &mut Successors) {
        let mut order: Vec<(usize, bool, Record)> = Vec::with_capacity(self.places.len());
        for (place, record) in mem::take(&mut self.results).into_iter().enumerate() {
            if self.places[&record.id] == place && !self.is_erased(record.id) {
                let successor = successors.get(&place).copied();
                order.push((successor.unwrap_or(place), successor.is_none(), record));
            }
        }
        order.sort_by_key(|&(place, is_its_own, _)| (place, is_its_own));
        self.results = order.into_iter().map(|(.., record)| record).collect();
        self.places = self.results.iter().map(|record| record.id).zip(0..).collect();
        self.rearrangements += 1;
        successors.clear();
    }
}
