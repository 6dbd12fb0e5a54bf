//! Where to dig when nothing is certain.
//!
//! The safest cell is not always the best: one that is nearly as safe may tell far more. A toss that cannot be
//! avoided is taken at once. Near the end the game is searched to its finish. Before that, each good cell is judged
//! by the chance of surviving it, and by what each number that it may show would leave to do.

use std::cmp::Reverse;

use super::knowledge::{Site, State};
use super::wide::Wide;
use super::{Analysis, Budget, SolveError, endgame, tosses};
use crate::control::Control;

/// A cell is weighed only if it is at least this safe, relative to the safest.
const SAFETY_MARGIN: f64 = 0.87;
const MOST_CANDIDATES: usize = 32;
const MOST_INLAND_CANDIDATES: usize = 8;
/// For all the candidates together.
const LOOKAHEAD_STEPS: usize = 1_200_000;
/// Scores closer than this differ only by rounding.
const TIE: f64 = 1e-9;

// A position is worth 1, less these. They were fitted to how rival guesses turned out, on Expert boards other than the benchmark's.
/// For the chance that logic stalls. Each safe cell that tells something halves it.
const STALL: f64 = 0.165;
/// For having to guess again at once, and for the risks of the two safest cells then.
const NEXT_GUESS: f64 = 0.06;
const NEXT_RISKS: [f64; 2] = [0.5, 0.35];
/// For the mean risk of the safest few cells, among which later guesses will fall.
const LATER_RISK: f64 = 0.35;
const LATER_CELLS: usize = 6;

#[derive(Clone, Copy)]
pub struct Guess {
    pub site: Site,
    /// No number could ever prove a mine there.
    pub is_toss: bool,
}

/// The cell that gives the best hope of winning, if any is in doubt. Of equally good cells, one
/// that `is_flagged` comes last.
pub fn best_guess(
    analysis: &Analysis,
    is_flagged: impl Fn(Site) -> bool,
    control: &Control,
) -> Result<Option<Guess>, SolveError> {
    let knowledge = &analysis.knowledge;
    let chances = analysis.chances();
    let mut is_inland: Vec<bool> =
        (0..knowledge.site_count()).map(|site| knowledge.state(site) == State::Undecided).collect();
    analysis
        .frontier
        .bunches
        .iter()
        .flat_map(|bunch| bunch.sites.iter())
        .for_each(|site| is_inland[site] = false);

    // A cell with few unknown neighbours is the likeliest to settle them.
    let rank = |&site: &Site| {
        let inland_neighbours = knowledge.ring(site).into_iter().filter(|&next| is_inland[next]).count();
        let undecided_neighbours = knowledge.count_around(site, State::Undecided);
        (rounded(chances[site]), is_flagged(site), inland_neighbours + undecided_neighbours)
    };
    let mut sites: Vec<Site> =
        knowledge.sites(State::Undecided).filter(|&site| chances[site] < 1.0).collect();
    sites.sort_by_cached_key(rank);
    let by_odds = |site| Guess { site, is_toss: false };
    let (Some(&safest), Some(layouts)) = (sites.first(), analysis.layouts) else {
        return Ok(sites.first().copied().map(by_odds));
    };

    let mut lookahead = Lookahead { analysis, layouts, budget: Budget(LOOKAHEAD_STEPS) };
    // The share of all layouts that would be lost to a toss, and that a dig here would put out of danger.
    let mut spared = vec![0.0; knowledge.site_count()];
    for toss in tosses::likely(analysis, layouts, &mut lookahead.budget) {
        let is_free =
            |site: &&Site| toss.cells.contains(site) && chances[**site] <= toss.chance * (0.5 + TIE);
        if let Some(&site) = sites.iter().find(is_free) {
            return Ok(Some(Guess { site, is_toss: true }));
        }
        toss.cells.iter().chain(&toss.lookouts).for_each(|&site| spared[site] += toss.chance / 2.0);
    }
    if let Some(site) = endgame::best_dig(analysis, &sites) {
        return Ok(Some(by_odds(site)));
    }

    let true_safety = |site: Site| ((1.0 - chances[site]) / (1.0 - spared[site]).max(0.5)).min(1.0);
    sites.sort_by_key(|&site| Reverse(rounded(true_safety(site))));
    let (least, mut inland_seen) = (SAFETY_MARGIN * true_safety(sites[0]), 0);
    sites.retain(|&site| {
        inland_seen += usize::from(is_inland[site]);
        true_safety(site) >= least && (!is_inland[site] || inland_seen <= MOST_INLAND_CANDIDATES)
    });
    let (mut best, mut best_score) = (safest, 0.0);
    for &site in sites.iter().take(MOST_CANDIDATES) {
        control.check()?;
        let safety = 1.0 - chances[site];
        let gain = true_safety(site) / safety;
        if let Some(score) = lookahead.score(site, safety, (best_score + TIE) / gain) {
            (best, best_score) = (site, score * gain);
        }
    }
    Ok(Some(by_odds(best)))
}

