//! Versioned JSON, written atomically and off the UI thread. `docs/storage.md` describes the files.

mod backup;
mod buffered;
mod change;
mod damaged;
mod envelope;
mod fields;
mod journal;
mod json;
mod names;
mod notice;
mod results;
mod salvage;

#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashSet};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use backup::{Backup, BackupError, MAX_BACKUP_BYTES, Skipped};
use buffered::{BufferedStorage, Written};
use change::Change;
use envelope::InvalidFile;
use names::Key;
pub use names::PictureId;
pub use notice::{Loss, Notice};

use crate::platform::{Background, Storage};
use crate::play::{AttemptId, Records};

/// Gathers quick moves into one write, and leaves most of a second for writing it.
const WRITE_DELAY: Duration = Duration::from_millis(250);
const RETRY_DELAY: Duration = Duration::from_secs(3);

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
    records: Records,
    /// How much of the results file is in `records`.
    reader: journal::Reader,
    /// The attempts whose replays are kept.
    worth_replaying: HashSet<AttemptId>,
}

impl Store {
    /// Reads the records. `wake` is called, on any thread, when there is a notice to take or
    /// [`is_failing`](Self::is_failing) has changed. It must not call the store.
    pub fn open(storage: impl Storage + 'static, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let storage = Arc::new(BufferedStorage::new(Box::new(storage), Box::new(wake)));
        let writer_storage = storage.clone();
        let writer = Background::new(WRITE_DELAY, move || match writer_storage.write_pending() {
            Written::All => None,
            Written::Unsettled => Some(Duration::ZERO),
            Written::Failed => Some(RETRY_DELAY),
        });
        let (records, reader, worth_replaying) = Default::default();
        let mut store = Self { storage, writer, records, reader, worth_replaying };
        store.open_records();
        store
    }

    /// The names of the documents, written yet or not, in alphabetical order.
    pub fn documents(&self) -> Vec<String> {
        self.storage.keys(names::ROOT).into_iter().filter_map(Key::into_document).collect()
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
        self.load_mended(name, |document| Some((check(document).ok()?, None)))
    }

    /// A document that `mend` refuses is set aside as damaged. If it reports a loss, the original is
    /// copied there and the player is told, at each launch until the caller saves what it mended.
    pub fn load_mended<T: Document, U>(
        &self,
        name: &str,
        mend: impl FnOnce(T) -> Option<(U, Option<Loss>)>,
    ) -> Option<U> {
        self.load_key(&Key::document(name), mend)
    }

    /// Keeps each field, however nested, that can be read and leaves the whole valid. The rest take
    /// their defaults, and the document is saved so.
    pub fn load_by_field<T: Document + Default>(
        &self,
        name: &str,
        is_valid: impl Fn(&T) -> bool,
    ) -> Option<T> {
        let (document, is_mended) = self.storage.load(&Key::document(name), |bytes| {
            let text = json::text_of(bytes);
            let (document, lost) =
                fields::read(envelope::data_in(&text)?, is_valid).ok_or(InvalidFile::Damaged)?;
            Ok(((document, lost.is_some()), lost))
        })?;
        if is_mended && let Ok(mended) = serde_json::to_value(&document) {
            self.save(name, mended);
        }
        Some(document)
    }

    pub fn save<T: Document>(&self, name: &str, document: T) {
        self.queue(Key::document(name), Change::document(document));
    }

    pub fn remove(&self, name: &str) {
        self.queue(Key::document(name), Change::Remove);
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
        self.load_key(&Key::Replay(id), |replay| Some((check(replay).ok()?, None)))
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
        let written = self.storage.write_pending();
        if written != Written::All {
            self.writer.ask();
        }
        written != Written::Failed && self.storage.is_all_written()
    }

    /// True from a failed or blocked write until all is written. Meanwhile the store keeps trying.
    pub fn is_failing(&self) -> bool {
        self.storage.notices.is_failing()
    }

    /// What the player has not been told yet. No notice is given twice, unless saving fails anew.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.storage.notices.take()
    }

    fn queue(&self, key: Key, change: Change) {
        self.storage.queue(key, change);
        self.writer.ask();
    }

    fn load_key<T: Document, U>(
        &self,
        key: &Key,
        mend: impl FnOnce(T) -> Option<(U, Option<Loss>)>,
    ) -> Option<U> {
        self.storage.load(key, |bytes| mend(envelope::decode(bytes)?).ok_or(InvalidFile::Damaged))
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}
