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

pub use background::Background;
pub use calendar::{now, today};
pub use files::{Entry, ReadError, home_folder, list_folder, pictures_folder, read_file, write_file};
#[cfg(target_arch = "wasm32")]
pub use folder::storage_error;
pub use folder::{Folder, Folders};
pub use storage::{Lock, Storage};
pub(crate) use threads::locked;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use threads::spawn;
