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
use super::{Document, Loss, PictureId, Store, fields, json, salvage};
use crate::play::{AttemptId, Entry, Records};

pub const MAX_BACKUP_BYTES: u64 = 256 << 20;

const FORMAT: &str = "fairgrid-backup";
const SECTIONS: [&str; 4] = ["records", "documents", "replays", "pictures"];
/// Enough to hold the name of the format, in UTF-16 too.
const OPENING_BYTES: usize = 128;

/// All that is sound in an exported file.
#[derive(Debug, Default)]
pub struct Backup {
    records: Records,
    /// As text, since one that is damaged may still be read by field.
    documents: BTreeMap<String, String>,
    replays: BTreeMap<AttemptId, Value>,
    pictures: BTreeMap<PictureId, Vec<u8>>,
    skipped: Skipped,
}

#[derive(Serialize)]
struct BackupFile<'a> {
    format: &'static str,
    version: u64,
    records: &'a Records,
    documents: BTreeMap<String, Value>,
    replays: BTreeMap<AttemptId, Value>,
    pictures: BTreeMap<PictureId, String>,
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
    /// New ones, and those that replaced another result of the same attempt.
    pub results: usize,
    pub replays: usize,
    pub pictures: usize,
    pub skipped: Skipped,
}

/// What could not be read from a backup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    pub results: usize,
    pub replays: usize,
    pub pictures: usize,
    pub documents: usize,
    /// Part of the file is missing, so more may be lost than could be counted.
    pub is_incomplete: bool,
}

impl Backup {
    /// Whether a file's first bytes say that it is a backup, valid or not.
    pub fn looks_like_one(bytes: &[u8]) -> bool {
        let opening = json::text_of(&bytes[..bytes.len().min(OPENING_BYTES)]);
        opening.trim_start().starts_with('{') && opening.contains(FORMAT)
    }

    /// Whether a whole file says so further in, as it does once a tool has sorted its keys.
    pub fn is_one(bytes: &[u8]) -> bool {
        #[derive(Deserialize)]
        struct Named {
            format: String,
        }
        serde_json::from_str::<Named>(&json::text_of(bytes)).is_ok_and(|file| file.format == FORMAT)
    }

    /// A damaged file is refused only if nothing in it is sound.
    pub fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
        let text = json::text_of(bytes);
        let file = json::members(&text, |key| key == "version" || SECTIONS.contains(&key));
        if !file
            .parse::<String>("format")
            .map_or_else(|| Self::looks_like_one(bytes), |format| format == FORMAT)
        {
            return Err(BackupError::NotABackup);
        }
        if file.parse::<u64>("version").is_some_and(|version| version > VERSION) {
            return Err(BackupError::Newer);
        }
        let [records, documents, replays, pictures] = SECTIONS.map(|name| file.text(name));
        let mut backup = Self::default();
        (backup.records, backup.skipped.results) = records.map(salvage::records).unwrap_or_default();
        backup.read_documents(documents);
        backup.read_replays(replays);
        backup.read_pictures(pictures);
        backup.skipped.is_incomplete |= records.is_none();
        let is_empty = backup.records == Records::default()
            && backup.documents.is_empty()
            && backup.replays.is_empty()
            && backup.pictures.is_empty();
        if is_empty && backup.skipped != Skipped::default() { Err(BackupError::Damaged) } else { Ok(backup) }
    }

    /// The names of its documents, in alphabetical order.
    pub fn documents(&self) -> Vec<String> {
        self.documents.keys().cloned().collect()
    }

    pub fn document<T: Document>(&self, name: &str) -> Option<T> {
        serde_json::from_str(self.documents.get(name)?).ok()
    }

    /// Reads a document as [`Store::load_by_field`] does, and says what was lost.
    pub fn document_by_field<T: Document + Default>(
        &self,
        name: &str,
        is_valid: impl Fn(&T) -> bool,
    ) -> Option<(T, Option<Loss>)> {
        fields::read(self.documents.get(name)?, is_valid)
    }

    fn members<'a>(&mut self, section: Option<&'a str>, is_key: fn(&str) -> bool) -> Vec<json::Member<'a>> {
        let members = json::members(section.unwrap_or_default(), is_key);
        self.skipped.is_incomplete |= members.is_incomplete;
        members.list
    }

    fn read_documents(&mut self, section: Option<&str>) {
        for member in self.members(section, |_| false) {
            let is_named = names::is_document_name(&member.key);
            self.skipped.documents += usize::from(!is_named || member.parse::<Value>().is_none());
            if is_named {
                self.documents.insert(member.key, member.text.to_owned());
            }
        }
    }

    fn read_replays(&mut self, section: Option<&str>) {
        for member in self.members(section, |key| key.parse::<AttemptId>().is_ok()) {
            match member.key.parse().ok().zip(member.parse()) {
                Some((id, replay)) => _ = self.replays.insert(id, replay),
                None => self.skipped.replays += 1,
            }
        }
    }

    fn read_pictures(&mut self, section: Option<&str>) {
        for member in self.members(section, |key| key.parse::<PictureId>().is_ok()) {
            let bytes = member.parse::<String>().and_then(|text| BASE64.decode(text).ok());
            match member.key.parse::<PictureId>().ok().zip(bytes) {
                Some((id, bytes)) if id.matches(&bytes) => _ = self.pictures.insert(id, bytes),
                _ => self.skipped.pictures += 1,
            }
        }
    }
}

