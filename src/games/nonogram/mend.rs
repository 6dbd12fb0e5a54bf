//! Changes a picture in a few cells, to make its puzzle fair.
//!
//! The search for the fewest is greedy. What it guarantees is that no single change could be left out.

use std::cmp::Reverse;

use super::colour::Value;
use super::draft::{Draft, Review};
use super::kind::by_word_and_inks;
use super::word::Word;
use super::{Bitmap, Budget, Difficulty, Ink};
use crate::control::{Cancelled, Control};
use crate::grid::Cell;

/// How many changes are tried for each one that is kept.
const CANDIDATES: usize = 96;
/// Of those, how many a quick mend reviews from a blank board.
const SHORTLIST: usize = 6;
/// When choosing which changes to try, costs this small count as much alike.
const SLIGHT_COST: usize = 32;
/// A change's price is this plus the cell's cost, so that even the cheapest cells are not changed freely.
const BASE_PRICE: usize = 256;
/// Makes the dearest cell of a [`mend`] worth five of the cheapest.
const COST_FACTOR: usize = 4;

/// The nearest fair picture that was found, which for a fair picture is itself. `None` if the budget ran
/// out, as it may on a large, sparse and noisy one.
///
/// `costs` holds a number for each cell, row by row: the higher it is, the more the cell is spared.
///
/// # Panics
/// If there are more or fewer costs than cells.
pub fn mend(picture: &Bitmap, costs: Option<&[u8]>, control: &Control) -> Result<Option<Bitmap>, Cancelled> {
    fn run<W: Word, const N: usize>(
        picture: &Bitmap,
        costs: Vec<usize>,
        control: &Control,
    ) -> Result<Option<Mended>, Cancelled> {
        Mender::<W, N>::new(picture, costs, Effort::Quick, control).run()
    }
    let costs = match costs {
        Some(costs) => costs.iter().map(|&cost| usize::from(cost) * COST_FACTOR).collect(),
        None => vec![0; picture.size().area()],
    };
    Ok(by_word_and_inks!(picture, run(picture, costs, control))?.map(|mended| mended.picture))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    /// Every candidate is reviewed, and there is no budget.
    Thorough,
    /// Only the candidates with the best estimates are.
    Quick,
}

pub(super) struct Mended {
    pub picture: Bitmap,
    pub difficulty: Difficulty,
    pub changed: usize,
}

/// A cell, and what it is to hold.
type Change = (Cell, Value);

pub(super) struct Mender<'a, W, const N: usize> {
    original: &'a Bitmap,
    draft: Draft<W, N>,
    costs: Vec<usize>,
    /// The cells that have been changed.
    touched: Vec<bool>,
    effort: Effort,
    control: &'a Control,
}

impl<'a, W: Word, const N: usize> Mender<'a, W, N> {
    pub fn new(original: &'a Bitmap, costs: Vec<usize>, effort: Effort, control: &'a Control) -> Self {
        assert_eq!(costs.len(), original.size().area(), "each cell has a cost");
        Self {
            original,
            draft: Draft::new(original),
            touched: vec![false; costs.len()],
            costs,
            effort,
            control,
        }
    }

    pub fn run(mut self) -> Result<Option<Mended>, Cancelled> {
        let Some(repaired) = self.repair()? else { return Ok(None) };
        let difficulty = self.restore_needless(repaired)?;
        Ok(Some(Mended { picture: self.draft.to_bitmap(), difficulty, changed: self.changed_cells().len() }))
    }

    /// This ends, because a cell changes twice at most: once by choice, and once as a last resort.
    fn repair(&mut self) -> Result<Option<Difficulty>, Cancelled> {
        let mut review = self.draft.review(usize::MAX);
        let unknown_at_first = review.unknown;
        while self.effort == Effort::Thorough || self.draft.steps() < Budget::DEFAULT.0 {
            self.control.check()?;
            if let Some(difficulty) = self.draft.fair_grade(&review) {
                return Ok(Some(difficulty));
            }
            self.control
                .report((unknown_at_first.saturating_sub(review.unknown) * 90 / unknown_at_first) as u8);
            let (cell, value) = self.next_change(&review).unwrap_or_else(|| self.last_resort(&review));
            self.touched[self.draft.size().index(cell)] = true;
            self.draft.paint(cell, value);
            review = self.draft.review(usize::MAX);
        }
        Ok(None)
    }

