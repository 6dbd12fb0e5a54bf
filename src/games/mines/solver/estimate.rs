//! Estimates for tangled regions, by belief propagation, in memory that follows their size.
//!
//! Each number keeps telling each of its bunches how well every mine count there would suit it, given
//! what its other bunches believe. The mine count acts through `odds`, the weight of one more mine,
//! which is adjusted until the expected total is right.
//!
//! Beliefs count the same evidence again round every loop, so a cell may be far off. Where a region is narrow
//! enough, they only guide two [`Thinned`] sweeps, which give the answer.

use super::SolveError;
use super::frontier::Frontier;
use super::knowledge::Knowledge;
use super::survey::{Chances, Survey};
use super::sweep::{NO_MINES, Split, WAYS, Weights, sum_of};
use super::thinned::Thinned;
use super::wide::Wide;
use crate::control::Control;

const ROUNDS: usize = 60;
/// An estimate stays this far from 0 and 1, which stand for proof.
const DOUBT: f64 = 1e-3;
/// The states that the sweeps in one direction may keep, over all their steps.
const SWEPT_STATES: usize = 1_000_000;
/// Beliefs are too sure of themselves, so a sweep's forecasts add this much of what was thought before them.
const HEDGE: f64 = 0.4;
/// Two sweeps that differ by more, in mines a bunch, kept too few states to be better than the beliefs.
const AGREEMENT: f64 = 0.06;

struct Beliefs<'a> {
    frontier: &'a Frontier,
    /// For each bunch, what each of its equations last told it.
    messages: Vec<Vec<Weights>>,
    odds: f64,
}

pub(super) fn chances(
    knowledge: &Knowledge,
    survey: &Survey,
    control: &Control,
) -> Result<Chances, SolveError> {
    chances_within(knowledge, survey, SWEPT_STATES, control)
}

fn chances_within(
    knowledge: &Knowledge,
    survey: &Survey,
    states: usize,
    control: &Control,
) -> Result<Chances, SolveError> {
    let frontier = &survey.frontier;
    let tangled = survey.tangled.concat();
    let mut equations: Vec<usize> =
        tangled.iter().flat_map(|&bunch| frontier.bunches[bunch].equations.iter()).collect();
    equations.sort_unstable();
    equations.dedup();
    let cells = frontier.cell_count() + survey.inland;
    check_mine_count(survey, &equations, cells)?;

    let as_odds = |mines: f64| (mines + DOUBT) / (cells as f64 - mines + DOUBT);
    let wanted = as_odds(survey.mines as f64);
    let messages = frontier.bunches.iter().map(|bunch| vec![[1.0; 9]; bunch.equations.len()]).collect();
    let mut beliefs = Beliefs { frontier, messages, odds: wanted };
    let expected = |beliefs: &Beliefs, tangled: f64| {
        let counted =
            survey.tallies.iter().map(|tally| tally.mean_mines(&beliefs.powers(tally.layouts().len())));
        counted.sum::<f64>() + tangled + beliefs.inland_chance() * survey.inland as f64
    };
    for _ in 0..ROUNDS {
        control.check()?;
        equations.iter().for_each(|&equation| beliefs.update(equation));
        let in_tangles = tangled.iter().map(|&bunch| beliefs.mean_mines(bunch)).sum();
        let correction = wanted / as_odds(expected(&beliefs, in_tangles));
        beliefs.odds = (beliefs.odds * correction).clamp(DOUBT, 1.0 / DOUBT);
    }

    let mut believed = vec![0.0; frontier.bunches.len()];
    let mut sweeps = Vec::new();
    for region in &survey.tangled {
        let order = frontier.narrowest_order(knowledge, region);
        match beliefs.sweep_both_ways(order, states / tangled.len(), control)? {
            Some(both) => sweeps.extend(both),
            None => region.iter().for_each(|&bunch| believed[bunch] = beliefs.mean_mines(bunch)),
        }
    }
    // The sweeps expect another total than the beliefs did, so the odds take one more step, by the secant.
    let swept_odds = beliefs.odds;
    let mut surplus_after = |step: f64| {
        let mut means = believed.clone();
        sweeps.iter().for_each(|sweep| sweep.add_means(step.exp(), 0.5, &mut means));
        beliefs.odds = swept_odds * step.exp();
        (expected(&beliefs, means.iter().sum()) - survey.mines as f64, means)
    };
    // A longer step might overflow a layout's weight.
    let longest = (500.0 / survey.mines as f64).min(0.7);
    let (surplus, trial) = (surplus_after(0.0).0, longest / 8.0);
    let slope = (surplus_after(trial).0 - surplus) / trial;
    let is_worthwhile = !sweeps.is_empty() && slope > DOUBT;
    let (_, means) =
        surplus_after(if is_worthwhile { (-surplus / slope).clamp(-longest, longest) } else { 0.0 });

    let mut splits = vec![Split::NONE; frontier.bunches.len()];
    for tally in &survey.tallies {
        tally.split(&beliefs.powers(tally.layouts().len()), &mut splits);
    }
    let mut bunches: Vec<f64> = splits.into_iter().map(Split::chance).collect();
    for &bunch in &tangled {
        let chance = means[bunch] / frontier.bunches[bunch].sites.len() as f64;
        bunches[bunch] = chance.clamp(DOUBT, 1.0 - DOUBT);
    }
    Ok(Chances { bunches, inland: beliefs.inland_chance() })
}

