//! Random puzzles of a chosen grade.
//!
//! A random picture is *repaired*, by changing cells that line logic could not reach, until it is solved
//! within the grade's sweeps. If it is then too easy it is *roughened*, by random changes that keep it fair.

use std::ops::RangeInclusive;

use super::colour::Value;
use super::grade::sweeps_for;
use super::kind::by_inks;
use super::known::Painted;
use super::limits::{GenerateError, check_dealt_colours, check_generated_size};
use super::word::Word;
use super::{Bitmap, Colour, Difficulty, Ink, PALETTES, Puzzle};
use crate::control::{Cancelled, Control};
use crate::grid::{Cell, Direction, Size};
use crate::random::Random;

type Draft<const N: usize> = super::draft::Draft<u64, N>;
type Review<const N: usize> = super::draft::Review<u64, N>;

/// From this many cells a side, every grade exists and the rules on looks apply in full.
const FULL_SIDE: usize = 10;
/// Fresh pictures to try. A small board gets fewer, as its grade may not exist.
const DRAFTS: usize = 1000;
const SMALL_DRAFTS: usize = 60;
/// Changes to try on one picture, in each of the two stages.
const CHANGES: usize = 400;
/// A repair changes one cell for every so many that are unknown.
const UNKNOWN_PER_CHANGE: usize = 40;
/// A sketch has this many cells of each colour, if there is room.
const FEWEST_OF_A_COLOUR: usize = 5;

/// A puzzle with one solution that logic can reach. Its [`Puzzle::difficulty`] is the grade asked for,
/// or the nearest that was found where the board is too small for that.
///
/// One colour is black and white. Every colour is used, and a board too small for them all gets fewer.
pub fn generate(
    size: Size,
    difficulty: Difficulty,
    colours: usize,
    random: &mut Random,
    control: &Control,
) -> Result<Puzzle, GenerateError> {
    check_generated_size(size)?;
    check_dealt_colours(colours)?;
    let room = size.area() * allowed_percent_filled(size).end() / 100;
    let palette =
        if colours == 1 { &[] } else { &PALETTES[random.below(PALETTES.len())][..colours.min(room)] };
    by_inks!(palette, deal(size, difficulty, palette, random, control))
}

fn deal<const N: usize>(
    size: Size,
    wanted: Difficulty,
    palette: &[Colour],
    random: &mut Random,
    control: &Control,
) -> Result<Puzzle, GenerateError> {
    let mut generator = Generator::<N> { size, wanted, palette, random, control, nearest: None };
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

struct Generator<'a, const N: usize> {
    size: Size,
    wanted: Difficulty,
    palette: &'a [Colour],
    random: &'a mut Random,
    control: &'a Control,
    /// The fair picture whose grade is closest to the one wanted.
    nearest: Option<(Bitmap, Difficulty)>,
}

