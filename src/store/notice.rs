//! What the player must be told about saving.

use std::io::{self, ErrorKind};
use std::mem;
use std::sync::Mutex;

use crate::platform::locked;

/// A `file` is named from the data folder, like `replays/00c0ffee00c0ffee.json`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    /// `kept_as` is none where the file could not be moved. It is then left where it is.
    #[error("{file} is damaged, and has been kept but not used")]
    Damaged { file: String, kept_as: Option<String> },
    /// All but `lost` is in use. `kept_as` is none where the original could not be copied.
    #[error("{file} is damaged, and all that is sound in it has been kept")]
    Salvaged { file: String, lost: Loss, kept_as: Option<String> },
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

/// What could not be read from a damaged file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    Results(usize),
    /// Each is a path of keys, like `preferences.theme`.
    Settings(Vec<String>),
    Moves(usize),
}

impl Notice {
    fn is_of_failed_write(&self) -> bool {
        matches!(self, Self::DiskFull | Self::ReadOnly | Self::WriteFailed { .. } | Self::Newer { .. })
    }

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
    untaken: Vec<Notice>,
    is_failing: bool,
}

impl Notices {
    pub fn new(wake: Box<dyn Fn() + Send + Sync>) -> Self {
        Self { history: Mutex::default(), wake }
    }

    pub fn post(&self, notice: Notice) {
        if locked(&self.history).add(notice) {
            (self.wake)();
        }
    }

    /// Ends a round of writing. One with no failure is a recovery, after which a failure is news again.
    pub fn post_failures(&self, failures: Vec<Notice>) {
        let mut history = locked(&self.history);
        let is_failing = !failures.is_empty();
        let mut has_news = mem::replace(&mut history.is_failing, is_failing) != is_failing;
        if has_news && !is_failing {
            history.posted.retain(|notice| !notice.is_of_failed_write());
        }
        for notice in failures {
            has_news |= history.add(notice);
        }
        drop(history);
        if has_news {
            (self.wake)();
        }
    }

    pub fn is_failing(&self) -> bool {
        locked(&self.history).is_failing
    }

    pub fn take(&self) -> Vec<Notice> {
        mem::take(&mut locked(&self.history).untaken)
    }
}

impl History {
    fn add(&mut self, notice: Notice) -> bool {
        let is_new = !self.posted.contains(&notice);
        if is_new {
            self.posted.push(notice.clone());
            self.untaken.push(notice);
        }
        is_new
    }
}
