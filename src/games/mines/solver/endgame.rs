//! Perfect play when few layouts are left: list them, and search every way to tell them apart.

use std::collections::BTreeMap;

use super::knowledge::{Site, State};
use super::wide::Wide;
use super::{Analysis, Budget};

const MOST_LAYOUTS: f64 = 2000.0;
const STEPS: usize = 2_000_000;

/// One bit for each undecided cell.
type Cells = u64;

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

    let neighbours = sites.iter().map(|&site| around(site)).collect();
    let mut search = Search { neighbours, known_wins: BTreeMap::new(), budget: Budget(STEPS) };
    let mut layouts = Vec::new();
    search.list_layouts(&sums, 0, 0, &mut layouts)?;
    let (mut best, mut most_wins) = (None, 0);
    for &site in candidates {
        let wins = search.wins_after(&layouts, place(site)?, most_wins)?;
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

/// Each method returns `None` when the budget runs out.
struct Search {
    neighbours: Vec<Cells>,
    known_wins: BTreeMap<Vec<Cells>, usize>,
    budget: Budget,
}

impl Search {
    fn list_layouts(
        &mut self,
        sums: &[Sum],
        filled: usize,
        mines: Cells,
        found: &mut Vec<Cells>,
    ) -> Option<()> {
        self.budget.spend(sums.len()).then_some(())?;
        let unfilled = Cells::MAX.checked_shl(filled as u32).unwrap_or(0);
        let can_hold = |sum: &Sum| {
            let placed = (sum.cells & mines).count_ones();
            (placed..=placed + (sum.cells & unfilled).count_ones()).contains(&sum.mines)
        };
        if !sums.iter().all(can_hold) {
            return Some(());
        }
        if filled == self.neighbours.len() {
            found.push(mines);
            return Some(());
        }
        self.list_layouts(sums, filled + 1, mines, found)?;
        self.list_layouts(sums, filled + 1, mines | 1 << filled, found)
    }

    /// The number that `cell` shows, less the mines that are already known.
    fn shows(&self, layout: Cells, cell: usize) -> u32 {
        (layout & self.neighbours[cell]).count_ones()
    }

    /// In how many of `layouts` perfect play wins.
    fn wins(&mut self, layouts: &[Cells]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        if let Some(&wins) = self.known_wins.get(layouts) {
            return Some(wins);
        }
        // A cell that can show only one number tells nothing, so it can always wait.
        let mut telling = Vec::new();
        let always_mined = layouts.iter().fold(Cells::MAX, |all, layout| all & layout);
        let in_doubt = layouts.iter().fold(0, |any, layout| any | layout) & !always_mined;
        for cell in 0..self.neighbours.len() {
            if always_mined >> cell & 1 == 1 || self.neighbours[cell] & in_doubt == 0 {
                continue;
            }
            self.budget.spend(layouts.len()).then_some(())?;
            let (mut survivors, mut numbers) = (0, 0_u16);
            for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
                survivors += 1;
                numbers |= 1 << self.shows(layout, cell);
            }
            if numbers.count_ones() > 1 {
                if survivors == layouts.len() {
                    telling = vec![(survivors, cell)];
                    break;
                }
                telling.push((survivors, cell));
            }
        }
        telling.sort_by_key(|&(survivors, _)| std::cmp::Reverse(survivors));
        let mut most = 1;
        for (survivors, cell) in telling {
            if survivors > most {
                most = most.max(self.wins_after(layouts, cell, most)?);
            }
        }
        self.known_wins.insert(layouts.to_vec(), most);
        Some(most)
    }

    /// The wins after digging `cell`, or some number up to `to_beat` if they are no more than that.
    fn wins_after(&mut self, layouts: &[Cells], cell: usize, to_beat: usize) -> Option<usize> {
        self.budget.spend(layouts.len()).then_some(())?;
        let mut outcomes: [Vec<Cells>; 9] = Default::default();
        for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
            outcomes[self.shows(layout, cell) as usize].push(layout);
        }
        let mut at_most: usize = outcomes.iter().map(Vec::len).sum();
        for outcome in outcomes.iter().filter(|outcome| !outcome.is_empty()) {
            if at_most <= to_beat {
                break;
            }
            at_most -= outcome.len() - self.wins(outcome)?;
        }
        Some(at_most)
    }
}
