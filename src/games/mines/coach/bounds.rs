//! Searches for arguments: limits that are passed from number to number, and regions that fill the mine count.

use std::cmp::Reverse;

use super::argument::{Argument, Region};
use crate::games::mines::solver::{Knowledge, Site, State};

/// One bit for each of [`Bounds::sites`].
type Cells = u128;

/// How many regions a number combines, and of how many.
const MOST_PARTS: usize = 3;
const MOST_CANDIDATES: usize = 24;
/// How many ways to begin the mine count's regions are kept at a time.
const MOST_PACKINGS: usize = 32;

struct Number {
    site: Site,
    cells: Cells,
    needs: usize,
}

/// At least `least` of the `cells` are mines, or at least `least` are safe.
struct Bound {
    number: Site,
    cells: Cells,
    counts_mines: bool,
    least: usize,
    given: Sum,
}

/// Bounds, each cut down to cells that no other has.
#[derive(Clone, Default)]
struct Sum {
    parts: Vec<(usize, Cells)>,
    cells: Cells,
    least: usize,
    /// How many numbers it takes to explain.
    links: usize,
}

pub struct Bounds<'a> {
    knowledge: &'a Knowledge,
    sites: Vec<Site>,
    numbers: Vec<Number>,
    /// Shortest first. None follows from an earlier one.
    bounds: Vec<Bound>,
    /// How many numbers the longest may take.
    links: usize,
}

fn count(cells: Cells) -> usize {
    cells.count_ones() as usize
}

impl Number {
    fn total(&self, of_mines: bool) -> usize {
        if of_mines { self.needs } else { count(self.cells) - self.needs }
    }
}

impl Bound {
    fn within(&self, cells: Cells) -> usize {
        if self.cells & cells == 0 { 0 } else { self.least.saturating_sub(count(self.cells & !cells)) }
    }
}

impl<'a> Bounds<'a> {
    /// Takes in the numbers nearest to `centres` for as long as there are bits for their cells.
    /// No number may be broken.
    pub fn new(knowledge: &'a Knowledge, centres: &[Site]) -> Self {
        let distance = |&number: &Site| {
            let from = knowledge.cell(number);
            let centres = centres.iter().map(|&centre| knowledge.cell(centre));
            centres.map(|to| from.rings_to(to)).min()
        };
        let mut active: Vec<Site> = knowledge.active_numbers().collect();
        active.sort_by_cached_key(distance);
        let (mut sites, mut numbers, mut bounds) = (Vec::new(), Vec::new(), Vec::new());
        for site in active {
            if sites.len() + knowledge.ring(site).len() > Cells::BITS as usize {
                break;
            }
            let mut cells = 0;
            for next in knowledge.undecided_around(site) {
                let bit = sites.iter().position(|&listed| listed == next).unwrap_or(sites.len());
                sites.extend((bit == sites.len()).then_some(next));
                cells |= 1 << bit;
            }
            let number = Number { site, cells, needs: knowledge.needs(site).into() };
            for counts_mines in [true, false] {
                let least = number.total(counts_mines);
                bounds.push(Bound { number: site, cells, counts_mines, least, given: Sum::default() });
            }
            numbers.push(number);
        }
        Self { knowledge, sites, numbers, bounds, links: 1 }
    }

    /// Passes the bounds on by one more number. Returns the arguments of that length.
    pub fn lengthen(&mut self) -> Vec<Argument> {
        let (mut arguments, mut found) = (Vec::new(), Vec::<Bound>::new());
        for number in &self.numbers {
            for counts_mines in [true, false] {
                let bears = |&index: &usize| {
                    let bound = &self.bounds[index];
                    bound.counts_mines == counts_mines
                        && bound.number != number.site
                        && bound.within(number.cells) > 0
                };
                let candidates: Vec<usize> =
                    (0..self.bounds.len()).filter(bears).take(MOST_CANDIDATES).collect();
                let mut sums = Vec::new();
                self.list_sums(&Sum::default(), &candidates, number.cells, &mut sums);
                for sum in sums {
                    let (rest, total) = (number.cells & !sum.cells, number.total(counts_mines));
                    if sum.least > total || sum.least == total && rest != 0 {
                        let rest = self.sites_of(rest);
                        arguments.push(self.argument(Some(number.site), counts_mines, &sum, rest, total));
                        continue;
                    }
                    let (counts_mines, least) =
                        (!counts_mines, (count(rest) + sum.least).saturating_sub(total));
                    let implies =
                        |bound: &Bound| bound.counts_mines == counts_mines && bound.within(rest) >= least;
                    if least > 0 && !self.bounds.iter().chain(&found).any(implies) {
                        found.push(Bound {
                            number: number.site,
                            cells: rest,
                            counts_mines,
                            least,
                            given: sum,
                        });
                    }
                }
            }
        }
        self.bounds.extend(found);
        self.links += 1;
        arguments
    }

