//! Names what one number or two prove.

use std::cmp::Reverse;

use super::Saying;
use super::argument::{Argument, Region, cells, introduction, is_reduced, outlining};
use super::proof::Proof;
use crate::games::coach::{Sign, Technique};
use crate::games::mines::solver::{Deduction, Fact, Knowledge, Site};
use crate::grid::Cell;

/// Easiest first. Digging gains more than flagging, and a 1-2-1 or 1-2-2-1 more than the 1-2 in it.
const ORDER: [Technique; 8] = [
    Technique::Satisfied,
    Technique::JustEnough,
    Technique::OneOne,
    Technique::OneTwoOne,
    Technique::OneTwoTwoOne,
    Technique::OneTwo,
    Technique::Reduction,
    Technique::HolesAndCorners,
];

#[derive(Clone, Copy)]
pub struct Pattern {
    pub technique: Technique,
    pub found: Deduction,
    /// The 1-2 at the other end of a 1-2-1 or 1-2-2-1.
    mirror: Option<Deduction>,
}

pub fn singles(knowledge: &Knowledge) -> impl Iterator<Item = Pattern> {
    knowledge.active_numbers().filter_map(|number| knowledge.single(number)).map(|found| {
        let technique = if found.mines.mask == 0 { Technique::Satisfied } else { Technique::JustEnough };
        Pattern { technique, found, mirror: None }
    })
}

/// What two numbers prove where neither proves anything alone.
pub fn pairs(knowledge: &Knowledge) -> impl Iterator<Item = Pattern> {
    let is_undecisive = |number| knowledge.single(number).is_none();
    let found = knowledge.active_numbers().flat_map(|number| knowledge.pairs(number));
    found.filter(move |pair| is_undecisive(pair.mines.number) && is_undecisive(pair.safe.number)).map(
        |found| {
            let numbers = [found.mines.number, found.safe.number];
            let technique = if !share_a_wall(knowledge, numbers) {
                Technique::HolesAndCorners
            } else if numbers.iter().any(|&number| is_reduced(knowledge, number)) {
                Technique::Reduction
            } else if found.mines.mask == 0 {
                Technique::OneOne
            } else {
                Technique::OneTwo
            };
            Pattern { technique, found, mirror: None }
        },
    )
}

/// Whether the numbers stand side by side, with all their undecided cells in one line beside them.
fn share_a_wall(knowledge: &Knowledge, numbers: [Site; 2]) -> bool {
    let [a, b] = numbers.map(|number| knowledge.cell(number));
    let line_of = |cell: Cell| if a.y == b.y { cell.y } else { cell.x };
    let around = numbers.into_iter().flat_map(|number| knowledge.undecided_around(number));
    let mut lines = around.map(|site| line_of(knowledge.cell(site)));
    let first = lines.next();
    a.steps_to(b) == 1 && lines.all(|line| Some(line) == first)
}

/// The argument for a pair's mines, or for its safe cells.
fn pair_argument(knowledge: &Knowledge, pair: Deduction, proves_mines: bool) -> Argument {
    let (settled, other) = if proves_mines { (pair.mines, pair.safe) } else { (pair.safe, pair.mines) };
    let is_shared = |site: &Site| knowledge.ring(settled.number).contains(site);
    let sites: Vec<Site> = knowledge.undecided_around(other.number).filter(is_shared).collect();
    let mines = usize::from(knowledge.needs(pair.safe.number));
    let least = if proves_mines { sites.len() - mines } else { mines };
    Argument {
        number: Some(settled.number),
        counts_mines: !proves_mines,
        regions: vec![Region { number: other.number, sites, least, given: Vec::new() }],
        rest: knowledge.patch_sites(settled).collect(),
        is_broken: false,
    }
}

impl Pattern {
    /// Lower for the easier, and then for the one that settles more.
    pub fn rank(&self) -> impl Ord + use<> {
        let settled = self.found.mines.mask.count_ones() + self.found.safe.mask.count_ones();
        (ORDER.iter().position(|&technique| technique == self.technique), Reverse(settled))
    }

