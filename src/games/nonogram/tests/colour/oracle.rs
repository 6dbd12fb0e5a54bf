//! Slow, plain solvers for colour, which list every placement and share no code with the real ones.

use std::ops::Range;

use crate::games::nonogram::{Bitmap, Clues, Ink, Line};
use crate::grid::Cell;

/// A set of values: bit 0 is the background, and bit 1 the first ink.
pub type Choices = u16;
pub type Placement = Vec<Range<usize>>;

pub const ANY: Choices = Choices::MAX;

pub fn choice(ink: Option<Ink>) -> Choices {
    1 << ink.map_or(0, |ink| ink.index() + 1)
}

pub fn runs(clues: &Clues, line: Line) -> Vec<(usize, Ink)> {
    clues.runs(line).iter().enumerate().map(|(index, &run)| (run.into(), clues.ink(line, index))).collect()
}

pub fn runs_in(cells: impl Iterator<Item = Option<Ink>>) -> Vec<(usize, Ink)> {
    cells.collect::<Vec<_>>().chunk_by(|a, b| a == b).filter_map(|run| Some((run.len(), run[0]?))).collect()
}

pub fn satisfies(picture: &Bitmap, clues: &Clues) -> bool {
    let size = clues.size();
    (picture.size(), picture.palette()) == (size, clues.palette())
        && Line::all(size)
            .all(|line| runs_in(line.cells(size).map(|cell| picture.ink(cell))) == runs(clues, line))
}

/// What each cell of a line may hold, on a board that is row by row.
#[derive(Clone)]
pub struct Grid<'a> {
    clues: &'a Clues,
    cells: Vec<Choices>,
}

impl<'a> Grid<'a> {
    pub fn blank(clues: &'a Clues) -> Self {
        Self { clues, cells: vec![ANY; clues.size().area()] }
    }

    pub fn at(&mut self, cell: Cell) -> &mut Choices {
        &mut self.cells[self.clues.size().index(cell)]
    }

    pub fn unknown(&self) -> Vec<Cell> {
        let size = self.clues.size();
        size.cells().filter(|&cell| self.cells[size.index(cell)].count_ones() > 1).collect()
    }

    fn line(&self, line: Line) -> Vec<Choices> {
        let size = self.clues.size();
        line.cells(size).map(|cell| self.cells[size.index(cell)]).collect()
    }

    /// From the earliest to the latest.
    pub fn placements(&self, line: Line) -> Vec<Placement> {
        fn extend(
            runs: &[(usize, Ink)],
            cells: &[Choices],
            placed: &mut Placement,
            all: &mut Vec<Placement>,
        ) {
            let from = placed.last().map_or(0, |last| last.end);
            let allows = |range: Range<usize>, ink| cells[range].iter().all(|cell| cell & choice(ink) != 0);
            let Some(&(run, ink)) = runs.get(placed.len()) else {
                return all.extend(allows(from..cells.len(), None).then(|| placed.clone()));
            };
            let gap = usize::from(!placed.is_empty() && runs[placed.len() - 1].1 == ink);
            for start in from + gap..=cells.len() - run {
                if allows(from..start, None) && allows(start..start + run, Some(ink)) {
                    placed.push(start..start + run);
                    extend(runs, cells, placed, all);
                    placed.pop();
                }
            }
        }
        let mut all = Vec::new();
        extend(&runs(self.clues, line), &self.line(line), &mut Vec::new(), &mut all);
        all
    }

    pub fn ink_in(&self, line: Line, placement: &Placement, place: usize) -> Option<Ink> {
        placement.iter().position(|run| run.contains(&place)).map(|index| self.clues.ink(line, index))
    }

    /// What some placement puts in each cell. With no placement, that is nothing.
    pub fn solve_line(&self, line: Line) -> Vec<Choices> {
        let all = self.placements(line);
        let seen = |place| all.iter().fold(0, |seen, runs| seen | choice(self.ink_in(line, runs, place)));
        (0..line.length(self.clues.size())).map(seen).collect()
    }

    /// Sweeps rows and columns in turn until stuck. Returns the last sweep that found anything, or `None`
    /// at a contradiction.
    pub fn sweep(&mut self) -> Option<usize> {
        let size = self.clues.size();
        let (mut sweeps, mut last_useful) = (0, 0);
        while sweeps < last_useful + 2 {
            sweeps += 1;
            for line in Line::all(size).filter(|line| matches!(line, Line::Row(_)) == (sweeps % 2 == 1)) {
                let after = self.solve_line(line);
                if after.contains(&0) {
                    return None;
                }
                if after != self.line(line) {
                    line.cells(size).zip(after).for_each(|(cell, choices)| *self.at(cell) = choices);
                    last_useful = sweeps;
                }
            }
        }
        Some(last_useful)
    }
}

/// The sweeps that line logic takes, if it finishes.
pub fn sweeps_to_solve(clues: &Clues) -> Option<usize> {
    let mut grid = Grid::blank(clues);
    grid.sweep().filter(|_| grid.unknown().is_empty())
}

/// The number of solutions, up to two.
pub fn count_solutions(clues: &Clues) -> usize {
    let (mut found, mut stack) = (0, vec![Grid::blank(clues)]);
    while found < 2
        && let Some(mut grid) = stack.pop()
    {
        if grid.sweep().is_none() {
            continue;
        }
        let Some(&cell) = grid.unknown().first() else {
            found += 1;
            continue;
        };
        let (mut other, lowest) = (grid.clone(), 1 << grid.at(cell).trailing_zeros());
        *grid.at(cell) = lowest;
        *other.at(cell) &= !lowest;
        stack.extend([grid, other]);
    }
    found
}
