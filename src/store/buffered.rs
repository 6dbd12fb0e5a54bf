//! Storage behind a queue of pending changes, which reads see before they are written.
//!
//! One rule keeps data safe. A file is replaced or removed only under the lock, and only after
//! reading it has shown that it is valid and of our version.

mod results;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use serde::de::IgnoredAny;

use super::change::Change;
use super::damaged;
use super::envelope::{self, InvalidFile};
use super::journal::Reader;
use super::names::{Key, PictureId};
use super::notice::{Loss, Notice, Notices};
use crate::platform::{Storage, locked};
use crate::play::Entry;
use results::ResultsFile;

pub(super) struct BufferedStorage {
    storage: Box<dyn Storage>,
    pub notices: Notices,
    /// A change stays here until it is written.
    pending: Mutex<BTreeMap<Key, Arc<Change>>>,
    /// Files that could be neither used nor moved. They must be set aside before they are replaced.
    unusable: Mutex<BTreeSet<Key>>,
    /// Salvaged files, as they were when they were copied to `damaged/`. They may be replaced.
    copied: Mutex<BTreeMap<Key, Vec<u8>>>,
    /// Lines for the results file, which stay here until they are written.
    entries: Mutex<Vec<Entry>>,
    /// Held with the storage's lock, which some platforms grant to all threads of a window at once.
    write_lock: Mutex<ResultsFile>,
    /// Where the last append ended, until the window's reader has checked that it is still there.
    last_append: Mutex<Option<Reader>>,
    /// Whether a reader has seen something in the results file that needs mending.
    is_mending_due: AtomicBool,
}

enum WriteError {
    Io(io::Error),
    /// A newer version's file is in the way.
    Newer {
        file: String,
    },
}

/// How a round of writing ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Written {
    All,
    /// The storage has taken it all, and may yet fail.
    Unsettled,
    Failed,
}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<WriteError> for Notice {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Io(error) => Self::of_failed_write(&error),
            WriteError::Newer { file } => Self::Newer { file },
        }
    }
}

impl BufferedStorage {
    pub fn new(storage: Box<dyn Storage>, wake: Box<dyn Fn() + Send + Sync>) -> Self {
        Self {
            storage,
            notices: Notices::new(wake),
            pending: Mutex::default(),
            unusable: Mutex::default(),
            copied: Mutex::default(),
            entries: Mutex::default(),
            write_lock: Mutex::default(),
            last_append: Mutex::default(),
            is_mending_due: AtomicBool::default(),
        }
    }

    pub fn queue(&self, key: Key, change: Change) {
        locked(&self.pending).insert(key, Arc::new(change));
    }

    pub fn is_all_written(&self) -> bool {
        locked(&self.pending).is_empty() && locked(&self.entries).is_empty()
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

    pub fn load_picture(&self, id: PictureId) -> Option<Vec<u8>> {
        self.load(&Key::Picture(id), |bytes| validate_picture(id, bytes).map(|()| (bytes.to_vec(), None)))
    }

    /// What `decode` refuses is set aside, and what it reads with a loss is copied there.
    pub fn load<T>(
        &self,
        key: &Key,
        decode: impl FnOnce(&[u8]) -> Result<(T, Option<Loss>), InvalidFile>,
    ) -> Option<T> {
        let file = key.file();
        let pending = locked(&self.pending).get(key).cloned();
        let bytes = match &pending {
            Some(change) => change.contents()?,
            None => self.read(&file).inspect_err(|_| self.mark_unusable(key)).ok()??,
        };
        match decode(&bytes) {
            Ok((value, None)) => return Some(value),
            Ok((value, Some(lost))) => {
                if self.keep_original(&file, &bytes, lost) {
                    locked(&self.copied).insert(key.clone(), bytes);
                } else if pending.is_none() {
                    self.mark_unusable(key);
                }
                return Some(value);
            }
            Err(InvalidFile::Newer) => self.notices.post(Notice::Newer { file }),
            Err(InvalidFile::Damaged) if pending.is_some() => {
                self.notices.post(Notice::Damaged { file, kept_as: None });
            }
            Err(InvalidFile::Damaged) => {
                if self.set_aside_if_unchanged(&file, &bytes).is_err() {
                    self.mark_unusable(key);
                    self.notices.post(Notice::Damaged { file, kept_as: None });
                }
            }
        }
        None
    }

    fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        self.storage.read(file).inspect_err(|error| self.post_unreadable(file, error))
    }

    fn post_unreadable(&self, file: &str, error: &io::Error) {
        self.notices.post(Notice::Unreadable { file: file.into(), reason: error.to_string() });
    }

    fn mark_unusable(&self, key: &Key) {
        locked(&self.unusable).insert(key.clone());
    }

    /// Tells of the loss, and returns whether the copy was made.
    fn keep_original(&self, file: &str, bytes: &[u8], lost: Loss) -> bool {
        let _write_lock = locked(&self.write_lock);
        let kept_as = self.storage.lock().and_then(|_lock| damaged::copy(&*self.storage, file, bytes)).ok();
        let is_copied = kept_as.is_some();
        self.notices.post(Notice::Salvaged { file: file.into(), lost, kept_as });
        is_copied
    }

