//! Nonograms: rules, generator, solver and coach.

mod bitmap;
mod board;
mod clues;
mod coach;
mod draft;
pub mod gallery;
mod game;
mod generator;
mod grade;
mod line;
mod puzzle;
mod shades;
mod solver;
mod stroke;
mod word;

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use bitmap::Bitmap;
pub use clues::{Clues, CluesError, Line};
pub use coach::{Phrase, Saying, Stage, Task};
pub use draft::GenerateError;
pub use game::{Nonogram, Rules, USUAL_LIVES};
pub use generator::generate;
pub use puzzle::{Credits, Difficulty, Puzzle, Verdict};
pub use shades::{Traced, default_threshold, from_shades, threshold_shades};
pub use solver::{Budget, Solved, complete, solve};
pub use stroke::{Mark, Move, Tool};

/// The longest side of any nonogram.
pub const MAX_SIDE: usize = 120;
/// The sides of a random puzzle, and of one made from a photo.
pub const GENERATED_SIDES: RangeInclusive<usize> = 2..=50;
