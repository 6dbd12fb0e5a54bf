//! Greedy ZiNi: an estimate of the fewest clicks that clear a known board, with flags and chords.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bbbv::Units;
use super::{Board, Mark, Minesweeper, Move, Tile};
use crate::games::Game;
use crate::grid::Cell;

struct Clicker {
    game: Minesweeper,
    units: Units,
    /// Chords by their premiums, some of them out of date. Ties go column by column.
    chords: BinaryHeap<(usize, Reverse<Cell>)>,
    clicks: usize,
}

/// Chords where that saves the most clicks. Where every chord would cost some, digs the next unit.
pub fn zini(board: &Board) -> usize {
    let size = board.size();
    let game = Minesweeper::start(board, &());
    let mut clicker = Clicker { game, units: Units::of(board), chords: BinaryHeap::new(), clicks: 0 };
    size.cells().for_each(|cell| clicker.weigh(cell));
    let mut by_columns = size.transposed().cells().map(Cell::transposed);
    loop {
        if let Some(cell) = clicker.best_chord() {
            clicker.click(Move::Dig(cell));
            for mine in size.neighbours(cell).filter(|&next| board.is_mine(next)) {
                clicker.click(Move::Mark(mine, Mark::Flag));
            }
            clicker.click(Move::Chord(cell));
        } else if let Some(cell) = by_columns.find(|&cell| clicker.covered_unit(cell).is_some()) {
            clicker.click(Move::Dig(cell));
        } else {
            return clicker.clicks;
        }
    }
}

impl Clicker {
    fn is_covered(&self, cell: Cell) -> bool {
        self.game.tile(cell) == Tile::Covered
    }

    fn covered_unit(&self, cell: Cell) -> Option<usize> {
        self.units.of_cell[self.game.board().size().index(cell)].filter(|_| self.is_covered(cell))
    }

    /// The clicks that a chord here saves, or `None` if it costs more than digging its units would.
    fn premium(&self, cell: Cell) -> Option<usize> {
        let board = self.game.board();
        if board.is_mine(cell) {
            return None;
        }
        let (mut units, mut cost) = (Vec::new(), 1 + usize::from(self.is_covered(cell)));
        for near in board.size().neighbours(cell).chain([cell]) {
            units.extend(self.covered_unit(near).filter(|unit| !units.contains(unit)));
            cost += usize::from(board.is_mine(near) && self.is_covered(near));
        }
        units.len().checked_sub(cost)
    }

    fn weigh(&mut self, cell: Cell) {
        if let Some(premium) = self.premium(cell) {
            self.chords.push((premium, Reverse(cell)));
        }
    }

    fn best_chord(&mut self) -> Option<Cell> {
        loop {
            let (premium, Reverse(cell)) = self.chords.pop()?;
            if self.premium(cell) == Some(premium) {
                return Some(cell);
            }
        }
    }

    /// A move that would change nothing is not made.
    fn click(&mut self, step: Move) {
        let Some(undo) = self.game.apply(&step) else { return };
        self.clicks += 1;
        let size = self.game.board().size();
        let mut affected: Vec<Cell> =
            undo.cells().flat_map(|cell| size.neighbours(cell).chain([cell])).collect();
        affected.sort_unstable();
        affected.dedup();
        affected.into_iter().for_each(|cell| self.weigh(cell));
    }
}
