//! Estimates for tangled regions, by belief propagation, in memory that follows their size.
//!
//! Each number keeps telling each of its bunches how well every mine count there would suit it, given
//! what its other bunches believe. The mine count acts through `odds`, the weight of one more mine,
//! which is adjusted until the expected total is right.

use super::SolveError;
use super::analysis::{Chances, Survey};
use super::frontier::Frontier;
use super::sweep::{Split, WAYS};
use super::wide::Wide;
use crate::control::Control;

const ROUNDS: usize = 60;
/// An estimate stays this far from 0 and 1, which stand for proof.
const DOUBT: f64 = 1e-3;

/// A weight for each number of mines, from 0 to 8.
type Weights = [f64; 9];

struct Beliefs<'a> {
    frontier: &'a Frontier,
    /// For each bunch, what each of its equations last told it.
    messages: Vec<Vec<Weights>>,
    odds: f64,
}

pub(super) fn chances(survey: &Survey, control: &Control) -> Result<Chances, SolveError> {
    let frontier = &survey.frontier;
    let mut equations: Vec<usize> =
        survey.tangled.iter().flat_map(|&bunch| frontier.bunches[bunch].equations.iter()).collect();
    equations.sort_unstable();
    equations.dedup();
    let cells = frontier.cell_count() + survey.inland;
    check_mine_count(survey, &equations, cells)?;

    let as_odds = |mines: f64| (mines + DOUBT) / (cells as f64 - mines + DOUBT);
    let wanted = as_odds(survey.mines as f64);
    let messages = frontier.bunches.iter().map(|bunch| vec![[1.0; 9]; bunch.equations.len()]).collect();
    let mut beliefs = Beliefs { frontier, messages, odds: wanted };
    for _ in 0..ROUNDS {
        control.check()?;
        equations.iter().for_each(|&equation| beliefs.update(equation));
        let counted =
            survey.tallies.iter().map(|tally| tally.mean_mines(&beliefs.powers(tally.layouts().len())));
        let tangled = survey.tangled.iter().map(|&bunch| beliefs.mean_mines(bunch));
        let expected = counted.chain(tangled).sum::<f64>() + beliefs.inland_chance() * survey.inland as f64;
        let correction = wanted / as_odds(expected);
        beliefs.odds = (beliefs.odds * correction).clamp(DOUBT, 1.0 / DOUBT);
    }

    let mut splits = vec![Split::NONE; frontier.bunches.len()];
    for tally in &survey.tallies {
        tally.split(&beliefs.powers(tally.layouts().len()), &mut splits);
    }
    let mut bunches: Vec<f64> = splits.into_iter().map(Split::chance).collect();
    for &bunch in &survey.tangled {
        let chance = beliefs.mean_mines(bunch) / frontier.bunches[bunch].sites.len() as f64;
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

    /// What a bunch believes of its mine count, leaving out what the equation `ignored` told it.
    fn belief(&self, bunch: usize, ignored: Option<usize>) -> Weights {
        let mut belief = WAYS[self.frontier.bunches[bunch].sites.len()];
        let mut power = 1.0;
        for weight in &mut belief {
            *weight *= power;
            power *= self.odds;
        }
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

    fn update(&mut self, index: usize) {
        /// Keeps a belief from ruling out every count at once.
        const FLOOR: f64 = 1e-9;
        let equation = &self.frontier.equations[index];
        let needs = usize::from(equation.needs);
        let mut nothing = [0.0; 9];
        nothing[0] = 1.0;
        let mut beliefs = [nothing; 8];
        let mut later = [nothing; 9];
        for (belief, bunch) in beliefs.iter_mut().zip(equation.bunches.iter()) {
            *belief = self.belief(bunch, Some(index));
        }
        for place in (0..equation.bunches.len()).rev() {
            later[place] = sum_of(&beliefs[place], &later[place + 1], needs);
        }
        let mut earlier = nothing;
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

/// The weights of the sum of two mine counts, up to `most`.
fn sum_of(left: &Weights, right: &Weights, most: usize) -> Weights {
    let mut sum = [0.0; 9];
    for total in 0..most + 1 {
        sum[total] = (0..total + 1).map(|mines| left[mines] * right[total - mines]).sum();
    }
    sum
}

fn normalised(weights: Weights) -> Weights {
    let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    weights.map(|weight| weight / total)
}
