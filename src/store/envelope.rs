//! The version that wraps every document.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Raise it for any change that an older release would misread or drop when it saves.
pub(super) const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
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
    if let Ok(Envelope { version: VERSION, data }) = serde_json::from_slice(bytes) {
        return Ok(data);
    }
    match serde_json::from_slice(bytes) {
        Ok(Header { version }) if version > VERSION => Err(InvalidFile::Newer),
        _ => Err(InvalidFile::Damaged),
    }
}
