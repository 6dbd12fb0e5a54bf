//! Storage behind a queue of pending changes, which reads see before they are written.
//!
//! One rule keeps data safe. A file is replaced or removed only under the lock, and only after
//! reading it has shown that it is valid and of our version.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Mutex};

use serde::de::{DeserializeOwned, IgnoredAny};

use super::change::Change;
use super::envelope::{self, InvalidFile};
use super::names::{DAMAGED, Key, PictureId, REPLAYS};
use super::notice::{Notice, Notices};
use crate::platform::{Storage, locked};
use crate::play::Records;

pub(super) struct BufferedStorage {
    storage: Box<dyn Storage>,
    pub notices: Notices,
    /// A change stays here until it is written.
    pending: Mutex<BTreeMap<Key, Arc<Change>>>,
    /// Files that could be neither used nor moved. They must be set aside before they are replaced.
    unusable: Mutex<BTreeSet<Key>>,
    /// Held with the storage's lock, which some platforms grant to all threads of a window at once.
    write_lock: Mutex<()>,
}

/// What a file holds just before it is changed.
enum Existing<T> {
    Nothing,
    Valid(T),
    Newer,
}

enum WriteOutcome {
    Written,
    /// A newer version's file is in the way.
    BlockedByNewer,
}

impl BufferedStorage {
    pub fn new(storage: Box<dyn Storage>, wake: Box<dyn Fn() + Send + Sync>) -> Self {
        let notices = Notices::new(wake);
        Self {
            storage,
            notices,
            pending: Mutex::default(),
            unusable: Mutex::default(),
            write_lock: Mutex::default(),
        }
    }

    pub fn queue(&self, key: Key, change: Change) {
        locked(&self.pending).insert(key, Arc::new(change));
    }

    pub fn is_all_written(&self) -> bool {
        locked(&self.pending).is_empty()
    }

    pub fn keys(&self, folder: &str) -> BTreeSet<Key> {
        // Taken first, so that a write which ends meanwhile shows in one or the other.
        let pending = locked(&self.pending).clone();
        let files = self.storage.list(folder).unwrap_or_default();
        let mut keys: BTreeSet<Key> = files.iter().filter_map(|file| Key::of_file(folder, file)).collect();
        for (key, change) in pending.into_iter().filter(|(key, _)| key.folder() == folder) {
            match *change {
                Change::Remove => keys.remove(&key),
                _ => keys.insert(key),
            };
        }
        keys
    }

    pub fn load<T: DeserializeOwned, U, E>(
        &self,
        key: &Key,
        check: impl FnOnce(T) -> Result<U, E>,
    ) -> Option<U> {
        self.read(key, |bytes| {
            let document = envelope::decode(bytes)?;
            check(document).map_err(|_| InvalidFile::Damaged)
        })
    }

    pub fn load_picture(&self, id: PictureId) -> Option<Vec<u8>> {
        self.read(&Key::Picture(id), |bytes| validate_picture(id, bytes).map(|()| bytes.to_vec()))
    }

    /// The records as written, whatever is waiting.
    pub fn stored_records(&self) -> Option<Records> {
        self.read_stored(&Key::Records, envelope::decode)
    }

    fn read<T>(&self, key: &Key, decode: impl FnOnce(&[u8]) -> Result<T, InvalidFile>) -> Option<T> {
        let pending = locked(&self.pending).get(key).cloned();
        let Some(change) = pending else { return self.read_stored(key, decode) };
        let decoded = decode(&change.contents()?);
        if decoded.is_err() {
            self.notices.post(Notice::Damaged { file: key.file(), kept_as: None });
        }
        decoded.ok()
    }

    fn read_stored<T>(&self, key: &Key, decode: impl FnOnce(&[u8]) -> Result<T, InvalidFile>) -> Option<T> {
        let file = key.file();
        let bytes = match self.storage.read(&file) {
            Ok(bytes) => bytes?,
            Err(error) => {
                self.mark_unusable(key);
                self.notices.post(Notice::Unreadable { file, reason: error.to_string() });
                return None;
            }
        };
        match decode(&bytes) {
            Ok(value) => return Some(value),
            Err(InvalidFile::Newer) => self.notices.post(Notice::Newer { file }),
            Err(InvalidFile::Damaged) => {
                if self.set_aside_if_unchanged(key, &bytes).is_err() {
                    self.mark_unusable(key);
                    self.notices.post(Notice::Damaged { file, kept_as: None });
                }
            }
        }
        None
    }

    fn mark_unusable(&self, key: &Key) {
        // Records need no mark: they are merged, never replaced.
        if *key != Key::Records {
            locked(&self.unusable).insert(key.clone());
        }
    }

