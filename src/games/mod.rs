//! The three engines. Picture is the sliding game with a picture on its tiles.

pub mod coach;
pub mod mines;
pub mod nonogram;
pub mod sliding;

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// A pure state machine over typed moves: it reads no clock, file or random source.
pub trait Game: Sized {
    /// A concrete layout. Deserialising validates it, so a damaged save cannot make a bad one.
    type Puzzle: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// The options that change what a move does.
    type Rules: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// One gesture.
    type Move: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// What takes one move back. Its size follows the move's effect, not the board's.
    type Undo;

    fn start(puzzle: &Self::Puzzle, rules: &Self::Rules) -> Self;

    /// Makes a move, or returns `None` and changes nothing if it is off the board, illegal,
    /// without effect, or comes after the end.
    fn apply(&mut self, step: &Self::Move) -> Option<Self::Undo>;

    /// Takes back the latest move that still stands. Penalties, such as a lost life, stay.
    fn revert(&mut self, undo: Self::Undo);

    /// Lifts the limit that lost the game, and says whether there was one.
    fn forgive(&mut self) -> bool {
        false
    }

    fn status(&self) -> Status;
}