    /// Whether this is or begins with a 1-2 along a wall, reduced or not.
    pub fn is_one_two(&self) -> bool {
        let is_plain = matches!(self.technique, Technique::OneTwo | Technique::Reduction);
        self.mirror.is_some() || is_plain && self.found.mines.mask != 0
    }

    /// The 1-2-1 or 1-2-2-1 that this begins, or else itself.
    pub fn extended(self, knowledge: &Knowledge) -> Self {
        if !self.is_one_two() {
            return self;
        }
        let (one, two) = (self.found.safe.number, self.found.mines.number);
        // Sites lie evenly along a line, and the margin leaves room for two more.
        let (third, fourth) = (2 * two - one, 3 * two - 2 * one);
        let one_two = |one: Site, two: Site| {
            let is_it = |pair: &Deduction| (pair.safe.number, pair.mines.number) == (one, two);
            let stays_plain = [one, two].iter().all(|&number| !is_reduced(knowledge, number));
            let fits = (knowledge.needs(one), knowledge.needs(two)) == (1, 2)
                && [one, two].iter().all(|&number| knowledge.is_active(number))
                && [one, two].iter().all(|&number| knowledge.single(number).is_none())
                && share_a_wall(knowledge, [one, two])
                && (stays_plain || self.technique == Technique::Reduction);
            if fits { knowledge.pairs(two).find(is_it) } else { None }
        };
        let (technique, mirror) = match (one_two(third, two), one_two(fourth, third)) {
            (Some(mirror), _) => (Technique::OneTwoOne, mirror),
            (_, Some(mirror)) if share_a_wall(knowledge, [two, third]) => (Technique::OneTwoTwoOne, mirror),
            _ => return self,
        };
        let technique = if self.technique == Technique::Reduction { self.technique } else { technique };
        Self { technique, mirror: Some(mirror), ..self }
    }

    fn numbers(&self) -> Vec<Site> {
        let mut numbers = vec![self.found.safe.number, self.found.mines.number];
        numbers.extend(self.mirror.iter().flat_map(|mirror| [mirror.mines.number, mirror.safe.number]));
        numbers.dedup();
        numbers
    }

    /// All that it settles. A 1-2-1 or 1-2-2-1 settles every cell that it touches.
    pub fn facts(&self, knowledge: &Knowledge) -> Vec<Fact> {
        let Some(mirror) = self.mirror else { return knowledge.facts(self.found).collect() };
        let mines: Vec<Site> =
            [self.found, mirror].iter().flat_map(|pair| knowledge.patch_sites(pair.mines)).collect();
        let around = self.numbers().into_iter().flat_map(|number| knowledge.undecided_around(number));
        around.map(|site| Fact { site, is_mine: mines.contains(&site) }).collect()
    }

    /// `proves_mines` chooses between a pair's mines and its safe cells. It must have some.
    pub fn proof(&self, knowledge: &Knowledge, proves_mines: bool) -> Proof {
        let argument = Argument::single(knowledge, self.found.safe.number)
            .unwrap_or_else(|| pair_argument(knowledge, self.found, proves_mines));
        let mut proof = argument.proof(knowledge, self.technique);
        if let Some(mirror) = self.mirror.filter(|_| proves_mines) {
            let (numbers, other_end) = (self.numbers(), pair_argument(knowledge, mirror, true));
            let mirrored = outlining(Saying::Mirror, knowledge, &other_end.numbers())
                .with(Sign::Shade, other_end.shaded(knowledge))
                .with(Sign::Mine, proof.targets.clone());
            let rest = vec![proof.conclusion(), mirrored];
            proof.steps = [introduction(knowledge, &numbers), argument.reasons(knowledge), rest].concat();
            proof.numbers = cells(knowledge, &numbers);
            proof.shaded.clear();
            proof.targets.extend(cells(knowledge, &other_end.rest));
        }
        proof
    }
}
