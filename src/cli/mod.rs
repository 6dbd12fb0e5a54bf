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
pub type Stop = Box<dyn std::error::Error>;

const BAD_INPUT: u8 = 1;
const WRONG_USAGE: u8 = 2;

pub fn run(open_window: fn(Option<OsString>) -> Result<(), Stop>) -> ExitCode {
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
