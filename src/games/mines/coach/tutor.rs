//! Finds the easiest proof that a player can follow from the board as it looks.

use super::argument::{Argument, cells};
use super::bounds::Bounds;
use super::patterns::{Pattern, pairs, singles};
use super::proof::Proof;
use super::supposition::by_supposing;
use super::{Saying, Step};
use crate::control::Control;
use crate::games::coach::{Sign, Technique};
use crate::games::mines::solver::{
    Analysis, Fact, Group, Knowledge, Site, SolveError, State, smallest_group,
};
use crate::games::mines::{Position, Seen};
use crate::grid::Cell;

/// The most numbers in a chain, and behind one region of a mine count.
const LONGEST_CHAIN: usize = 7;
const LONGEST_REGION: usize = 3;
/// How many of the proved cells a shown proof is sought for.
const MOST_CENTRES: usize = 16;
/// A longer supposition is of no more use than the bare statement.
const LONGEST_SUPPOSITION: usize = 20;

pub struct Tutor<'a> {
    position: &'a Position,
    control: &'a Control,
    /// What the player has been shown: the numbers, the flags that can be proved, and earlier proofs.
    shown: Knowledge,
    /// Left undone for as long as one number or two will do.
    analysis: Option<Analysis>,
    wrong_flags: Vec<Cell>,
}

impl<'a> Tutor<'a> {
    pub fn new(position: &'a Position, control: &'a Control) -> Result<Self, SolveError> {
        control.check()?;
        let shown = Knowledge::of(position);
        let mut proved = shown.clone();
        proved.settle()?;
        let mut tutor = Self { position, control, shown, analysis: None, wrong_flags: Vec::new() };
        let flagged = position.cells().iter().enumerate().filter(|&(_, &seen)| seen == Seen::Flagged);
        let flags: Vec<Site> = flagged.map(|(index, _)| proved.site(position.size().cell(index))).collect();
        if flags.iter().any(|&site| proved.state(site) == State::Undecided) {
            tutor.analysis()?.facts().for_each(|fact| proved.learn(fact));
        }
        for site in flags {
            match proved.state(site) {
                State::Mine => tutor.shown.learn(Fact { site, is_mine: true }),
                State::Safe => tutor.wrong_flags.push(proved.cell(site)),
                _ => {}
            }
        }
        Ok(tutor)
    }

    pub fn is_cleared(&self) -> bool {
        self.shown.undecided_count() == self.shown.mines_left()
    }

    /// The flags on cells that are proved safe.
    pub fn wrong_flags(&self) -> &[Cell] {
        &self.wrong_flags
    }

    pub fn analysis(&mut self) -> Result<&Analysis, SolveError> {
        let analysis = match self.analysis.take() {
            Some(analysis) => analysis,
            None => Analysis::new(Knowledge::of(self.position), self.control)?,
        };
        Ok(self.analysis.insert(analysis))
    }

    /// The first proof that `is_wanted`, after the earlier ones that it rests on. One that settles a cell
    /// of `goals` with one number or two goes first, and otherwise one near them is preferred.
    pub fn prove(
        &mut self,
        goals: &[Cell],
        is_wanted: impl Fn(&Proof) -> bool,
    ) -> Result<Option<Vec<Proof>>, SolveError> {
        let mut earlier = Vec::new();
        loop {
            self.control.check()?;
            let proof = match self.local_proof(goals) {
                Some(proof) => Some(proof),
                None => self.wider_proof(goals)?,
            };
            let Some(proof) = proof else { return Ok(None) };
            for &cell in &proof.targets {
                self.shown.learn(Fact { site: self.shown.site(cell), is_mine: proof.is_mine });
            }
            let is_flagged = |&cell: &Cell| self.position.seen(cell) == Seen::Flagged;
            if proof.is_mine && proof.targets.iter().all(is_flagged) {
                continue;
            }
            if is_wanted(&proof) {
                return Ok(Some(proof.after(earlier)));
            }
            earlier.push(proof);
        }
    }

    fn distance(&self, site: Site, goals: &[Cell]) -> usize {
        goals.first().map_or(0, |&goal| self.shown.cell(site).rings_to(goal))
    }