    /// Another window may have put a good file there since `bytes` were read.
    fn set_aside_if_unchanged(&self, key: &Key, bytes: &[u8]) -> io::Result<()> {
        let _write_lock = locked(&self.write_lock);
        let _storage_lock = self.storage.lock()?;
        let current = self.storage.read(&key.file())?;
        if current.as_deref() == Some(bytes) {
            self.set_aside(key)?;
        }
        Ok(())
    }

    fn set_aside(&self, key: &Key) -> io::Result<()> {
        let file = key.file();
        let taken = self.storage.list(DAMAGED)?;
        let flat_name = file.replace('/', "-");
        let mut number = 1;
        while taken.contains(&format!("{number}-{flat_name}")) {
            number += 1;
        }
        let kept_as = format!("{DAMAGED}/{number}-{flat_name}");
        self.storage.rename(&file, &kept_as)?;
        self.notices.post(Notice::Damaged { file, kept_as: Some(kept_as) });
        Ok(())
    }

    pub fn write_pending(&self) {
        let _write_lock = locked(&self.write_lock);
        if self.is_all_written() {
            return;
        }
        let _storage_lock = match self.storage.lock() {
            Ok(lock) => lock,
            Err(error) => return self.notices.post(Notice::of_failed_write(&error)),
        };
        let batch = locked(&self.pending).clone();
        for (key, change) in batch {
            match self.write(&key, &change) {
                Ok(WriteOutcome::Written) => {
                    let mut pending = locked(&self.pending);
                    if pending.get(&key).is_some_and(|latest| Arc::ptr_eq(latest, &change)) {
                        pending.remove(&key);
                    }
                }
                Ok(WriteOutcome::BlockedByNewer) => self.notices.post(Notice::Newer { file: key.file() }),
                Err(error) => self.notices.post(Notice::of_failed_write(&error)),
            }
        }
    }

    fn write(&self, key: &Key, change: &Change) -> io::Result<WriteOutcome> {
        let validate = |bytes: &[u8]| match (key, change) {
            (Key::Picture(id), _) => validate_picture(*id, bytes),
            (_, Change::Document(document)) => document.validate(bytes),
            _ => envelope::decode::<IgnoredAny>(bytes).map(drop),
        };
        match change {
            Change::Records(records) => return self.merge_records(records),
            _ if matches!(self.read_before_change(key, validate)?, Existing::Newer) => {
                return Ok(WriteOutcome::BlockedByNewer);
            }
            Change::Document(document) => self.storage.write(&key.file(), &document.encode()?)?,
            Change::Picture(bytes) => self.storage.write(&key.file(), bytes)?,
            Change::Remove => self.storage.remove(&key.file())?,
        }
        Ok(WriteOutcome::Written)
    }

    /// Reads a file that is about to be changed, and sets it aside if it is damaged.
    fn read_before_change<T>(
        &self,
        key: &Key,
        decode: impl FnOnce(&[u8]) -> Result<T, InvalidFile>,
    ) -> io::Result<Existing<T>> {
        let was_unusable = locked(&self.unusable).contains(key);
        let decoded = match self.storage.read(&key.file()) {
            Ok(bytes) => bytes.map(|bytes| decode(&bytes)),
            Err(_) if was_unusable => Some(Err(InvalidFile::Damaged)),
            Err(error) => return Err(error),
        };
        let existing = match decoded {
            None => Existing::Nothing,
            Some(Err(InvalidFile::Newer)) => Existing::Newer,
            Some(Ok(value)) if !was_unusable => Existing::Valid(value),
            Some(Ok(_) | Err(InvalidFile::Damaged)) => {
                self.set_aside(key)?;
                Existing::Nothing
            }
        };
        locked(&self.unusable).remove(key);
        Ok(existing)
    }

    fn merge_records(&self, ours: &Records) -> io::Result<WriteOutcome> {
        let mut records = match self.read_before_change(&Key::Records, envelope::decode::<Records>)? {
            Existing::Newer => return Ok(WriteOutcome::BlockedByNewer),
            Existing::Nothing => Records::default(),
            Existing::Valid(stored) => stored,
        };
        records.merge(ours);
        self.storage.write(&Key::Records.file(), &envelope::encode(&records)?)?;
        self.prune_replays(&records);
        Ok(WriteOutcome::Written)
    }

    /// Spares the replays of unknown attempts: their records may be in a file that was set aside.
    fn prune_replays(&self, records: &Records) {
        let wanted = records.worth_replaying();
        for file in self.storage.list(REPLAYS).unwrap_or_default() {
            if let Some(key @ Key::Replay(id)) = Key::of_file(REPLAYS, &file)
                && records.knows(id)
                && !wanted.contains(&id)
            {
                // One that stays is tried again with the next result.
                self.write(&key, &Change::Remove).ok();
            }
        }
    }
}

fn validate_picture(id: PictureId, bytes: &[u8]) -> Result<(), InvalidFile> {
    if id.matches(bytes) { Ok(()) } else { Err(InvalidFile::Damaged) }
}
