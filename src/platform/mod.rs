//! What differs on the desktop, Android and the browser.
//!
//! The rest of the program stores through [`Storage`] and works in the background through
//! [`Background`], so another platform replaces `folder.rs` and `background.rs` and nothing else.

mod background;
mod calendar;
mod files;
mod folder;
mod storage;

pub use background::Background;
pub use calendar::{now, today};
pub use files::{Entry, ReadError, list_folder, pictures_folder, read_file, write_file};
pub use folder::{Folder, Folders};
pub use storage::{Lock, Storage};
