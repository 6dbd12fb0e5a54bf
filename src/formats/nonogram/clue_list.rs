//! Clues written one a line, where a blank line may be an empty clue or mere spacing.

use crate::formats::NONOGRAM_SIDES;
use crate::formats::error::{Cause, Part, ReadError, Token};
use crate::formats::text::{Lines, check_side, is_number, join, number, words};
use crate::games::nonogram::{self, Clues, CluesError, Colour, Ink};
use crate::grid::Size;

/// The runs of one row or column, and the line of the file that gave them.
#[derive(Clone)]
pub(super) struct Clue<K = Option<char>> {
    pub line: usize,
    pub runs: Vec<Run<K>>,
}

/// The key stands for a colour. In most formats it is a character after the number.
#[derive(Clone, Copy)]
pub(super) struct Run<K> {
    pub length: usize,
    pub key: K,
}

/// A stretch of a file that holds nothing but clues.
#[derive(Clone)]
pub(super) struct ClueList<'a> {
    pub lines: Lines<'a>,
    pub part: Part,
    /// The line that announced the list, which is blamed for a wrong count.
    pub heading: usize,
    pub ends_file: bool,
    /// Whether a character may follow a number, to give its colour.
    pub is_key: fn(char) -> bool,
}

impl ClueList<'_> {
    /// How many lines are not blank.
    pub fn written(&self) -> usize {
        self.lines.clone().filter(|line| line.has_content()).count()
    }

    /// How many lines there are, blank ones included.
    pub fn length(&self) -> usize {
        self.lines.clone().filter(|line| !line.is_comment()).count()
    }

    /// How many lines there are up to the last that is not blank.
    pub fn trimmed_length(&self) -> usize {
        let lines = self.lines.clone().filter(|line| !line.is_comment()).enumerate();
        lines.filter(|(_, line)| !line.is_blank()).last().map_or(0, |(index, _)| index + 1)
    }

    /// Whether an empty clue is written `0` here, which leaves blank lines no meaning.
    pub fn writes_zero(&self) -> bool {
        self.lines.clone().any(|line| words(line.text).eq(["0"]))
    }

    /// Reads a list whose length was not declared but counted.
    pub fn read_counted(&self, count: usize) -> Result<Vec<Clue>, ReadError> {
        self.read(check_side(count, NONOGRAM_SIDES).map_err(|cause| cause.at(self.heading))?)
    }

    /// Blank lines count as empty clues only when there are too few clues without them.
    pub fn read(&self, expected: usize) -> Result<Vec<Clue>, ReadError> {
        let written = self.written();
        if written > expected {
            // A stray line is a likelier fault than the declared size.
            let mut lines = self.lines.clone().filter(|line| line.has_content()).take(2 * expected);
            lines.try_for_each(|line| {
                self.read_runs(line.text).map(drop).map_err(|cause| cause.at(line.number))
            })?;
            return Err(self.miscount(expected, written));
        }
        let lines =
            self.lines.clone().filter(|line| line.has_content() || written < expected && line.is_blank());
        let mut clues = Vec::with_capacity(expected);
        for line in lines.take(expected) {
            clues.push(Clue {
                line: line.number,
                runs: self.read_runs(line.text).map_err(|cause| cause.at(line.number))?,
            });
        }
        let length = if written < expected { self.trimmed_length() } else { written };
        if length > expected {
            return Err(self.miscount(expected, length));
        }
        // A blank last line vanishes with the file's last line end.
        if self.ends_file && clues.len() + 1 == expected {
            clues.push(Clue { line: self.heading, runs: Vec::new() });
        }
        if clues.len() == expected { Ok(clues) } else { Err(self.miscount(expected, clues.len())) }
    }

    pub fn miscount(&self, expected: usize, found: usize) -> ReadError {
        Cause::Count { part: self.part, expected, found }.at(self.heading)
    }

    fn read_runs(&self, text: &str) -> Result<Vec<Run<Option<char>>>, Cause> {
        let read = |word: &str| {
            let digits = word.strip_suffix(self.is_key).filter(|digits| is_number(digits)).unwrap_or(word);
            Ok(Run { length: number(digits)?, key: word[digits.len()..].chars().next() })
        };
        words(text).map(read).collect()
    }
}

/// Whether any run has a key. A colour puzzle has two at least, so one alone is a slip of the finger.
pub(super) fn is_coloured(rows: &[Clue], columns: &[Clue]) -> Result<bool, ReadError> {
    let mut keyed = rows
        .iter()
        .chain(columns)
        .flat_map(|clue| clue.runs.iter().filter_map(|run| Some((clue.line, run.length, run.key?))));
    match (keyed.next(), keyed.next()) {
        (Some((line, length, key)), None) => {
            Err(Cause::unexpected(Token::Number, &format!("{length}{key}")).at(line))
        }
        (first, _) => Ok(first.is_some()),
    }
}

/// In black and white, whatever the keys.
pub(super) fn assemble<K>(rows: Vec<Clue<K>>, columns: Vec<Clue<K>>) -> Result<Clues, ReadError> {
    assemble_with(rows, columns, Vec::new(), |_| Ink::FIRST)
}

/// Checks the clues together, and blames a clue that does not fit on its own line.
pub(super) fn assemble_with<K>(
    rows: Vec<Clue<K>>,
    columns: Vec<Clue<K>>,
    palette: Vec<Colour>,
    ink_of: impl Fn(K) -> Ink,
) -> Result<Clues, ReadError> {
    let inked = |run: Run<K>| (run.length, ink_of(run.key));
    let split = |clues: Vec<Clue<K>>| {
        clues
            .into_iter()
            .map(|clue| (clue.line, clue.runs.into_iter().map(&inked)))
            .unzip::<_, _, Vec<_>, Vec<_>>()
    };
    let ((row_lines, rows), (column_lines, columns)) = (split(rows), split(columns));
    Clues::coloured(rows, columns, palette).map_err(|error| {
        let line = match error {
            CluesError::DoesNotFit { line: nonogram::Line::Row(y), .. } => Some(row_lines[y]),
            CluesError::DoesNotFit { line: nonogram::Line::Column(x), .. } => Some(column_lines[x]),
            _ => row_lines.first().min(column_lines.first()).copied(),
        };
        ReadError { line, cause: error.into() }
    })
}

/// A line's runs. In colour, each ends in its ink's letter.
pub(in crate::formats) fn write_clue(clues: &Clues, line: nonogram::Line, separator: &str) -> String {
    let run = |(index, run): (usize, &u8)| match clues.palette() {
        [] => run.to_string(),
        _ => format!("{run}{}", clues.ink(line, index).letter()),
    };
    join(clues.runs(line).iter().enumerate().map(run), separator)
}

/// The rows and the columns: one clue a line, each with its line end.
pub(super) fn write(clues: &Clues, separator: &str, empty: &str) -> (String, String) {
    let write = |line| {
        (if clues.runs(line).is_empty() { empty.to_owned() } else { write_clue(clues, line, separator) })
            + "\n"
    };
    let Size { width, height } = clues.size();
    (
        (0..height).map(nonogram::Line::Row).map(write).collect(),
        (0..width).map(nonogram::Line::Column).map(write).collect(),
    )
}
