//! A sweep of a tangled region that keeps only a fair sample of its states.
//!
//! A state weighs what its partial layouts do, times a forecast of how well they can be finished. Heavy states
//! all stay. A light one stays by a chance in proportion to its weight, and then stands for those that did not.
//! The forecasts cancel by the end, so a poor one adds noise and no bias.

use super::front::{Front, Key, Progress};
use super::frontier::Frontier;
use super::sweep::{NO_MINES, Weights, sum_of};
use crate::control::{Cancelled, Control};

struct Edge {
    from: u32,
    to: u32,
    weight: f32,
    bunch: u16,
    mines: u8,
}

pub(super) struct Thinned {
    edges: Vec<Edge>,
    states: usize,
}

impl Thinned {
    /// `own` gives a bunch's weights by themselves, and `belief` as all its equations but one see them.
    /// `None` if the region is too wide, or no state lasts to its end.
    pub fn new(
        frontier: &Frontier,
        region: &[usize],
        most_states: usize,
        own: impl Fn(usize) -> Weights,
        belief: impl Fn(usize, usize) -> Weights,
        control: &Control,
    ) -> Result<Option<Self>, Cancelled> {
        // For each equation, the weights of the mines in its last bunch, in its last two, and so on.
        let mut forecasts = vec![vec![NO_MINES]; frontier.equations.len()];
        for &bunch in region.iter().rev() {
            for equation in frontier.bunches[bunch].equations.iter() {
                let later = &mut forecasts[equation];
                later.push(sum_of(&later[later.len() - 1], &belief(bunch, equation), 8));
            }
        }
        let mut progress = vec![Progress::default(); frontier.equations.len()];
        let mut front = Front::new(frontier, &mut progress);
        let mut thinned = Self { edges: Vec::new(), states: 1 };
        let mut kept: Vec<(Key, f64)> = vec![(0, 1.0)];
        let (mut arrivals, mut weights) = (Vec::new(), Vec::new());
        for &bunch in region {
            control.check()?;
            let Some(filling) = front.fill(bunch) else { return Ok(None) };
            let mut next_forecasts = |equation: usize| {
                let later = &mut forecasts[equation];
                (later.pop().unwrap_or(NO_MINES).map(f64::recip), later[later.len() - 1])
            };
            let changes: Vec<_> = frontier.bunches[bunch].equations.iter().map(&mut next_forecasts).collect();
            let (own, first) = (own(bunch), thinned.states - kept.len());
            arrivals.clear();
            for (from, &(key, _)) in kept.iter().enumerate() {
                arrivals.extend(filling.ways(key).map(|(mines, next)| {
                    let change = |(needs, (undo, after)): (u8, &(Weights, Weights))| {
                        undo[usize::from(needs)] * after[usize::from(needs - mines)]
                    };
                    let forecast: f64 = filling.needs(key).zip(&changes).map(change).product();
                    (next, from as u32, (own[usize::from(mines)] * forecast) as f32, mines)
                }));
            }
            arrivals.sort_by_key(|&(key, ..)| key);
            let states = || arrivals.chunk_by(|a, b| a.0 == b.0);
            let arriving =
                |&(_, from, weight, _): &(Key, u32, f32, u8)| kept[from as usize].1 * f64::from(weight);
            weights.clear();
            weights.extend(states().map(|state| state.iter().map(arriving).sum::<f64>()));
            let (total, bar) = (weights.iter().sum::<f64>(), bar(&weights, most_states));
            if !total.is_normal() {
                return Ok(None);
            }
            kept.clear();
            let mut owed = bar / 2.0;
            for (state, &weight) in states().zip(&weights) {
                owed += weight.min(bar);
                if owed >= bar && weight > 0.0 {
                    owed -= bar;
                    let (standing, to) = (weight.max(bar) / total, thinned.states as u32);
                    kept.push((state[0].0, standing));
                    thinned.states += 1;
                    thinned.edges.extend(state.iter().map(|&(_, from, share, mines)| {
                        let weight = share * (standing / weight) as f32;
                        Edge { from: first as u32 + from, to, weight, bunch: bunch as u16, mines }
                    }));
                }
            }
        }
        Ok(Some(thinned))
    }

    /// Adds a share of each bunch's mean mine count to `means`, were a mine to weigh `tilt` times as much.
    pub fn add_means(&self, tilt: f64, share: f64, means: &mut [f64]) {
        let powers: Weights = std::array::from_fn(|mines| tilt.powi(mines as i32));
        let weight = |edge: &Edge| f64::from(edge.weight) * powers[usize::from(edge.mines)];
        let (mut before, mut after) = (vec![0.0; self.states], vec![0.0; self.states]);
        before[0] = 1.0;
        for edge in &self.edges {
            before[edge.to as usize] += before[edge.from as usize] * weight(edge);
        }
        after[self.states - 1] = share / before[self.states - 1];
        for edge in self.edges.iter().rev() {
            let onward = after[edge.to as usize] * weight(edge);
            after[edge.from as usize] += onward;
            means[usize::from(edge.bunch)] += before[edge.from as usize] * onward * f64::from(edge.mines);
        }
    }
}

/// The weight that is sure to stay, if about `most` states do.
fn bar(weights: &[f64], most: usize) -> f64 {
    const REFINEMENTS: usize = 3;
    if weights.len() <= most {
        return 0.0;
    }
    (0..=REFINEMENTS).fold(f64::INFINITY, |bar, _| {
        let heavy = weights.iter().filter(|&&weight| weight >= bar).count();
        weights.iter().filter(|&&weight| weight < bar).sum::<f64>() / most.saturating_sub(heavy).max(1) as f64
    })
}
