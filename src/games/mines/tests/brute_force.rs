//! Answers found by trying every layout, which share no code with the solver.

use proptest::collection::vec;
use proptest::prelude::*;

use super::{any_board, partly_open, spec};
use crate::games::mines::{Board, Mode, Position, Seen};
use crate::grid::Cell;

/// One bit a cell, row by row.
pub type Cells = u64;

pub fn bits(position: &Position, cells: impl IntoIterator<Item = Cell>) -> Cells {
    cells.into_iter().fold(0, |all, cell| all | 1 << position.size().index(cell))
}

pub fn covered(position: &Position) -> Cells {
    bits(position, position.size().cells().filter(|&cell| !position.seen(cell).is_open()))
}

/// The covered cells around an open cell, and its number.
pub fn sum_at(position: &Position, cell: Cell) -> (Cells, u32) {
    let Seen::Open(number) = position.seen(cell) else { panic!("{cell:?} is not a number") };
    (bits(position, position.size().neighbours(cell)) & covered(position), number.into())
}

pub fn numbers(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.seen(cell).is_open()).collect()
}

/// Every way to mine the cells of `sums` that gives each its count.
pub fn layouts_of(sums: &[(Cells, u32)]) -> Vec<Cells> {
    let all = sums.iter().fold(0, |all, sum| all | sum.0);
    let subsets = std::iter::successors(Some(all), |&mines| (mines != 0).then(|| (mines - 1) & all));
    subsets.filter(|mines| sums.iter().all(|&(cells, count)| (mines & cells).count_ones() == count)).collect()
}

pub fn layouts(position: &Position) -> Vec<Cells> {
    let mut sums = vec![(covered(position), position.mine_count() as u32)];
    sums.extend(numbers(position).into_iter().map(|cell| sum_at(position, cell)));
    layouts_of(&sums)
}

pub fn chance(position: &Position, layouts: &[Cells], cell: Cell) -> f64 {
    let bit = bits(position, [cell]);
    layouts.iter().filter(|&layout| layout & bit != 0).count() as f64 / layouts.len() as f64
}

/// A small board with 6 to 15 cells covered, at least one of them safe.
pub fn any_small_position() -> impl Strategy<Value = (Board, Position)> {
    let boards = (5..=6usize, 2..=8usize)
        .prop_flat_map(|(width, mines)| any_board(spec(width, 5, mines), Mode::Classic));
    boards.prop_flat_map(|board| {
        let size = board.size();
        let clear: Vec<Cell> = size.cells().filter(|&cell| !board.is_mine(cell)).collect();
        let ragged_edge = prop::option::weighted(0.75, vec(0..2usize, size.area()));
        let still_covered = 4..16 - board.mine_count();
        (Just(clear).prop_shuffle(), ragged_edge, still_covered).prop_map(move |(mut clear, edge, count)| {
            // Covered cells that lie together make for harder positions than scattered ones.
            if let Some(edge) = edge {
                clear.sort_by_key(|&cell| cell.x + edge[size.index(cell)]);
            }
            clear.truncate(count);
            (board.clone(), partly_open(&board, |cell| !clear.contains(&cell)))
        })
    })
}
