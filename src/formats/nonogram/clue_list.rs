//! Clues written one a line, where a blank line may be an empty clue or mere spacing.

use crate::formats::NONOGRAM_SIDES;
use crate::formats::error::{Cause, Part, ReadError};
use crate::formats::text::{Lines, check_side, is_number, join, number, words};
use crate::games::nonogram::{self, Clues, CluesError};

/// The runs of one row or column, and the line of the file that gave them.
#[derive(Clone)]
pub(super) struct Clue {
    pub line: usize,
    pub runs: Vec<usize>,
}

/// A stretch of a file that holds nothing but clues.
#[derive(Clone)]
pub(super) struct ClueList<'a> {
    pub lines: Lines<'a>,
    pub part: Part,
    /// The line that announced the list, which is blamed for a wrong count.
    pub heading: usize,
    pub ends_file: bool,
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
        self.refuse_colour(expected)?;
        let written = self.written();
        if written > expected {
            // A stray line is a likelier fault than the declared size.
            let mut lines = self.lines.clone().filter(|line| line.has_content()).take(2 * expected);
            lines
                .try_for_each(|line| read_runs(line.text).map(drop).map_err(|cause| cause.at(line.number)))?;
            return Err(self.miscount(expected, written));
        }
        let lines =
            self.lines.clone().filter(|line| line.has_content() || written < expected && line.is_blank());
        let mut clues = Vec::with_capacity(expected);
        for line in lines.take(expected) {
            clues.push(Clue {
                line: line.number,
                runs: read_runs(line.text).map_err(|cause| cause.at(line.number))?,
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

    /// Coloured runs are written `3a`. One alone is taken for a slip of the finger.
    fn refuse_colour(&self, clues: usize) -> Result<(), ReadError> {
        let is_coloured =
            |word: &&str| word.strip_suffix(|c: char| c.is_ascii_alphabetic()).is_some_and(is_number);
        let lines = self.lines.clone().filter(|line| line.has_content()).take(clues);
        let mut coloured =
            lines.flat_map(|line| words(line.text).filter(is_coloured).map(move |_| line.number));
        match (coloured.next(), coloured.next()) {
            (Some(line), Some(_)) => Err(Cause::Colour.at(line)),
            _ => Ok(()),
        }
    }
}

fn read_runs(text: &str) -> Result<Vec<usize>, Cause> {
    words(text).map(number).collect()
}

/// Checks the clues together, and blames a clue that does not fit on its own line.
pub(super) fn assemble(rows: Vec<Clue>, columns: Vec<Clue>) -> Result<Clues, ReadError> {
    let split = |clues: Vec<Clue>| {
        clues.into_iter().map(|clue| (clue.line, clue.runs)).unzip::<_, _, Vec<_>, Vec<_>>()
    };
    let ((row_lines, rows), (column_lines, columns)) = (split(rows), split(columns));
    Clues::new(rows, columns).map_err(|error| {
        let line = match error {
            CluesError::DoesNotFit { line: nonogram::Line::Row(y), .. } => Some(row_lines[y]),
            CluesError::DoesNotFit { line: nonogram::Line::Column(x), .. } => Some(column_lines[x]),
            _ => row_lines.first().min(column_lines.first()).copied(),
        };
        ReadError { line, cause: error.into() }
    })
}

/// One clue a line, each with its line end.
pub(super) fn write(clues: &[Vec<u8>], separator: &str, empty: &str) -> String {
    clues
        .iter()
        .map(|runs| if runs.is_empty() { empty.to_owned() } else { join(runs, separator) } + "\n")
        .collect()
}
