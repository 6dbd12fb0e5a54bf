mod backup;
mod documents;
mod faults;
mod fields;
#[cfg(unix)]
mod processes;
mod records;
mod salvage;
mod samples;

use std::fs;
use std::path::Path;

use crate::platform::Folder;
use crate::store::{Loss, Notice, Store};

fn open(folder: impl AsRef<Path>) -> Store {
    Store::open(Folder::new(folder.as_ref()), || {})
}

fn text_of(folder: impl AsRef<Path>, file: &str) -> String {
    fs::read_to_string(folder.as_ref().join(file)).unwrap()
}

fn recorded_ids(store: &Store) -> Vec<u64> {
    store.records().all().iter().map(|record| record.id.0).collect()
}

/// A check that lets any document through.
fn accept<T>(document: T) -> Result<T, ()> {
    Ok(document)
}

fn salvaged(file: &str, lost: Loss) -> Notice {
    Notice::Salvaged { file: file.into(), lost, kept_as: Some(format!("damaged/1-{file}")) }
}

/// The same text as editors save it, and with its last byte cut.
fn resaved(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(to_bytes).collect();
    let crlf = text.replace('\n', "\r\n").into();
    let whole: [Vec<u8>; 5] =
        [text.into(), crlf, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into()];
    whole.into_iter().flat_map(|bytes| [bytes[..bytes.len() - 1].to_vec(), bytes]).collect()
}