impl Store {
    /// The bytes of a file with the records, replays, pictures and documents, written yet or not.
    pub fn export(&mut self) -> Vec<u8> {
        self.refresh_records();
        let document = |name: String| self.load(&name).map(|document| (name, document));
        let replay = |id| Some((id, self.replay(id, Ok::<Value, Infallible>)?));
        let picture = |id| Some((id, BASE64.encode(self.picture(id)?)));
        let file = BackupFile {
            format: FORMAT,
            version: VERSION,
            records: &self.records,
            documents: self.documents().into_iter().filter_map(document).collect(),
            replays: self.replays().into_iter().filter_map(replay).collect(),
            pictures: self.pictures().into_iter().filter_map(picture).collect(),
        };
        serde_json::to_vec(&file).expect("every key is a string")
    }

    /// Adds the results, replays and pictures that are missing here. Only the caller can merge documents.
    pub fn import(&mut self, backup: &Backup) -> Imported {
        self.refresh_records();
        let mut imported = Imported { skipped: backup.skipped, ..Imported::default() };
        let pictures = self.pictures();
        for (&id, bytes) in &backup.pictures {
            if !pictures.contains(&id) {
                self.queue(Key::Picture(id), Change::Picture(bytes.clone()));
                imported.pictures += 1;
            }
        }
        (imported.results, imported.replays) = self.import_results(backup);
        imported
    }

    /// Returns how many results and replays were taken.
    fn import_results(&mut self, backup: &Backup) -> (usize, usize) {
        let mut replays = self.replays();
        replays.retain(|&id| match self.records.get(id).zip(backup.records.get(id)) {
            Some((ours, theirs)) if Records::stands_over(theirs, ours) => {
                self.queue(Key::Replay(id), Change::Remove);
                false
            }
            _ => true,
        });
        let entries = self.change_records(|records| records.import(&backup.records));
        let results = entries.iter().filter_map(Entry::record).count();
        let mut replays_taken = 0;
        for (&id, replay) in &backup.replays {
            let shows_our_result = self.records.get(id) == backup.records.get(id);
            if shows_our_result && self.worth_replaying.contains(&id) && !replays.contains(&id) {
                self.queue(Key::Replay(id), Change::document(replay.clone()));
                replays_taken += 1;
            }
        }
        self.queue_entries(entries);
        (results, replays_taken)
    }
}
