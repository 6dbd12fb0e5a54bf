//! Puzzle codes and files, one file a format.

mod code;
mod detect;
mod encoding;
mod error;
mod grid;
mod json;
mod link;
mod list;
mod mbf;
mod metasweeper;
mod mine;
mod moves;
mod nonogram;
mod replay;
mod sav;
mod text;

#[cfg(test)]
pub mod tests;

pub use code::{mines_code, nonogram_code, sliding_code};
pub use detect::Format;
pub use error::{Cause, Doubt, Meaning, Part, ReadError, Reading, Token, Unplayable};
pub use mbf::write_mbf;
pub use nonogram::NonogramFormat;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use text::side as read_side;

use std::io::{self, Read};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::games::mines::{self, Board, Position, Recording};
use crate::games::nonogram::{Clues, Credits};
use crate::games::sliding::Tiles;
use crate::grid::{Cell, Size};
use detect::{Contents, Detected};
use text::Lines;

pub const MAX_FILE_MEGABYTES: usize = 16;
pub const MAX_FILE_BYTES: usize = MAX_FILE_MEGABYTES << 20;

/// More than any one code, link, grid or JSON text needs. These are held in memory many times over.
const LONGEST_PUZZLE_BYTES: usize = 1 << 20;
const MINES_SIDES: RangeInclusive<usize> = mines::MIN_SIDE..=mines::MAX_SIDE;
const NONOGRAM_SIDES: RangeInclusive<usize> = 1..=crate::games::nonogram::MAX_SIDE;

/// Well formed, but not yet judged: it may have no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Puzzle {
    Mines(Board),
    MinesPosition(Position),
    Nonogram {
        clues: Clues,
        credits: Credits,
        /// Cells that are known from the start, and whether each is filled.
        given: Vec<(Cell, bool)>,
    },
    Sliding(Tiles),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where the puzzle starts, counting from 1. `None` in a format that holds only one.
    pub line: Option<usize>,
    pub puzzle: Puzzle,
    /// Set when moves stated no size, so that the smallest square that holds them was taken.
    pub sized_by_moves: Option<MovesAs>,
    /// Of a replay, the game that was played on the puzzle.
    pub recording: Option<Box<Recording>>,
}

/// Whether moves lead away from the solved board, or to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovesAs {
    Scramble,
    Solution,
}

/// The puzzles of one input, in order. They are read on demand, so a long list costs only its text.
pub struct Entries {
    /// What the input was read as, if it was like anything.
    pub format: Option<Format>,
    text: String,
    unread_bytes: usize,
    next_line: usize,
    contents: Option<Contents>,
    has_yielded: bool,
}

/// Every puzzle in a file, each read or refused by itself. There is always at least one item.
///
/// The name only settles what the content leaves open.
pub fn read(bytes: &[u8], name: Option<&str>) -> Entries {
    let Detected { format, contents, text } = detect::contents(bytes, name.unwrap_or_default());
    Entries {
        format,
        unread_bytes: text.len(),
        text,
        next_line: 1,
        contents: Some(contents),
        has_yielded: false,
    }
}

/// The first puzzle in a file that can be read, or else the first error.
#[cfg(any(test, feature = "internals"))]
pub fn read_first(bytes: &[u8], name: Option<&str>) -> Result<Puzzle, ReadError> {
    read(bytes, name).first_readable().map(|entry| entry.puzzle)
}

/// A pasted code or scramble, or the pasted text of any puzzle file.
pub fn read_pasted(text: &str) -> Result<Puzzle, ReadError> {
    read_pasted_with_format(text).map(|(entry, _)| entry.puzzle)
}

pub fn read_pasted_with_format(text: &str) -> Result<(Entry, Option<Format>), ReadError> {
    let is_one_line = !text.trim_end().contains(['\n', '\r']);
    let mut entries = read(text.as_bytes(), None);
    let entry =
        entries.first_readable().map_err(|error| if is_one_line { error.cause.into() } else { error })?;
    Ok((entry, entries.format))
}

/// Whether a command's argument that names no file was meant as a code or a scramble, valid or not.
pub fn looks_like_code(text: &str) -> bool {
    let is_puzzle = match read_pasted(text).map_err(|error| error.cause) {
        Ok(_) | Err(Cause::Ambiguous(..)) => true,
        Err(Cause::Unrecognised | Cause::Empty) => false,
        Err(_) => text.contains([' ', ',', '{']),
    };
    is_puzzle || list::matches(&encoding::decode(text.as_bytes())) || text.trim().contains('\n')
}

/// The bytes of a file or a stream. It stops one byte past the limit, which [`read`] then refuses.
pub fn load(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Entries {
    fn first_readable(&mut self) -> Result<Entry, ReadError> {
        let first = self.next().unwrap_or(Err(Cause::Empty.into()));
        first.or_else(|error| self.find_map(Result::ok).ok_or(error))
    }
}

impl Iterator for Entries {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let rest = &self.text[self.text.len() - self.unread_bytes..];
        let mut lines = Lines { rest, next_number: self.next_line };
        let (entry, contents) = match self.contents.take()? {
            Contents::One(entry) => return Some(entry),
            Contents::Several(mut puzzles) => {
                let entry = puzzles.next().map(|puzzle| Ok(puzzle?.into()));
                (entry, Contents::Several(puzzles))
            }
            Contents::List(mut list) => (list.read_next(&mut lines), Contents::List(list)),
            Contents::Pack => (nonogram::non::read_next(&mut lines), Contents::Pack),
            Contents::PuzzleSet(mut set) => (set.read_next(&mut lines), Contents::PuzzleSet(set)),
        };
        (self.unread_bytes, self.next_line) = (lines.rest.len(), lines.next_number);
        self.contents = entry.is_some().then_some(contents);
        let is_first = !std::mem::replace(&mut self.has_yielded, true);
        entry.or(is_first.then(|| Err(Cause::Empty.into())))
    }
}

impl Puzzle {
    pub fn size(&self) -> Size {
        match self {
            Self::Mines(board) => board.size(),
            Self::MinesPosition(position) => position.size(),
            Self::Nonogram { clues, .. } => clues.size(),
            Self::Sliding(tiles) => tiles.size(),
        }
    }
}

impl From<Clues> for Puzzle {
    fn from(clues: Clues) -> Self {
        Self::Nonogram { clues, credits: Credits::default(), given: Vec::new() }
    }
}

impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Self {
        Self { line: None, puzzle, sized_by_moves: None, recording: None }
    }
}

impl From<Recording> for Entry {
    fn from(recording: Recording) -> Self {
        let puzzle = Puzzle::Mines(recording.board.clone());
        Self { recording: Some(Box::new(recording)), ..puzzle.into() }
    }
}

impl Entry {
    fn at(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, end)| end.eq_ignore_ascii_case(extension))
}
