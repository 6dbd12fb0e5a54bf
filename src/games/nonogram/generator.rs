//! Random puzzles of a chosen grade.
//!
//! A random picture is *repaired*, by flipping cells that line logic could not reach, until it is solved
//! within the grade's sweeps. If it is then too easy it is *roughened*, by random flips that keep it fair.

use std::ops::RangeInclusive;

use super::draft::{Draft, GenerateError, Review, check_generated_size};
use super::grade::sweeps_for;
use super::word::Word;
use super::{Bitmap, Difficulty, Puzzle};
use crate::control::{Cancelled, Control};
use crate::grid::{Cell, Direction, Size};
use crate::random::Random;

/// From this many cells a side, every grade exists and the rules on looks apply in full.
const FULL_SIDE: usize = 10;
/// Fresh pictures to try. A small board gets fewer, as its grade may not exist.
const DRAFTS: usize = 1000;
const SMALL_DRAFTS: usize = 60;
/// Changes to try on one picture, in each of the two stages.
const CHANGES: usize = 400;
/// A repair flips one cell for every so many that are unknown.
const UNKNOWN_PER_FLIP: usize = 40;

/// A puzzle with one solution that logic can reach. Its [`Puzzle::difficulty`] is the grade asked for,
/// or the nearest that was found where the board is too small for that.
pub fn generate(
    size: Size,
    difficulty: Difficulty,
    random: &mut Random,
    control: &Control,
) -> Result<Puzzle, GenerateError> {
    check_generated_size(size)?;
    let mut generator = Generator { size, wanted: difficulty, random, control, nearest: None };
    for _ in 0..if is_small(size) { SMALL_DRAFTS } else { DRAFTS } {
        let mut draft = generator.sketch();
        if let Some(review) = generator.repair(&mut draft)?
            && generator.roughen(&mut draft, review)?
        {
            break;
        }
    }
    let (picture, grade) = generator.nearest.ok_or(GenerateError::BudgetSpent { size })?;
    Ok(Puzzle::proved(picture, Some(grade)))
}

struct Generator<'a> {
    size: Size,
    wanted: Difficulty,
    random: &'a mut Random,
    control: &'a Control,
    /// The fair picture whose grade is closest to the one wanted.
    nearest: Option<(Bitmap, Difficulty)>,
}

impl Generator<'_> {
    /// Noise in which some cells have copied a neighbour. Copying lengthens the runs, which makes a
    /// puzzle easier without making it darker, and favours no direction.
    fn sketch(&mut self) -> Draft {
        let (size, side) = (self.size, self.size.area().isqrt());
        let (percent_filled, percent_copied) = match self.wanted {
            Difficulty::Easy => (58, side * 7 / 2),
            Difficulty::Medium => (54, side * 2),
            Difficulty::Hard | Difficulty::Expert => (50, side * 2),
        };
        loop {
            let mut cells: Vec<bool> =
                (0..size.area()).map(|index| index * 100 < size.area() * percent_filled).collect();
            self.random.shuffle(&mut cells);
            for _ in 0..size.area() * percent_copied / 100 {
                let cell = self.any_cell();
                if let Some(neighbour) = size.step(cell, Direction::ALL[self.random.below(4)]) {
                    cells[size.index(cell)] = cells[size.index(neighbour)];
                }
            }
            let draft = Draft::new(&Bitmap::from_fn(size, |cell| cells[size.index(cell)]));
            if looks_right(&draft) {
                return draft;
            }
        }
    }

    /// Returns the review of a draft that line logic solves in time, or `None` to give this one up.
    fn repair(&mut self, draft: &mut Draft) -> Result<Option<Review>, Cancelled> {
        let limit = *sweeps_for(self.wanted, self.size).end();
        let mut review = draft.review(limit);
        for _ in 0..CHANGES {
            self.control.check()?;
            if review.unknown == 0 {
                return Ok(Some(review));
            }
            let unknown: Vec<Cell> = review.board.unknown_cells().collect();
            let flips: Vec<Cell> = (0..unknown.len().div_ceil(UNKNOWN_PER_FLIP))
                .map(|_| self.smooth_one(draft, &unknown))
                .collect();
            match looks_right(draft).then(|| draft.review(limit)) {
                // A slight step back is allowed, since a change also disturbs what was solved before it.
                Some(next) if next.unknown <= review.unknown + review.unknown / 8 + 2 => review = next,
                _ => flips.into_iter().for_each(|cell| draft.flip(cell)),
            }
        }
        Ok(None)
    }

    /// Flips whichever of two cells is less like its neighbours.
    fn smooth_one(&mut self, draft: &mut Draft, cells: &[Cell]) -> Cell {
        let [first, second] = [(); 2].map(|()| cells[self.random.below(cells.len())]);
        let cell = std::cmp::min_by_key(first, second, |&cell| draft.alike_beside(cell));
        draft.flip(cell);
        cell
    }

    /// Returns whether the wanted grade was reached.
    fn roughen(&mut self, draft: &mut Draft, review: Review) -> Result<bool, Cancelled> {
        if self.offer(draft, &review) {
            return Ok(true);
        }
        let mut sweeps = review.sweeps;
        for _ in 0..CHANGES {
            self.control.check()?;
            let cell = self.any_cell();
            draft.flip(cell);
            match looks_right(draft).then(|| draft.review(usize::MAX)) {
                Some(next) if self.offer(draft, &next) => return Ok(true),
                Some(next) if next.unknown == 0 && self.is_progress(sweeps, next.sweeps) => {
                    sweeps = next.sweeps
                }
                _ => draft.flip(cell),
            }
        }
        Ok(false)
    }

    fn is_progress(&self, sweeps: usize, next_sweeps: usize) -> bool {
        (sweeps..=*sweeps_for(self.wanted, self.size).end()).contains(&next_sweeps)
    }

    /// Keeps the draft if it is fair and the nearest yet. Returns whether it has the wanted grade.
    fn offer(&mut self, draft: &mut Draft, review: &Review) -> bool {
        if review.unknown > 0 && self.wanted != Difficulty::Expert {
            return false;
        }
        let Some(grade) = draft.fair_grade(review) else { return false };
        let distance = |grade: Difficulty| (grade as usize).abs_diff(self.wanted as usize);
        if self.nearest.as_ref().is_none_or(|&(_, nearest)| distance(grade) < distance(nearest)) {
            self.nearest = Some((draft.to_bitmap(), grade));
        }
        grade == self.wanted
    }

    fn any_cell(&mut self) -> Cell {
        Cell::new(self.random.below(self.size.width), self.random.below(self.size.height))
    }
}

fn is_small(size: Size) -> bool {
    size.width.min(size.height) < FULL_SIDE
}

fn allowed_percent_filled(size: Size) -> RangeInclusive<usize> {
    if is_small(size) { 35..=75 } else { 40..=65 }
}

/// Neither too dark nor too light, and with no blank, solid or repeated line to make a stripe.
fn looks_right(draft: &Draft) -> bool {
    let size = draft.size();
    let percent = allowed_percent_filled(size);
    let is_varied = |lines: &[u64], length: usize| {
        lines.iter().all(|&line| line != 0 && line != u64::first(length))
            && lines.windows(2).all(|pair| pair[0] != pair[1])
    };
    let (rows, columns) = draft.rows_and_columns();
    (percent.start() * size.area()..=percent.end() * size.area()).contains(&(draft.filled_count() * 100))
        && (is_small(size) || is_varied(rows, size.width) && is_varied(columns, size.height))
}
