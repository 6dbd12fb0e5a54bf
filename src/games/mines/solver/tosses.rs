//! Coin tosses: two ways for mines to lie that no number will ever tell apart.
//!
//! A layout with a toss is won half of the time at best, whenever the toss is taken. So a dig that takes
//! the toss now, or that would show that there is none, risks less than its odds say.

use super::knowledge::{Fact, Knowledge, Site, State};
use super::wide::Wide;
use super::{Analysis, Budget};

/// A toss that looks rarer than this is not worth counting exactly.
const RARE: f64 = 0.004;

pub struct Toss {
    /// The two cells side by side, or the four of a square. Mines lie in every other one.
    pub cells: Vec<Site>,
    /// The undecided cells that would tell, unless they are mines.
    pub lookouts: Vec<Site>,
    pub chance: f64,
}

pub fn likely(analysis: &Analysis, layouts: Wide, budget: &mut Budget) -> Vec<Toss> {
    let (knowledge, chances) = (&analysis.knowledge, analysis.chances());
    let mut tosses = Vec::new();
    for site in knowledge.sites(State::Undecided) {
        let [.., right, _, below, across] = knowledge.ring(site);
        for cells in [&[site, right][..], &[site, below], &[site, right, across, below]] {
            let Some(lookouts) = lookouts(knowledge, cells) else { continue };
            let least = cells.iter().map(|&cell| chances[cell]).fold(1.0, f64::min);
            let rough = lookouts.iter().map(|&cell| chances[cell]).product::<f64>()
                * least.powi(cells.len() as i32 / 2);
            if 2.0 * rough < RARE {
                continue;
            }
            let mut supposed = knowledge.clone();
            cells
                .iter()
                .zip([true, false, true, false])
                .for_each(|(&site, is_mine)| supposed.learn(Fact { site, is_mine }));
            lookouts.iter().for_each(|&site| supposed.learn(Fact { site, is_mine: true }));
            if let Ok(Some(Analysis { layouts: Some(one_way), .. })) = Analysis::exact(supposed, budget) {
                tosses.push(Toss { cells: cells.to_vec(), lookouts, chance: 2.0 * one_way.over(layouts) });
            }
        }
    }
    tosses
}

/// `None` if one of the cells is decided, or a number tells already.
fn lookouts(knowledge: &Knowledge, cells: &[Site]) -> Option<Vec<Site>> {
    if cells.iter().any(|&cell| knowledge.state(cell) != State::Undecided) {
        return None;
    }
    let mut lookouts = Vec::new();
    for next in cells.iter().flat_map(|&cell| knowledge.ring(cell)) {
        // Whatever touches two of them touches a mine either way.
        let is_blind = || {
            cells.contains(&next)
                || cells.iter().filter(|&&cell| knowledge.ring(cell).contains(&next)).count() > 1
        };
        match knowledge.state(next) {
            State::Mine | State::Outside => {}
            _ if is_blind() => {}
            State::Undecided => lookouts.push(next),
            State::Open | State::Safe => return None,
        }
    }
    Some(lookouts)
}
