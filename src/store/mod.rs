//! Versioned JSON, written atomically and off the UI thread. `docs/storage.md` describes the files.

mod backup;
mod buffered;
mod change;
mod envelope;
mod names;
mod notice;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use backup::{Backup, BackupError, MAX_BACKUP_BYTES};
use buffered::BufferedStorage;
use change::Change;
use names::Key;
pub use names::PictureId;
pub use notice::Notice;

use crate::platform::{Background, Storage};
use crate::play::{AttemptId, GameKind, Record, Records};

/// Gathers quick moves into one write, and leaves most of a second for writing it.
const WRITE_DELAY: Duration = Duration::from_millis(250);

/// Anything that can be stored as JSON. It is serialised off the UI thread.
pub trait Document: Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Serialize + DeserializeOwned + Send + Sync + 'static> Document for T {}

/// Everything that the app keeps.
///
/// Nothing here fails. Trouble becomes a [`Notice`], and what could not be written stays in memory,
/// where reads find it, until a later write succeeds. Dropping the store flushes it.
///
/// A document's name is made of `a-z`, `0-9`, `-` and `_`, and is not `records`.
pub struct Store {
    storage: Arc<BufferedStorage>,
    writer: Background,
    records: Arc<Records>,
}

impl Store {
    /// Reads the records. `wake` is called, on any thread, when there is a notice to take. It
    /// must not call the store.
    pub fn open(storage: impl Storage + 'static, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let storage = Arc::new(BufferedStorage::new(Box::new(storage), Box::new(wake)));
        let records = Arc::new(storage.stored_records().unwrap_or_default());
        let writer_storage = storage.clone();
        let writer = Background::new(WRITE_DELAY, move || writer_storage.write_pending());
        Self { storage, writer, records }
    }

    /// None if there is no such document, or a notice says why it cannot be had.
    pub fn load<T: Document>(&self, name: &str) -> Option<T> {
        self.load_with(name, Ok::<T, Infallible>)
    }

    /// Like [`load`](Self::load), and a document that `check` refuses is set aside as damaged.
    pub fn load_with<T: Document, U, E>(
        &self,
        name: &str,
        check: impl FnOnce(T) -> Result<U, E>,
    ) -> Option<U> {
        self.storage.load(&Key::document(name), check)
    }

    pub fn save<T: Document>(&self, name: &str, document: T) {
        self.queue(Key::document(name), Change::document(document));
    }

    pub fn remove(&self, name: &str) {
        self.queue(Key::document(name), Change::Remove);
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Adds a result, and keeps `replay` while that is a recent or best game. False, and nothing is
    /// stored, if the attempt has been recorded before.
    pub fn record<T: Document>(&mut self, record: Record, replay: T) -> bool {
        if self.records.knows(record.id) {
            return false;
        }
        self.queue(Key::Replay(record.id), Change::document(replay));
        self.change_records(|records| records.add(record))
    }

    /// Takes in what other windows have recorded since. Writing never needs this.
    pub fn refresh_records(&mut self) {
        if let Some(stored) = self.storage.stored_records() {
            Arc::make_mut(&mut self.records).merge(&stored);
        }
    }

    /// Erases one game's results and their replays.
    pub fn reset_records(&mut self, game: GameKind) {
        self.refresh_records();
        self.change_records(|records| records.reset(game));
    }

    /// The attempts that have a replay.
    pub fn replays(&self) -> BTreeSet<AttemptId> {
        self.storage.keys(names::REPLAYS).iter().filter_map(Key::as_replay).collect()
    }

    /// A replay that `check` refuses is set aside as damaged.
    pub fn replay<T: Document, U, E>(
        &self,
        id: AttemptId,
        check: impl FnOnce(T) -> Result<U, E>,
    ) -> Option<U> {
        self.storage.load(&Key::Replay(id), check)
    }

    /// Saving the same bytes again gives the same id, and stores nothing more.
    pub fn save_picture(&self, bytes: Vec<u8>) -> PictureId {
        let id = PictureId::for_bytes(&self.pictures(), &bytes);
        self.queue(Key::Picture(id), Change::Picture(bytes));
        id
    }

    pub fn picture(&self, id: PictureId) -> Option<Vec<u8>> {
        self.storage.load_picture(id)
    }

    /// Newest first.
    pub fn pictures(&self) -> Vec<PictureId> {
        self.storage.keys(names::PICTURES).iter().rev().filter_map(Key::as_picture).collect()
    }

    pub fn remove_picture(&self, id: PictureId) {
        self.queue(Key::Picture(id), Change::Remove);
    }

    /// Writes what is waiting, and returns when that is done. True if nothing is left unwritten.
    pub fn flush(&self) -> bool {
        self.storage.write_pending();
        self.storage.is_all_written()
    }

    /// What the player has not been told yet. No notice is given twice.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.storage.notices.take()
    }

    fn queue(&self, key: Key, change: Change) {
        self.storage.queue(key, change);
        self.writer.ask();
    }

    fn change_records<T>(&mut self, change: impl FnOnce(&mut Records) -> T) -> T {
        let answer = change(Arc::make_mut(&mut self.records));
        self.queue(Key::Records, Change::Records(self.records.clone()));
        answer
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}
