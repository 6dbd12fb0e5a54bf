//! Tests of `jobs`.

mod daily;
mod requests;
mod runner;
mod tables;

use fairgrid::jobs::Jobs;
use fairgrid::platform::Folder;
use tempfile::{TempDir, tempdir};

/// With the cache folder, which lasts as long as it is held.
fn jobs() -> (Jobs, TempDir) {
    let cache = tempdir().unwrap();
    (Jobs::new(Folder::new(cache.path()), || {}), cache)
}
