//! Nonograms: rules, generator, solver and coach.

mod bitmap;
mod board;
mod clues;
mod coach;
mod colour;
mod draft;
pub mod gallery;
mod game;
mod generator;
mod grade;
mod inspect;
mod kind;
mod known;
mod limits;
mod line;
mod line_solver;
mod mend;
mod palettes;
mod puzzle;
mod shades;
mod solver;
mod stroke;
mod trial;
mod verdict;
mod word;

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use bitmap::Bitmap;
pub use clues::Clues;
pub use coach::{Phrase, Saying, Stage, Task};
pub use colour::{Colour, Ink, MAX_COLOURS};
pub use game::{Nonogram, Rules, USUAL_LIVES};
pub use generator::generate;
pub use grade::Difficulty;
pub use inspect::{Inspection, inspect};
pub use limits::{CluesError, GenerateError, check_dealt_colours};
pub use line::Line;
pub use mend::mend;
pub use palettes::{MOST_DEALT_COLOURS, PALETTES};
pub use puzzle::{Credits, Puzzle};
pub use shades::{Traced, default_threshold, from_shades};
pub use solver::{Budget, Solved, complete, solve};
pub use stroke::{Mark, Move, Tool};
pub use trial::Trial;
pub use verdict::Verdict;

/// The longest side of any nonogram.
pub const MAX_SIDE: usize = 120;
/// The sides of a random puzzle, and of one made from a photo.
pub const GENERATED_SIDES: RangeInclusive<usize> = 2..=50;
