//! The one shape of every direct proof, and its steps on the board.
//!
//! A number, or the mine count, has exactly so many mines and so many safe cells. If regions that share
//! no cell account for all of one kind, its other cells are of the other kind. If they hold more, it breaks.

use super::proof::Proof;
use super::{Limit, Saying, Step};
use crate::games::coach::{Sign, Technique};
use crate::games::mines::solver::{Fact, Knowledge, Site, State};
use crate::grid::Cell;

/// Cells around `number`, of which at least `least` are mines, or at least `least` are safe.
pub struct Region {
    pub number: Site,
    pub sites: Vec<Site>,
    pub least: usize,
    /// The regions that this rests on, which count the other kind of cell.
    pub given: Vec<Region>,
}

pub struct Argument {
    /// `None` for the mine count.
    pub number: Option<Site>,
    /// Whether the regions count mines, and so prove the rest safe.
    pub counts_mines: bool,
    pub regions: Vec<Region>,
    pub rest: Vec<Site>,
    pub is_broken: bool,
}

/// What a number shows, unless it has too many mines already.
pub fn shown_number(knowledge: &Knowledge, number: Site) -> u8 {
    knowledge.needs(number) + knowledge.count_around(number, State::Mine) as u8
}

pub fn cells(knowledge: &Knowledge, sites: &[Site]) -> Vec<Cell> {
    sites.iter().map(|&site| knowledge.cell(site)).collect()
}

/// Outlines the numbers, and labels those that have some of their mines with what they still need.
pub fn outlining(saying: Saying, knowledge: &Knowledge, numbers: &[Site]) -> Step {
    let mut step = Step::new(saying).with(Sign::Clue, cells(knowledge, numbers));
    for &number in numbers.iter().filter(|&&number| is_reduced(knowledge, number)) {
        step = step.with(Sign::Label(knowledge.needs(number)), [knowledge.cell(number)]);
    }
    step
}

pub fn is_reduced(knowledge: &Knowledge, number: Site) -> bool {
    knowledge.count_around(number, State::Mine) > 0
}

/// The step that says where to look, and the one that explains the labels if there are any.
pub fn introduction(knowledge: &Knowledge, numbers: &[Site]) -> Vec<Step> {
    let shown = |site| shown_number(knowledge, site);
    let saying = match *numbers {
        [number] => Saying::LookAtNumber { number: shown(number) },
        [first, second] => Saying::LookAtPair { first: shown(first), second: shown(second) },
        _ => Saying::LookAtNumbers,
    };
    let mut steps = vec![Step::new(saying).with(Sign::Clue, cells(knowledge, numbers))];
    if numbers.len() > 1 && numbers.iter().any(|&number| is_reduced(knowledge, number)) {
        steps.push(outlining(Saying::Reduce, knowledge, numbers));
    }
    steps
}

fn limit_of(regions: &[Region], counts_mines: bool) -> Limit {
    let least = regions.iter().map(|region| region.least).sum();
    let size: usize = regions.iter().map(|region| region.sites.len()).sum();
    if counts_mines { Limit::AtLeast(least) } else { Limit::AtMost(size - least) }
}

fn cells_of(knowledge: &Knowledge, regions: &[Region]) -> Vec<Cell> {
    regions.iter().flat_map(|region| cells(knowledge, &region.sites)).collect()
}

const fn look(dotted: bool) -> Sign {
    if dotted { Sign::Dots } else { Sign::Shade }
}

impl Region {
    fn limit(&self, counts_mines: bool) -> Limit {
        limit_of(std::slice::from_ref(self), counts_mines)
    }

    fn list_numbers(&self, numbers: &mut Vec<Site>) {
        self.given.iter().for_each(|given| given.list_numbers(numbers));
        if !numbers.contains(&self.number) {
            numbers.push(self.number);
        }
    }

    /// Shading and dots take turns, so that a region keeps its look in the step that uses it.
    fn explain(&self, knowledge: &Knowledge, counts_mines: bool, dotted: bool, steps: &mut Vec<Step>) {
        self.given.iter().for_each(|given| given.explain(knowledge, !counts_mines, !dotted, steps));
        let (number, limit) = (shown_number(knowledge, self.number), self.limit(counts_mines));
        let saying = if self.given.is_empty() {
            Saying::Holds { number, limit, dotted }
        } else {
            Saying::Passes { number, given: limit_of(&self.given, !counts_mines), limit, dotted }
        };
        let step = outlining(saying, knowledge, &[self.number]);
        let step = step.with(look(!dotted), cells_of(knowledge, &self.given));
        steps.push(step.with(look(dotted), cells(knowledge, &self.sites)));
    }
}

