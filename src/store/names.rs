//! What is stored, and under which file name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::play::AttemptId;

pub(super) const ROOT: &str = "";
pub(super) const PICTURES: &str = "pictures";
pub(super) const REPLAYS: &str = "replays";
pub(super) const DAMAGED: &str = "damaged";

pub(super) const JOURNAL: &str = "records.jsonl";
/// Where format version 1 kept the results.
pub(super) const OLD_RECORDS: &str = "records.json";

const RECORDS: &str = "records";
const LONGEST_NAME: usize = 64;

/// In the order of writing: whatever a file refers to is written before it. Results go before
/// documents, since they make a game final.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Picture(PictureId),
    Replay(AttemptId),
    Document(String),
}

/// A serial number, which orders pictures by age, and a checksum of the bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PictureId {
    serial: u32,
    checksum: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not the id of a picture")]
pub struct NotAPictureId;

impl Key {
    pub fn document(name: &str) -> Self {
        assert!(is_document_name(name), "{name:?} cannot name a document");
        Self::Document(name.to_owned())
    }

    /// None for a file that is not ours.
    pub fn of_file(folder: &str, file_name: &str) -> Option<Self> {
        match (folder, file_name.rsplit_once('.')?) {
            (PICTURES, (id, "image")) => id.parse().ok().map(Self::Picture),
            (REPLAYS, (id, "json")) => id.parse().ok().map(Self::Replay),
            (ROOT, (name, "json")) if is_document_name(name) => Some(Self::Document(name.to_owned())),
            _ => None,
        }
    }

    pub fn folder(&self) -> &'static str {
        match self {
            Self::Picture(_) => PICTURES,
            Self::Replay(_) => REPLAYS,
            Self::Document(_) => ROOT,
        }
    }

    pub fn into_document(self) -> Option<String> {
        if let Self::Document(name) = self { Some(name) } else { None }
    }

    pub fn as_picture(&self) -> Option<PictureId> {
        if let Self::Picture(id) = self { Some(*id) } else { None }
    }

    pub fn as_replay(&self) -> Option<AttemptId> {
        if let Self::Replay(id) = self { Some(*id) } else { None }
    }

    pub fn file(&self) -> String {
        match self {
            Self::Picture(id) => format!("{PICTURES}/{id}.image"),
            Self::Replay(id) => format!("{REPLAYS}/{id}.json"),
            Self::Document(name) => format!("{name}.json"),
        }
    }
}

pub(super) fn is_document_name(name: &str) -> bool {
    let plain = name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'));
    plain && (1..=LONGEST_NAME).contains(&name.len()) && name != RECORDS
}

impl PictureId {
    /// The id that these bytes have among the `known` pictures, or else the next one.
    pub(super) fn for_bytes(known: &[Self], bytes: &[u8]) -> Self {
        let checksum = checksum(bytes);
        if let Some(&id) = known.iter().find(|id| id.checksum == checksum) {
            return id;
        }
        let last_serial = known.iter().map(|id| id.serial).max().unwrap_or(0);
        Self { serial: last_serial.saturating_add(1), checksum }
    }

    pub(super) fn matches(self, bytes: &[u8]) -> bool {
        self.checksum == checksum(bytes)
    }
}

/// FNV-1a.
fn checksum(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |sum, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

impl fmt::Display for PictureId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:016x}", self.serial, self.checksum)
    }
}

impl FromStr for PictureId {
    type Err = NotAPictureId;

    fn from_str(text: &str) -> Result<Self, NotAPictureId> {
        let (serial, checksum) = text.split_once('-').ok_or(NotAPictureId)?;
        let serial = serial.parse().map_err(|_| NotAPictureId)?;
        let checksum = u64::from_str_radix(checksum, 16).map_err(|_| NotAPictureId)?;
        Ok(Self { serial, checksum })
    }
}

impl TryFrom<String> for PictureId {
    type Error = NotAPictureId;

    fn try_from(text: String) -> Result<Self, NotAPictureId> {
        text.parse()
    }
}

impl From<PictureId> for String {
    fn from(id: PictureId) -> Self {
        id.to_string()
    }
}
