//! All that one clue says about one line, worked out for every cell at once.
//!
//! A *position* is a place where the next run could start: bit `p` says that the cells before `p` are
//! accounted for, along with the gap that the last run needs before another of its ink. One empty cell is
//! imagined after the line's end, as the last run's gap. A forward pass finds the positions that the clue
//! can reach, and a backward pass keeps those from which it can also finish.

use super::clues::Clue;
use super::known::{Known, plane};
use super::word::Word;

/// Enough doublings to cross the widest word.
const LEVELS: usize = 7;

/// Scratch space, kept between lines.
#[derive(Clone, Default)]
pub(super) struct LineSolver<W> {
    /// For each run of the last line, and perhaps more.
    runs: Vec<Places<W>>,
}

#[derive(Clone, Copy, Default)]
struct Places<W> {
    positions: W,
    starts: W,
}

impl<W: Word> LineSolver<W> {
    /// Every value that no placement of the runs gives a cell, or `None` if no placement fits `known`.
    /// `length` must leave two bits of the word spare.
    ///
    /// With one ink, all runs share the tables that find and fill stretches. With more, each has its own.
    #[inline]
    pub fn solve<const N: usize>(
        &mut self,
        clue: Clue,
        length: usize,
        known: Known<W, N>,
    ) -> Option<Known<W, N>> {
        if self.runs.len() < clue.runs.len() {
            self.runs.resize(clue.runs.len(), Places::default());
        }
        let cells = W::first(length);
        let may_skip = W::first(length + 1) & !known.filled;
        let fill_for = stretches(cells & !known.barred[0]);
        let has_gap_after = |index| N == 1 || clue.has_gap_after(index);

        let mut positions = skip_forward(W::ONE, may_skip);
        for (index, (&run, places)) in clue.runs.iter().zip(&mut self.runs).enumerate() {
            let (run, level, rest) = split(run);
            let fits = if N == 1 {
                fill_for[level]
            } else {
                let may_fill = cells & !known.barred[plane::<N>(clue.ink(index))];
                (0..level).fold(may_fill, |fits, level| fits & (fits >> (1 << level)))
            };
            let gap = has_gap_after(index);
            let starts = positions & fits & (fits >> rest) & if gap { may_skip >> run } else { cells };
            *places = Places { positions, starts };
            positions = skip_forward(starts << (run + usize::from(gap)), may_skip);
        }
        if !positions.has(length + 1) {
            return None;
        }

        let skip_for = stretches(may_skip);
        positions &= skip_back(W::bit(length + 1), &skip_for);
        let mut after_empty = positions;
        let (mut covered, mut can_fill) = ([W::ZERO; LEVELS], [W::ZERO; N]);
        for (index, (&run, places)) in clue.runs.iter().zip(&mut self.runs).enumerate().rev() {
            let (run, level, rest) = split(run);
            let starts = places.starts & (positions >> (run + usize::from(has_gap_after(index))));
            places.starts = starts;
            let halves = starts | (starts << rest);
            if N == 1 {
                covered[level] |= halves;
            } else {
                can_fill[plane::<N>(clue.ink(index))] |=
                    (0..level).fold(halves, |cells, level| cells | (cells << (1 << level)));
            }
            positions = places.positions & skip_back(starts, &skip_for);
            let may_touch = N > 1 && index > 0 && !has_gap_after(index - 1);
            after_empty |= if may_touch { positions & ((positions & may_skip) << 1) } else { positions };
        }
        if N == 1 {
            for level in (1..W::LOG_BITS).rev() {
                can_fill[0] |= covered[level];
                can_fill[0] |= can_fill[0] << (1 << (level - 1));
            }
            can_fill[0] |= covered[0];
        }
        Some(Known {
            filled: cells & !(after_empty >> 1),
            barred: can_fill.map(|can_fill| cells & !can_fill),
        })
    }

    /// Where a run can start, in the line that was last solved.
    pub fn starts(&self, run_index: usize) -> W {
        self.runs[run_index].starts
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
