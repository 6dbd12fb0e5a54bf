//! A game that was played in another program, and how much of it was luck.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::solver::{Analysis, Knowledge, SolveError, State};
use super::{Board, Minesweeper, Move};
use crate::control::Control;
use crate::games::Game;
use crate::grid::Cell;

/// The budget for one game, in uses of full logic. A real Expert game takes a few dozen at most.
const MOST_ANALYSES: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub board: Board,
    /// Those that changed the board.
    pub moves: Vec<Move>,
    pub timeline: Timeline,
    /// From the first dig.
    pub duration: Duration,
    pub clicks: Clicks,
}

/// When things happened, in milliseconds from the first dig.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    /// Of each move.
    pub move_millis: Vec<u64>,
    pub pointer: Vec<Sighting>,
    /// The side of a cell, in the pixels that the pointer is measured in.
    pub cell_pixels: u8,
}

/// Where the pointer was, from the board's top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub millis: u64,
    pub x: i16,
    pub y: i16,
}

impl Timeline {
    /// Of several in one millisecond, the last stands.
    pub fn sight(&mut self, sighting: Sighting) {
        self.pointer.pop_if(|last| last.millis == sighting.millis);
        self.pointer.push(sighting);
    }

    /// Across and down, in cells.
    pub fn pointer_at(&self, time: Duration) -> Option<[f32; 2]> {
        let seen = self.pointer.partition_point(|sighting| u128::from(sighting.millis) <= time.as_millis());
        let Sighting { x, y, .. } = self.pointer[seen.checked_sub(1)?];
        Some([x, y].map(|pixel| f32::from(pixel) / f32::from(self.cell_pixels.max(1))))
    }
}

/// Wasted ones included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clicks {
    pub left: usize,
    pub right: usize,
    /// Chords.
    pub double: usize,
}

impl Clicks {
    /// With one more, of the kind that makes this move.
    pub fn and(self, step: Move) -> Self {
        match step {
            Move::Dig(_) => Self { left: self.left.saturating_add(1), ..self },
            Move::Mark(..) => Self { right: self.right.saturating_add(1), ..self },
            Move::Chord(_) => Self { double: self.double.saturating_add(1), ..self },
        }
    }

    pub fn total(self) -> usize {
        self.left.saturating_add(self.right).saturating_add(self.double)
    }
}

impl Recording {
    /// The game after its last move.
    pub fn end(&self) -> Minesweeper {
        let mut game = Minesweeper::start(&self.board, &());
        for step in &self.moves {
            game.apply(step);
        }
        game
    }

    /// How many digs and chords, after the first dig, dug a cell that was not provably safe. Flags
    /// prove nothing. `None` if the budget ran out.
    pub fn guesses(&self, control: &Control) -> Result<Option<usize>, SolveError> {
        let (board, size) = (&self.board, self.board.size());
        let mut game = Minesweeper::start(board, &());
        let mut knowledge = Knowledge::new(board.spec());
        let (mut guesses, mut analyses) = (0, 0);
        for step in &self.moves {
            let Some(undo) = game.apply(step) else { continue };
            let dug: Vec<Cell> = match *step {
                Move::Dig(cell) => vec![cell],
                Move::Chord(cell) => {
                    undo.cells().filter(|&opened| size.neighbours(cell).any(|next| next == opened)).collect()
                }
                Move::Mark(..) => continue,
            };
            let is_proved = |knowledge: &Knowledge| {
                dug.iter().all(|&cell| knowledge.state(knowledge.site(cell)) == State::Safe)
            };
            let is_first = knowledge.undecided_count() == size.area();
            knowledge.settle()?;
            if !is_first && !is_proved(&knowledge) {
                let analysis = Analysis::new(knowledge.clone(), control)?;
                analysis.facts().for_each(|fact| knowledge.learn(fact));
                analyses += 1;
                let is_guess = !is_proved(&knowledge);
                if analyses > MOST_ANALYSES || is_guess && !analysis.is_exact() {
                    return Ok(None);
                }
                guesses += usize::from(is_guess);
            }
            for cell in undo.cells().filter(|&cell| !board.is_mine(cell)) {
                knowledge.open(knowledge.site(cell), board.number(cell));
            }
        }
        Ok(Some(guesses))
    }
}
