//! Colour nonograms.

mod coach;
mod generator;
pub mod oracle;
mod rules;
mod solver;
mod steps;

use crate::control::Control;
use crate::games::nonogram::{Bitmap, Difficulty, Puzzle, generate};
use crate::grid::Size;
use crate::random::Random;
use crate::testing::palette;

/// Rows of letters and dots, split by `/`, in three colours.
fn painting(rows: &str) -> Bitmap {
    Bitmap::from_lettered_rows(palette(3), &rows.split('/').collect::<Vec<_>>()).unwrap()
}

fn deal(size: Size, grade: Difficulty, colours: usize, random: &mut Random) -> Puzzle {
    generate(size, grade, colours, random, &Control::default()).unwrap()
}
