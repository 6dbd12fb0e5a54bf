//! A lower bound that needs no tables: Manhattan distance plus linear conflicts.

use super::board::{Board, MAX_SIDE};
use super::exact::Estimate;
use crate::grid::{Cell, Size};

pub struct Conflicts {
    size: Size,
    cells: Vec<Cell>,
    moves_left: usize,
}

#[derive(Clone, Copy)]
enum Line {
    Row(usize),
    Column(usize),
}

impl Conflicts {
    pub fn new(board: &Board) -> Self {
        let size = board.size;
        let blank = Self { size, cells: size.cells().collect(), moves_left: 0 };
        let lines = (0..size.height).map(Line::Row).chain((0..size.width).map(Line::Column));
        let detours = lines.map(|line| blank.detours(line, |cell| board.homes[cell]));
        let distances = board.tiles().map(|(cell, home)| size.cell(cell).steps_to(size.cell(home)));
        Self { moves_left: distances.chain(detours).sum(), ..blank }
    }

    /// Tiles in their home line cannot pass each other, so all but the longest sequence that is
    /// already in order must step out and back. `home_at` says what lies in each cell.
    fn detours(&self, line: Line, home_at: impl Fn(usize) -> u8) -> usize {
        let Size { width, height } = self.size;
        let (first, stride, length) = match line {
            Line::Row(y) => (y * width, 1, width),
            Line::Column(x) => (x, width, height),
        };
        // Patience sorting, with the top of each pile as one bit.
        let mut tops = 0u16;
        const { assert!(MAX_SIDE < u16::BITS as usize) };
        let mut detours = 0;
        for index in 0..length {
            let home = usize::from(home_at(first + index * stride));
            let place = match (line, self.cells[home]) {
                _ if home == self.cells.len() - 1 => continue,
                (Line::Row(y), home) if home.y == y => home.x,
                (Line::Column(x), home) if home.x == x => home.y,
                _ => continue,
            };
            let higher = tops >> place << place;
            detours += 2 * usize::from(higher != 0);
            tops ^= higher & higher.wrapping_neg() | 1 << place;
        }
        detours
    }
}

impl Estimate for Conflicts {
    type Change = usize;

    fn moves_left(&self) -> usize {
        self.moves_left
    }

    #[inline]
    fn preview(&self, homes: &[u8], from: usize, to: usize) -> (usize, usize) {
        let (home, old, new) = (self.cells[usize::from(homes[from])], self.cells[from], self.cells[to]);
        let mut left = self.moves_left + new.steps_to(home) - old.steps_to(home);
        // Only a home line that the tile enters or leaves can change.
        let crossed = if old.x == new.x {
            (home.y == old.y || home.y == new.y).then_some(Line::Row(home.y))
        } else {
            (home.x == old.x || home.x == new.x).then_some(Line::Column(home.x))
        };
        if let Some(line) = crossed {
            let slid = |cell| homes[if cell == from || cell == to { from + to - cell } else { cell }];
            left = left + self.detours(line, slid) - self.detours(line, |cell| homes[cell]);
        }
        (left, left)
    }

    fn apply(&mut self, moves_left: usize) -> usize {
        std::mem::replace(&mut self.moves_left, moves_left)
    }
}
