//! Sliding puzzles: rules, generator, solver and hints.

mod puzzle;
mod rules;
mod tiles;

pub use puzzle::{Difficulty, Par, Puzzle, Solution};
pub use rules::{Move, Run, Sliding, Undo};
pub use tiles::{GAP, SIDES, Tiles, TilesError, Unsolvable, check_size};
