mod clues;
mod colour;
mod drills;
mod editing;
mod faults;
mod gallery;
mod generator;
mod hints;
mod oracle;
mod published;
mod rules;
mod shades;
mod solver;
mod steps;
mod trials;

use crate::control::Control;
use crate::games::coach::{Coached, Deduction, Technique};
use crate::games::nonogram::{Bitmap, Budget, Clues, Credits, Nonogram, Puzzle, Rules, Solved, solve};
use crate::grid::Size;
use crate::random::Random;

const RELAXED: Rules = Rules { lives: None, auto_cross: false };
const COLOUR_TECHNIQUES: [Technique; 2] = [Technique::ColoursTouch, Technique::ColourCrossing];

fn next_hint(game: &Nonogram) -> Option<Deduction<Nonogram>> {
    Nonogram::deduce(&game.coach_position(), &Control::default()).unwrap()
}

/// Rows are split by `/`.
fn bitmap(rows: &str) -> Bitmap {
    Bitmap::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap()
}

fn noise(size: Size, percent_filled: usize, random: &mut Random) -> Bitmap {
    Bitmap::from_fn(size, |_| random.chance(percent_filled, 100))
}

fn imported(picture: &Bitmap) -> Puzzle {
    Puzzle::from_clues(Clues::of(picture), Credits::default(), &Control::default()).unwrap()
}

fn cancelled() -> Control {
    let control = Control::default();
    control.cancel();
    control
}

/// Solves, and checks the solutions that come back against the clues.
fn solved(clues: &Clues) -> Solved {
    let solved = solve(clues, Budget::DEFAULT, &Control::default()).unwrap();
    for solution in solved.solution.iter().chain(&solved.other_solution) {
        assert!(oracle::satisfies(solution, clues), "{solution}\ndoes not match {clues:?}");
    }
    assert!(solved.solution.is_none() || solved.solution != solved.other_solution);
    solved
}
