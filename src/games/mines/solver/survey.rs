//! Counts the layouts of each region of the frontier, and ties the regions together by the mine count.

use super::front::Progress;
use super::frontier::Frontier;
use super::knowledge::Knowledge;
use super::sweep::{Split, Sweep, Tally};
use super::wide::{Wide, dot};
use super::{Budget, SolveError};

/// The frontier, cut into regions that are counted and regions that were too tangled for that.
pub(super) struct Survey {
    pub frontier: Frontier,
    pub tallies: Vec<Tally>,
    /// The bunches of each tangled region.
    pub tangled: Vec<Vec<usize>>,
    /// How many undecided cells touch no number.
    pub inland: usize,
    pub mines: usize,
}

/// Chances of a mine. They are exactly 0 or 1 only where that is proved.
pub(super) struct Chances {
    pub bunches: Vec<f64>,
    pub inland: f64,
}

impl Survey {
    pub fn new(knowledge: &mut Knowledge, budget: &mut Budget) -> Result<Self, SolveError> {
        knowledge.settle()?;
        let frontier = Frontier::new(knowledge, knowledge.active_numbers());
        let mut progress = vec![Progress::default(); frontier.equations.len()];
        let (mut tallies, mut tangled) = (Vec::new(), Vec::new());
        for region in frontier.regions() {
            let sweep = Sweep::new(&frontier, &region, &mut progress, budget)?;
            match sweep.and_then(|sweep| Tally::new(sweep, budget)) {
                Some(tally) => tallies.push(tally),
                None => tangled.push(region),
            }
        }
        let inland = knowledge.undecided_count() - frontier.cell_count();
        Ok(Self { frontier, tallies, tangled, inland, mines: knowledge.mines_left() })
    }

    pub fn fewest_mines(&self) -> usize {
        self.tallies.iter().map(Tally::fewest_mines).sum()
    }

    /// Ties the regions and the inland cells together by the mine count, and counts the layouts.
    /// Every table here is indexed by the mines used beyond the fewest possible.
    pub fn combine(&self) -> Result<(Chances, Wide), SolveError> {
        let spare = self.mines.checked_sub(self.fewest_mines()).ok_or(SolveError::NoLayout)?;
        let mut earlier_regions = Vec::with_capacity(self.tallies.len());
        let mut all_regions = vec![Wide::ONE];
        for tally in &self.tallies {
            let joined = convolve(&all_regions, tally.layouts());
            earlier_regions.push(std::mem::replace(&mut all_regions, joined));
        }

        let mut completions = vec![Wide::ZERO; all_regions.len()];
        let mut inland = Split::NONE;
        let mut ways = Wide::ONE;
        for mines in 0..=spare.min(self.inland) {
            let clear = (self.inland - mines) as f64;
            if let Some(&layouts) = all_regions.get(spare - mines) {
                completions[spare - mines] = ways;
                inland.mined += layouts * ways * mines as f64;
                inland.clear += layouts * ways * clear;
            }
            ways = ways * (clear / (mines + 1) as f64);
        }
        let layouts = dot(&all_regions, &completions);
        if layouts.is_zero() {
            return Err(SolveError::NoLayout);
        }

        let mut splits = vec![Split::NONE; self.frontier.bunches.len()];
        for (tally, earlier) in self.tallies.iter().zip(&earlier_regions).rev() {
            tally.split(&correlate(earlier, &completions), &mut splits);
            completions = correlate(tally.layouts(), &completions);
        }
        let bunches = splits.into_iter().map(Split::chance).collect();
        Ok((Chances { bunches, inland: inland.chance() }, layouts))
    }
}

fn convolve(left: &[Wide], right: &[Wide]) -> Vec<Wide> {
    let mut product = vec![Wide::ZERO; left.len() + right.len() - 1];
    for (offset, &factor) in right.iter().enumerate() {
        for (sum, &term) in product[offset..].iter_mut().zip(left) {
            *sum += term * factor;
        }
    }
    product
}

/// The dot product of `short` with each stretch of `long`.
fn correlate(short: &[Wide], long: &[Wide]) -> Vec<Wide> {
    long.windows(short.len()).map(|stretch| dot(short, stretch)).collect()
}
