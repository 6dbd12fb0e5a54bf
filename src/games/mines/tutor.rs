//! Finds the easiest deduction that a player can follow from the board as it looks.

use super::hint::{Action, Clue, Hint, Odds, Proof, Reason};
use super::solver::{
    Analysis, Deduction, Fact, Group, Knowledge, Site, SolveError, State, best_guess, smallest_group,
};
use super::{Position, Seen};
use crate::control::Control;
use crate::grid::Cell;

pub(super) struct Tutor<'a> {
    position: &'a Position,
    control: &'a Control,
    /// What the player has been shown: the numbers, the flags that can be proved, and earlier steps.
    shown: Knowledge,
    /// Left undone for as long as one number or two will do.
    analysis: Option<Analysis>,
    wrong_flags: Vec<Cell>,
}

/// A deduction before it is fitted to the flags. Its facts are all mines or all safe.
struct Step {
    numbers: Vec<Site>,
    facts: Vec<Fact>,
    proof: Proof,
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

    /// The easiest deduction, which later ones may then build on. One that settles a cell of `goals`
    /// with one number or two goes first, and otherwise one near them is preferred.
    pub fn next_step(&mut self, goals: &[Cell]) -> Result<Option<Hint>, SolveError> {
        loop {
            let step = match self.local_step(goals) {
                Some(step) => Some(step),
                None => self.wider_step(goals)?,
            };
            let Some(step) = step else { return Ok(None) };
            let hint = self.fit_to_flags(&step);
            // The safe cells beside a wrong flag are left for a step of their own.
            let is_told = |fact: &Fact| fact.is_mine || hint.targets.contains(&self.shown.cell(fact.site));
            let told: Vec<Fact> = step.facts.into_iter().filter(is_told).collect();
            told.into_iter().for_each(|fact| self.shown.learn(fact));
            if !hint.targets.is_empty() {
                return Ok(Some(hint));
            }
        }
    }

    pub fn guess(&mut self) -> Result<Option<Hint>, SolveError> {
        let (position, control) = (self.position, self.control);
        let analysis = self.analysis()?;
        let is_flagged = |site| position.seen(analysis.knowledge.cell(site)) == Seen::Flagged;
        Ok(best_guess(analysis, is_flagged, control)?.map(|site| {
            let odds = Odds { mine: analysis.chances()[site], exact: analysis.is_exact() };
            let (action, reason) = if is_flagged(site) {
                (Action::Unflag, Reason::UnprovenFlag(odds))
            } else {
                (Action::Dig, Reason::Guess(odds))
            };
            let targets = vec![analysis.knowledge.cell(site)];
            Hint { look_at: Vec::new(), known_mines: Vec::new(), targets, action, reason }
        }))
    }

    fn distance(&self, site: Site, goals: &[Cell]) -> usize {
        goals.first().map_or(0, |goal| {
            let cell = self.shown.cell(site);
            cell.x.abs_diff(goal.x).max(cell.y.abs_diff(goal.y))
        })
    }

    fn local_step(&self, goals: &[Cell]) -> Option<Step> {
        let shown = &self.shown;
        let mut deductions: Vec<Deduction> =
            shown.active_numbers().filter_map(|site| shown.single(site)).collect();
        if deductions.is_empty() || !goals.is_empty() {
            let undecisive = shown.active_numbers().filter(|&site| shown.single(site).is_none());
            let pairs = undecisive.flat_map(|site| shown.pairs(site));
            let needs_both = |pair: &Deduction| {
                shown.single(pair.mines.number).is_none() && shown.single(pair.safe.number).is_none()
            };
            deductions.extend(pairs.filter(needs_both));
        }
        let deduction = deductions.into_iter().min_by_key(|&deduction| {
            let is_goal = |fact: Fact| goals.contains(&shown.cell(fact.site));
            let misses_goals = goals.is_empty() || !shown.facts(deduction).any(is_goal);
            let distance = self.distance(deduction.safe.number, goals);
            (misses_goals, deduction.is_pair(), distance, deduction.safe.mask == 0)
        })?;

        let facts = self.one_kind(shown.facts(deduction).collect(), goals);
        let (mines, safe) = (deduction.mines.number, deduction.safe.number);
        let (numbers, proof) = match (mines == safe, facts[0].is_mine) {
            (true, false) => (vec![safe], Proof::Satisfied { number: self.clue(safe).number }),
            (true, true) => (vec![mines], Proof::JustEnough { number: self.clue(mines).number }),
            (false, false) => (vec![mines, safe], self.pair_proof(mines, safe)),
            (false, true) => (vec![safe, mines], self.pair_proof(safe, mines)),
        };
        Some(Step { numbers, facts, proof })
    }

