//! The chance of a mine in each cell, from all the numbers and the mine count.

use super::frontier::Frontier;
use super::knowledge::{Fact, Knowledge, State};
use super::survey::{Chances, Survey};
use super::wide::Wide;
use super::{Budget, SolveError, estimate, groups};
use crate::control::Control;

pub struct Analysis {
    pub knowledge: Knowledge,
    pub(super) frontier: Frontier,
    /// How many undecided cells touch no number.
    pub inland: usize,
    pub(super) chances: Chances,
    /// How many layouts fit, or `None` if the chances are an estimate.
    pub(super) layouts: Option<Wide>,
}

impl Analysis {
    pub fn new(mut knowledge: Knowledge, control: &Control) -> Result<Self, SolveError> {
        control.check()?;
        let mut survey = Survey::new(&mut knowledge, &mut { Budget::FULL })?;
        if !survey.tangled.is_empty() && groups::settle_nearby(&mut knowledge, control)? {
            drop(survey);
            survey = Survey::new(&mut knowledge, &mut { Budget::FULL })?;
        }
        if survey.tangled.is_empty() {
            return Self::of_counted(knowledge, survey);
        }
        let chances = estimate::chances(&knowledge, &survey, control)?;
        Ok(Self::assemble(knowledge, survey, chances, None))
    }

    /// `None` in place of an estimate.
    pub(super) fn exact(mut knowledge: Knowledge, budget: &mut Budget) -> Result<Option<Self>, SolveError> {
        let survey = Survey::new(&mut knowledge, budget)?;
        survey.tangled.is_empty().then(|| Self::of_counted(knowledge, survey)).transpose()
    }

    fn of_counted(knowledge: Knowledge, survey: Survey) -> Result<Self, SolveError> {
        let (chances, layouts) = survey.combine()?;
        Ok(Self::assemble(knowledge, survey, chances, Some(layouts)))
    }

    fn assemble(knowledge: Knowledge, survey: Survey, chances: Chances, layouts: Option<Wide>) -> Self {
        let Survey { frontier, inland, .. } = survey;
        Self { knowledge, frontier, inland, chances, layouts }
    }

    pub fn is_exact(&self) -> bool {
        self.layouts.is_some()
    }

    /// The chance of a mine at each site. It is 0 where there is no covered cell.
    pub fn chances(&self) -> Vec<f64> {
        let chance = |site| match self.knowledge.state(site) {
            State::Undecided => self.chances.inland,
            State::Mine => 1.0,
            State::Safe | State::Open | State::Outside => 0.0,
        };
        let mut chances: Vec<f64> = (0..self.knowledge.site_count()).map(chance).collect();
        for (bunch, &chance) in self.frontier.bunches.iter().zip(&self.chances.bunches) {
            bunch.sites.iter().for_each(|site| chances[site] = chance);
        }
        chances
    }

    /// All that is proved about covered cells.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        let is_covered = |site| !matches!(self.knowledge.state(site), State::Open | State::Outside);
        let is_proved =
            move |&(site, chance): &(usize, f64)| (chance == 0.0 || chance == 1.0) && is_covered(site);
        let proved = self.chances().into_iter().enumerate().filter(is_proved);
        proved.map(|(site, chance)| Fact { site, is_mine: chance == 1.0 })
    }
}
