//! All that one clue says about one line, worked out for every cell at once.
//!
//! A *position* is a place where the next run could start: bit `p` says that the cells before `p` are
//! accounted for, and that the last of them is empty. One empty cell is imagined after the line's end,
//! so that every run is followed by a gap. A forward pass finds the positions that the clue can reach,
//! and a backward pass keeps those from which it can also finish.

use super::MAX_SIDE;
use super::word::Word;

const MAX_RUNS: usize = MAX_SIDE.div_ceil(2);
/// Enough doublings to cross the widest word.
const LEVELS: usize = 7;

/// The cells of a line that are known to be filled, and known to be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Known<W> {
    pub filled: W,
    pub empty: W,
}

impl<W: Word> Known<W> {
    pub fn cells(self) -> W {
        self.filled | self.empty
    }

    pub fn without(self, cells: W) -> Self {
        Self { filled: self.filled & !cells, empty: self.empty & !cells }
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self { filled: self.filled & other.filled, empty: self.empty & other.empty }
    }
}

/// Scratch space, kept between lines.
#[derive(Clone)]
pub(super) struct LineSolver<W> {
    positions: [W; MAX_RUNS + 1],
    starts: [W; MAX_RUNS],
}

impl<W: Word> LineSolver<W> {
    pub fn new() -> Self {
        Self { positions: [W::ZERO; MAX_RUNS + 1], starts: [W::ZERO; MAX_RUNS] }
    }

    /// The cells on which all placements of `runs` agree, or `None` if no placement fits `known`.
    /// `length` must leave two bits of the word spare.
    #[inline]
    pub fn solve(&mut self, runs: &[u8], length: usize, known: Known<W>) -> Option<Known<W>> {
        let cells = W::first(length);
        let may_fill = cells & !known.empty;
        let may_skip = W::first(length + 1) & !known.filled;
        let fill_for = stretches(may_fill);

        let mut positions = skip_forward(W::ONE, may_skip);
        for (index, &run) in runs.iter().enumerate() {
            let (run, level, rest) = split(run);
            let starts = positions & fill_for[level] & (fill_for[level] >> rest) & (may_skip >> run);
            self.positions[index] = positions;
            self.starts[index] = starts;
            positions = skip_forward(starts << (run + 1), may_skip);
        }
        if !positions.has(length + 1) {
            return None;
        }

        let skip_for = stretches(may_skip);
        positions &= skip_back(W::bit(length + 1), &skip_for);
        let mut after_gap = positions;
        let mut covered = [W::ZERO; LEVELS];
        for (index, &run) in runs.iter().enumerate().rev() {
            let (run, level, rest) = split(run);
            let starts = self.starts[index] & (positions >> (run + 1));
            self.starts[index] = starts;
            covered[level] |= starts | (starts << rest);
            positions = self.positions[index] & skip_back(starts, &skip_for);
            after_gap |= positions;
        }
        let mut can_fill = W::ZERO;
        for level in (1..W::LOG_BITS).rev() {
            can_fill |= covered[level];
            can_fill |= can_fill << (1 << (level - 1));
        }
        can_fill |= covered[0];
        Some(Known { filled: cells & !(after_gap >> 1), empty: cells & !can_fill })
    }

    /// Where a run can start, in the line that was last solved.
    pub fn starts(&self, run_index: usize) -> W {
        self.starts[run_index]
    }
}

/// A run as two overlapping stretches of `2^level` cells, the second `rest` cells after the first.
#[inline(always)]
fn split(run: u8) -> (usize, usize, usize) {
    let level = (run | 1).ilog2() as usize;
    (usize::from(run), level, usize::from(run) - (1 << level))
}

/// For each level, the places where `2^level` set bits in a row begin.
#[inline(always)]
fn stretches<W: Word>(bits: W) -> [W; LEVELS] {
    let mut table = [bits; LEVELS];
    for level in 1..W::LOG_BITS {
        table[level] = table[level - 1] & (table[level - 1] >> (1 << (level - 1)));
    }
    table
}

/// An addition's carry runs along the cells that may be skipped.
#[inline(always)]
fn skip_forward<W: Word>(positions: W, may_skip: W) -> W {
    ((positions & may_skip).plus(may_skip) ^ may_skip) | positions
}

#[inline(always)]
fn skip_back<W: Word>(mut positions: W, skip_for: &[W; LEVELS]) -> W {
    for (level, &stretch) in skip_for[..W::LOG_BITS].iter().enumerate() {
        positions |= (positions >> (1 << level)) & stretch;
    }
    positions
}
