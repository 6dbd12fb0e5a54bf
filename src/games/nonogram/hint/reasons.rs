//! The simplest reason why one line gives away more cells.

use std::ops::Range;

use super::Reason;
use crate::games::nonogram::line::{Known, LineSolver};
use crate::games::nonogram::word::{Word, runs_of, spans};

/// Cells that follow from one line, all for one reason.
pub(super) struct Finding {
    pub reason: Reason,
    /// The part of the line that the reason speaks of.
    pub focus: Range<usize>,
    pub cells: Known<u128>,
}

/// One line, solved.
struct Study<'a> {
    runs: &'a [u8],
    length: usize,
    known: Known<u128>,
    /// What follows and is not yet marked.
    new: Known<u128>,
    /// For each run, the places where it can start.
    starts: Vec<u128>,
}

/// `None` if nothing new follows from the line.
pub(super) fn explain(runs: &[u8], length: usize, known: Known<u128>) -> Option<Finding> {
    let mut solver = LineSolver::new();
    let solved = solver.solve(runs, length, known)?;
    let new = Known { filled: solved.filled ^ known.filled, empty: solved.empty ^ known.empty };
    let starts = (0..runs.len()).map(|index| solver.starts(index)).collect();
    let study = Study { runs, length, known, new, starts };
    study
        .whole_line()
        .or_else(|| study.run_complete())
        .or_else(|| study.overlap())
        .or_else(|| study.gap_too_small())
        .or_else(|| study.out_of_reach())
        .or_else(|| study.finding(Reason::LineLogic, 0..length, u128::MAX))
}

impl Finding {
    pub fn count(&self) -> usize {
        (self.cells.filled | self.cells.empty).count()
    }
}

impl Study<'_> {
    /// The new cells among `cells`, if there are any.
    fn finding(&self, reason: Reason, focus: Range<usize>, cells: u128) -> Option<Finding> {
        let cells = Known { filled: self.new.filled & cells, empty: self.new.empty & cells };
        Some(Finding { reason, focus, cells }).filter(|finding| finding.count() > 0)
    }

    fn run(&self, index: usize) -> usize {
        self.runs[index].into()
    }

    /// From the run's earliest start to its latest end.
    fn reach(&self, index: usize) -> Range<usize> {
        self.starts[index].lowest()..self.starts[index].ilog2() as usize + self.run(index)
    }

    fn whole_line(&self) -> Option<Finding> {
        let with_gaps: usize = (0..self.runs.len()).map(|index| self.run(index) + 1).sum();
        let reason = if self.runs.is_empty() {
            Reason::EmptyLine
        } else if runs_of(self.known.filled).eq(self.runs.iter().copied()) {
            Reason::AllRunsPlaced
        } else if with_gaps == self.length + 1 {
            Reason::FullLine
        } else {
            return None;
        };
        self.finding(reason, 0..self.length, u128::MAX)
    }

    fn run_complete(&self) -> Option<Finding> {
        spans(self.known.filled).find_map(|(start, run)| {
            let can_cover = |&index: &usize| {
                self.starts[index].ones().any(|first| first <= start && start < first + self.run(index))
            };
            let cannot_grow = (0..self.runs.len()).filter(can_cover).all(|index| self.run(index) == run);
            let ends = u128::bit(start) >> 1 | u128::bit(start + run);
            self.finding(Reason::RunComplete { run }, start..start + run, ends).filter(|_| cannot_grow)
        })
    }

    fn overlap(&self) -> Option<Finding> {
        let overlap_of = |index: usize| {
            let (run, reach) = (self.run(index), self.reach(index));
            let shared = bits(reach.end - run..reach.start + run);
            self.finding(Reason::Overlap { run, room: reach.len() }, reach, shared)
        };
        (0..self.runs.len()).filter_map(overlap_of).max_by_key(Finding::count)
    }

    fn gap_too_small(&self) -> Option<Finding> {
        spans(u128::first(self.length) & !self.known.empty).find_map(|(start, gap)| {
            let focus = start..start + gap;
            let passes = |&index: &usize| bits(self.reach(index)) & bits(focus.clone()) != 0;
            let shortest = (0..self.runs.len()).filter(passes).map(|index| self.run(index)).min();
            let run = shortest.or(self.runs.iter().min().map(|&run| run.into())).filter(|&run| run > gap)?;
            self.finding(Reason::GapTooSmall { gap, run }, focus.clone(), bits(focus))
        })
    }

    fn out_of_reach(&self) -> Option<Finding> {
        let reached = (0..self.runs.len()).fold(0, |reached, index| reached | bits(self.reach(index)));
        self.finding(Reason::OutOfReach, 0..self.length, !reached)
    }
}

fn bits(range: Range<usize>) -> u128 {
    u128::first(range.end) & !u128::first(range.start)
}
