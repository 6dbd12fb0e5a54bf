mod backup;
mod documents;
mod faults;
#[cfg(unix)]
mod processes;
mod records;
mod samples;

use std::fs;
use std::path::Path;

use crate::platform::Folder;
use crate::store::Store;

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
