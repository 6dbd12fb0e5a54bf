//! A picture under repair, whose clues follow each change.

use serde::{Deserialize, Serialize};

use super::board::{Board, Logic};
use super::grade::grade;
use super::word::{Word, runs_of};
use super::{Bitmap, Clues, Difficulty, GENERATED_SIDES, Line};
use crate::control::Cancelled;
use crate::grid::{Cell, Size};

/// A person can follow a what-if this far.
pub(super) const WHAT_IF_SWEEPS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum GenerateError {
    #[error(
        "a generated nonogram has {} to {} cells a side, but this one is {size}",
        GENERATED_SIDES.start(),
        GENERATED_SIDES.end()
    )]
    Size { size: Size },
    #[error("a {size} nonogram needs {} grey levels, but there are {found}", size.area())]
    ShadeCount { size: Size, found: usize },
    #[error("the picture has no dark part at this threshold")]
    Blank,
    #[error("no fair {size} nonogram was found within the budget")]
    BudgetSpent { size: Size },
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

pub(super) fn check_generated_size(size: Size) -> Result<(), GenerateError> {
    let fits = GENERATED_SIDES.contains(&size.width) && GENERATED_SIDES.contains(&size.height);
    if fits { Ok(()) } else { Err(GenerateError::Size { size }) }
}

pub(super) struct Draft {
    size: Size,
    /// The filled cells of each line, in the order of [`Line::all`].
    lines: Vec<u64>,
    logic: Logic<u64>,
}

/// How far line logic got with a draft.
pub(super) struct Review {
    pub board: Board<u64>,
    pub sweeps: usize,
    pub unknown: usize,
}

impl Draft {
    pub fn new(picture: &Bitmap) -> Self {
        let size = picture.size();
        let lines = Line::all(size).map(|line| picture.bits(line) as u64).collect();
        Self { size, lines, logic: Logic::new(&Clues::of(picture)) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> bool {
        self.lines[cell.y].has(cell.x)
    }

    /// The bits of each row, and of each column.
    pub fn rows_and_columns(&self) -> (&[u64], &[u64]) {
        self.lines.split_at(self.size.height)
    }

    pub fn filled_count(&self) -> usize {
        self.rows_and_columns().0.iter().map(|row| row.count()).sum()
    }

    /// How many of the four cells beside this one are like it. Beyond the edge, all is empty.
    pub fn alike_beside(&self, cell: Cell) -> usize {
        let beside = |line: u64, place: usize| (line & (0b101 << place) >> 1).count();
        let filled =
            beside(self.lines[cell.y], cell.x) + beside(self.lines[self.size.height + cell.x], cell.y);
        if self.get(cell) { filled } else { 4 - filled }
    }

    /// By what factor a flip would multiply the ways to place the clues of the cell's two lines.
    pub fn doubt_factor(&self, cell: Cell) -> f64 {
        let factor = |line: u64, place: usize, length: usize| {
            placements(line ^ u64::bit(place), length) as f64 / placements(line, length) as f64
        };
        let (rows, columns) = self.rows_and_columns();
        factor(rows[cell.y], cell.x, self.size.width) * factor(columns[cell.x], cell.y, self.size.height)
    }

    pub fn flip(&mut self, cell: Cell) {
        for (index, place) in [(cell.y, cell.x), (self.size.height + cell.x, cell.y)] {
            self.lines[index] ^= u64::bit(place);
            self.logic.runs[index].clear();
            self.logic.runs[index].extend(runs_of(self.lines[index]));
        }
    }

    pub fn to_bitmap(&self) -> Bitmap {
        Bitmap::from_fn(self.size, |cell| self.get(cell))
    }

    /// Solves the clues from a blank board, for at most `limit` sweeps.
    pub fn review(&mut self, limit: usize) -> Review {
        let mut board = Board::blank(self.size);
        let sweeps = self.logic.sweep(&mut board, limit).expect("a picture fits its own clues");
        Review { unknown: board.unknown_count(), board, sweeps }
    }

    /// The grade, if line logic and a few short what-ifs finish the puzzle. `review` must be of the
    /// draft as it is now, with no limit on its sweeps.
    pub fn fair_grade(&mut self, review: &Review) -> Option<Difficulty> {
        if review.unknown == 0 {
            return Some(grade(review.sweeps, self.size));
        }
        let (mut board, mut trial) = (review.board.clone(), review.board.clone());
        let most_what_ifs = 2 + self.size.area().isqrt() / 5;
        for _ in 0..most_what_ifs {
            let cell = board.unknown_cells().find(|&cell| {
                let wrong = (cell, !self.get(cell));
                self.logic.suppose(&board, wrong, WHAT_IF_SWEEPS, &mut trial).is_err()
            })?;
            board.set(cell, self.get(cell));
            self.logic.settle(&mut board).expect("a picture fits its own clues");
            if board.is_complete() {
                return Some(Difficulty::Expert);
            }
        }
        None
    }
}

/// In how many ways the runs of `line` fit a blank line: each takes one of the spaces around its gaps.
fn placements(line: u64, length: usize) -> u64 {
    let (runs, spaces) = ((line & !(line << 1)).count() as u64, (length + 1 - line.count()) as u64);
    (0..runs).fold(1, |ways, run| ways * (spaces - run) / (run + 1))
}