fn rounded(chance: f64) -> u64 {
    (chance / TIE).round() as u64
}

struct Lookahead<'a> {
    analysis: &'a Analysis,
    layouts: Wide,
    budget: Budget,
}

impl Lookahead<'_> {
    /// `None` if the score is below `to_beat`, the cell's number is a foregone conclusion, or the
    /// budget runs out.
    fn score(&mut self, site: Site, safety: f64, to_beat: f64) -> Option<f64> {
        let knowledge = &self.analysis.knowledge;
        let fewest = knowledge.count_around(site, State::Mine);
        let (mut score, mut unexplored) = (0.0, safety);
        for number in fewest..=fewest + knowledge.count_around(site, State::Undecided) {
            if unexplored < TIE || score + unexplored < to_beat {
                break;
            }
            let mut supposed = knowledge.clone();
            supposed.open(site, number as u8);
            let Ok(outcome) = Analysis::exact(supposed, &mut self.budget) else { continue };
            let outcome = outcome?;
            let likelihood = outcome.layouts?.over(self.layouts);
            let outlook = Outlook::of(&outcome);
            if !outlook.makes_progress && likelihood > safety - TIE {
                return None;
            }
            score += likelihood * outlook.worth;
            unexplored -= likelihood;
        }
        (score >= to_beat).then_some(score)
    }
}

struct Outlook {
    makes_progress: bool,
    worth: f64,
}

impl Outlook {
    fn of(analysis: &Analysis) -> Self {
        let knowledge = &analysis.knowledge;
        let mut safe: Vec<Site> = knowledge.sites(State::Safe).collect();
        let mut risks = vec![analysis.chances.inland; analysis.inland.min(LATER_CELLS)];
        for (bunch, &chance) in analysis.frontier.bunches.iter().zip(&analysis.chances.bunches) {
            match chance {
                0.0 => safe.extend(bunch.sites.iter()),
                _ => risks.extend(bunch.sites.iter().map(|_| chance)),
            }
        }
        risks.retain(|&chance| chance < 1.0);
        risks.sort_unstable_by(f64::total_cmp);
        let Some(&lowest) = risks.first().filter(|&&chance| chance > 0.0) else {
            return Self { makes_progress: true, worth: 1.0 };
        };
        // A safe cell with nothing undecided round it tells nothing.
        let telling = safe.iter().filter(|&&site| knowledge.count_around(site, State::Undecided) > 0).count();
        let soon = match telling {
            0 => NEXT_GUESS + NEXT_RISKS[0] * lowest + NEXT_RISKS[1] * risks.get(1).unwrap_or(&lowest),
            _ => STALL * 0.5f64.powi(telling as i32),
        };
        let worth =
            1.0 - soon - LATER_RISK * risks.iter().take(LATER_CELLS).sum::<f64>() / LATER_CELLS as f64;
        Self { makes_progress: !safe.is_empty(), worth }
    }
}
