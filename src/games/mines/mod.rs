//! Minesweeper: rules, generator, solver and hints.

mod bbbv;
mod board;
mod game;
mod generator;
mod hint;
mod odds;
mod position;
mod solver;
mod spec;
mod tutor;
mod verdict;

#[cfg(test)]
mod tests;

pub use board::{Board, BoardError};
pub use game::{Mark, Minesweeper, Move, Tile};
pub use generator::{GenerateError, generate};
pub use hint::{Action, Hint, Proof, Reason, hint};
pub use odds::{Probabilities, is_no_guess, probabilities};
pub use position::{Position, PositionError, Seen};
pub use solver::SolveError;
pub use spec::{MAX_SIDE, MIN_SIDE, Mode, Preset, Spec, SpecError};
pub use verdict::{Verdict, verdict};
