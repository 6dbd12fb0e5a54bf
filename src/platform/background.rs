//! A chore that runs off the UI thread soon after it is asked for.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

/// Its thread sleeps while nothing is asked, and ends after this is dropped.
pub struct Background {
    requests: SyncSender<()>,
    chore: Arc<dyn Fn() -> Option<Duration> + Send + Sync>,
}

impl Background {
    /// The chore returns how long to wait before it runs again unasked, if it must.
    pub fn new(delay: Duration, chore: impl Fn() -> Option<Duration> + Send + Sync + 'static) -> Self {
        let chore = Arc::new(chore);
        let (requests, inbox) = mpsc::sync_channel(1);
        let shared = Arc::downgrade(&chore);
        let serve = move || {
            let is_due = |rest| match rest {
                Some(rest) => inbox.recv_timeout(rest) != Err(RecvTimeoutError::Disconnected),
                None => inbox.recv().is_ok(),
            };
            let mut rest = None;
            while is_due(rest) {
                thread::sleep(delay);
                inbox.try_recv().ok();
                rest = shared.upgrade().and_then(|chore| chore());
            }
        };
        // If no thread can be had, the inbox closes and `ask` does the chore itself.
        super::spawn("background", serve).ok();
        Self { requests, chore }
    }

    /// Runs the chore after the delay, once for all requests made in the meantime.
    pub fn ask(&self) {
        if let Err(mpsc::TrySendError::Disconnected(())) = self.requests.try_send(()) {
            (self.chore)();
        }
    }
}
