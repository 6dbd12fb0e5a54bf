//! Where to dig when nothing is certain.
//!
//! The safest cell is not always the best: one that is nearly as safe may tell far more. Near the end
//! the game is searched to its finish. Before that, each good cell is judged by the chance of surviving
//! both it and the move after it.

use super::knowledge::{Site, State};
use super::wide::Wide;
use super::{Analysis, Budget, SolveError, endgame};
use crate::control::Control;

/// A cell is weighed only if it is at least this safe, relative to the safest.
const SAFETY_MARGIN: f64 = 0.9;
const MOST_CANDIDATES: usize = 24;
const MOST_INLAND_CANDIDATES: usize = 8;
/// What it is worth, beyond surviving the next move, that this move needs no guess.
const PROGRESS_BONUS: f64 = 0.05;
/// Scores closer than this differ only by rounding.
const TIE: f64 = 1e-9;

/// The cell that gives the best hope of winning, if any is in doubt. Of equally good cells, one
/// that `is_flagged` comes last.
pub fn best_guess(
    analysis: &Analysis,
    is_flagged: impl Fn(Site) -> bool,
    control: &Control,
) -> Result<Option<Site>, SolveError> {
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
        ((chances[site] / TIE).round() as u64, is_flagged(site), inland_neighbours + undecided_neighbours)
    };
    let mut sites: Vec<Site> =
        knowledge.sites(State::Undecided).filter(|&site| chances[site] < 1.0).collect();
    sites.sort_by_cached_key(rank);
    let (Some(&safest), Some(layouts)) = (sites.first(), analysis.layouts) else {
        return Ok(sites.first().copied());
    };
    if let Some(site) = endgame::best_dig(analysis, &sites) {
        return Ok(Some(site));
    }

    let mut inland_seen = 0;
    sites.retain(|&site| {
        inland_seen += usize::from(is_inland[site]);
        let is_safe_enough = 1.0 - chances[site] >= SAFETY_MARGIN * (1.0 - chances[safest]);
        is_safe_enough && (!is_inland[site] || inland_seen <= MOST_INLAND_CANDIDATES)
    });
    let mut lookahead = Lookahead { analysis, layouts, budget: Budget::FULL };
    let (mut best, mut best_score) = (safest, 0.0);
    for &site in sites.iter().take(MOST_CANDIDATES) {
        control.check()?;
        if let Some(score) = lookahead.score(site, 1.0 - chances[site], best_score + TIE) {
            (best, best_score) = (site, score);
        }
    }
    Ok(Some(best))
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
        const BEST_OUTCOME: f64 = 1.0 + PROGRESS_BONUS;
        let knowledge = &self.analysis.knowledge;
        let fewest = knowledge.count_around(site, State::Mine);
        let (mut score, mut unexplored) = (0.0, safety);
        for number in fewest..=fewest + knowledge.count_around(site, State::Undecided) {
            if unexplored < TIE || score + unexplored * BEST_OUTCOME < to_beat {
                break;
            }
            let mut supposed = knowledge.clone();
            supposed.open(site, number as u8);
            let Ok(outcome) = Analysis::exact(supposed, &mut self.budget) else { continue };
            let outcome = outcome?;
            let likelihood = outcome.layouts?.over(self.layouts);
            let next_chance = outcome.lowest_chance();
            let is_won = outcome.knowledge.undecided_count() == outcome.knowledge.mines_left();
            let makes_progress =
                is_won || next_chance == 0.0 || outcome.knowledge.sites(State::Safe).next().is_some();
            if !makes_progress && likelihood > safety - TIE {
                return None;
            }
            score += likelihood * if makes_progress { BEST_OUTCOME } else { 1.0 - next_chance };
            unexplored -= likelihood;
        }
        (score >= to_beat).then_some(score)
    }
}
