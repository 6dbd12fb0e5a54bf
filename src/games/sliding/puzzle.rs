//! A solvable position, with what is known about its distance from the goal.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::tiles::{Tiles, Unsolvable};
use crate::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The way each single tile goes.
    pub moves: Vec<Direction>,
    /// True only if no shorter solution exists.
    pub optimal: bool,
}

/// The length of the best solution known, in single tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    pub moves: usize,
    /// Proved best.
    pub optimal: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Puzzle {
    tiles: Tiles,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<Par>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
}

#[derive(Deserialize)]
struct Unchecked {
    tiles: Tiles,
    par: Option<Par>,
    difficulty: Option<Difficulty>,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

impl Solution {
    pub fn par(&self) -> Par {
        Par { moves: self.moves.len(), optimal: self.optimal }
    }
}

impl Puzzle {
    pub fn new(tiles: Tiles) -> Result<Self, Unsolvable> {
        tiles.check_solvable()?;
        Ok(Self { tiles, par: None, difficulty: None })
    }

    pub fn with_par(self, par: Par) -> Self {
        Self { par: Some(par), ..self }
    }

    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    pub fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    pub fn par(&self) -> Option<Par> {
        self.par
    }

    /// `None` for a puzzle that was imported rather than dealt.
    #[cfg(test)]
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = Unsolvable;

    fn try_from(Unchecked { tiles, par, difficulty }: Unchecked) -> Result<Self, Unsolvable> {
        Ok(Self { par, difficulty, ..Self::new(tiles)? })
    }
}