    /// Every way to add `candidates` to `sum`, inside `cells`, that takes just as many numbers as are allowed.
    fn list_sums(&self, sum: &Sum, candidates: &[usize], cells: Cells, sums: &mut Vec<Sum>) {
        for (place, &index) in candidates.iter().enumerate() {
            if sum.links + self.bounds[index].given.links >= self.links {
                break;
            }
            match self.add(sum, index, cells) {
                Some(longer) if longer.links == self.links => sums.push(longer),
                Some(longer) if longer.parts.len() < MOST_PARTS => {
                    self.list_sums(&longer, &candidates[place + 1..], cells, sums);
                }
                _ => {}
            }
        }
    }

    /// `None` if the bound says nothing of the `cells` that `sum` leaves free.
    fn add(&self, sum: &Sum, index: usize, cells: Cells) -> Option<Sum> {
        let bound = &self.bounds[index];
        let free = bound.cells & cells & !sum.cells;
        let least = bound.within(free);
        (least > 0).then(|| Sum {
            parts: [&sum.parts[..], &[(index, free)]].concat(),
            cells: sum.cells | free,
            least: sum.least + least,
            links: sum.links + bound.given.links + 1,
        })
    }

    /// What the mine count proves from the bounds so far, or how they break it.
    pub fn count_arguments(&self) -> Vec<Argument> {
        let (left, undecided) = (self.knowledge.mines_left(), self.knowledge.undecided_count());
        let argue = |(counts_mines, total): (bool, usize)| {
            if self.numbers.iter().map(|number| number.total(counts_mines)).sum::<usize>() < total {
                return None;
            }
            let sum = self.fullest_sum(counts_mines);
            let counted = self.sites_of(sum.cells);
            let is_decisive = sum.least > total || sum.least == total && counted.len() < undecided;
            is_decisive.then(|| {
                let rest = self.knowledge.sites(State::Undecided).filter(|site| !counted.contains(site));
                self.argument(None, counts_mines, &sum, rest.collect(), total)
            })
        };
        [(true, left), (false, undecided.saturating_sub(left))].into_iter().filter_map(argue).collect()
    }

    /// Goes through the bounds along the frontier. Of the sums that leave the same cells free for the
    /// bounds to come, only the best matters.
    fn fullest_sum(&self, counts_mines: bool) -> Sum {
        let mut pending: Vec<usize> = (0..self.bounds.len()).collect();
        pending.retain(|&index| self.bounds[index].counts_mines == counts_mines);
        let rank = |sum: &Sum| (Reverse(sum.least), sum.links, count(sum.cells));
        let (mut sums, mut passed) = (vec![Sum::default()], 0);
        let overlap = |index: usize, passed: Cells| {
            let cells = self.bounds[index].cells;
            (cells & passed == 0, count(cells & !passed))
        };
        while let Some(place) = (0..pending.len()).min_by_key(|&place| overlap(pending[place], passed)) {
            let index = pending.remove(place);
            passed |= self.bounds[index].cells;
            let to_come = pending.iter().fold(0, |all, &index| all | self.bounds[index].cells);
            let longer: Vec<Sum> = sums.iter().filter_map(|sum| self.add(sum, index, Cells::MAX)).collect();
            sums.extend(longer);
            sums.sort_by_cached_key(|sum| (sum.cells & to_come, rank(sum)));
            sums.dedup_by_key(|sum| sum.cells & to_come);
            if sums.len() > MOST_PACKINGS {
                sums.sort_by_cached_key(rank);
                sums.truncate(MOST_PACKINGS);
            }
        }
        sums.swap_remove(0)
    }

    fn sites_of(&self, cells: Cells) -> Vec<Site> {
        let listed = self.sites.iter().enumerate().filter(|&(bit, _)| cells >> bit & 1 == 1);
        let mut sites: Vec<Site> = listed.map(|(_, &site)| site).collect();
        sites.sort_unstable();
        sites
    }

    fn regions(&self, sum: &Sum) -> Vec<Region> {
        let region = |&(index, cells): &(usize, Cells)| {
            let bound = &self.bounds[index];
            let (sites, least) = (self.sites_of(cells), bound.within(cells));
            Region { number: bound.number, sites, least, given: self.regions(&bound.given) }
        };
        sum.parts.iter().map(region).collect()
    }

    fn argument(
        &self,
        number: Option<Site>,
        counts_mines: bool,
        sum: &Sum,
        rest: Vec<Site>,
        total: usize,
    ) -> Argument {
        Argument { number, counts_mines, regions: self.regions(sum), rest, is_broken: sum.least > total }
    }
}
