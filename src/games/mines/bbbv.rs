//! 3BV, the usual measure of how much work a board holds.

use super::board::Board;
use crate::grid::Cell;

/// The units of work: each empty area, and each number that touches none.
pub(super) struct Units {
    /// For each cell, row by row. Mines and the numbers round an empty area belong to none.
    pub of_cell: Vec<Option<usize>>,
    pub count: usize,
}

impl Units {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let is_empty = |cell| !board.is_mine(cell) && board.number(cell) == 0;
        let mut units = Self { of_cell: vec![None; size.area()], count: 0 };
        let mut pending = Vec::new();
        for first in size.cells().filter(|&cell| !board.is_mine(cell)) {
            let is_rim = || !is_empty(first) && size.neighbours(first).any(is_empty);
            if units.of_cell[size.index(first)].is_some() || is_rim() {
                continue;
            }
            pending.push(first);
            while let Some(cell) = pending.pop() {
                if units.of_cell[size.index(cell)].replace(units.count).is_none() {
                    pending.extend(size.neighbours(cell).filter(|&next| is_empty(next)));
                }
            }
            units.count += 1;
        }
        units
    }
}

impl Board {
    /// The 3BV: the fewest digs that clear the board without chording.
    pub fn bbbv(&self) -> usize {
        count(self, |_| true)
    }
}

/// Counts the units that are wholly open.
pub(super) fn count(board: &Board, is_open: impl Fn(Cell) -> bool) -> usize {
    let units = Units::of(board);
    let mut is_done = vec![true; units.count];
    for (cell, unit) in board.size().cells().zip(units.of_cell) {
        if let Some(unit) = unit {
            is_done[unit] &= is_open(cell);
        }
    }
    is_done.into_iter().filter(|&is_done| is_done).count()
}
