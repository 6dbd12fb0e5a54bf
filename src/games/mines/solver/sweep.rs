//! Counts a region's layouts by dynamic programming along the frontier.
//!
//! The bunches are filled one at a time. All that the rest of the region needs to know about those
//! filled so far is how many mines each half-filled number still needs, so partial layouts that agree
//! on that merge into one state. The layouts are then the paths through a graph of states.

use std::ops::Range;

use super::front::{Front, Key, Progress};
use super::frontier::Frontier;
use super::wide::{Wide, dot};
use super::{Budget, SolveError};

/// `WAYS[n][k]` is the number of ways to put `k` mines in `n` cells.
pub const WAYS: [[f64; 9]; 9] = {
    let mut ways = [[0.0; 9]; 9];
    let mut n = 0;
    while n < 9 {
        ways[n][0] = 1.0;
        let mut k = 1;
        while k <= n {
            ways[n][k] = ways[n - 1][k - 1] + ways[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    ways
};

/// A weight for each number of mines, from 0 to 8.
pub type Weights = [f64; 9];
pub const NO_MINES: Weights = WAYS[0];

/// The weights of the sum of two mine counts, up to `most`.
pub fn sum_of(left: &Weights, right: &Weights, most: usize) -> Weights {
    let mut sum = [0.0; 9];
    for total in 0..most + 1 {
        sum[total] = (0..total + 1).map(|mines| left[mines] * right[total - mines]).sum();
    }
    sum
}

/// A bound on the memory for sorting one step's states. Few regions that reach it could be finished.
const MOST_STATES_IN_A_STEP: usize = 60_000;

/// One way to fill one bunch.
#[derive(Clone, Copy)]
pub struct Edge {
    from: u32,
    to: u32,
    pub bunch: u16,
    pub mines: u8,
    pub clear: u8,
}

impl Edge {
    fn ways(self) -> f64 {
        WAYS[usize::from(self.mines + self.clear)][usize::from(self.mines)]
    }
}

/// The graph of states, from the empty layout (0) to the full one (the last).
pub struct Sweep {
    /// In the order of filling. Each is part of some layout that fits.
    pub edges: Vec<Edge>,
    states: usize,
}

impl Sweep {
    /// `None` if the region is too tangled for the budget. `progress` has one entry an equation.
    pub(super) fn new(
        frontier: &Frontier,
        region: &[usize],
        progress: &mut [Progress],
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        let mut edges = Vec::with_capacity(4 * region.len());
        let mut keys: Vec<Key> = vec![0];
        let mut arrivals: Vec<(Key, u32, u8)> = Vec::new();
        let mut states = 1;
        let mut front = Front::new(frontier, progress);
        for &bunch in region {
            let Some(filling) = front.fill(bunch) else { return Ok(None) };
            arrivals.clear();
            for (from, key) in (states - keys.len() as u32..).zip(keys.drain(..)) {
                filling.ways(key).for_each(|(mines, key)| arrivals.push((key, from, mines)));
            }
            if arrivals.is_empty() {
                return Err(SolveError::NoLayout);
            }
            // A stable sort, so that sums are taken in the same order everywhere.
            arrivals.sort_by_key(|&(key, ..)| key);
            for &(key, from, mines) in &arrivals {
                if keys.last() != Some(&key) {
                    keys.push(key);
                    states += 1;
                }
                edges.push(Edge {
                    from,
                    to: states - 1,
                    bunch: bunch as u16,
                    mines,
                    clear: filling.cells - mines,
                });
            }
            if !budget.spend(arrivals.len()) || keys.len() > MOST_STATES_IN_A_STEP {
                return Ok(None);
            }
        }
        Ok(Some(Self { edges, states: states as usize }.without_dead_ends()))
    }

    fn without_dead_ends(mut self) -> Self {
        let mut leads_to_end = vec![false; self.states];
        leads_to_end[self.states - 1] = true;
        for edge in self.edges.iter().rev() {
            leads_to_end[edge.from as usize] |= leads_to_end[edge.to as usize];
        }
        self.edges.retain(|edge| leads_to_end[edge.to as usize]);
        self
    }
}

/// The mine counts with which a state is reached, and where their tallies are kept.
#[derive(Clone, Copy)]
struct Span {
    fewest: u16,
    past_most: u16,
    start: u32,
}

impl Span {
    fn places(self) -> Range<usize> {
        let start = self.start as usize;
        start..start + usize::from(self.past_most.saturating_sub(self.fewest))
    }
}

/// How much of the weight of all layouts has a given cell mined, and how much has it clear.
#[derive(Clone, Copy)]
pub struct Split {
    pub mined: Wide,
    pub clear: Wide,
}

impl Split {
    pub const NONE: Self = Self { mined: Wide::ZERO, clear: Wide::ZERO };

    /// Exactly 0 or 1 only when that is certain.
    pub fn chance(self) -> f64 {
        match (self.mined.is_zero(), self.clear.is_zero()) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => self.mined.over(self.mined + self.clear).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
        }
    }
}

/// A sweep, with the number of paths to each state for each mine count.
pub struct Tally {
    edges: Vec<Edge>,
    spans: Vec<Span>,
    paths: Vec<Wide>,
}

impl Tally {
    /// `None` if the budget runs out.
    pub(super) fn new(Sweep { edges, states }: Sweep, budget: &mut Budget) -> Option<Self> {
        let mut spans = vec![Span { fewest: u16::MAX, past_most: 0, start: 0 }; states];
        spans[0] = Span { fewest: 0, past_most: 1, start: 0 };
        for edge in &edges {
            let from = spans[edge.from as usize];
            let to = &mut spans[edge.to as usize];
            to.fewest = to.fewest.min(from.fewest + u16::from(edge.mines));
            to.past_most = to.past_most.max(from.past_most + u16::from(edge.mines));
        }
        let mut length = 0;
        for span in &mut spans {
            span.start = length as u32;
            length += span.places().len();
            if !budget.spend(span.places().len()) {
                return None;
            }
        }
        let mut tally = Self { edges, spans, paths: vec![Wide::ZERO; length] };
        tally.paths[0] = Wide::ONE;
        for &edge in &tally.edges {
            for (from, to) in tally.links(edge) {
                let arriving = tally.paths[from] * edge.ways();
                tally.paths[to] += arriving;
            }
        }
        Some(tally)
    }

    /// The places in `paths` that an edge joins.
    fn links(&self, edge: Edge) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (from, to) = (self.spans[edge.from as usize], self.spans[edge.to as usize]);
        from.places().zip(to.start as usize + usize::from(from.fewest + u16::from(edge.mines) - to.fewest)..)
    }

    fn end(&self) -> Span {
        self.spans[self.spans.len() - 1]
    }

    pub fn fewest_mines(&self) -> usize {
        self.end().fewest.into()
    }

    /// The number of layouts for each mine count, from the fewest up.
    pub fn layouts(&self) -> &[Wide] {
        &self.paths[self.end().places()]
    }

    /// Fills in the splits of this region's bunches, given a weight for each of [`Self::layouts`].
    pub fn split(&self, weights: &[Wide], splits: &mut [Split]) {
        let mut onward = vec![Wide::ZERO; self.paths.len()];
        onward[self.end().places()].copy_from_slice(weights);
        for &edge in self.edges.iter().rev() {
            let mut through = Wide::ZERO;
            for (from, to) in self.links(edge) {
                let leaving = onward[to] * edge.ways();
                onward[from] += leaving;
                through += self.paths[from] * leaving;
            }
            let split = &mut splits[usize::from(edge.bunch)];
            split.mined += through * f64::from(edge.mines);
            split.clear += through * f64::from(edge.clear);
        }
    }

    /// The mean mine count, given a weight for each of [`Self::layouts`].
    pub fn mean_mines(&self, weights: &[Wide]) -> f64 {
        let total = dot(self.layouts(), weights);
        let shares = self.layouts().iter().zip(weights).map(|(&count, &weight)| (count * weight).over(total));
        shares.zip(self.fewest_mines()..).map(|(share, mines)| share * mines as f64).sum()
    }
}
