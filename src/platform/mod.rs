//! What differs on the desktop, Android and the browser.
//!
//! The store knows only [`Storage`] and [`Background`], so it moves to another platform with its
//! own `folder.rs` and `background.rs`.

mod background;
mod calendar;
mod files;
mod folder;
mod storage;
mod threads;

pub use background::Background;
pub use calendar::{now, today};
pub use files::{Entry, ReadError, list_folder, pictures_folder, read_file, write_file};
pub use folder::{Folder, Folders};
pub use storage::{Lock, Storage};
pub(crate) use threads::{locked, spawn};
