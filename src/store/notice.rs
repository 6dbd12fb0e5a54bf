//! What the player must be told about saving.

use std::io::{self, ErrorKind};
use std::sync::Mutex;

use crate::platform::locked;

/// A `file` is named from the data folder, like `replays/00c0ffee00c0ffee.json`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    /// `kept_as` is none where the file could not be moved. It is then left where it is.
    #[error("{file} is damaged, and has been kept but not used")]
    Damaged { file: String, kept_as: Option<String> },
    #[error("{file} is from a newer version of Fairgrid, so it is neither used nor changed")]
    Newer { file: String },
    #[error("{file} cannot be read: {reason}")]
    Unreadable { file: String, reason: String },
    #[error("the disk is full, so progress is not being saved")]
    DiskFull,
    #[error("the data folder is read-only, so progress is not being saved")]
    ReadOnly,
    #[error("progress is not being saved: {reason}")]
    WriteFailed { reason: String },
}

impl Notice {
    pub(crate) fn of_failed_write(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => Self::DiskFull,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::WriteFailed { reason: error.to_string() },
        }
    }
}

pub(super) struct Notices {
    history: Mutex<History>,
    wake: Box<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
struct History {
    /// Kept after they are taken, so that none is given twice.
    posted: Vec<Notice>,
    taken: usize,
}

impl Notices {
    pub fn new(wake: Box<dyn Fn() + Send + Sync>) -> Self {
        Self { history: Mutex::default(), wake }
    }

    pub fn post(&self, notice: Notice) {
        let mut history = locked(&self.history);
        if !history.posted.contains(&notice) {
            history.posted.push(notice);
            drop(history);
            (self.wake)();
        }
    }

    pub fn take(&self) -> Vec<Notice> {
        let mut history = locked(&self.history);
        let new = history.posted[history.taken..].to_vec();
        history.taken = history.posted.len();
        new
    }
}
