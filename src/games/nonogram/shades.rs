//! A fair puzzle from a photo's grey levels, given row by row with 0 for black.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::draft::{Draft, GenerateError, Review, check_generated_size};
use super::{Bitmap, Difficulty, Puzzle};
use crate::control::{Cancelled, Control};
use crate::grid::{Cell, Size};

/// How many flips are tried for each one that is kept.
const CANDIDATES: usize = 96;
/// When choosing which flips to try, shades this close to the threshold count as much alike.
const NEAR_THRESHOLD: usize = 32;
/// A flip's price is this plus the cell's distance from the threshold, so that the number of changes
/// counts for more than their shades.
const FLIP_PRICE: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Traced {
    pub puzzle: Puzzle,
    /// How many cells differ from [`threshold_shades`].
    pub changed: usize,
}

/// The cells darker than `threshold`, with no repair: quick enough for a live preview.
pub fn threshold_shades(size: Size, shades: &[u8], threshold: u8) -> Result<Bitmap, GenerateError> {
    check_generated_size(size)?;
    if shades.len() != size.area() {
        return Err(GenerateError::ShadeCount { size, found: shades.len() });
    }
    Ok(Bitmap::from_fn(size, |cell| shades[size.index(cell)] < threshold))
}

/// The threshold that best tells dark from light (Otsu's method), among those that fill between a fifth
/// and four fifths of the cells if there are any.
pub fn default_threshold(shades: &[u8]) -> u8 {
    let mut counts = [0u64; 256];
    shades.iter().for_each(|&shade| counts[usize::from(shade)] += 1);
    let (count, sum) = (shades.len() as u64, shades.iter().map(|&shade| u64::from(shade)).sum::<u64>());
    let (mut dark_count, mut dark_sum) = (0, 0);
    let merits: Vec<(bool, u128)> = (0..u8::MAX)
        .map(|shade| {
            dark_count += counts[usize::from(shade)];
            dark_sum += counts[usize::from(shade)] * u64::from(shade);
            let contrast = u128::from((sum * dark_count).abs_diff(dark_sum * count)).pow(2);
            let variance = contrast.checked_div((dark_count * (count - dark_count)).into()).unwrap_or(0);
            ((count..=count * 4).contains(&(dark_count * 5)), variance)
        })
        .collect();
    // Equal merits span a gap in the histogram, and the middle of the gap is the safest place.
    let best = merits.iter().max();
    let first = merits.iter().position(|merit| Some(merit) == best).unwrap_or(0);
    let equals = merits[first..].iter().take_while(|&merit| Some(merit) == best).count();
    (first + equals / 2 + 1) as u8
}

/// Fills the cells darker than `threshold`, then changes a few to make the puzzle fair. The search for
/// the fewest is greedy; what it guarantees is that no single change could be left out.
pub fn from_shades(
    size: Size,
    shades: &[u8],
    threshold: u8,
    control: &Control,
) -> Result<Traced, GenerateError> {
    let original = threshold_shades(size, shades, threshold)?;
    if original.filled_count() == 0 {
        return Err(GenerateError::Blank);
    }
    let distances = shades.iter().map(|&shade| shade.abs_diff(threshold).into()).collect();
    let touched = vec![false; size.area()];
    let mut tracer = Tracer { draft: Draft::new(&original), original, distances, touched, control };
    let repaired = tracer.repair()?;
    let difficulty = tracer.restore_needless(repaired)?;
    let puzzle = Puzzle::proved(tracer.draft.to_bitmap(), Some(difficulty));
    Ok(Traced { puzzle, changed: tracer.changed_cells().len() })
}

struct Tracer<'a> {
    original: Bitmap,
    draft: Draft,
    /// How far each cell's shade is from the threshold.
    distances: Vec<usize>,
    /// The cells that have been flipped.
    touched: Vec<bool>,
    control: &'a Control,
}

impl Tracer<'_> {
    /// This ends, because a cell changes twice at most: once by choice, and once by being filled.
    fn repair(&mut self) -> Result<Difficulty, Cancelled> {
        let mut review = self.draft.review(usize::MAX);
        let unknown_at_first = review.unknown;
        loop {
            self.control.check()?;
            if let Some(difficulty) = self.draft.fair_grade(&review) {
                return Ok(difficulty);
            }
            self.control
                .report((unknown_at_first.saturating_sub(review.unknown) * 90 / unknown_at_first) as u8);
            let cell = self.next_flip(&review);
            self.touched[self.draft.size().index(cell)] = true;
            self.draft.flip(cell);
            review = self.draft.review(usize::MAX);
        }
    }

    /// The flip that lets line logic reach the most new cells for its price. If none reaches any, the one
    /// that most narrows its two lines.
    fn next_flip(&mut self, review: &Review) -> Cell {
        let size = self.draft.size();
        let untouched = review.board.unknown_cells().filter(|&cell| !self.touched[size.index(cell)]);
        let mut candidates: Vec<(f64, Cell)> = untouched
            .map(|cell| (self.draft.doubt_factor(cell) * (NEAR_THRESHOLD + self.distance(cell)) as f64, cell))
            .collect();
        candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
        candidates.truncate(CANDIDATES);
        let worth = |&(_, cell): &(f64, Cell)| {
            self.draft.flip(cell);
            let gain = review.unknown.saturating_sub(self.draft.review(usize::MAX).unknown);
            self.draft.flip(cell);
            (Reverse(gain * 65_536 / (FLIP_PRICE + self.distance(cell))), cell)
        };
        let best = candidates.iter().map(worth).min_by_key(|&(worth, _)| worth).map(|(_, cell)| cell);
        best.or_else(|| review.board.unknown_cells().find(|&cell| !self.draft.get(cell)))
            .expect("a line cannot be in doubt over its filled cells alone")
    }

    /// Takes back each change that later ones made needless, the most visible first.
    fn restore_needless(&mut self, mut difficulty: Difficulty) -> Result<Difficulty, Cancelled> {
        loop {
            let mut changed = self.changed_cells();
            changed.sort_by_key(|&cell| Reverse(self.distance(cell)));
            let mut restored = false;
            for cell in changed {
                self.control.check()?;
                self.draft.flip(cell);
                let review = self.draft.review(usize::MAX);
                match self.draft.fair_grade(&review) {
                    Some(grade) => (difficulty, restored) = (grade, true),
                    None => self.draft.flip(cell),
                }
            }
            if !restored {
                return Ok(difficulty);
            }
        }
    }

    fn changed_cells(&self) -> Vec<Cell> {
        self.draft.size().cells().filter(|&cell| self.draft.get(cell) != self.original.get(cell)).collect()
    }

    fn distance(&self, cell: Cell) -> usize {
        self.distances[self.draft.size().index(cell)]
    }
}
