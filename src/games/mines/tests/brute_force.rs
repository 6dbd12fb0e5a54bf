//! Answers found by trying every layout, which share no code with the solver.

use super::{deal, partly_open, spec};
use crate::games::mines::{Board, Mode, Position, Seen};
use crate::grid::Cell;
use crate::random::Random;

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
pub fn small_position(random: &mut Random) -> (Board, Position) {
    let board = deal(spec(5 + random.below(2), 5, 2 + random.below(7)), Mode::Classic, random);
    let mut clear: Vec<Cell> = board.size().cells().filter(|&cell| !board.is_mine(cell)).collect();
    random.shuffle(&mut clear);
    // Covered cells that lie together make for harder positions than scattered ones.
    if random.chance(3, 4) {
        clear.sort_by_cached_key(|cell| cell.x + random.below(2));
    }
    clear.truncate(4 + random.below(12 - board.mine_count()));
    let position = partly_open(&board, |cell| !clear.contains(&cell));
    (board, position)
}
