//! Minesweeper: rules, generator, solver and hints.

mod bbbv;
mod board;
mod game;
mod position;
mod spec;

pub use board::{Board, BoardError};
pub use game::{Mark, Minesweeper, Move, Tile, Undo};
pub use position::{Position, PositionError, Seen};
pub use spec::{MAX_SIDE, MIN_SIDE, Mode, Preset, Spec, SpecError};
