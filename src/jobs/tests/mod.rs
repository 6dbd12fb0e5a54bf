mod daily;
mod requests;
mod runner;
mod tables;

use tempfile::{TempDir, tempdir};

pub(super) use self::runner::Probe;
use crate::jobs::Jobs;
use crate::platform::Folder;

/// With the cache folder, which lasts as long as it is held.
fn jobs() -> (Jobs, TempDir) {
    let cache = tempdir().unwrap();
    (Jobs::new(Folder::new(cache.path()), || {}), cache)
}
