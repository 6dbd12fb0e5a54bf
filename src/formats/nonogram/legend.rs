//! From the keys that a file gives its runs to a palette and its inks.

use super::clue_list::{Clue, Run, assemble_with};
use crate::formats::error::{Cause, ReadError};
use crate::games::nonogram::{Clues, CluesError, Colour, Ink, MAX_COLOURS};

/// Far more than a puzzle can have. It bounds the work on a file that names millions.
pub(super) const MOST_KEYS: usize = 256;

/// Each key and its colour, in the order declared.
pub(super) struct Legend<K>(Vec<(K, Colour)>);

impl<K: Copy + PartialEq> Legend<K> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// A key that is declared again keeps its place.
    pub fn declare(&mut self, key: K, colour: Colour) -> Result<(), Cause> {
        match self.place_of(key) {
            Some(place) => self.0[place].1 = colour,
            None if self.0.len() < MOST_KEYS => self.0.push((key, colour)),
            None => return Err(CluesError::TooManyColours { found: MOST_KEYS + 1 }.into()),
        }
        Ok(())
    }

    pub fn key_of(&self, colour: Colour) -> Option<K> {
        self.0.iter().find(|&&(_, own)| own == colour).map(|&(key, _)| key)
    }

    fn place_of(&self, key: K) -> Option<usize> {
        self.0.iter().position(|&(own, _)| own == key)
    }

    /// A key that was not declared gets its colour from `undeclared`, and follows the others. Colours that
    /// no run has are left out only if there would be too many.
    pub fn assemble(
        mut self,
        rows: Vec<Clue<K>>,
        columns: Vec<Clue<K>>,
        undeclared: impl Fn(K, &Self) -> Result<Colour, Cause>,
    ) -> Result<Clues, ReadError> {
        let mut used = Vec::new();
        for (line, key) in keys(&rows, &columns) {
            if self.place_of(key).is_none() {
                undeclared(key, &self)
                    .and_then(|colour| self.declare(key, colour))
                    .map_err(|cause| cause.at(line))?;
            }
            if !used.contains(&key) {
                used.push(key);
            }
        }
        if used.len() > MAX_COLOURS {
            return Err(Cause::from(CluesError::TooManyColours { found: used.len() }).into());
        }
        if self.0.len() > MAX_COLOURS {
            self.0.retain(|(key, _)| used.contains(key));
        }
        let palette = self.0.iter().map(|&(_, colour)| colour).collect();
        assemble_with(rows, columns, palette, |key| Ink::from_index(self.place_of(key).unwrap_or_default()))
    }
}

/// The key of every run, with the line of the file that it is on.
pub(super) fn keys<'a, K: Copy>(
    rows: &'a [Clue<K>],
    columns: &'a [Clue<K>],
) -> impl Iterator<Item = (usize, K)> {
    rows.iter()
        .chain(columns)
        .flat_map(|clue| clue.runs.iter().filter(|run| run.length > 0).map(|run| (clue.line, run.key)))
}

/// The clues of the rows and of the columns of a rectangle of keys, all from one line of the file.
pub(super) fn clues_of<K: Copy + PartialEq>(rows: &[Vec<Option<K>>], line: usize) -> [Vec<Clue<K>>; 2] {
    let clue = |cells: &[Option<K>]| {
        let run = |alike: &[Option<K>]| Some(Run { length: alike.len(), key: alike[0]? });
        Clue { line, runs: cells.chunk_by(PartialEq::eq).filter_map(run).collect() }
    };
    let column = |x| clue(&rows.iter().map(|row| row[x]).collect::<Vec<_>>());
    [rows.iter().map(|row| clue(row)).collect(), (0..rows[0].len()).map(column).collect()]
}
