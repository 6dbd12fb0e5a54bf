//! Why an input was refused, as data that the window can word in any language.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{MAX_FILE_MEGABYTES, Puzzle};
use crate::games::mines::{BoardError, PositionError};
use crate::games::nonogram::CluesError;
use crate::games::sliding::TilesError;
use crate::grid::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub struct ReadError {
    /// Counts from 1. `None` when no single line is at fault.
    pub line: Option<usize>,
    pub cause: Cause,
}

/// Every `found` text is a short excerpt that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    #[error("there is no puzzle in it")]
    Empty,
    #[error("a puzzle file may be at most {MAX_FILE_MEGABYTES} MB")]
    TooLarge,
    #[error("this is not a puzzle code, a scramble or a puzzle file that Fairgrid knows")]
    Unrecognised,
    #[error("there is no game called `{found}`: the games are mines, nonogram and sliding")]
    UnknownGame { found: String },
    #[error("this is a random seed, not a layout: copy the game ID instead, in Mines after the first click")]
    Seed,
    #[error("the limit for this game is {min} to {max} cells a side, not {found}")]
    Side { found: String, min: usize, max: usize },
    #[error("expected {expected}, found {}", quoted(found))]
    Unexpected { expected: Token, found: String },
    #[error("the number {found} is too large")]
    NumberTooLarge { found: String },
    #[error("expected {expected} {part}, found {found}")]
    Count { part: Part, expected: usize, found: usize },
    #[error("the {0} are missing")]
    Missing(Part),
    #[error("the {0} are given twice")]
    Repeated(Part),
    #[error("the colour `{found}` is not declared")]
    UndeclaredColour { found: String },
    #[error("this puzzle's cells are not square, and only grids of squares can be played")]
    NotSquare,
    #[error("the XML is damaged or cut short")]
    BrokenXml,
    #[error("the {0} data is damaged or cut short")]
    Damaged(Packing),
    #[error("the cell {},{} does not show how many mines touch it", cell.x, cell.y)]
    WrongNumber { cell: Cell },
    #[error("these moves leave the board, which has its gap at the bottom right when solved")]
    MovesOffBoard,
    /// With those of its readings that make a puzzle.
    #[error("{0}")]
    Ambiguous(Doubt, Vec<Reading>),
    #[error(transparent)]
    Replay(#[from] Unplayable),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Clues(#[from] CluesError),
    #[error(transparent)]
    Tiles(#[from] TilesError),
}

/// The two puzzles that a text could mean, and how to say which.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    #[error("this could be a Minesweeper board or a nonogram: put `mines` or `nonogram` on a line above it")]
    Game,
    #[error("the filled cells could be `{}` or `{}`: write them as `#`, and the others as `.`", .0[0], .0[1])]
    Ink([String; 2]),
    #[error("this could be one grid or several: remove the blank lines, or give each grid by itself")]
    Pieces,
    #[error("the first list could be the rows or the columns: name the lists `rows` and `columns`")]
    Order,
    #[error("these tiles could be {} or {}: put the size on a line above them", .0[0], .0[1])]
    Shape([Size; 2]),
    #[error("these moves could be a scramble or a solution: put `scramble` or `solution` before them")]
    Moves,
}

/// One of the puzzles that a text could mean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub meaning: Meaning,
    pub puzzle: Puzzle,
}

/// What tells a reading from the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Meaning {
    MinesBoard,
    Nonogram,
    /// This symbol is a filled cell.
    Ink(String),
    OneGrid,
    /// Counting from 0.
    Piece(usize),
    RowsFirst,
    ColumnsFirst,
    Shape,
    Scramble,
    Solution,
}

/// Why a Minesweeper replay cannot be played back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unplayable {
    #[error("this is a {0} replay, and only .avf, .evf and .rmv replays can be read")]
    Format(Packing),
    #[error("this replay is in version {1} of {0}, which cannot be read")]
    Version(Packing, usize),
    #[error("this replay was played by other rules, such as chords or flags that spread by themselves")]
    Rules,
    #[error("this replay's moves do not lead to its result: it is damaged, or was played by other rules")]
    Result,
}

/// What a puzzle came wrapped in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Packing {
    Gzip,
    Json,
    Link,
    Sav,
    Avf,
    Evf,
    Rmv,
    Mvf,
    Rawvf,
}

/// What should have stood where something else was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Token {
    Number,
    Size,
    StartCell,
    HexDigit,
    /// `0` to `8`, `H` or `F`.
    MinesCell,
    /// Of a picture, which has two.
    Symbol,
    Colour,
    /// What follows `color` in a `.non` file.
    ColourKey,
    /// In a colour nonogram's code.
    ColouredRun,
}

/// What was miscounted, missing or repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Rows,
    Columns,
    /// Rows and columns together.
    Clues,
    Cells,
    HexDigits,
    Bytes,
    Mines,
}

impl Doubt {
    pub(super) fn between(self, readings: impl IntoIterator<Item = (Meaning, Puzzle)>) -> Cause {
        /// More would not be chosen from, and a long text may hold thousands of pieces.
        const MOST_READINGS: usize = 12;
        let readings = readings.into_iter().take(MOST_READINGS);
        Cause::Ambiguous(self, readings.map(|(meaning, puzzle)| Reading { meaning, puzzle }).collect())
    }
}

impl Cause {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }

    pub(super) fn undeclared(colour: impl ToString) -> Self {
        Self::UndeclaredColour { found: excerpt(&colour.to_string()) }
    }

    pub(super) fn unexpected(expected: Token, found: &str) -> Self {
        Self::Unexpected { expected, found: excerpt(found) }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

/// The start of `text`, without the control characters that a terminal would obey.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut characters = text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    let mut start: String = characters.by_ref().take(LONGEST).collect();
    start.extend(characters.next().map(|_| '…'));
    start
}

fn quoted(found: &str) -> String {
    if found.is_empty() { "nothing".to_owned() } else { format!("`{found}`") }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

/// Names that are the same in every language.
impl fmt::Display for Packing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Gzip => "gzip",
            Self::Json => "JSON",
            Self::Link => "URL",
            Self::Sav => ".sav",
            Self::Avf => ".avf",
            Self::Evf => ".evf",
            Self::Rmv => ".rmv",
            Self::Mvf => ".mvf",
            Self::Rawvf => ".rawvf",
        })
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Number => "a whole number",
            Self::Size => "a width and a height",
            Self::StartCell => "a start cell such as 4,4",
            Self::HexDigit => "a hex digit",
            Self::MinesCell => "0 to 8, H or F",
            Self::Symbol => "one of the grid's two symbols",
            Self::Colour => "a colour such as #d1495b",
            Self::ColourKey => "a letter and its colour, such as a #d1495b",
            Self::ColouredRun => "a number and its colour's letter, such as 3a",
        })
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rows => "rows",
            Self::Columns => "columns",
            Self::Clues => "row and column clues",
            Self::Cells => "cells",
            Self::HexDigits => "hex digits",
            Self::Bytes => "bytes",
            Self::Mines => "mines",
        })
    }
}
