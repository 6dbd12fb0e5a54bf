//! How the player has chosen to work each game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::play::GameKind;

/// In logical pixels.
pub const CELL_SIZES: RangeInclusive<u32> = 16..=96;
pub const TILE_SIZES: RangeInclusive<u32> = 32..=200;

/// A size of none fits the board to the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Controls {
    pub hide_clock: bool,
    pub number_tap: NumberTap,
    pub mines_cell_size: Option<u32>,
    pub nonogram_scheme: NonogramScheme,
    pub tint_by_fringe: bool,
    pub numbers: SlidingControls,
    pub picture: SlidingControls,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SlidingControls {
    pub scheme: SlidingScheme,
    pub tile_size: Option<u32>,
}

/// What a tap on one of Minesweeper's numbers does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NumberTap {
    #[default]
    Digs,
    /// It also flags, where all its covered neighbours must be mines.
    DigsOrFlags,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NonogramScheme {
    /// The pad, where a phone's cells are too small to tap.
    #[default]
    Automatic,
    Direct,
    Pad,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SlidingScheme {
    #[default]
    Click,
    Hover,
}

impl Controls {
    pub fn are_within_limits(&self) -> bool {
        let mut tile_sizes = [self.numbers.tile_size, self.picture.tile_size].into_iter().flatten();
        self.mines_cell_size.is_none_or(|size| CELL_SIZES.contains(&size))
            && tile_sizes.all(|size| TILE_SIZES.contains(&size))
    }

    pub fn sliding(mut self, game: GameKind) -> SlidingControls {
        *self.sliding_mut(game)
    }

    pub fn sliding_mut(&mut self, game: GameKind) -> &mut SlidingControls {
        if game == GameKind::Picture { &mut self.picture } else { &mut self.numbers }
    }
}
