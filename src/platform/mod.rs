//! What differs on the desktop, Android and the browser.
//!
//! The store knows only [`Storage`] and [`Background`], and the browser has its own of each.

#[cfg_attr(target_arch = "wasm32", path = "browser/background.rs")]
mod background;
mod calendar;
mod files;
#[cfg_attr(target_arch = "wasm32", path = "browser/folder.rs")]
mod folder;
mod storage;
mod threads;

#[cfg(test)]
mod tests;

pub use background::Background;
pub use calendar::{now, until_next_look};
pub use files::{Entry, ReadError, home_folder, list_folder, pictures_folder, read_file, write_file};
pub use folder::Folder;
#[cfg(target_arch = "wasm32")]
pub use folder::storage_error;
pub use storage::{Lock, Storage};
pub(crate) use threads::locked;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use threads::spawn;

/// Each platform's `folder.rs` locates them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folders {
    pub data: Folder,
    /// For what can be computed again.
    pub cache: Folder,
}
