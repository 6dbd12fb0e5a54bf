//! What a solver knows so far, and the line logic that adds to it.

use super::line::{Known, LineSolver};
use super::word::Word;
use super::{Bitmap, Clues, Line};
use crate::grid::{Cell, Size};

/// Each cell is held twice, in its row and in its column.
#[derive(Debug)]
pub(super) struct Board<W> {
    size: Size,
    /// In the order of [`Line::all`].
    lines: Vec<Known<W>>,
    /// The rows, and the columns, that have changed since they were last solved.
    stale: [W; 2],
}

/// No placement of some line's runs fits the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contradiction {
    pub sweeps: usize,
}

/// The clues, ready to be applied to boards.
#[derive(Clone)]
pub(super) struct Logic<W> {
    /// In the order of [`Line::all`].
    pub runs: Vec<Vec<u8>>,
    /// The work done so far. Solving one line is one step.
    pub steps: u64,
    solver: LineSolver<W>,
}

impl<W: Word> Board<W> {
    pub fn blank(size: Size) -> Self {
        Self::from_lines(size, |_| Known::default())
    }

    /// The rows and the columns must agree.
    pub fn from_lines(size: Size, known: impl Fn(Line) -> Known<W>) -> Self {
        let lines = Line::all(size).map(known).collect();
        Self { size, lines, stale: [W::first(size.height), W::first(size.width)] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn line(&self, line: Line) -> Known<W> {
        self.lines[line.index(self.size)]
    }

    /// Whether the cell is filled, if that is known.
    pub fn get(&self, cell: Cell) -> Option<bool> {
        let Known { filled, empty } = self.lines[cell.y];
        (filled | empty).has(cell.x).then_some(filled.has(cell.x))
    }

    /// The cell must be unknown.
    pub fn set(&mut self, cell: Cell, filled: bool) {
        for (index, place) in [(cell.y, cell.x), (self.size.height + cell.x, cell.y)] {
            let known = &mut self.lines[index];
            *if filled { &mut known.filled } else { &mut known.empty } |= W::bit(place);
        }
        self.stale[0] |= W::bit(cell.y);
        self.stale[1] |= W::bit(cell.x);
    }

    /// The cells must be unknown.
    pub fn set_in(&mut self, line: Line, cells: Known<W>) {
        cells.cells().ones().for_each(|place| self.set(line.cell(place), cells.filled.has(place)));
    }

    /// Whether line logic has run until it found no more.
    pub fn is_settled(&self) -> bool {
        self.stale == [W::ZERO; 2]
    }

    pub fn unknown_in(&self, line: Line) -> W {
        let Known { filled, empty } = self.line(line);
        W::first(line.length(self.size)) & !(filled | empty)
    }

    pub fn unknown_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.size.height).flat_map(|y| self.unknown_in(Line::Row(y)).ones().map(move |x| Cell::new(x, y)))
    }

    pub fn unknown_count(&self) -> usize {
        (0..self.size.height).map(|y| self.unknown_in(Line::Row(y)).count()).sum()
    }

    pub fn is_complete(&self) -> bool {
        (0..self.size.height).all(|y| self.unknown_in(Line::Row(y)) == W::ZERO)
    }

    pub fn to_bitmap(&self) -> Bitmap {
        Bitmap::from_fn(self.size, |cell| self.lines[cell.y].filled.has(cell.x))
    }
}

impl Board<u128> {
    pub fn agrees_with(&self, picture: &Bitmap) -> bool {
        (0..self.size.height).map(Line::Row).all(|row| {
            let (known, filled) = (self.line(row), picture.bits(row));
            known.filled & !filled == 0 && known.empty & filled == 0
        })
    }
}

impl<W: Word> Clone for Board<W> {
    fn clone(&self) -> Self {
        Self { size: self.size, lines: self.lines.clone(), stale: self.stale }
    }

    /// Reuses the allocation: every what-if starts with a copy.
    fn clone_from(&mut self, source: &Self) {
        self.lines.clone_from(&source.lines);
        (self.size, self.stale) = (source.size, source.stale);
    }
}

impl<W: Word> Logic<W> {
    pub fn new(clues: &Clues) -> Self {
        let runs = clues.rows().iter().chain(clues.columns()).cloned().collect();
        Self { runs, steps: 0, solver: LineSolver::new() }
    }

    /// Applies line logic until it finds no more. Returns the number of the last sweep that found a cell.
    pub fn settle(&mut self, board: &mut Board<W>) -> Result<usize, Contradiction> {
        self.sweep(board, usize::MAX)
    }

    /// As [`Self::settle`], but stops after `limit` sweeps. A sweep solves all rows or all columns, in
    /// turn and rows first. Skipping the lines that have not changed gives the same result.
    pub fn sweep(&mut self, board: &mut Board<W>, limit: usize) -> Result<usize, Contradiction> {
        let Size { width, height } = board.size;
        let (mut sweeps, mut last_useful) = (0, 0);
        while sweeps < limit && !board.is_settled() {
            let axis = sweeps % 2;
            sweeps += 1;
            let (first, first_across, length) =
                if axis == 0 { (0, height, width) } else { (height, 0, height) };
            let mut changed = W::ZERO;
            for place in std::mem::take(&mut board.stale[axis]).ones() {
                let before = board.lines[first + place];
                self.steps += 1;
                let Some(after) = self.solver.solve(&self.runs[first + place], length, before) else {
                    return Err(Contradiction { sweeps });
                };
                board.lines[first + place] = after;
                let (filled, empty) = (after.filled ^ before.filled, after.empty ^ before.empty);
                for across in filled.ones() {
                    board.lines[first_across + across].filled |= W::bit(place);
                }
                for across in empty.ones() {
                    board.lines[first_across + across].empty |= W::bit(place);
                }
                changed |= filled | empty;
            }
            if changed != W::ZERO {
                board.stale[1 - axis] |= changed;
                last_useful = sweeps;
            }
        }
        Ok(last_useful)
    }

    /// Supposes a value for an unknown cell, and leaves in `trial` what follows within `limit` sweeps.
    pub fn suppose(
        &mut self,
        board: &Board<W>,
        (cell, filled): (Cell, bool),
        limit: usize,
        trial: &mut Board<W>,
    ) -> Result<usize, Contradiction> {
        trial.clone_from(board);
        trial.set(cell, filled);
        self.sweep(trial, limit)
    }
}
