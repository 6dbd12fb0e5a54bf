//! One line, solved: where each run can lie, and which runs the filled cells can belong to.

use std::ops::Range;

use super::{Board, Known};
use crate::games::nonogram::clues::Clue;
use crate::games::nonogram::known::Painted;
use crate::games::nonogram::line_solver::LineSolver;
use crate::games::nonogram::word::{Word, spans};
use crate::games::nonogram::{Clues, Ink, Line};

pub(super) struct Study<'a, const N: usize> {
    pub line: Line,
    pub clue: Clue<'a>,
    pub length: usize,
    pub known: Known<N>,
    /// All that follows.
    pub solved: Known<N>,
    /// The cells that it settles, and that are not yet marked.
    pub new: Known<N>,
    /// It knows where each run can start.
    solver: LineSolver<u128>,
}

/// Cells of one ink side by side, which are all or part of a run.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub start: usize,
    pub end: usize,
}

/// Where a run can lie if it is to cover a block.
#[derive(Clone, Copy)]
pub(super) struct Cover<const N: usize> {
    /// The cells that it may take.
    pub reach: u128,
    /// The cells that it is sure to take, and to leave empty at its ends.
    pub sure: Known<N>,
}

pub(super) fn bits(range: Range<usize>) -> u128 {
    u128::first(range.end) & !u128::first(range.start)
}

impl Block {
    pub fn all(cells: u128) -> impl Iterator<Item = Self> {
        spans(cells).map(Self::spanning)
    }

    fn spanning((start, length): (usize, usize)) -> Self {
        Self { start, end: start + length }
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

impl<const N: usize> Cover<N> {
    pub fn or(self, other: Self) -> Self {
        Self { reach: self.reach | other.reach, sure: self.sure.shared_with(other.sure) }
    }
}

impl<'a, const N: usize> Study<'a, N> {
    /// `None` if the runs do not fit the board.
    pub fn of(clues: &'a Clues, board: &Board<N>, line: Line) -> Option<Self> {
        Self::new(clues, line, board.line(line))
    }

    pub fn new(clues: &'a Clues, line: Line, known: Known<N>) -> Option<Self> {
        let (clue, length) = (clues.clue(line), line.length(clues.size()));
        let mut solver = LineSolver::default();
        let solved = solver.solve(clue, length, known)?;
        Some(Self { line, clue, length, known, solved, new: solved.settled().without(known.cells()), solver })
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.clue.runs.len()
    }

    pub fn run(&self, index: usize) -> usize {
        self.clue.runs[index].into()
    }

    pub fn ink(&self, index: usize) -> Ink {
        if N == 1 { Ink::FIRST } else { self.clue.ink(index) }
    }

    /// The ink of a block.
    pub fn ink_of(&self, block: Block) -> Ink {
        self.known.get(block.start).flatten().unwrap_or_default()
    }

    /// The runs of one ink.
    pub fn indices_of(&self, ink: Ink) -> impl Iterator<Item = usize> {
        self.indices().filter(move |&index| self.ink(index) == ink)
    }

    /// The run at its earliest start. All runs can be there at once, and so too at their latest.
    pub fn earliest(&self, index: usize) -> u128 {
        u128::first(self.run(index)) << self.solver.starts(index).lowest()
    }

    pub fn latest(&self, index: usize) -> u128 {
        u128::first(self.run(index)) << self.solver.starts(index).ilog2()
    }

    /// The cells that the run takes wherever it lies.
    pub fn shared(&self, index: usize) -> u128 {
        self.earliest(index) & self.latest(index)
    }

    /// Every run at one of its extremes.
    pub fn layout(&self, place: fn(&Self, usize) -> u128) -> Painted<u128, N> {
        let mut painted = Painted::BLANK;
        self.indices().for_each(|index| painted.0[self.ink(index).index()] |= place(self, index));
        painted
    }

    /// From the run's earliest start to its latest end.
    pub fn reach(&self, index: usize) -> u128 {
        bits(self.solver.starts(index).lowest()..self.solver.starts(index).ilog2() as usize + self.run(index))
    }

    pub fn reach_of_all(&self) -> u128 {
        self.indices().fold(0, |reached, index| reached | self.reach(index))
    }

    /// Such a run's number is dimmed, so the player can see this too.
    pub fn is_finished(&self, index: usize) -> bool {
        self.reach(index) & !self.known.inked() == 0
    }

    /// Whether the run overlaps itself on a new cell even if no heed is paid to the filled cells.
    pub fn overlaps_by_room_alone(&self, index: usize) -> bool {
        let mut solver = LineSolver::default();
        solver.solve(self.clue, self.length, Known { filled: 0, ..self.known });
        let starts = solver.starts(index);
        bits(starts.ilog2() as usize..starts.lowest() + self.run(index)) & self.new.filled != 0
    }

    pub fn blocks(&self) -> impl Iterator<Item = Block> + use<N> {
        self.known.painted().spans().map(Block::spanning)
    }

    fn starts_over(&self, index: usize, block: Block) -> u128 {
        self.solver.starts(index) & bits(block.end.saturating_sub(self.run(index))..block.start + 1)
    }

    /// The runs that the block can be part of. There is at least one.
    pub fn owners(&self, block: Block) -> impl Iterator<Item = usize> {
        self.indices().filter(move |&index| self.starts_over(index, block) != 0)
    }

    pub fn only_owner(&self, block: Block) -> Option<usize> {
        let mut owners = self.owners(block);
        owners.next().filter(|_| owners.next().is_none())
    }

    /// The block's run, if it takes no thought to tell: of its ink, it is the only one left, or the next from
    /// one end, with no room for it before the block.
    pub fn plain_owner(&self, block: Block) -> Option<usize> {
        let index = self.only_owner(block)?;
        let (before, after, ink) = (0..index, index + 1..self.clue.runs.len(), self.ink(index));
        let alike = |others: Range<usize>| others.filter(move |&other| self.ink(other) == ink);
        let are_finished = |others: Range<usize>| alike(others).all(|other| self.is_finished(other));
        let (is_first, is_last) = (are_finished(before.clone()), are_finished(after.clone()));
        let lacks_room = |others: Range<usize>, side: Range<usize>| {
            let taken = alike(others).fold(block.cells(), |taken, other| taken | self.reach(other));
            let free = bits(side) & !(self.known.lacking(Some(ink)) | taken | taken << 1 | taken >> 1);
            spans(free).all(|(_, room)| room < self.run(index))
        };
        let is_plain = is_first && (is_last || lacks_room(before, 0..block.start))
            || is_last && lacks_room(after, block.end..self.length);
        is_plain.then_some(index)
    }

    /// The ends of the block that must be empty, if it is the whole of this run. Another colour may touch it.
    pub fn gaps_round(&self, index: usize, block: Block) -> u128 {
        let has_gap_after = |index| N == 1 || self.clue.has_gap_after(index);
        let before = u128::from(index == 0 || has_gap_after(index - 1)) << block.start >> 1;
        (before | u128::from(has_gap_after(index)) << block.end) & u128::first(self.length)
    }

    /// `index` must be one of the block's owners.
    pub fn cover(&self, index: usize, block: Block) -> Cover<N> {
        let (starts, run) = (self.starts_over(index, block), self.run(index));
        let (first, last) = (starts.lowest(), starts.ilog2() as usize);
        let shared = Block { start: last, end: first + run };
        let empty = if first == last { self.gaps_round(index, shared) } else { 0 };
        let sure = Known::holding(shared.cells(), Some(self.ink(index))).with(Known::holding(empty, None));
        Cover { reach: bits(first..last + run), sure }
    }
}
