//! What a solver knows so far, and the line logic that adds to it.

use super::clues::Clue;
use super::colour::Value;
use super::known::{Known, Painted};
use super::line_solver::LineSolver;
use super::word::Word;
use super::{Bitmap, Clues, Colour, Ink, Line};
use crate::grid::{Cell, Size};

/// Each cell is held twice, in its row and in its column.
#[derive(Debug)]
pub(super) struct Board<W, const N: usize> {
    size: Size,
    /// In the order of [`Line::all`].
    lines: Vec<Known<W, N>>,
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
    runs: Vec<Vec<u8>>,
    /// Of those runs. Black and white has none.
    inks: Vec<Vec<Ink>>,
    /// The work done so far. Solving one line is one step.
    pub steps: u64,
    solver: LineSolver<W>,
}

impl<W: Word, const N: usize> Board<W, N> {
    pub fn blank(size: Size) -> Self {
        Self::from_lines(size, |_| Known::default())
    }

    /// The rows and the columns must agree.
    pub fn from_lines(size: Size, known: impl Fn(Line) -> Known<W, N>) -> Self {
        let lines = Line::all(size).map(known).collect();
        Self { size, lines, stale: [W::first(size.height), W::first(size.width)] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn line(&self, line: Line) -> Known<W, N> {
        self.lines[line.index(self.size)]
    }

    /// What the cell holds, if that is settled.
    pub fn get(&self, cell: Cell) -> Option<Value> {
        self.lines[cell.y].get(cell.x)
    }

    /// The values that the cell may yet hold: inks first, and then the background.
    pub fn options(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Value> + use<W, N> {
        self.lines[cell.y].options(cell.x)
    }

    /// If the cell has just two values left, the one that this is not. A what-if that fails there
    /// leaves a cell to mark, which ruling out one value of three would not.
    pub fn only_other_option(&self, cell: Cell, value: Value) -> Option<Value> {
        let mut others = self.options(cell).filter(|&other| other != value);
        others.next().filter(|_| others.next().is_none())
    }

    /// The value must be one of the cell's options.
    pub fn set(&mut self, cell: Cell, value: Value) {
        self.change(cell, |known, bit| known.with(Known::holding(bit, value)));
    }

    /// The cell must have another option.
    pub fn rule_out(&mut self, cell: Cell, value: Value) {
        self.change(cell, |known, bit| known.with(Known::ruling_out(bit, value)));
    }

    pub fn forget(&mut self, cell: Cell) {
        self.change(cell, Known::without);
    }

    #[inline]
    fn change(&mut self, cell: Cell, changed: impl Fn(Known<W, N>, W) -> Known<W, N>) {
        for (index, place) in [(cell.y, cell.x), (self.size.height + cell.x, cell.y)] {
            self.lines[index] = changed(self.lines[index], W::bit(place));
        }
        self.stale[0] |= W::bit(cell.y);
        self.stale[1] |= W::bit(cell.x);
    }

    /// The facts must leave each cell an option.
    pub fn add(&mut self, line: Line, facts: Known<W, N>) {
        let (axis, place) = match line {
            Line::Row(y) => (0, y),
            Line::Column(x) => (1, x),
        };
        let known = &mut self.lines[line.index(self.size)];
        let new = facts.beyond(*known);
        *known = known.with(new);
        if new.touched() != W::ZERO {
            self.tell_across(line.across(0).index(self.size), place, &new);
            self.stale[axis] |= W::bit(place);
            self.stale[1 - axis] |= new.touched();
        }
    }

    /// Copies facts into the lines that cross their own, which lies at `place` in each of those.
    #[inline(always)]
    fn tell_across(&mut self, first_across: usize, place: usize, facts: &Known<W, N>) {
        for across in facts.filled.ones() {
            self.lines[first_across + across].filled |= W::bit(place);
        }
        for (plane, barred) in facts.barred.iter().enumerate() {
            for across in barred.ones() {
                self.lines[first_across + across].barred[plane] |= W::bit(place);
            }
        }
    }

    /// Whether line logic has run until it found no more.
    pub fn is_settled(&self) -> bool {
        self.stale == [W::ZERO; 2]
    }

    pub fn unknown_in(&self, line: Line) -> W {
        W::first(line.length(self.size)) & !self.lines[line.index(self.size)].cells()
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

    /// The board must be complete.
    pub fn to_bitmap(&self, palette: &[Colour]) -> Bitmap {
        let rows: Vec<_> = self.lines[..self.size.height].iter().map(Known::painted).collect();
        Bitmap::from_inks(self.size, palette.to_vec(), |cell| rows[cell.y].get(cell.x))
    }
}

impl<const N: usize> Board<u128, N> {
    pub fn agrees_with(&self, picture: &Bitmap) -> bool {
        (0..self.size.height).map(Line::Row).all(|row| picture.known(row).includes(self.line(row)))
    }
}

impl<W: Word, const N: usize> Clone for Board<W, N> {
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
        let coloured = Line::all(clues.size()).take_while(|_| !clues.palette().is_empty());
        let inks = coloured.map(|line| clues.clue(line).inks.to_vec()).collect();
        Self { runs, inks, steps: 0, solver: LineSolver::default() }
    }

    /// Of the line with this place in [`Line::all`].
    pub fn clue(&self, index: usize) -> Clue<'_> {
        Clue { runs: &self.runs[index], inks: self.inks.get(index).map_or(&[], Vec::as_slice) }
    }

    /// Makes that line's clue describe these cells.
    pub fn describe<const N: usize>(&mut self, index: usize, painted: Painted<W, N>) {
        self.runs[index].clear();
        self.runs[index].extend(painted.spans().map(|(_, length)| length as u8));
        if let Some(inks) = self.inks.get_mut(index) {
            inks.clear();
            inks.extend(painted.runs().map(|(_, ink)| ink));
        }
    }

    /// Applies line logic until it finds no more. Returns the number of the last sweep that found anything.
    pub fn settle<const N: usize>(&mut self, board: &mut Board<W, N>) -> Result<usize, Contradiction> {
        self.sweep(board, usize::MAX)
    }

    /// As [`Self::settle`], but stops after `limit` sweeps. A sweep solves all rows or all columns, in
    /// turn and rows first. Skipping the lines that have not changed gives the same result.
    pub fn sweep<const N: usize>(
        &mut self,
        board: &mut Board<W, N>,
        limit: usize,
    ) -> Result<usize, Contradiction> {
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
                let inks = if N == 1 { &[][..] } else { &self.inks[first + place] };
                let clue = Clue { runs: &self.runs[first + place], inks };
                let Some(after) = self.solver.solve(clue, length, before) else {
                    return Err(Contradiction { sweeps });
                };
                let new = after.beyond(before);
                if new.touched() != W::ZERO {
                    board.lines[first + place] = after;
                    board.tell_across(first_across, place, &new);
                    changed |= new.touched();
                }
            }
            if changed != W::ZERO {
                board.stale[1 - axis] |= changed;
                last_useful = sweeps;
            }
        }
        Ok(last_useful)
    }

    /// Supposes a value for an unknown cell, and leaves in `trial` what follows within `limit` sweeps.
    pub fn suppose<const N: usize>(
        &mut self,
        board: &Board<W, N>,
        (cell, value): (Cell, Value),
        limit: usize,
        trial: &mut Board<W, N>,
    ) -> Result<usize, Contradiction> {
        trial.clone_from(board);
        trial.set(cell, value);
        self.sweep(trial, limit)
    }
}
