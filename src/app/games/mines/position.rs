//! What the player sees of a board, which before the first dig has no mines yet.

use super::setup::MinesChoices;
use crate::app::active_game::state::PlayState;
use crate::app::ui;
use crate::games::mines::{Minesweeper, Tile};
use crate::grid::Cell;

pub type State = PlayState<Minesweeper>;

/// A board whose mines the first dig will lay. Until then its attempt is only a stand-in.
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
}

impl Position<'_> {
    pub fn tile(self, cell: Cell) -> Tile {
        match self.preview {
            Some((held, tile)) if held == cell => tile,
            _ if self.early_flags().contains(&cell) => Tile::Flag,
            _ => self.state.game().tile(cell),
        }
    }

    pub fn mines_left(self) -> i32 {
        self.state.game().mines_left() - self.early_flags().len() as i32
    }

    /// The cell that a ready-made board is fair from, until the first dig.
    pub fn unopened_start(self) -> Option<Cell> {
        let game = self.state.game();
        let is_untouched = self.state.phase() == ui::Phase::Playing && !game.has_open_cells();
        game.board().start().filter(|_| is_untouched)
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
