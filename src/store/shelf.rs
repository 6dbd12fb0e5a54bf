//! The storage as the store sees it: what is written, under what is waiting to be.
//!
//! One rule keeps data safe. A file is replaced or removed only under the lock, and only after
//! reading it has shown that it is sound and of our version.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Mutex};

use serde::de::{DeserializeOwned, IgnoredAny};

use super::change::Change;
use super::envelope::{self, Flaw};
use super::names::{DAMAGED, Key, PictureId, REPLAYS};
use super::notice::{Notice, Notices};
use crate::platform::{Storage, locked};
use crate::play::Records;

pub(super) struct Shelf {
    storage: Box<dyn Storage>,
    pub notices: Notices,
    /// A change stays here until it is written.
    pending: Mutex<BTreeMap<Key, Arc<Change>>>,
    /// Files that could be neither used nor moved. They must be set aside before they are replaced.
    unused: Mutex<BTreeSet<Key>>,
    /// Held with the storage's lock, which some platforms grant to all threads of a window at once.
    changing: Mutex<()>,
}

/// What a file holds just before it is changed.
enum Existing<T> {
    Nothing,
    Sound(T),
    Newer,
}

impl Shelf {
    pub fn new(storage: Box<dyn Storage>, wake: Box<dyn Fn() + Send + Sync>) -> Self {
        let notices = Notices::new(wake);
        Self {
            storage,
            notices,
            pending: Mutex::default(),
            unused: Mutex::default(),
            changing: Mutex::default(),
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
        self.read(key, |bytes| check(envelope::open(bytes)?).map_err(|_| Flaw::Damaged))
    }

    pub fn load_picture(&self, id: PictureId) -> Option<Vec<u8>> {
        self.read(&Key::Picture(id), |bytes| inspect_picture(id, bytes).map(|()| bytes.to_vec()))
    }

    /// The records as written, whatever is waiting.
    pub fn stored_records(&self) -> Option<Records> {
        self.read_stored(&Key::Records, envelope::open)
    }

    fn read<T>(&self, key: &Key, open: impl FnOnce(&[u8]) -> Result<T, Flaw>) -> Option<T> {
        let waiting = locked(&self.pending).get(key).cloned();
        let Some(change) = waiting else { return self.read_stored(key, open) };
        let opened = open(&change.contents()?);
        if opened.is_err() {
            self.notices.post(Notice::Damaged { file: key.file(), kept_as: None });
        }
        opened.ok()
    }

    fn read_stored<T>(&self, key: &Key, open: impl FnOnce(&[u8]) -> Result<T, Flaw>) -> Option<T> {
        let file = key.file();
        let bytes = match self.storage.read(&file) {
            Ok(bytes) => bytes?,
            Err(error) => {
                self.mark_unused(key);
                self.notices.post(Notice::Unreadable { file, reason: error.to_string() });
                return None;
            }
        };
        match open(&bytes) {
            Ok(value) => return Some(value),
            Err(Flaw::Newer) => self.notices.post(Notice::Newer { file }),
            Err(Flaw::Damaged) => {
                if self.set_aside_if_unchanged(key, &bytes).is_err() {
                    self.mark_unused(key);
                    self.notices.post(Notice::Damaged { file, kept_as: None });
                }
            }
        }
        None
    }

    fn mark_unused(&self, key: &Key) {
        // Records need no mark: they are merged, never replaced.
        if *key != Key::Records {
            locked(&self.unused).insert(key.clone());
        }
    }

    /// Another window may have put a good file there since `bytes` were read.
    fn set_aside_if_unchanged(&self, key: &Key, bytes: &[u8]) -> io::Result<()> {
        let _changing = locked(&self.changing);
        let _lock = self.storage.lock()?;
        if self.storage.read(&key.file())?.as_deref() == Some(bytes) { self.set_aside(key) } else { Ok(()) }
    }

    fn set_aside(&self, key: &Key) -> io::Result<()> {
        let file = key.file();
        let taken = self.storage.list(DAMAGED)?;
        let names = (1..=taken.len() + 1).map(|number| format!("{number}-{}", file.replace('/', "-")));
        let free = names.into_iter().find(|name| !taken.contains(name)).unwrap_or_default();
        let kept_as = format!("{DAMAGED}/{free}");
        self.storage.rename(&file, &kept_as)?;
        self.notices.post(Notice::Damaged { file, kept_as: Some(kept_as) });
        Ok(())
    }

    pub fn write_pending(&self) {
        let _changing = locked(&self.changing);
        if self.is_all_written() {
            return;
        }
        let _lock = match self.storage.lock() {
            Ok(lock) => lock,
            Err(error) => return self.notices.post(Notice::of_failed_write(&error)),
        };
        let batch = locked(&self.pending).clone();
        for (key, change) in batch {
            match self.write(&key, &change) {
                Ok(true) => {
                    let mut pending = locked(&self.pending);
                    if pending.get(&key).is_some_and(|latest| Arc::ptr_eq(latest, &change)) {
                        pending.remove(&key);
                    }
                }
                Ok(false) => self.notices.post(Notice::Newer { file: key.file() }),
                Err(error) => self.notices.post(Notice::of_failed_write(&error)),
            }
        }
    }

    /// False if a newer version's file is in the way.
    fn write(&self, key: &Key, change: &Change) -> io::Result<bool> {
        let inspect = |bytes: &[u8]| match (key, change) {
            (Key::Picture(id), _) => inspect_picture(*id, bytes),
            (_, Change::Document(document)) => document.inspect(bytes),
            _ => envelope::open::<IgnoredAny>(bytes).map(drop),
        };
        match change {
            Change::Records(records) => return self.merge_records(records),
            _ if matches!(self.make_way(key, inspect)?, Existing::Newer) => return Ok(false),
            Change::Document(document) => self.storage.write(&key.file(), &document.seal()?)?,
            Change::Picture(bytes) => self.storage.write(&key.file(), bytes)?,
            Change::Remove => self.storage.remove(&key.file())?,
        }
        Ok(true)
    }

    /// Reads a file that is about to be changed, and sets it aside if it is damaged.
    fn make_way<T>(&self, key: &Key, open: impl FnOnce(&[u8]) -> Result<T, Flaw>) -> io::Result<Existing<T>> {
        let was_unused = locked(&self.unused).contains(key);
        let existing = match self.storage.read(&key.file()).map(|bytes| bytes.map(|bytes| open(&bytes))) {
            Ok(None) => Existing::Nothing,
            Ok(Some(Err(Flaw::Newer))) => Existing::Newer,
            Ok(Some(Ok(value))) if !was_unused => Existing::Sound(value),
            Err(error) if !was_unused => return Err(error),
            _ => self.set_aside(key).map(|()| Existing::Nothing)?,
        };
        locked(&self.unused).remove(key);
        Ok(existing)
    }

    fn merge_records(&self, ours: &Records) -> io::Result<bool> {
        let mut records = match self.make_way(&Key::Records, envelope::open::<Records>)? {
            Existing::Newer => return Ok(false),
            Existing::Nothing => Records::default(),
            Existing::Sound(stored) => stored,
        };
        records.merge(ours);
        self.storage.write(&Key::Records.file(), &envelope::seal(&records)?)?;
        self.prune_replays(&records);
        Ok(true)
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

fn inspect_picture(id: PictureId, bytes: &[u8]) -> Result<(), Flaw> {
    if id.matches(bytes) { Ok(()) } else { Err(Flaw::Damaged) }
}
