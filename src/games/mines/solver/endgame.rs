//! Perfect play when few layouts are left: list them, and search every way to tell them apart.

use std::collections::HashMap;

use super::knowledge::{Site, State};
use super::wide::Wide;
use super::{Analysis, Budget};

const MOST_LAYOUTS: f64 = 5000.0;
const STEPS: usize = 20_000_000;
/// What it costs to allocate and remember, beside one look at one layout.
const STEPS_A_POSITION: usize = 80;

/// One bit for each undecided cell.
type Cells = u64;
/// A place in the list of layouts.
type Layout = u16;

/// What a dig shows, after the numbers.
const MINE: u8 = 9;

impl Analysis {
    /// Whether so few layouts and cells are left that a guess is searched to the end of the game.
    pub fn is_endgame(&self) -> bool {
        self.layouts.is_some_and(|layouts| layouts.over(Wide::ONE) <= MOST_LAYOUTS)
            && self.knowledge.undecided_count() <= Cells::BITS as usize
    }
}

/// The cell of `candidates` that wins in the most layouts, and the first of them in a tie.
/// `None` if there are too many layouts or cells to search.
pub(super) fn best_dig(analysis: &Analysis, candidates: &[Site]) -> Option<Site> {
    let knowledge = &analysis.knowledge;
    if !analysis.is_endgame() {
        return None;
    }
    // Cells beside numbers go first, and in sweep order, so that a bad start fails early.
    let frontier = &analysis.frontier;
    let bunches = frontier.regions().into_iter().flatten();
    let mut sites: Vec<Site> = bunches.flat_map(|bunch| frontier.bunches[bunch].sites.iter()).collect();
    let inland: Vec<Site> = knowledge.sites(State::Undecided).filter(|site| !sites.contains(site)).collect();
    sites.extend(inland);

    let place = |site: Site| sites.iter().position(|&other| other == site);
    let around = |site| knowledge.ring(site).into_iter().filter_map(place).fold(0, |all, bit| all | 1 << bit);
    let mut sums: Vec<Sum> = (frontier.equations.iter())
        .map(|equation| Sum { cells: around(equation.number), mines: equation.needs.into() })
        .collect();
    let every_cell = Cells::MAX >> (Cells::BITS as usize - sites.len());
    sums.push(Sum { cells: every_cell, mines: knowledge.mines_left() as u32 });

    let (mut budget, mut layouts) = (Budget(STEPS), Vec::new());
    list_layouts(&sums, every_cell, 0, &mut layouts, &mut budget)?;
    let sights_of = |(cell, &site): (usize, &Site)| {
        let neighbours: Cells = around(site);
        let sight = |layout: &Cells| {
            if layout >> cell & 1 == 1 { MINE } else { (layout & neighbours).count_ones() as u8 }
        };
        layouts.iter().map(sight).collect()
    };
    let sights = sites.iter().enumerate().map(sights_of).collect();
    let mut search = Search { sights, known_wins: HashMap::new(), budget };
    let layouts: Vec<Layout> = (0..layouts.len() as Layout).collect();
    let (mut best, mut most_wins) = (None, 0);
    for &site in candidates {
        let wins = search.wins_after(&layouts, place(site)?, every_cell, most_wins)?;
        if wins > most_wins {
            (best, most_wins) = (Some(site), wins);
        }
    }
    best
}

struct Sum {
    cells: Cells,
    mines: u32,
}

/// Fills the cells from the lowest up. `None` if the budget runs out.
fn list_layouts(
    sums: &[Sum],
    unfilled: Cells,
    mines: Cells,
    found: &mut Vec<Cells>,
    budget: &mut Budget,
) -> Option<()> {
    budget.spend(4 * sums.len()).then_some(())?;
    let can_hold = |sum: &Sum| {
        let placed = (sum.cells & mines).count_ones();
        (placed..=placed + (sum.cells & unfilled).count_ones()).contains(&sum.mines)
    };
    if !sums.iter().all(can_hold) {
        return Some(());
    }
    if unfilled == 0 {
        found.push(mines);
        return Some(());
    }
    let next = unfilled & unfilled.wrapping_neg();
    list_layouts(sums, unfilled ^ next, mines, found, budget)?;
    list_layouts(sums, unfilled ^ next, mines | next, found, budget)
}

