//! A picture under repair, whose clues follow each change.

use super::board::{Board, Logic};
use super::colour::Value;
use super::grade::grade;
use super::known::Painted;
use super::word::Word;
use super::{Bitmap, Clues, Colour, Difficulty, Line};
use crate::grid::{Cell, Size};

/// A person can follow a what-if this far.
pub(super) const WHAT_IF_SWEEPS: usize = 6;

pub(super) struct Draft<W, const N: usize> {
    size: Size,
    palette: Vec<Colour>,
    /// In the order of [`Line::all`].
    lines: Vec<Painted<W, N>>,
    logic: Logic<W>,
}

/// How far line logic got with a draft.
pub(super) struct Review<W, const N: usize> {
    pub board: Board<W, N>,
    pub sweeps: usize,
    pub unknown: usize,
}

impl<W: Word, const N: usize> Draft<W, N> {
    pub fn new(picture: &Bitmap) -> Self {
        let (size, palette) = (picture.size(), picture.palette().to_vec());
        let lines = Line::all(size).map(|line| picture.painted(line)).collect();
        Self { size, palette, lines, logic: Logic::new(&Clues::of(picture)) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The lines solved so far.
    pub fn steps(&self) -> u64 {
        self.logic.steps
    }

    pub fn get(&self, cell: Cell) -> Value {
        self.lines[cell.y].get(cell.x)
    }

    pub fn rows_and_columns(&self) -> (&[Painted<W, N>], &[Painted<W, N>]) {
        self.lines.split_at(self.size.height)
    }

    pub fn filled_count(&self) -> usize {
        self.rows_and_columns().0.iter().map(|row| row.cells().count()).sum()
    }

    /// What the four cells beside this one hold. Beyond the edge, all is empty.
    pub fn beside(&self, cell: Cell) -> [Value; 4] {
        let (row, column) = (&self.lines[cell.y], &self.lines[self.size.height + cell.x]);
        let before = |line: &Painted<W, N>, place: usize| line.get(place.checked_sub(1)?);
        [before(row, cell.x), row.get(cell.x + 1), before(column, cell.y), column.get(cell.y + 1)]
    }

    /// By what factor a change would multiply the ways to place the clues of the cell's two lines.
    pub fn doubt_factor(&self, cell: Cell, value: Value) -> f64 {
        let factor = |line: Painted<W, N>, place: usize, length: usize| {
            let mut changed = line;
            changed.set(place, value);
            placements(changed, length) / placements(line, length)
        };
        let (rows, columns) = self.rows_and_columns();
        factor(rows[cell.y], cell.x, self.size.width) * factor(columns[cell.x], cell.y, self.size.height)
    }

    /// Returns what the cell held.
    pub fn paint(&mut self, cell: Cell, value: Value) -> Value {
        let before = self.get(cell);
        for (index, place) in [(cell.y, cell.x), (self.size.height + cell.x, cell.y)] {
            self.lines[index].set(place, value);
            self.logic.describe(index, self.lines[index]);
        }
        before
    }

    pub fn to_bitmap(&self) -> Bitmap {
        Bitmap::from_inks(self.size, self.palette.clone(), |cell| self.get(cell))
    }

    /// Solves the clues from a blank board, for at most `limit` sweeps.
    pub fn review(&mut self, limit: usize) -> Review<W, N> {
        let mut board = Board::blank(self.size);
        let sweeps = self.logic.sweep(&mut board, limit).expect("a picture fits its own clues");
        Review { unknown: board.unknown_count(), board, sweeps }
    }

    /// Roughly how many cells a review would leave unknown, now that one cell has changed since `earlier`.
    /// It is quick because it takes on trust what was worked out before.
    pub fn estimate(&mut self, earlier: &Review<W, N>, changed: Cell, trial: &mut Board<W, N>) -> usize {
        trial.clone_from(&earlier.board);
        trial.forget(changed);
        self.logic.settle(trial).expect("a picture fits its own clues");
        trial.unknown_count()
    }

    /// The grade, if line logic and a few short what-ifs finish the puzzle. `review` must be of the
    /// draft as it is now, with no limit on its sweeps.
    pub fn fair_grade(&mut self, review: &Review<W, N>) -> Option<Difficulty> {
        self.solve_fairly(review).ok()
    }

    /// As [`Self::fair_grade`]. The error is the board on which fair logic runs out.
    pub fn solve_fairly(&mut self, review: &Review<W, N>) -> Result<Difficulty, Board<W, N>> {
        if review.unknown == 0 {
            return Ok(grade(review.sweeps, self.size));
        }
        let (mut board, mut trial) = (review.board.clone(), review.board.clone());
        let most_what_ifs = 2 + self.size.area().isqrt() / 5;
        for _ in 0..most_what_ifs {
            let proved = board.unknown_cells().find(|&cell| {
                let wrong = board.only_other_option(cell, self.get(cell));
                wrong.is_some_and(|wrong| {
                    self.logic.suppose(&board, (cell, wrong), WHAT_IF_SWEEPS, &mut trial).is_err()
                })
            });
            let Some(cell) = proved else { break };
            board.set(cell, self.get(cell));
            self.logic.settle(&mut board).expect("a picture fits its own clues");
            if board.is_complete() {
                return Ok(Difficulty::Expert);
            }
        }
        Err(board)
    }
}

/// In how many ways the runs of `line` fit a blank line: they share its spare cells among their gaps.
/// It is exact for the lines of a generated puzzle.
fn placements<W: Word, const N: usize>(line: Painted<W, N>, length: usize) -> f64 {
    let runs = line.run_ends().0.count();
    let gaps = if N == 1 {
        runs.saturating_sub(1)
    } else {
        line.runs().zip(line.runs().skip(1)).filter(|((_, ink), (_, next))| ink == next).count()
    };
    let spaces = length - line.cells().count() - gaps + runs;
    (0..runs).fold(1.0, |ways, run| ways * (spaces - run) as f64 / (run + 1) as f64)
}
