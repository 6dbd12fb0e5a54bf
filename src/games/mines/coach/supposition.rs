//! Proves a cell by supposing the opposite, and following that to what it breaks.

use std::collections::VecDeque;

use super::argument::{Argument, cells, outlining, shown_number};
use super::bounds::Bounds;
use super::proof::{Proof, ghost};
use super::{Saying, Step};
use crate::games::coach::{Sign, Technique};
use crate::games::mines::solver::{Fact, Knowledge, Site, State};

/// How many consequences are followed, and by how many numbers each may be lengthened.
const MOST_CONSEQUENCES: usize = 24;
const MOST_LENGTHENINGS: usize = 2;

struct Supposition<'a> {
    before: &'a Knowledge,
    centre: Site,
    supposed: Knowledge,
    /// How many mines have been supposed.
    mines: usize,
    /// The numbers beside supposed cells, earliest first.
    touched: VecDeque<Site>,
}

/// `None` if the opposite of `fact` breaks nothing soon enough. No single number may prove anything.
pub fn by_supposing(knowledge: &Knowledge, fact: Fact) -> Option<Proof> {
    let mut supposition = Supposition::new(knowledge, Fact { is_mine: !fact.is_mine, ..fact });
    let mut consequences = Vec::new();
    let proofs = loop {
        let argument = supposition.next_argument().filter(|_| consequences.len() < MOST_CONSEQUENCES)?;
        let proof = supposition.tell(&argument);
        if argument.is_broken {
            break proof.after(consequences);
        }
        argument.facts().for_each(|fact| supposition.learn(fact));
        consequences.push(proof);
    };

    let target = knowledge.cell(fact.site);
    let technique = proofs.last()?.technique;
    let mut numbers: Vec<_> = proofs.iter().flat_map(|proof| proof.numbers.clone()).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let look = match technique {
        Technique::MineCount => Saying::LookAtCount { left: knowledge.mines_left() },
        _ => Saying::LookAtNumbers,
    };
    let suppose = Step::new(Saying::Suppose { is_mine: !fact.is_mine }).with(Sign::Target, [target]);
    let mut ghosts = vec![(target, ghost(!fact.is_mine))];
    let mut steps =
        vec![Step::new(look).with(Sign::Clue, numbers.clone()), suppose.with(ghost(!fact.is_mine), [target])];
    for proof in &proofs {
        for step in &proof.steps {
            steps.push(Step { saying: step.saying, signs: [&step.signs[..], &ghosts].concat() });
        }
        ghosts.extend(proof.ghosts());
    }
    Some(Proof {
        technique,
        steps,
        numbers,
        shaded: Vec::new(),
        targets: vec![target],
        is_mine: fact.is_mine,
    })
}

/// The step that shows a number which `fact` breaks by itself.
pub fn broken_at_once(knowledge: &Knowledge, fact: Fact) -> Option<Step> {
    let supposition = Supposition::new(knowledge, fact);
    supposition.tell(&supposition.broken_number()?).steps.pop()
}

impl<'a> Supposition<'a> {
    fn new(before: &'a Knowledge, fact: Fact) -> Self {
        let mut supposition =
            Self { before, centre: fact.site, supposed: before.clone(), mines: 0, touched: VecDeque::new() };
        supposition.learn(fact);
        supposition
    }

    fn learn(&mut self, fact: Fact) {
        self.supposed.learn(fact);
        self.mines += usize::from(fact.is_mine);
        let ring = self.before.ring(fact.site);
        self.touched.extend(ring.into_iter().filter(|&next| self.before.is_active(next)));
    }

    fn broken_number(&self) -> Option<Argument> {
        self.touched.iter().find_map(|&number| {
            let around = |state| self.supposed.count_around(number, state);
            let (mines, shown) = (around(State::Mine), shown_number(self.before, number).into());
            let fits = (mines..=mines + around(State::Undecided)).contains(&shown);
            (!fits).then(|| broken(Some(number), mines > shown))
        })
    }

    fn broken_count(&self) -> Option<Argument> {
        let left = self.before.mines_left();
        let fits = (self.mines..=self.mines + self.supposed.undecided_count()).contains(&left);
        (!fits).then(|| broken(None, self.mines > left))
    }

    fn next_argument(&mut self) -> Option<Argument> {
        if let Some(broken) = self.broken_number().or_else(|| self.broken_count()) {
            return Some(broken);
        }
        while let Some(number) = self.touched.pop_front() {
            if let Some(single) = Argument::single(&self.supposed, number) {
                return Some(single);
            }
        }
        let mut bounds = Bounds::new(&self.supposed, &[self.centre]);
        (0..MOST_LENGTHENINGS).find_map(|_| {
            let by_count = bounds.count_arguments().into_iter().filter(|argument| argument.is_broken);
            bounds.lengthen().into_iter().chain(by_count).min_by_key(|argument| !argument.is_broken)
        })
    }

    fn tell(&self, argument: &Argument) -> Proof {
        let supposed = &self.supposed;
        let targets = if argument.is_broken { Vec::new() } else { cells(supposed, &argument.rest) };
        let (left, counted) = (self.before.mines_left(), self.mines + argument.limit().mines());
        let last = match argument.number {
            None if argument.counts_mines => Step::new(Saying::CountExceeded { least: counted, left }),
            None => {
                let elsewhere = supposed.undecided_count() - argument.shaded(supposed).len();
                Step::new(Saying::CountUnmet { most: counted + elsewhere, left })
            }
            Some(site) => {
                let number = shown_number(self.before, site);
                let red = |saying| Step::new(saying).with(Sign::Broken, [supposed.cell(site)]);
                match (argument.is_broken, argument.counts_mines) {
                    (true, true) => red(Saying::TooMany { number }),
                    (true, false) => red(Saying::TooFew { number }),
                    (false, true) => outlining(Saying::ThenSafe { number }, supposed, &[site]),
                    (false, false) => outlining(Saying::ThenMines { number }, supposed, &[site]),
                }
            }
        };
        let is_mine = !argument.counts_mines;
        Proof {
            technique: if argument.number.is_some() { Technique::Chain } else { Technique::MineCount },
            steps: argument.steps(supposed, last.with(ghost(is_mine), targets.clone())),
            numbers: cells(supposed, &argument.numbers()),
            shaded: Vec::new(),
            targets,
            is_mine,
        }
    }
}

fn broken(number: Option<Site>, has_too_many: bool) -> Argument {
    Argument { number, counts_mines: has_too_many, regions: Vec::new(), rest: Vec::new(), is_broken: true }
}
