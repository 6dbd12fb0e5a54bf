//! The commands and their options. The doc comments here are the text of `--help`.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::formats::{self, Cause};
use crate::games::{mines, nonogram, sliding};
use crate::grid::{Cell, Size};

const GRADE_NAMES: [&str; 4] = ["easy", "medium", "hard", "expert"];

const EXAMPLES: &str = "\
Examples:
  fairgrid generate mines --size 30x16 --mines 99
  fairgrid generate nonogram --size 15x15 --count 10 | fairgrid solve --json -
  fairgrid solve '1 6 7/4 0 8/3 2 5'

Exit status: 0 with an answer (\"no solution\" is one), 1 for bad input, 2 for wrong usage.
FAIRGRID_DATA_DIR replaces the usual folders for saves, settings and caches.";

/// Fair puzzles: Minesweeper, Nonogram, Numbers and Picture. With no command, opens the window.
#[derive(Parser)]
#[command(name = "fairgrid", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// A puzzle file, a photo or a puzzle code to open in the window
    #[arg(value_name = "FILE | CODE")]
    pub puzzle: Option<OsString>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print new puzzles, one code a line
    Generate {
        #[command(subcommand)]
        game: Game,
    },
    /// Solve puzzle files, codes and scrambles
    Solve(Solve),
}

#[derive(Subcommand)]
pub(super) enum Game {
    /// Minesweeper boards that need no guess
    Mines(Mines),
    /// Nonograms with exactly one solution
    Nonogram(Nonogram),
    /// Sliding puzzles that can be solved
    Sliding(Sliding),
}

#[derive(Args)]
pub(super) struct Mines {
    /// Width and height, each from 5 to 100
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: UncheckedSize,
    /// How many mines to lay
    #[arg(long, value_name = "N")]
    pub mines: usize,
    /// The first cell to dig, counted from 0 at the top left [default: the centre]
    #[arg(long, value_name = "X,Y", value_parser = cell)]
    pub start: Option<Cell>,
    /// Lay the mines at random, so that a guess may be needed
    #[arg(long)]
    pub classic: bool,
    /// How much logic it takes to clear [default: any that needs at most two numbers at once]
    #[arg(long, ignore_case = true, conflicts_with = "classic", value_parser = one_of(&mines::Difficulty::ALL))]
    pub difficulty: Option<mines::Difficulty>,
    #[command(flatten)]
    pub batch: Batch,
}

#[derive(Args)]
pub(super) struct Nonogram {
    /// Width and height, each from 2 to 50
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: UncheckedSize,
    /// How much effort it takes to solve [default: easy]
    #[arg(long, ignore_case = true, value_parser = one_of(&nonogram::Difficulty::ALL))]
    pub difficulty: Option<nonogram::Difficulty>,
    /// How many colours besides the background, from 1 (black and white) to 8
    #[arg(long, alias = "colors", value_name = "N", default_value_t = 1)]
    pub colours: usize,
    /// Trace the middle of this picture: its dark parts, or with --colours its main colours
    #[arg(long, value_name = "FILE")]
    pub picture: Option<PathBuf>,
    #[command(flatten)]
    pub batch: Batch,
}

#[derive(Args)]
pub(super) struct Sliding {
    /// Width and height, each from 2 to 10
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: UncheckedSize,
    /// How far the tiles are from the goal
    #[arg(long, ignore_case = true, default_value = "hard", value_parser = one_of(&sliding::Difficulty::ALL))]
    pub difficulty: sliding::Difficulty,
    #[command(flatten)]
    pub batch: Batch,
}

#[derive(Args)]
pub(super) struct Batch {
    /// How many puzzles to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// Print the same puzzles every time, on any device
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub(super) struct Solve {
    /// Print one JSON object a line in place of drawings
    #[arg(long)]
    pub json: bool,
    /// Puzzle files (such as .non, .xml, .json, .mbf, or one code a line), replays (.avf, .evf, .rmv), codes, or - for standard input
    #[arg(value_name = "FILE | CODE | -", required = true)]
    pub inputs: Vec<OsString>,
}

/// Two numbers of any length. A malformed size is wrong usage, but one past the limit is bad input.
#[derive(Clone)]
pub(super) struct UncheckedSize([String; 2]);

impl UncheckedSize {
    pub fn within(&self, sides: RangeInclusive<usize>) -> Result<Size, Cause> {
        let [width, height] = self.0.each_ref().map(|side| formats::read_side(side, sides.clone()));
        Ok(Size::new(width?, height?))
    }
}

fn size(text: &str) -> Result<UncheckedSize, &'static str> {
    let sides = text.split_once(['x', 'X', '×']).map(|(width, height)| [width.trim(), height.trim()]);
    let is_number = |side: &&str| !side.is_empty() && side.bytes().all(|byte| byte.is_ascii_digit());
    let sides = sides.filter(|sides| sides.iter().all(is_number));
    sides
        .map(|sides| UncheckedSize(sides.map(str::to_owned)))
        .ok_or("expected a width and a height, such as 9x9")
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let cell = text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    cell.map(Cell::from).ok_or("expected a column and a row, such as 4,4")
}

/// Takes one of a game's grades, which are listed from the easiest.
fn one_of<T: Copy + Send + Sync>(grades: &'static [T]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(&GRADE_NAMES[..grades.len()]).map(move |name| {
        grades[GRADE_NAMES.iter().position(|known| known.eq_ignore_ascii_case(&name)).unwrap_or_default()]
    })
}

pub(super) fn grade_name(grade: nonogram::Difficulty) -> &'static str {
    GRADE_NAMES[grade as usize]
}
