//! The version that wraps every document.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::json;

/// Raise it for any change that an older release would misread or drop when it saves.
pub(super) const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

/// Why a stored file cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InvalidFile {
    Damaged,
    Newer,
}

pub(super) fn encode<T: Serialize>(data: &T) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&Envelope { version: VERSION, data })
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, InvalidFile> {
    if let Ok(Envelope { version: 1..=VERSION, data }) = serde_json::from_slice(bytes) {
        return Ok(data);
    }
    serde_json::from_str(data_in(&json::text_of(bytes))?).map_err(|_| InvalidFile::Damaged)
}

/// The text of a file's data, sound or not.
pub(super) fn data_in(text: &str) -> Result<&str, InvalidFile> {
    let members = json::members(text, |key| key == "data");
    match members.parse("version") {
        Some(1..=VERSION) => members.text("data").ok_or(InvalidFile::Damaged),
        Some(0) | None => Err(InvalidFile::Damaged),
        Some(_) => Err(InvalidFile::Newer),
    }
}
