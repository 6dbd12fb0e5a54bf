//! The window: the only code that names Slint.
//!
//! All state lives in [`App`]. Every callback changes it and then calls `App::refresh`, which
//! copies what the current screen shows into the markup's globals.

mod boards;
mod context;
mod dealing;
mod drawing;
mod handle;
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser/mod.rs")]
#[cfg_attr(not(any(target_os = "android", target_arch = "wasm32")), path = "desktop.rs")]
mod host;
mod models;
mod naming;
mod navigation;
mod opening;
mod playing;
mod pointer;
mod problem;
#[cfg(not(target_os = "android"))]
mod raw_input;
mod screens;
mod settings;
mod state;
mod table;
pub mod ui;
mod waiting;

pub use context::Environment;
pub use handle::Handle;
#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
pub use host::{WindowError, run};
pub use pointer::TouchPhase;
use state::App;
