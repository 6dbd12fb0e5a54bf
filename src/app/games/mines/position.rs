//! What the player sees of a board, which before the first dig has no mines yet.

use serde::{Deserialize, Serialize};

use super::setup::MinesChoices;
use crate::app::active_game::state::PlayState;
use crate::app::ui;
use crate::games::mines::{Minesweeper, Tile};
use crate::grid::Cell;

pub type State = PlayState<Minesweeper>;

/// A board whose mines the first dig will lay. Until then its attempt is only a stand-in.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Unlaid {
    pub choices: MinesChoices,
    pub flags: Vec<Cell>,
}

#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub state: &'a State,
    pub unlaid: Option<&'a Unlaid>,
    /// Shown under a finger that is holding, but not played yet.
    pub preview: Option<(Cell, Tile)>,
    /// A lost board keeps its secret until asked, since the player may go on.
    pub shows_mines: bool,
}

impl<'a> Position<'a> {
    pub fn new(state: &'a State, unlaid: Option<&'a Unlaid>) -> Self {
        Self { state, unlaid, preview: None, shows_mines: false }
    }

    pub fn tile(self, cell: Cell) -> Tile {
        match self.preview {
            Some((held, tile)) if held == cell => tile,
            _ if self.early_flags().contains(&cell) => Tile::Flag,
            _ if self.shows_mines => self.state.game().tile(cell),
            _ => self.state.game().played_tile(cell),
        }
    }

    pub fn mines_left(self) -> i32 {
        self.state.game().mines_left() - self.early_flags().len() as i32
    }

    /// The cell that a ready-made board is fair from, until it is dug.
    pub fn unopened_start(self) -> Option<Cell> {
        self.state.game().covered_start().filter(|_| self.state.phase() == ui::Phase::Playing)
    }

    /// Where the first dig is sure to be safe, until it is made.
    pub fn safe_opening(self) -> Option<Cell> {
        match self.unlaid {
            Some(unlaid) => Some(unlaid.choices.spec.size().centre()),
            None => self.unopened_start(),
        }
    }

    fn early_flags(&self) -> &[Cell] {
        self.unlaid.map_or(&[], |unlaid| &unlaid.flags)
    }
}
