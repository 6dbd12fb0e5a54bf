//! 3BV, the usual measure of how much work a board holds.

use super::board::Board;
use crate::grid::Cell;

/// Counts the empty areas that are wholly open, and the open numbers that touch no empty area.
pub(super) fn count(board: &Board, is_open: impl Fn(Cell) -> bool) -> usize {
    let size = board.size();
    let is_empty = |cell| !board.is_mine(cell) && board.number(cell) == 0;
    let mut reached = vec![false; size.area()];
    let mut pending = Vec::new();
    let mut areas = 0;
    for first in size.cells().filter(|&cell| is_empty(cell)) {
        if std::mem::replace(&mut reached[size.index(first)], true) {
            continue;
        }
        let mut is_all_open = true;
        pending.push(first);
        while let Some(cell) = pending.pop() {
            is_all_open &= is_open(cell);
            for next in size.neighbours(cell) {
                if !std::mem::replace(&mut reached[size.index(next)], true) && is_empty(next) {
                    pending.push(next);
                }
            }
        }
        areas += usize::from(is_all_open);
    }
    let is_lone_number = |cell| !reached[size.index(cell)] && !board.is_mine(cell);
    areas + size.cells().filter(|&cell| is_lone_number(cell) && is_open(cell)).count()
}
