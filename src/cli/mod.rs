//! The command line.

mod answer;
mod arguments;
mod console;
mod drawing;
mod generate;
mod solve;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};
use console::{Console, OutputError};

/// What ends a command early. It is only ever printed.
type Stop = Box<dyn std::error::Error>;

const BAD_INPUT: u8 = 1;
const WRONG_USAGE: u8 = 2;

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
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        // Help and the version arrive this way too.
        Err(error) => {
            error.print().ok();
            return if error.use_stderr() { WRONG_USAGE.into() } else { ExitCode::SUCCESS };
        }
    };
    let mut console = Console::default();
    let outcome = match arguments.command {
        Some(Command::Generate { game }) => generate::run(&game, &mut console),
        Some(Command::Solve(request)) => solve::run(&request, &mut console),
        None => open_window(arguments.puzzle),
    };
    if let Err(stop) = outcome {
        // A reader that has seen enough, such as `head`, is no failure.
        if stop.downcast_ref().is_none_or(|OutputError(error)| error.kind() != ErrorKind::BrokenPipe) {
            console.fail(stop);
        }
    }
    if console.has_failed() { BAD_INPUT.into() } else { ExitCode::SUCCESS }
}

/// The commands and options, for making the manual page and the shells' completions.
#[cfg(feature = "internals")]
pub fn definition() -> clap::Command {
    <Arguments as clap::CommandFactory>::command()
}

#[cfg(all(library_has_window, not(target_os = "android")))]
fn open_window(puzzle: Option<OsString>) -> Result<(), Stop> {
    crate::app::launch::desktop::run(puzzle).map_err(|error| error.to_string().into())
}

#[cfg(any(not(library_has_window), target_os = "android"))]
fn open_window(_puzzle: Option<OsString>) -> Result<(), Stop> {
    Err("this build has no window; `fairgrid generate` and `fairgrid solve` work without one".into())
}
