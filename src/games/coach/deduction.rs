//! A piece of reasoning, in steps that can be shown on the board.

use serde::{Deserialize, Serialize};

use super::{Coached, Technique};
use crate::grid::Cell;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Deduction<G: Coached> {
    /// None where there is no technique to name, as in mending a mistake.
    pub technique: Option<Technique>,
    /// At least one. The first says where to look and gives nothing away, and the last concludes.
    pub steps: Vec<Step<G::Saying>>,
    /// What carries out the conclusion.
    pub moves: Vec<G::Move>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step<S> {
    pub saying: S,
    /// All that shows on the board during this step. A cell may have several.
    pub signs: Vec<(Cell, Sign)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sign {
    /// What the step reasons from. It is outlined.
    Clue,
    /// A region. It is shaded.
    Shade,
    /// Another region, which is dotted.
    Dots,
    /// What a cell is supposed or found to hold, drawn as a ghost.
    Mine,
    Safe,
    Filled,
    /// In place of `Filled` on a colour nonogram, with the ink's index.
    Ink(u8),
    Crossed,
    /// A cell to act on. It is marked.
    Target,
    /// What is wrong, or cannot be satisfied. It is outlined in red.
    Broken,
    /// A small number in the corner, such as the tile that belongs here.
    Label(u8),
}

impl<S> Step<S> {
    pub fn new(saying: S) -> Self {
        Self { saying, signs: Vec::new() }
    }

    pub fn with(mut self, sign: Sign, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.signs.extend(cells.into_iter().map(|cell| (cell, sign)));
        self
    }

    /// The cells that it has a sign on, the one to act on first.
    pub fn cells_named(&self) -> impl Iterator<Item = Cell> {
        let targets = self.signs.iter().filter(|(_, sign)| *sign == Sign::Target);
        targets.chain(&self.signs).map(|&(cell, _)| cell)
    }

    #[cfg(test)]
    pub fn cells(&self, wanted: Sign) -> Vec<Cell> {
        self.signs.iter().filter(|&&(_, sign)| sign == wanted).map(|&(cell, _)| cell).collect()
    }
}
