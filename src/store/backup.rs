//! Everything in one file, to carry to another device.

use std::collections::BTreeMap;
use std::convert::Infallible;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::change::Change;
use super::envelope::VERSION;
use super::names::{self, Key};
use super::{Document, PictureId, Store};
use crate::play::{AttemptId, Records};

pub const MAX_BACKUP_BYTES: u64 = 256 << 20;

const FORMAT: &str = "fairgrid-backup";

/// An exported file, read and checked.
#[derive(Debug)]
pub struct Backup {
    records: Records,
    documents: BTreeMap<String, Value>,
    replays: BTreeMap<AttemptId, Value>,
    pictures: BTreeMap<PictureId, Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
struct BackupFile {
    format: String,
    version: u64,
    records: Records,
    documents: BTreeMap<String, Value>,
    replays: BTreeMap<AttemptId, Value>,
    pictures: BTreeMap<PictureId, String>,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("this is not a file exported from Fairgrid")]
    NotABackup,
    #[error("this file was exported from a newer version of Fairgrid")]
    Newer,
    #[error("this exported file is damaged or incomplete")]
    Damaged,
}

/// What an import added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub results: usize,
    pub replays: usize,
    pub pictures: usize,
    /// Their names.
    pub documents: Vec<String>,
}

impl Backup {
    /// Whether a file's first bytes say that it is a backup, valid or not.
    pub fn looks_like_one(bytes: &[u8]) -> bool {
        let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
        opening.trim_start().starts_with('{') && opening.contains(FORMAT)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
        match serde_json::from_slice::<Header>(bytes) {
            Ok(header) if header.format != FORMAT => return Err(BackupError::NotABackup),
            Ok(header) if header.version > VERSION => return Err(BackupError::Newer),
            Ok(_) => {}
            Err(_) if Self::looks_like_one(bytes) => return Err(BackupError::Damaged),
            Err(_) => return Err(BackupError::NotABackup),
        }
        let file: BackupFile = serde_json::from_slice(bytes).map_err(|_| BackupError::Damaged)?;
        if !file.documents.keys().all(|name| names::is_document_name(name)) {
            return Err(BackupError::Damaged);
        }
        let mut pictures = BTreeMap::new();
        for (id, text) in file.pictures {
            let bytes = BASE64.decode(text).map_err(|_| BackupError::Damaged)?;
            if !id.matches(&bytes) {
                return Err(BackupError::Damaged);
            }
            pictures.insert(id, bytes);
        }
        Ok(Self { records: file.records, documents: file.documents, replays: file.replays, pictures })
    }

    /// For a caller that must decide whether the backup's document is to replace its own.
    pub fn document<T: Document>(&self, name: &str) -> Option<T> {
        T::deserialize(self.documents.get(name)?).ok()
    }
}

impl Store {
    /// The bytes of a file with the records, replays, pictures and documents, written yet or not.
    pub fn export(&mut self) -> Vec<u8> {
        self.refresh_records();
        let mut file = BackupFile {
            format: FORMAT.to_owned(),
            version: VERSION,
            records: self.records().clone(),
            documents: BTreeMap::new(),
            replays: BTreeMap::new(),
            pictures: BTreeMap::new(),
        };
        for key in self.storage.keys(names::ROOT) {
            if let Key::Document(name) = key
                && let Some(document) = self.load(&name)
            {
                file.documents.insert(name, document);
            }
        }
        for id in self.replays() {
            if let Some(replay) = self.replay(id, Ok::<Value, Infallible>) {
                file.replays.insert(id, replay);
            }
        }
        for id in self.pictures() {
            if let Some(bytes) = self.picture(id) {
                file.pictures.insert(id, BASE64.encode(bytes));
            }
        }
        serde_json::to_vec(&file).expect("every key is a string")
    }

    /// Adds what is missing here, and replaces only the documents that are named as `replaceable`.
    pub fn import(&mut self, backup: &Backup, replaceable: &[&str]) -> Imported {
        self.refresh_records();
        let mut imported = Imported::default();
        let pictures = self.pictures();
        for (&id, bytes) in &backup.pictures {
            if !pictures.contains(&id) {
                self.queue(Key::Picture(id), Change::Picture(bytes.clone()));
                imported.pictures += 1;
            }
        }
        imported.results = self.change_records(|records| records.import(&backup.records));
        let wanted = self.records.worth_replaying();
        let replays = self.replays();
        for (&id, replay) in &backup.replays {
            if wanted.contains(&id) && !replays.contains(&id) {
                self.queue(Key::Replay(id), Change::document(replay.clone()));
                imported.replays += 1;
            }
        }
        let documents = self.storage.keys(names::ROOT);
        for (name, document) in &backup.documents {
            if replaceable.contains(&name.as_str()) || !documents.contains(&Key::document(name)) {
                self.save(name, document.clone());
                imported.documents.push(name.clone());
            }
        }
        imported
    }
}
