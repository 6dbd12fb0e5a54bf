//! The records in memory, kept in step with the results file and the replays.

use super::change::Change;
use super::names::Key;
use super::{Document, Store};
use crate::play::{AttemptId, Entry, GameKind, Record, Records};

impl Store {
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Adds a result, and keeps `replay` while that is a recent or best game. False, and nothing is
    /// stored, if the attempt was erased or has a result that stands.
    pub fn record<T: Document>(&mut self, record: Record, replay: T) -> bool {
        self.refresh_records();
        let is_taken = self.change_records(|records| records.add(record.clone()));
        if is_taken {
            self.queue(Key::Replay(record.id), Change::document(replay));
            self.queue_entries(vec![Entry::Result { record, before: None }]);
        }
        is_taken
    }

    /// Takes in what other windows have recorded since, reading only that.
    pub fn refresh_records(&mut self) {
        let Some(news) = self.storage.read_results(&mut self.reader) else { return };
        if news.is_replaced {
            // Whatever took the file's place may lack results that this window still has.
            let mut stored = Records::default();
            stored.apply(news.entries.iter().cloned());
            self.queue_entries(stored.merge(&self.records));
        }
        if news.needs_mending {
            self.writer.ask();
        }
        self.change_records(|records| records.apply(news.entries));
    }

    /// Erases one game's results and their replays. Gallery and daily progress stay.
    pub fn reset_records(&mut self, game: GameKind) {
        self.refresh_records();
        let entries = self.change_records(|records| records.reset(game));
        self.queue_entries(entries);
    }

    /// Mends and migrates at once, so that the notices are there to take.
    pub(super) fn open_records(&mut self) {
        let news = self.storage.read_results(&mut self.reader).unwrap_or_default();
        self.records.apply(news.entries);
        self.storage.start_writing_from(&self.reader);
        let is_migrating = self.storage.migrate(&mut self.records);
        self.worth_replaying = self.records.worth_replaying();
        if is_migrating || news.needs_mending {
            self.flush();
            self.refresh_records();
        }
    }

    pub(super) fn queue_entries(&self, entries: Vec<Entry>) {
        if !entries.is_empty() {
            self.storage.queue_entries(entries);
            self.writer.ask();
        }
    }

    /// Removes the replays that the change leaves unwanted.
    pub(super) fn change_records<T>(&mut self, change: impl FnOnce(&mut Records) -> T) -> T {
        let (count, rearrangements) = (self.records.all().len(), self.records.rearrangements());
        let answer = change(&mut self.records);
        if self.records.rearrangements() != rearrangements {
            self.worth_replaying = self.records.worth_replaying();
            self.remove_unwanted_replays(self.replays());
        } else if self.records.all().len() > count {
            // A result that is neither recent nor best cannot become so while others are only added.
            let mut candidates = self.worth_replaying.clone();
            candidates.extend(self.records.all()[count..].iter().map(|record| record.id));
            self.worth_replaying = self.records.worth_replaying_among(&candidates);
            if self.records.all().len() == count + 1 {
                self.remove_unwanted_replays(candidates);
            } else {
                self.remove_unwanted_replays(self.replays());
            }
        }
        answer
    }

    /// Spares the replays of unknown attempts: their results may be in a file that was set aside.
    fn remove_unwanted_replays(&self, ids: impl IntoIterator<Item = AttemptId>) {
        for id in ids.into_iter().filter(|id| self.records.knows(*id) && !self.worth_replaying.contains(id)) {
            self.queue(Key::Replay(id), Change::Remove);
        }
    }
}