#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

/// Its methods count the layouts in which perfect play wins. A count that does not exceed `to_beat` is only an upper
/// bound. They return `None` when the budget runs out.
struct Search {
    /// By cell and layout: the number, less the mines that are already known, or `MINE`.
    sights: Vec<Vec<u8>>,
    known_wins: HashMap<Vec<Layout>, Wins>,
    budget: Budget,
}

impl Search {
    /// Only `cells` may tell any of the layouts apart.
    fn wins(&mut self, layouts: &[Layout], mut cells: Cells, to_beat: usize) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        match self.known_wins.get(layouts) {
            Some(&Wins::Exactly(wins)) => return Some(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => return Some(wins),
            _ => {}
        }
        self.budget.spend(STEPS_A_POSITION).then_some(())?;
        let (mut telling, mut unseen) = (Vec::new(), cells);
        while unseen != 0 {
            let cell = unseen.trailing_zeros() as usize;
            unseen ^= 1 << cell;
            self.budget.spend(layouts.len()).then_some(())?;
            let (mut survivors, mut seen) = (0, 0_u16);
            for sight in self.sights_of(cell, layouts) {
                survivors += usize::from(sight != MINE);
                seen |= 1 << sight;
            }
            // A cell that can show only one number tells nothing, so it can always wait.
            if (seen & !(1 << MINE)).count_ones() <= 1 {
                cells ^= 1 << cell;
            } else if survivors == layouts.len() {
                (telling, unseen) = (vec![(survivors, cell)], 0);
            } else {
                telling.push((survivors, cell));
            }
        }
        telling.sort_by_key(|&(survivors, _)| std::cmp::Reverse(survivors));
        let mut most = 1;
        for (survivors, cell) in telling {
            let bar = most.max(to_beat);
            most = most.max(if survivors > bar {
                self.wins_after(layouts, cell, cells, bar)?
            } else {
                survivors
            });
        }
        self.known_wins
            .insert(layouts.to_vec(), if most > to_beat { Wins::Exactly(most) } else { Wins::AtMost(most) });
        Some(most)
    }

    fn wins_after(&mut self, layouts: &[Layout], cell: usize, cells: Cells, to_beat: usize) -> Option<usize> {
        self.budget.spend(2 * layouts.len() + STEPS_A_POSITION).then_some(())?;
        let mut ends = [0; MINE as usize + 1];
        self.sights_of(cell, layouts).for_each(|sight| ends[usize::from(sight)] += 1);
        let mut sum = 0;
        ends.iter_mut().for_each(|end| sum += std::mem::replace(end, sum));
        let mut at_most = ends[usize::from(MINE)];
        let mut sorted = vec![0; layouts.len()];
        for (&layout, sight) in layouts.iter().zip(self.sights_of(cell, layouts)) {
            sorted[ends[usize::from(sight)]] = layout;
            ends[usize::from(sight)] += 1;
        }
        let mut start = 0;
        for &end in &ends[..usize::from(MINE)] {
            if end > start && at_most > to_beat {
                let (outcome, to_spare) = (&sorted[start..end], at_most - to_beat);
                let bar = outcome.len().saturating_sub(to_spare);
                at_most -= outcome.len() - self.wins(outcome, cells & !(1 << cell), bar)?;
            }
            start = end;
        }
        Some(at_most)
    }

    fn sights_of(&self, cell: usize, layouts: &[Layout]) -> impl Iterator<Item = u8> {
        let sights = &self.sights[cell];
        layouts.iter().map(|&layout| sights[usize::from(layout)])
    }
}
