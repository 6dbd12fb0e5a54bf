//! How promising a position looks to the beam search. Lower is better.
//!
//! Squared distance makes far tiles move first, so that the gap need not cross the board again for
//! them. The weights were fitted on random positions.

use super::super::board::Board;
use crate::grid::{Cell, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    TopRow,
    Everything,
}

/// The cells of the goal's tiles that are not home yet, one bit each.
pub type Strays = u128;

/// What a tile costs.
#[derive(Clone, Copy)]
struct Weights {
    /// For each step from home.
    step: i32,
    /// For the square of the straight line home.
    square: i32,
    /// For each tile that it has to get round in its home row or column.
    conflict: i32,
}

const IN_TOP_ROW: Weights = Weights { step: 24, square: 14, conflict: 80 };
const BELOW_TOP_ROW: Weights = Weights { step: 4, square: 7, conflict: 42 };
const IN_EVERYTHING: Weights = Weights { step: 3, square: 5, conflict: 42 };
/// For each step from the gap to the top row's first and last stray tiles.
const PULL: i32 = 12;

pub struct Scorer {
    pub goal: Goal,
    size: Size,
    cells: Vec<Cell>,
    /// The goal's tiles are those with homes before this cell.
    wanted: usize,
    /// By home, then by cell.
    costs: Vec<i32>,
    /// By cell and cell.
    distances: Vec<u8>,
}

impl Goal {
    fn weights(self, home: Cell) -> Weights {
        match self {
            Self::TopRow if home.y == 0 => IN_TOP_ROW,
            Self::TopRow => BELOW_TOP_ROW,
            Self::Everything => IN_EVERYTHING,
        }
    }
}

impl Scorer {
    pub fn new(size: Size, goal: Goal) -> Self {
        let pairs = || size.cells().flat_map(|home| size.cells().map(move |cell| (home, cell)));
        let cost = |(home, cell): (Cell, Cell)| {
            let Weights { step, square, .. } = goal.weights(home);
            let (across, down) = (home.x.abs_diff(cell.x) as i32, home.y.abs_diff(cell.y) as i32);
            step * (across + down) + square * (across * across + down * down)
        };
        Self {
            goal,
            size,
            cells: size.cells().collect(),
            wanted: if goal == Goal::TopRow { size.width } else { size.area() },
            costs: pairs().map(cost).collect(),
            distances: pairs().map(|(from, to)| from.steps_to(to) as u8).collect(),
        }
    }

    pub fn strays(&self, board: &Board) -> Strays {
        board.tiles().map(|(cell, home)| self.stray(home, cell)).sum()
    }

    #[inline(always)]
    pub fn strays_after(&self, strays: Strays, home: usize, from: usize, to: usize) -> Strays {
        if home < self.wanted { strays & !(1 << from) | self.stray(home, to) } else { strays }
    }

    #[inline(always)]
    pub fn in_top_row(&self, home: usize) -> bool {
        home < self.size.width
    }

    /// What sliding the tile in `from` to `to` adds to the score.
    #[inline(always)]
    pub fn change(&self, homes: &[u8], from: usize, to: usize) -> i32 {
        let tile = usize::from(homes[from]);
        let (home, old, new) = (self.cells[tile], self.cells[from], self.cells[to]);
        let costs = tile * self.cells.len();
        let change = self.costs[costs + to] - self.costs[costs + from];

        // Conflicts change only in a home line that the tile enters or leaves.
        let Size { width, height } = self.size;
        let home_at = |cell: usize| self.cells[usize::from(homes[cell])];
        let (conflicts, enters, weights) = if old.x == new.x && (home.y == old.y || home.y == new.y) {
            let conflicts = count_conflicts(width, home, old.x, |x| home_at(home.y * width + x));
            (conflicts, home.y == new.y, self.goal.weights(home))
        } else if old.y == new.y && (home.x == old.x || home.x == new.x) {
            let column = |y| home_at(y * width + home.x).transposed();
            let conflicts = count_conflicts(height, home.transposed(), old.y, column);
            // Both tiles of a pair must weigh it alike, and only one can be the top row's.
            (conflicts, home.x == new.x, self.goal.weights(Cell::new(home.x, 1)))
        } else {
            return change;
        };
        change + weights.conflict * if enters { conflicts } else { -conflicts }
    }

    /// Draws the gap towards the top row's tiles, which it would otherwise find only by chance.
    #[inline(always)]
    pub fn pull(&self, strays: Strays, gap: usize) -> i32 {
        if self.goal == Goal::Everything || strays == 0 {
            return 0;
        }
        let distance = |cell: u32| i32::from(self.distances[gap * self.cells.len() + cell as usize]);
        PULL * (distance(strays.trailing_zeros()) + distance(strays.ilog2()))
    }

    #[inline(always)]
    fn stray(&self, home: usize, cell: usize) -> Strays {
        Strays::from(home < self.wanted && home != cell) << cell
    }
}

/// How many tiles of its home row lie on the wrong side of a tile at `place`.
#[inline(always)]
fn count_conflicts(length: usize, home: Cell, place: usize, home_at: impl Fn(usize) -> Cell) -> i32 {
    let mut conflicts = 0;
    for x in 0..length {
        let other = home_at(x);
        conflicts += i32::from((x != place) & (other.y == home.y) & ((x < place) != (other.x < home.x)));
    }
    conflicts
}
