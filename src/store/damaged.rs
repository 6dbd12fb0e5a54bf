//! The folder where damaged files are kept. Both functions need the lock, and return the new name.

use std::io;

use super::names::DAMAGED;
use crate::platform::Storage;

pub(super) fn take(storage: &dyn Storage, file: &str) -> io::Result<String> {
    let name = name_for(file, &storage.list(DAMAGED)?, |_| false);
    storage.rename(file, &name)?;
    Ok(name)
}

/// The same bytes are kept once, however often mending their file is tried.
pub(super) fn copy(storage: &dyn Storage, file: &str, bytes: &[u8]) -> io::Result<String> {
    let is_copy = |name: &str| storage.read(name).is_ok_and(|kept| kept.as_deref() == Some(bytes));
    let name = name_for(file, &storage.list(DAMAGED)?, is_copy);
    if !is_copy(&name) {
        storage.write(&name, bytes)?;
    }
    Ok(name)
}

fn name_for(file: &str, taken: &[String], may_be_reused: impl Fn(&str) -> bool) -> String {
    let flat_name = file.replace('/', "-");
    let mut number = 1;
    loop {
        let name = format!("{number}-{flat_name}");
        let path = format!("{DAMAGED}/{name}");
        if !taken.contains(&name) || may_be_reused(&path) {
            return path;
        }
        number += 1;
    }
}
