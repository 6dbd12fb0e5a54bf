//! The window: the only code that names Slint.
//!
//! All state lives in [`App`]. Every callback changes it and then calls `App::refresh`, which
//! copies what the current screen shows into the markup's globals.

mod boards;
mod context;
mod dealing;
mod desktop;
mod drawing;
mod handle;
mod models;
mod naming;
mod navigation;
mod opening;
mod playing;
mod pointer;
mod problem;
mod screens;
mod settings;
mod state;
mod table;
pub mod ui;
mod waiting;

pub use context::Environment;
pub use desktop::{WindowError, run};
pub use handle::Handle;
pub use pointer::TouchPhase;
use state::App;