/// Numbers that share no cell need their mines, and their clear cells, separately.
fn check_mine_count(survey: &Survey, tangled_equations: &[usize], cells: usize) -> Result<(), SolveError> {
    let mut is_taken = vec![false; survey.frontier.bunches.len()];
    let (mut mines, mut clear) = (survey.fewest_mines(), 0);
    for equation in tangled_equations.iter().map(|&index| &survey.frontier.equations[index]) {
        if equation.bunches.iter().all(|bunch| !is_taken[bunch]) {
            equation.bunches.iter().for_each(|bunch| is_taken[bunch] = true);
            mines += usize::from(equation.needs);
            clear += usize::from(equation.cells - equation.needs);
        }
    }
    if (mines..=cells - clear).contains(&survey.mines) { Ok(()) } else { Err(SolveError::NoLayout) }
}

impl Beliefs<'_> {
    fn inland_chance(&self) -> f64 {
        self.odds / (1.0 + self.odds)
    }

    fn powers(&self, count: usize) -> Vec<Wide> {
        std::iter::successors(Some(Wide::ONE), |&power| Some(power * self.odds)).take(count).collect()
    }

    /// What each mine count of a bunch weighs, before any equation is heard.
    fn own(&self, bunch: usize) -> Weights {
        let mut weights = WAYS[self.frontier.bunches[bunch].sites.len()];
        let mut power = 1.0;
        for weight in &mut weights {
            *weight *= power;
            power *= self.odds;
        }
        weights
    }

    /// What a bunch believes of its mine count, leaving out what the equation `ignored` told it.
    fn belief(&self, bunch: usize, ignored: Option<usize>) -> Weights {
        let mut belief = self.own(bunch);
        for (equation, message) in self.frontier.bunches[bunch].equations.iter().zip(&self.messages[bunch]) {
            if Some(equation) != ignored {
                belief.iter_mut().zip(message).for_each(|(weight, factor)| *weight *= factor);
            }
        }
        normalised(belief)
    }

    fn mean_mines(&self, bunch: usize) -> f64 {
        self.belief(bunch, None).iter().enumerate().map(|(mines, share)| mines as f64 * share).sum()
    }

    /// `None` unless both sweeps get through, and agree.
    fn sweep_both_ways(
        &self,
        mut order: Vec<usize>,
        most_states: usize,
        control: &Control,
    ) -> Result<Option<[Thinned; 2]>, SolveError> {
        let own = |bunch| self.own(bunch);
        let hedged = |bunch, equation| {
            let (belief, own) = (self.belief(bunch, Some(equation)), normalised(own(bunch)));
            std::array::from_fn(|mines| belief[mines] + HEDGE * own[mines])
        };
        let sweep = |order: &[usize]| Thinned::new(self.frontier, order, most_states, own, hedged, control);
        let Some(there) = sweep(&order)? else { return Ok(None) };
        order.reverse();
        let Some(back) = sweep(&order)? else { return Ok(None) };
        let mut gaps = vec![0.0; self.frontier.bunches.len()];
        there.add_means(1.0, 1.0, &mut gaps);
        back.add_means(1.0, -1.0, &mut gaps);
        let gap = gaps.iter().map(|gap| gap.abs()).sum::<f64>() / order.len() as f64;
        Ok((gap < AGREEMENT).then_some([there, back]))
    }

    fn update(&mut self, index: usize) {
        /// Keeps a belief from ruling out every count at once.
        const FLOOR: f64 = 1e-9;
        let equation = &self.frontier.equations[index];
        let needs = usize::from(equation.needs);
        let mut beliefs = [NO_MINES; 8];
        let mut later = [NO_MINES; 9];
        for (belief, bunch) in beliefs.iter_mut().zip(equation.bunches.iter()) {
            *belief = self.belief(bunch, Some(index));
        }
        for place in (0..equation.bunches.len()).rev() {
            later[place] = sum_of(&beliefs[place], &later[place + 1], needs);
        }
        let mut earlier = NO_MINES;
        for (place, bunch) in equation.bunches.iter().enumerate() {
            let mut suits = sum_of(&earlier, &later[place + 1], needs);
            suits[..=needs].reverse();
            let slot =
                self.frontier.bunches[bunch].equations.iter().take_while(|&other| other != index).count();
            // Going only half way keeps the beliefs from swinging round the frontier's loops.
            for (old, new) in self.messages[bunch][slot].iter_mut().zip(normalised(suits)) {
                *old = (*old + new) / 2.0 + FLOOR;
            }
            earlier = sum_of(&earlier, &beliefs[place], needs);
        }
    }
}

fn normalised(weights: Weights) -> Weights {
    let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    weights.map(|weight| weight / total)
}

#[cfg(test)]
mod tests {
    use super::super::{Analysis, Budget};
    use super::*;
    use crate::games::mines::tests::lattice;
    use crate::random::Random;

    #[test]
    fn sweeps_that_keep_few_states_come_close_to_the_exact_count() {
        let (control, mut random) = (Control::default(), Random::from_seed(1));
        let (mut worst_swept, mut worst_believed) = (0.0, 0.0);
        for _ in 0..8 {
            let mut knowledge = Knowledge::of(&lattice(14, 56, &mut random).1);
            let exact = Analysis::exact(knowledge.clone(), &mut Budget(usize::MAX)).unwrap().unwrap();
            let survey = Survey::new(&mut knowledge, &mut Budget(0)).unwrap();
            for (states, worst) in [(60_000, &mut worst_swept), (0, &mut worst_believed)] {
                let found = chances_within(&knowledge, &survey, states, &control).unwrap();
                let gaps = found.bunches.iter().zip(&exact.chances.bunches).map(|(a, b)| (a - b).abs());
                *worst = gaps.fold(*worst, f64::max);
            }
        }
        assert!(worst_swept < 0.07 && worst_believed > 0.15, "{worst_swept} and {worst_believed}");
    }
}