    /// Another window may have put a good file there since `bytes` were read.
    fn set_aside_if_unchanged(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        let _write_lock = locked(&self.write_lock);
        let _storage_lock = self.storage.lock()?;
        if self.storage.read(file)?.as_deref() == Some(bytes) {
            self.set_aside(file)?;
        }
        Ok(())
    }

    fn set_aside(&self, file: &str) -> io::Result<()> {
        let kept_as = damaged::take(&*self.storage, file)?;
        self.notices.post(Notice::Damaged { file: file.into(), kept_as: Some(kept_as) });
        Ok(())
    }

    pub fn write_pending(&self) -> Written {
        let mut results = locked(&self.write_lock);
        self.mend_results_if_due(&mut results);
        let mut failures = if self.is_all_written() { Vec::new() } else { self.write_all(&mut results) };
        let settled = self.storage.settle().map_err(|error| failures.push(error.into()));
        let written = match settled {
            Ok(true) if failures.is_empty() => Written::All,
            Ok(false) if failures.is_empty() => Written::Unsettled,
            _ => Written::Failed,
        };
        if written == Written::All {
            self.remove_migrated_records(&mut results);
        }
        if written != Written::Unsettled {
            self.notices.post_failures(failures.into_iter().map(Notice::from).collect());
        }
        written
    }

    fn write_all(&self, results: &mut ResultsFile) -> Vec<WriteError> {
        let _storage_lock = match self.storage.lock() {
            Ok(lock) => lock,
            Err(error) => return vec![error.into()],
        };
        // Taken before the results, so that no game is written ahead of a result queued before it.
        let mut files = locked(&self.pending).clone();
        let documents = files.split_off(&Key::Document(String::new()));
        let entries = locked(&self.entries).clone();
        let mut failures = Vec::new();
        let ready = self.prepare_results(results, &entries).map_err(|error| failures.push(error));
        failures.extend(files.iter().filter_map(|(key, change)| self.write_queued(key, change).err()));
        failures.extend(ready.ok().and_then(|()| self.append_results(results, &entries).err()));
        let (removed, saved): (Vec<_>, Vec<_>) =
            documents.iter().partition(|(_, change)| matches!(***change, Change::Remove));
        failures.extend(saved.iter().filter_map(|(key, change)| self.write_queued(key, change).err()));
        // A full disk still lets a game be removed, and its result or its new copy would be lost with it.
        if !failures.iter().any(|failure| matches!(failure, WriteError::Io(_))) {
            failures.extend(removed.iter().filter_map(|(key, change)| self.write_queued(key, change).err()));
        }
        failures
    }

    fn write_queued(&self, key: &Key, change: &Arc<Change>) -> Result<(), WriteError> {
        if !locked(&self.pending).contains_key(key) {
            return Ok(());
        }
        self.clear_the_way(key, change)?;
        match &**change {
            Change::Document(document) => {
                self.storage.write(&key.file(), &document.encode().map_err(io::Error::from)?)?;
            }
            Change::Picture(bytes) => self.storage.write(&key.file(), bytes)?,
            Change::Remove => self.storage.remove(&key.file())?,
        }
        locked(&self.copied).remove(key);
        let mut pending = locked(&self.pending);
        if pending.get(key).is_some_and(|latest| Arc::ptr_eq(latest, change)) {
            pending.remove(key);
        }
        Ok(())
    }

    /// Reads a file that is about to be changed, and sets it aside if it is damaged.
    fn clear_the_way(&self, key: &Key, change: &Change) -> Result<(), WriteError> {
        let validate = |bytes: Vec<u8>| match (key, change) {
            _ if locked(&self.copied).get(key) == Some(&bytes) => Ok(()),
            (Key::Picture(id), _) => validate_picture(*id, &bytes),
            (_, Change::Document(document)) => document.validate(&bytes),
            _ => envelope::decode::<IgnoredAny>(&bytes).map(drop),
        };
        let was_unusable = locked(&self.unusable).contains(key);
        let validity = match self.storage.read(&key.file()) {
            Ok(bytes) => bytes.map(validate),
            Err(_) if was_unusable => Some(Err(InvalidFile::Damaged)),
            Err(error) => return Err(error.into()),
        };
        match validity {
            None => {}
            Some(Err(InvalidFile::Newer)) => return Err(WriteError::Newer { file: key.file() }),
            Some(Ok(())) if !was_unusable => {}
            Some(Ok(()) | Err(InvalidFile::Damaged)) => self.set_aside(&key.file())?,
        }
        locked(&self.unusable).remove(key);
        Ok(())
    }
}

fn validate_picture(id: PictureId, bytes: &[u8]) -> Result<(), InvalidFile> {
    if id.matches(bytes) { Ok(()) } else { Err(InvalidFile::Damaged) }
}