    fn local_proof(&self, goals: &[Cell]) -> Option<Proof> {
        let shown = &self.shown;
        let mut patterns: Vec<Pattern> = singles(shown).collect();
        if !goals.is_empty() {
            patterns.extend(pairs(shown));
        } else if patterns.is_empty() {
            patterns.extend(pairs(shown).map(|pair| pair.extended(shown)));
        }
        let goal_of = |pattern: &Pattern| {
            shown.facts(pattern.found).find(|fact| goals.contains(&shown.cell(fact.site)))
        };
        let pattern = patterns.into_iter().min_by_key(|pattern| {
            let distance = self.distance(pattern.found.safe.number, goals);
            (goal_of(pattern).is_none(), pattern.found.is_pair(), distance, pattern.rank())
        })?;
        // A proof has one kind of target. Digging gains more, but a 1-2 is known by its mine.
        let by_habit = pattern.found.safe.mask == 0 || goals.is_empty() && pattern.is_one_two();
        Some(pattern.proof(shown, goal_of(&pattern).map_or(by_habit, |goal| goal.is_mine)))
    }

    /// A proof that takes three numbers or more, or the mine count.
    fn wider_proof(&mut self, goals: &[Cell]) -> Result<Option<Proof>, SolveError> {
        let mut proved: Vec<Fact> = self.analysis()?.facts().collect();
        proved.retain(|fact| self.shown.state(fact.site) == State::Undecided);
        if proved.is_empty() {
            return Ok(None);
        }
        let is_inland = |site| self.shown.count_around(site, State::Open) == 0;
        proved.sort_by_key(|fact| (self.distance(fact.site, goals), is_inland(fact.site), fact.is_mine));
        let nearest = &proved[..proved.len().min(MOST_CENTRES)];
        let rank = |proof: &Proof| {
            (!proof.targets.iter().any(|cell| goals.contains(cell)), proof.steps.len(), proof.is_mine)
        };
        if let Some(proof) = self.direct_proofs(nearest).into_iter().min_by_key(rank) {
            return Ok(Some(proof));
        }
        let mut suppositions = Vec::new();
        for &fact in nearest {
            self.control.check()?;
            let supposition = by_supposing(&self.shown, fact);
            suppositions.extend(supposition.filter(|proof| proof.steps.len() < LONGEST_SUPPOSITION));
        }
        match suppositions.into_iter().min_by_key(rank) {
            Some(proof) => Ok(Some(proof)),
            None => self.bare_statement(proved, goals).map(Some),
        }
    }

    /// The shortest chains, and the plainest mine counts.
    fn direct_proofs(&self, proved: &[Fact]) -> Vec<Proof> {
        let centres: Vec<Site> = proved.iter().map(|fact| fact.site).collect();
        let mut bounds = Bounds::new(&self.shown, &centres);
        let (mut chains, mut counts) = (Vec::new(), Vec::<Argument>::new());
        for links in 1..LONGEST_CHAIN {
            if counts.is_empty() && links <= LONGEST_REGION {
                counts = bounds.count_arguments();
            }
            if counts.iter().any(|count| count.numbers().len() <= links) {
                break;
            }
            chains = bounds.lengthen();
            if !chains.is_empty() {
                break;
            }
        }
        let chains = chains.iter().map(|chain| chain.proof(&self.shown, Technique::Chain));
        chains.chain(counts.iter().map(|count| count.proof(&self.shown, Technique::MineCount))).collect()
    }

    /// Says only that every layout agrees.
    fn bare_statement(&mut self, proved: Vec<Fact>, goals: &[Cell]) -> Result<Proof, SolveError> {
        let (shown, control) = (self.shown.clone(), self.control);
        let left = shown.mines_left();
        let (technique, sayings, Group { numbers, facts }) =
            match smallest_group(&shown, self.analysis()?.is_exact(), &proved, control)? {
                Some(group) => {
                    let reason = Saying::EveryWay { numbers: group.numbers.len() };
                    (Technique::Chain, [Saying::LookAtNumbers, reason], group)
                }
                None => {
                    let all = Group { numbers: shown.active_numbers().collect(), facts: proved };
                    (Technique::MineCount, [Saying::LookAtCount { left }, Saying::EveryCount { left }], all)
                }
            };
        let goal = facts.iter().find(|fact| goals.contains(&shown.cell(fact.site)));
        let is_mine = goal.map_or_else(|| facts.iter().all(|fact| fact.is_mine), |goal| goal.is_mine);
        let of_one_kind = facts.iter().filter(|fact| fact.is_mine == is_mine);
        let targets = of_one_kind.map(|fact| shown.cell(fact.site)).collect();
        let numbers = cells(&shown, &numbers);
        let steps = sayings.map(|saying| Step::new(saying).with(Sign::Clue, numbers.clone())).into();
        Ok(Proof { technique, steps, numbers, shaded: Vec::new(), targets, is_mine })
    }
}