impl Argument {
    /// What a number proves alone, if anything.
    pub fn single(knowledge: &Knowledge, number: Site) -> Option<Self> {
        let counts_mines = knowledge.single(number)?.mines.mask == 0;
        let rest = knowledge.undecided_around(number).collect();
        Some(Self { number: Some(number), counts_mines, regions: Vec::new(), rest, is_broken: false })
    }

    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.rest.iter().map(|&site| Fact { site, is_mine: !self.counts_mines })
    }

    /// In the order in which they are used.
    pub fn numbers(&self) -> Vec<Site> {
        let mut numbers = Vec::new();
        self.regions.iter().for_each(|region| region.list_numbers(&mut numbers));
        numbers.extend(self.number.filter(|number| !numbers.contains(number)));
        numbers
    }

    /// What the regions hold together.
    pub fn limit(&self) -> Limit {
        limit_of(&self.regions, self.counts_mines)
    }

    pub fn shaded(&self, knowledge: &Knowledge) -> Vec<Cell> {
        cells_of(knowledge, &self.regions)
    }

    /// A step for each number that limits a region, and then `last`, with all the regions drawn on it.
    pub fn steps(&self, knowledge: &Knowledge, mut last: Step) -> Vec<Step> {
        let (mut steps, mut labels) = (Vec::new(), Vec::new());
        for (place, region) in self.regions.iter().enumerate() {
            region.explain(knowledge, self.counts_mines, false, &mut steps);
            let is_counted = self.number.is_none();
            last = last.with(look(is_counted && place % 2 == 1), cells(knowledge, &region.sites));
            if is_counted && let Some(step) = steps.last_mut() {
                let mines = region.limit(self.counts_mines).mines();
                labels.push((knowledge.cell(region.sites[0]), Sign::Label(mines as u8)));
                step.signs.extend(&labels);
                if region.given.is_empty() {
                    let counted = cells_of(knowledge, &self.regions[..place]);
                    step.signs.extend(counted.into_iter().map(|cell| (cell, Sign::Dots)));
                }
            }
        }
        last.signs.extend(labels);
        steps.push(last);
        steps
    }

    /// The steps between the introduction and the conclusion.
    pub fn reasons(&self, knowledge: &Knowledge) -> Vec<Step> {
        let (most, left) = (self.limit().mines(), knowledge.mines_left());
        let Some(site) = self.number else {
            let saying = if self.counts_mines {
                Saying::CountUsed { left }
            } else {
                Saying::CountShort { most, left }
            };
            return self.steps(knowledge, Step::new(saying));
        };
        let (number, needs) = (shown_number(knowledge, site), knowledge.needs(site).into());
        if self.regions.is_empty() {
            let saying =
                if self.counts_mines { Saying::Satisfied { number } } else { Saying::JustEnough { number } };
            let step = Step::new(saying).with(Sign::Clue, [knowledge.cell(site)]);
            let mut around = knowledge.ring(site).to_vec();
            around.retain(|&next| match knowledge.state(next) {
                State::Mine => true,
                state => state == State::Undecided && !self.counts_mines,
            });
            return vec![step.with(Sign::Shade, cells(knowledge, &around))];
        }
        let saying = if self.counts_mines {
            Saying::GetsAll { number, needs }
        } else {
            Saying::FallsShort { number, most, needs }
        };
        self.steps(knowledge, outlining(saying, knowledge, &[site]))
    }

    pub fn proof(&self, knowledge: &Knowledge, technique: Technique) -> Proof {
        let numbers = self.numbers();
        let mut steps = match self.number {
            Some(_) => introduction(knowledge, &numbers),
            None => vec![Step::new(Saying::LookAtCount { left: knowledge.mines_left() })],
        };
        steps.extend(self.reasons(knowledge));
        Proof {
            technique,
            steps,
            numbers: cells(knowledge, &numbers),
            shaded: self.shaded(knowledge),
            targets: cells(knowledge, &self.rest),
            is_mine: !self.counts_mines,
        }
    }
}
