//! Writes the manual pages and the shells' completions into the folder that it is given.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

/// Games.
const SECTION: &str = "6";

fn main() -> io::Result<()> {
    let folder = std::env::args_os().nth(1).ok_or_else(|| io::Error::other("name a folder to write into"))?;
    let folder = PathBuf::from(folder);
    fs::create_dir_all(&folder)?;
    let mut command = fairgrid::internals::cli::definition();
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut command, "fairgrid", &folder)?;
    }
    let mut command = fairgrid::internals::cli::definition().disable_help_subcommand(true);
    command.build();
    write_pages(&command, &folder)
}

fn write_pages(command: &Command, folder: &Path) -> io::Result<()> {
    let page =
        Man::new(command.clone()).section(SECTION).source(concat!("Fairgrid ", env!("CARGO_PKG_VERSION")));
    page.render(&mut File::create(folder.join(page.get_filename()))?)?;
    command.get_subcommands().try_for_each(|command| write_pages(command, folder))
}