    fn clue(&self, site: Site) -> Clue {
        let needs = self.shown.needs(site);
        let number = needs + self.shown.count_around(site, State::Mine) as u8;
        Clue { cell: self.shown.cell(site), number, needs }
    }

    fn pair_proof(&self, first: Site, second: Site) -> Proof {
        let touches_second = |site: &Site| self.shown.ring(second).contains(site);
        let (shared, own): (Vec<Site>, Vec<Site>) =
            self.shown.undecided_around(first).partition(touches_second);
        let first = self.clue(first);
        Proof::Pair {
            first,
            second: self.clue(second),
            at_least: first.needs.saturating_sub(own.len() as u8),
            at_most: first.needs.min(shared.len() as u8),
            shared: shared.into_iter().map(|site| self.shown.cell(site)).collect(),
        }
    }

    /// A step that takes a larger group, or the mine count.
    fn wider_step(&mut self, goals: &[Cell]) -> Result<Option<Step>, SolveError> {
        let mut proved: Vec<Fact> = self.analysis()?.facts().collect();
        proved.retain(|fact| self.shown.state(fact.site) == State::Undecided);
        proved.sort_by_key(|fact| (self.distance(fact.site, goals), fact.is_mine));
        let Some(analysis) = self.analysis.as_ref().filter(|_| !proved.is_empty()) else { return Ok(None) };
        if let Some(Group { numbers, facts }) = smallest_group(&self.shown, analysis, &proved, self.control)?
        {
            let proof = Proof::Group { numbers: numbers.len() };
            return Ok(Some(Step { numbers, facts: self.one_kind(facts, goals), proof }));
        }
        let rest = Analysis::new(self.shown.clone(), self.control)?;
        let left = self.shown.mines_left();
        let settled = left - rest.knowledge.mines_left();
        let (at_least, at_most) =
            (settled + rest.frontier_mines.start(), settled + rest.frontier_mines.end());
        let proof = Proof::MineCount { left, at_least, at_most, inland: rest.inland };
        let numbers = self.shown.active_numbers().collect();
        Ok(Some(Step { numbers, facts: self.one_kind(proved, goals), proof }))
    }

    /// A hint has one action: the one that a goal calls for, or else digging, which gains more.
    fn one_kind(&self, mut facts: Vec<Fact>, goals: &[Cell]) -> Vec<Fact> {
        let goal = facts.iter().find(|fact| goals.contains(&self.shown.cell(fact.site)));
        let keeps_mines = goal.map_or_else(|| facts.iter().all(|fact| fact.is_mine), |goal| goal.is_mine);
        facts.retain(|fact| fact.is_mine == keeps_mines);
        facts.sort_by_key(|fact| fact.site);
        facts
    }

    /// The hint has no targets if the step only confirms flags.
    fn fit_to_flags(&self, step: &Step) -> Hint {
        let cell = |site| self.shown.cell(site);
        let (flagged, unflagged): (Vec<Cell>, Vec<Cell>) = (step.facts.iter().map(|fact| cell(fact.site)))
            .partition(|&cell| self.position.seen(cell) == Seen::Flagged);
        let proof = step.proof.clone();
        let (targets, action, reason) = match (step.facts[0].is_mine, flagged.is_empty()) {
            (true, _) => (unflagged, Action::Flag, Reason::Certain(proof)),
            (false, true) => (unflagged, Action::Dig, Reason::Certain(proof)),
            (false, false) => (flagged, Action::Unflag, Reason::WrongFlag(proof)),
        };
        let mut mines: Vec<Site> = match step.proof {
            Proof::MineCount { .. } => self.shown.sites(State::Mine).collect(),
            _ => step.numbers.iter().flat_map(|&number| self.shown.ring(number)).collect(),
        };
        mines.retain(|&site| self.shown.state(site) == State::Mine);
        mines.sort_unstable();
        mines.dedup();
        let look_at = step.numbers.iter().copied().map(cell).collect();
        Hint { look_at, known_mines: mines.into_iter().map(cell).collect(), targets, action, reason }
    }
}
