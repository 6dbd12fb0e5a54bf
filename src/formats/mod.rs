//! Puzzle codes and files, one file a format.

mod code;
mod detect;
mod encoding;
mod error;
mod list;
mod mbf;
mod mine;
mod nonogram;
mod scramble;
mod text;

#[cfg(test)]
mod tests;

pub use code::{mines_code, nonogram_code, sliding_code};
pub use error::{Cause, Part, ReadError, Token};
pub use mbf::write_mbf;
pub use nonogram::NonogramFormat;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use text::side as read_side;

use std::io::{self, Read};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::games::mines::{self, Board, Position};
use crate::games::nonogram::{Clues, Credits};
use crate::games::sliding::Tiles;
use detect::Contents;
use text::Lines;

pub const MAX_FILE_MEGABYTES: usize = 16;
pub const MAX_FILE_BYTES: usize = MAX_FILE_MEGABYTES << 20;

const MINES_SIDES: RangeInclusive<usize> = mines::MIN_SIDE..=mines::MAX_SIDE;
const NONOGRAM_SIDES: RangeInclusive<usize> = 1..=crate::games::nonogram::MAX_SIDE;

/// Well formed, but not yet judged: it may have no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Puzzle {
    Mines(Board),
    MinesPosition(Position),
    Nonogram { clues: Clues, credits: Credits },
    Sliding(Tiles),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where the puzzle starts, counting from 1. `None` in a format that holds only one.
    pub line: Option<usize>,
    pub puzzle: Puzzle,
}

/// The puzzles of one input, in order. They are read on demand, so a long list costs only its text.
pub struct Entries {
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
    let name = name.unwrap_or_default();
    let binary = |puzzle: Result<Puzzle, Cause>| {
        Contents::One(puzzle.map(|puzzle| Entry { line: None, puzzle }).map_err(ReadError::from))
    };
    let mut text = String::new();
    let contents = if bytes.len() > MAX_FILE_BYTES {
        binary(Err(Cause::TooLarge))
    } else if mbf::matches(bytes) {
        binary(mbf::read(bytes).map(Puzzle::Mines))
    } else {
        text = encoding::decode(bytes);
        // Zeros mean a binary file, UTF-32 or unmarked UTF-16. Any large binary file has lines that look
        // like scrambles.
        let contents = if text.contains('\0') {
            binary(Err(Cause::Unrecognised))
        } else {
            detect::contents(&text, name)
        };
        match contents {
            Contents::One(Err(_)) if has_extension(name, "mbf") && !bytes.is_empty() => {
                binary(mbf::read(bytes).map(Puzzle::Mines))
            }
            contents => contents,
        }
    };
    Entries { unread_bytes: text.len(), text, next_line: 1, contents: Some(contents), has_yielded: false }
}

/// The first puzzle in a file that can be read, or else the first error.
pub fn read_first(bytes: &[u8], name: Option<&str>) -> Result<Puzzle, ReadError> {
    let mut entries = read(bytes, name);
    let first = entries.next().unwrap_or(Err(Cause::Empty.into()));
    first.or_else(|error| entries.find_map(Result::ok).ok_or(error)).map(|entry| entry.puzzle)
}

/// A pasted code or scramble, or the pasted text of any puzzle file.
pub fn read_pasted(text: &str) -> Result<Puzzle, ReadError> {
    let is_one_line = !text.trim_end().contains(['\n', '\r']);
    read_first(text.as_bytes(), None).map_err(|error| if is_one_line { error.cause.into() } else { error })
}

/// Whether a command's argument that names no file was meant as a code or a scramble, valid or not.
pub fn looks_like_code(text: &str) -> bool {
    list::matches(&encoding::decode(text.as_bytes()))
        || text.trim().contains('\n')
        || read_pasted(text).is_ok()
}

/// The bytes of a file or a stream. It stops one byte past the limit, which [`read`] then refuses.
pub fn load(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Iterator for Entries {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let rest = &self.text[self.text.len() - self.unread_bytes..];
        let mut lines = Lines { rest, next_number: self.next_line };
        let (entry, contents) = match self.contents.take()? {
            Contents::One(entry) => return Some(entry),
            Contents::List => (list::read_next(&mut lines), Contents::List),
            Contents::PuzzleSet(mut set) => (set.read_next(&mut lines), Contents::PuzzleSet(set)),
        };
        (self.unread_bytes, self.next_line) = (lines.rest.len(), lines.next_number);
        self.contents = entry.is_some().then_some(contents);
        let is_first = !std::mem::replace(&mut self.has_yielded, true);
        entry.or(is_first.then(|| Err(Cause::Empty.into())))
    }
}

impl From<Clues> for Puzzle {
    fn from(clues: Clues) -> Self {
        Self::Nonogram { clues, credits: Credits::default() }
    }
}

fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, end)| end.eq_ignore_ascii_case(extension))
}
