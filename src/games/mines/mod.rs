//! Minesweeper: rules, generator, solver and coach.

mod bbbv;
mod board;
mod coach;
mod game;
mod generator;
mod grade;
mod odds;
mod position;
mod recording;
mod solver;
mod spec;
mod verdict;
mod zini;

#[cfg(test)]
mod tests;

pub use board::{Board, BoardError};
pub use coach::{Limit, Saying, Stage, first_dig};
pub use game::{Mark, Minesweeper, Move, Tile};
pub use generator::{GenerateError, generate, generate_graded};
pub use grade::{Difficulty, Grade, grade};
pub use odds::{Odds, Probabilities, percent, probabilities};
pub use position::{Position, PositionError, Seen};
pub use recording::{Clicks, Recording, Sighting, Timeline};
pub use solver::SolveError;
pub use spec::{MAX_SIDE, MIN_SIDE, Mode, Preset, Spec, SpecError};
pub use verdict::{Verdict, explain, verdict};
pub use zini::zini;
