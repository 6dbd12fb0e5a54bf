//! Joins the command line and the window.

use std::ffi::OsString;
use std::process::ExitCode;

use crate::cli::{self, Stop};

/// Runs the `fairgrid` program on this process's arguments.
///
/// With no command, it opens the window. The exit status is 1 for bad input and 2 for wrong usage.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     fairgrid::run()
/// }
/// ```
pub fn run() -> ExitCode {
    cli::run(open_window)
}

#[cfg(all(library_has_window, not(target_os = "android")))]
fn open_window(puzzle: Option<OsString>) -> Result<(), Stop> {
    crate::app::launch::desktop::run(puzzle).map_err(|error| error.to_string().into())
}

#[cfg(any(not(library_has_window), target_os = "android"))]
fn open_window(_puzzle: Option<OsString>) -> Result<(), Stop> {
    Err("this build has no window; `fairgrid generate` and `fairgrid solve` work without one".into())
}
