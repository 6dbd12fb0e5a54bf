//! The line between slow work and whoever waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

/// Lets a caller cancel slow work and watch its progress. Clones share one state.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    percent_done: AtomicU8,
    watcher: Option<fn(u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[error("cancelled")]
pub struct Cancelled;

impl Control {
    /// Tells `watcher` of each change in progress, for a caller that shares no memory with the work.
    #[cfg(target_arch = "wasm32")]
    pub fn watched_by(watcher: fn(u8)) -> Self {
        Self(Arc::new(Shared { watcher: Some(watcher), ..Shared::default() }))
    }

    pub fn cancel(&self) {
        self.0.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Ordering::Relaxed)
    }

    /// For `?` inside a long loop.
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }

    pub fn report(&self, percent_done: u8) {
        let percent_done = percent_done.min(100);
        let before = self.0.percent_done.swap(percent_done, Ordering::Relaxed);
        if let Some(watcher) = self.0.watcher.filter(|_| before != percent_done) {
            watcher(percent_done);
        }
    }

    pub fn percent_done(&self) -> u8 {
        self.0.percent_done.load(Ordering::Relaxed)
    }
}
