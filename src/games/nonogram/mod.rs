//! Nonograms: rules, generator, solver and hints.

mod bitmap;
mod clues;
mod game;
mod line;
mod puzzle;
mod stroke;
mod word;

pub use bitmap::{Bitmap, BitmapError};
pub use clues::{Clues, CluesError, Line, check_size};
pub use game::{Nonogram, Rules, Undo};
pub use puzzle::{Credits, Difficulty, Puzzle, Verdict};
pub use stroke::{Mark, Move, Tool};

/// The longest side of any nonogram.
pub const MAX_SIDE: usize = 120;
