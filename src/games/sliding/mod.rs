//! Sliding puzzles: rules, generator, solver and coach.

mod board;
mod coach;
mod conflicts;
mod exact;
mod generator;
mod patterns;
mod plan;
mod puzzle;
mod rules;
mod short;
mod solver;
mod tiles;

#[cfg(test)]
mod tests;

pub use coach::Saying;
pub use generator::{Deal, GenerateError, generate, shuffle};
pub use patterns::Tables;
pub use plan::{Advice, NextSlide, Planner};
pub use puzzle::{Difficulty, Par, Puzzle, Solution};
pub use rules::{Move, Run, Sliding};
#[cfg(any(test, feature = "internals"))]
pub use solver::{Budget, solve_within};
pub use solver::{SolveError, solve};
pub use tiles::{GAP, SIDES, Tiles, TilesError, Unsolvable, check_size};
