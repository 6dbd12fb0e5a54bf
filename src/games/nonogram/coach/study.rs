//! One line, solved: where each run can lie, and which runs the filled cells can belong to.

use std::ops::Range;

use super::{Board, Known};
use crate::games::nonogram::line::LineSolver;
use crate::games::nonogram::word::{Word, spans};
use crate::games::nonogram::{Clues, Line};

pub(super) struct Study<'a> {
    pub line: Line,
    pub runs: &'a [u8],
    pub length: usize,
    pub known: Known,
    /// What follows and is not yet marked.
    pub new: Known,
    /// For each run, the places where it can start.
    starts: Vec<u128>,
}

/// Filled cells side by side, which are all or part of a run.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub start: usize,
    pub end: usize,
}

/// Where a run can lie if it is to cover a block.
#[derive(Clone, Copy)]
pub(super) struct Cover {
    /// The cells that it may take.
    pub reach: u128,
    /// The cells that it is sure to take, and to leave empty at its ends.
    pub sure: Known,
}

pub(super) fn bits(range: Range<usize>) -> u128 {
    u128::first(range.end) & !u128::first(range.start)
}

impl Block {
    pub fn all(cells: u128) -> impl Iterator<Item = Self> {
        spans(cells).map(|(start, length)| Self { start, end: start + length })
    }

    pub fn length(self) -> usize {
        self.end - self.start
    }

    pub fn cells(self) -> u128 {
        bits(self.start..self.end)
    }

    /// The cell before and the cell after.
    pub fn ends(self) -> u128 {
        u128::bit(self.start) >> 1 | u128::bit(self.end)
    }
}

impl Cover {
    pub fn or(self, other: Self) -> Self {
        Self { reach: self.reach | other.reach, sure: self.sure.shared_with(other.sure) }
    }
}

impl<'a> Study<'a> {
    /// `None` if the runs do not fit the board.
    pub fn of(clues: &'a Clues, board: &Board, line: Line) -> Option<Self> {
        Self::new(clues, line, board.line(line))
    }

    pub fn new(clues: &'a Clues, line: Line, known: Known) -> Option<Self> {
        let (runs, length) = (clues.runs(line), line.length(clues.size()));
        let mut solver = LineSolver::new();
        let new = solver.solve(runs, length, known)?.without(known.cells());
        let starts = (0..runs.len()).map(|index| solver.starts(index)).collect();
        Some(Self { line, runs, length, known, new, starts })
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.runs.len()
    }

    pub fn run(&self, index: usize) -> usize {
        self.runs[index].into()
    }

    /// The run at its earliest start. All runs can be there at once, and so too at their latest.
    pub fn earliest(&self, index: usize) -> u128 {
        u128::first(self.run(index)) << self.starts[index].lowest()
    }

    pub fn latest(&self, index: usize) -> u128 {
        u128::first(self.run(index)) << self.starts[index].ilog2()
    }

    /// From the run's earliest start to its latest end.
    pub fn reach(&self, index: usize) -> u128 {
        bits(self.starts[index].lowest()..self.starts[index].ilog2() as usize + self.run(index))
    }

    pub fn reach_of_all(&self) -> u128 {
        self.indices().fold(0, |reached, index| reached | self.reach(index))
    }

    /// Such a run's number is dimmed, so the player can see this too.
    pub fn is_finished(&self, index: usize) -> bool {
        self.reach(index) & !self.known.filled == 0
    }

    /// Whether the run overlaps itself on a new cell even if no heed is paid to the filled cells.
    pub fn overlaps_by_room_alone(&self, index: usize) -> bool {
        let mut solver = LineSolver::new();
        solver.solve(self.runs, self.length, Known { filled: 0, ..self.known });
        let starts = solver.starts(index);
        bits(starts.ilog2() as usize..starts.lowest() + self.run(index)) & self.new.filled != 0
    }

    pub fn blocks(&self) -> impl Iterator<Item = Block> + use<> {
        Block::all(self.known.filled)
    }

    fn starts_over(&self, index: usize, block: Block) -> u128 {
        self.starts[index] & bits(block.end.saturating_sub(self.run(index))..block.start + 1)
    }

    /// The runs that the block can be part of. There is at least one.
    pub fn owners(&self, block: Block) -> impl Iterator<Item = usize> {
        self.indices().filter(move |&index| self.starts_over(index, block) != 0)
    }

    pub fn only_owner(&self, block: Block) -> Option<usize> {
        let mut owners = self.owners(block);
        owners.next().filter(|_| owners.next().is_none())
    }

    /// The block's run, if it takes no thought to tell: it is the only one left, or the next from
    /// one end, with no room for it before the block.
    pub fn plain_owner(&self, block: Block) -> Option<usize> {
        let index = self.only_owner(block)?;
        let (before, after) = (0..index, index + 1..self.runs.len());
        let are_finished = |mut others: Range<usize>| others.all(|other| self.is_finished(other));
        let (is_first, is_last) = (are_finished(before.clone()), are_finished(after.clone()));
        let lacks_room = |others: Range<usize>, side: Range<usize>| {
            let taken = others.fold(block.cells(), |taken, other| taken | self.reach(other));
            let free = bits(side) & !(self.known.empty | taken | taken << 1 | taken >> 1);
            spans(free).all(|(_, room)| room < self.run(index))
        };
        let is_plain = is_first && (is_last || lacks_room(before, 0..block.start))
            || is_last && lacks_room(after, block.end..self.length);
        is_plain.then_some(index)
    }

    /// `index` must be one of the block's owners.
    pub fn cover(&self, index: usize, block: Block) -> Cover {
        let (starts, run) = (self.starts_over(index, block), self.run(index));
        let (first, last) = (starts.lowest(), starts.ilog2() as usize);
        let shared = Block { start: last, end: first + run };
        let empty = if first == last { shared.ends() & u128::first(self.length) } else { 0 };
        Cover { reach: bits(first..last + run), sure: Known { filled: shared.cells(), empty } }
    }
}