impl<const N: usize> Generator<'_, N> {
    /// Noise in which some cells have copied a neighbour. Copying lengthens the runs, which makes a
    /// puzzle easier without making it darker, and favours no direction.
    fn sketch(&mut self) -> Draft<N> {
        let (size, side) = (self.size, self.size.area().isqrt());
        let (percent_filled, percent_copied) = match self.wanted {
            Difficulty::Easy => (58, side * 7 / 2),
            Difficulty::Medium => (54, side * 2),
            Difficulty::Hard | Difficulty::Expert => (50, side * 2),
        };
        loop {
            let mut cells = self.mix(percent_filled);
            self.random.shuffle(&mut cells);
            for _ in 0..size.area() * percent_copied / 100 {
                let cell = self.any_cell();
                if let Some(neighbour) = size.step(cell, Direction::ALL[self.random.below(4)]) {
                    cells[size.index(cell)] = cells[size.index(neighbour)];
                }
            }
            let draft =
                Draft::new(&Bitmap::from_inks(size, self.palette.to_vec(), |cell| cells[size.index(cell)]));
            if self.looks_right(&draft) {
                return draft;
            }
        }
    }

    /// The cells of a sketch, in no order. Each colour more makes a puzzle easier, so the harder grades are
    /// lighter, and give most cells to two colours.
    fn mix(&self, percent_filled: usize) -> Vec<Value> {
        let (percent_lighter, percent_shared) = match self.wanted {
            _ if N == 1 => (0, 100),
            Difficulty::Easy => (0, 100),
            Difficulty::Medium => (6, 50),
            Difficulty::Hard | Difficulty::Expert => (7, 18),
        };
        let (area, inks) = (self.size.area(), self.inks());
        let filled = (area * (percent_filled - percent_lighter)).div_ceil(100).max(inks);
        let shared =
            Ink::all(inks).cycle().take((filled * percent_shared / 100).max(inks * FEWEST_OF_A_COLOUR));
        let mut cells: Vec<Value> = shared.chain(Ink::all(2).cycle()).take(filled).map(Some).collect();
        cells.resize(area, None);
        cells
    }

    /// Returns the review of a draft that line logic solves in time, or `None` to give this one up.
    fn repair(&mut self, draft: &mut Draft<N>) -> Result<Option<Review<N>>, Cancelled> {
        let limit = *sweeps_for(self.wanted, self.size).end();
        let mut review = draft.review(limit);
        for _ in 0..CHANGES {
            self.control.check()?;
            if review.unknown == 0 {
                return Ok(Some(review));
            }
            let unknown: Vec<Cell> = review.board.unknown_cells().collect();
            let changes: Vec<(Cell, Value)> = (0..unknown.len().div_ceil(UNKNOWN_PER_CHANGE))
                .map(|_| self.smooth_one(draft, &unknown))
                .collect();
            match self.looks_right(draft).then(|| draft.review(limit)) {
                // A slight step back is allowed, since a change also disturbs what was solved before it.
                Some(next) if next.unknown <= review.unknown + review.unknown / 8 + 2 => review = next,
                _ => changes.into_iter().rev().for_each(|(cell, before)| _ = draft.paint(cell, before)),
            }
        }
        Ok(None)
    }

    /// Changes whichever of two cells is less like its neighbours. Returns it, and what it held.
    fn smooth_one(&mut self, draft: &mut Draft<N>, cells: &[Cell]) -> (Cell, Value) {
        let [first, second] = [(); 2].map(|()| cells[self.random.below(cells.len())]);
        let alike =
            |&cell: &Cell| draft.beside(cell).into_iter().filter(|&other| other == draft.get(cell)).count();
        let cell = std::cmp::min_by_key(first, second, alike);
        (cell, self.change(draft, cell))
    }

    /// Gives the cell another value, a neighbour's where there is a choice. Returns what it held.
    fn change(&mut self, draft: &mut Draft<N>, cell: Cell) -> Value {
        let before = draft.get(cell);
        if N == 1 {
            return draft.paint(cell, before.xor(Some(Ink::FIRST)));
        }
        let mut value = draft.beside(cell)[self.random.below(4)];
        while value == before {
            value = Ink::all(self.inks()).nth(self.random.below(self.inks() + 1));
        }
        draft.paint(cell, value)
    }

    /// Returns whether the wanted grade was reached.
    fn roughen(&mut self, draft: &mut Draft<N>, review: Review<N>) -> Result<bool, Cancelled> {
        if self.offer(draft, &review) {
            return Ok(true);
        }
        let mut sweeps = review.sweeps;
        for _ in 0..CHANGES {
            self.control.check()?;
            let cell = self.any_cell();
            let before = self.change(draft, cell);
            match self.looks_right(draft).then(|| draft.review(usize::MAX)) {
                Some(next) if self.offer(draft, &next) => return Ok(true),
                Some(next) if next.unknown == 0 && self.is_progress(sweeps, next.sweeps) => {
                    sweeps = next.sweeps
                }
                _ => _ = draft.paint(cell, before),
            }
        }
        Ok(false)
    }

    fn is_progress(&self, sweeps: usize, next_sweeps: usize) -> bool {
        (sweeps..=*sweeps_for(self.wanted, self.size).end()).contains(&next_sweeps)
    }

    /// Keeps the draft if it is fair and the nearest yet. Returns whether it has the wanted grade.
    fn offer(&mut self, draft: &mut Draft<N>, review: &Review<N>) -> bool {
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

    fn inks(&self) -> usize {
        self.palette.len().max(1)
    }

    /// Neither too dark nor too light, with every colour, and with no blank, solid or repeated line to
    /// make a stripe.
    fn looks_right(&self, draft: &Draft<N>) -> bool {
        let size = self.size;
        let percent = allowed_percent_filled(size);
        let is_varied = |lines: &[Painted<u64, N>], length: usize| {
            lines.iter().all(|line| line.cells() != 0 && !line.0.contains(&u64::first(length)))
                && lines.windows(2).all(|pair| pair[0] != pair[1])
        };
        let (rows, columns) = draft.rows_and_columns();
        (percent.start() * size.area()..=percent.end() * size.area()).contains(&(draft.filled_count() * 100))
            && (0..self.inks()).all(|ink| rows.iter().any(|row| row.0[ink] != 0))
            && (is_small(size) || is_varied(rows, size.width) && is_varied(columns, size.height))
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