    /// The change that lets line logic reach the most new cells for its price. If none reaches any, the one
    /// that most narrows its two lines.
    fn next_change(&mut self, review: &Review<W, N>) -> Option<Change> {
        let mut candidates = self.candidates(review);
        if self.effort == Effort::Quick {
            let mut trial = review.board.clone();
            candidates.sort_by_cached_key(|&change| {
                self.worth(review, change, |draft| draft.estimate(review, change.0, &mut trial))
            });
            candidates.truncate(SHORTLIST);
        }
        let unknown = |draft: &mut Draft<W, N>| draft.review(usize::MAX).unknown;
        candidates.into_iter().min_by_key(|&change| self.worth(review, change, unknown))
    }

    /// The cheapest changes that most narrow their lines, best first.
    fn candidates(&self, review: &Review<W, N>) -> Vec<Change> {
        let size = self.draft.size();
        let mut scored: Vec<(f64, Change)> = Vec::new();
        for cell in review.board.unknown_cells().filter(|&cell| !self.touched[size.index(cell)]) {
            let weight = (SLIGHT_COST + self.cost(cell)) as f64;
            let score = |value| (self.draft.doubt_factor(cell, value) * weight, (cell, value));
            scored.extend(self.alternatives(cell).map(score));
        }
        scored.sort_by(|a, b| a.0.total_cmp(&b.0));
        scored.into_iter().take(CANDIDATES).map(|(_, change)| change).collect()
    }

    /// In colour, a cell is emptied or takes a neighbour's ink, so that no stray colour shows.
    fn alternatives(&self, cell: Cell) -> impl Iterator<Item = Value> + use<W, N> {
        let (own, beside) = (self.draft.get(cell), self.draft.beside(cell));
        let inks = Ink::all(N).map(Some).filter(move |ink| N == 1 || beside.contains(ink));
        inks.chain([None]).filter(move |&value| value != own)
    }

    /// The least is the best. `unknown` counts what is left while the change is made.
    fn worth(
        &mut self,
        review: &Review<W, N>,
        (cell, value): Change,
        unknown: impl FnOnce(&mut Draft<W, N>) -> usize,
    ) -> Reverse<usize> {
        let before = self.draft.paint(cell, value);
        let gain = review.unknown.saturating_sub(unknown(&mut self.draft));
        self.draft.paint(cell, before);
        Reverse(gain * 65_536 / (BASE_PRICE + self.cost(cell)))
    }

    /// Fills a cell, or in colour empties one. No line is in doubt once all its open cells are so.
    fn last_resort(&self, review: &Review<W, N>) -> Change {
        let value = (N == 1).then_some(Ink::FIRST);
        let cell = review.board.unknown_cells().find(|&cell| self.draft.get(cell) != value);
        (cell.expect("a line cannot be in doubt over cells that are all alike"), value)
    }

    /// Takes back each change that later ones made needless, the most visible first.
    fn restore_needless(&mut self, mut difficulty: Difficulty) -> Result<Difficulty, Cancelled> {
        loop {
            let mut changed = self.changed_cells();
            changed.sort_by_key(|&cell| Reverse(self.cost(cell)));
            let mut restored = false;
            for cell in changed {
                self.control.check()?;
                let mended = self.draft.paint(cell, self.original.ink(cell));
                let review = self.draft.review(usize::MAX);
                match self.draft.fair_grade(&review) {
                    Some(grade) => (difficulty, restored) = (grade, true),
                    None => _ = self.draft.paint(cell, mended),
                }
            }
            if !restored {
                return Ok(difficulty);
            }
        }
    }

    fn changed_cells(&self) -> Vec<Cell> {
        self.draft.size().cells().filter(|&cell| self.draft.get(cell) != self.original.ink(cell)).collect()
    }

    fn cost(&self, cell: Cell) -> usize {
        self.costs[self.draft.size().index(cell)]
    }
}
