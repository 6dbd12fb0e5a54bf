//! The odds overlay, and the verdict after a loss.

use std::time::Duration;

use super::position::State;
use crate::app::context::Context;
use crate::app::ui::{self, OddsState};
use crate::app::waiting::{UNNOTICED_WAIT, take_reply};
use crate::games::coach::{Deduction, Step};
use crate::games::mines::{Minesweeper, Probabilities, Verdict};
use crate::grid::Cell;
use crate::jobs::{MinesProbabilities, MinesVerdict, Ticket};

#[derive(Default)]
pub struct Help {
    wants_odds: bool,
    odds_job: Option<Ticket<MinesProbabilities>>,
    /// Until then, the last position's odds stay up, so that they do not flicker.
    odds_expire: Duration,
    odds: Option<Probabilities>,
    verdict_job: Option<Ticket<MinesVerdict>>,
    verdict: Option<Verdict>,
    /// The marked start cell, if the game was lost while it lay covered.
    missed_start: Option<Cell>,
}

impl Help {
    pub fn odds(&self) -> Option<&Probabilities> {
        self.odds.as_ref()
    }

    pub fn toggle_odds(&mut self, state: &mut State, cx: &Context) {
        self.wants_odds = !self.wants_odds;
        if self.wants_odds {
            state.note_help(cx.now);
        }
        self.update_odds(state, cx);
    }

    pub fn position_changed(&mut self, state: &mut State, cx: &Context) {
        *self = Self { wants_odds: self.wants_odds, odds: self.odds.take(), ..Self::default() };
        self.update_odds(state, cx);
        if state.phase() == ui::Phase::Ended
            && let Some(job) = MinesVerdict::of(&state.attempt)
        {
            self.missed_start = state.game().covered_start();
            match self.missed_start {
                Some(start) => state.view.point_out([start]),
                None => self.verdict_job = Some(cx.jobs.start(job)),
            }
        }
    }

    pub fn advance(&mut self, state: &mut State, cx: &Context) -> Result<(), ui::Problem> {
        if self.odds_job.is_some() && cx.now >= self.odds_expire {
            self.odds = None;
        }
        if let Some(odds) = take_reply(&mut self.odds_job)? {
            self.odds = Some(odds);
        }
        if let Some(verdict) = take_reply(&mut self.verdict_job)? {
            self.verdict = Some(verdict);
            let conclusion = self.proof().and_then(|proof| proof.steps.last());
            let named = conclusion.into_iter().flat_map(Step::cells_named).chain(self.better_cell());
            state.view.point_out(state.game().fatal_cell().into_iter().chain(named));
        }
        Ok(())
    }

    pub fn proof(&self) -> Option<&Deduction<Minesweeper>> {
        match self.verdict.as_ref()? {
            Verdict::ProvablyMine { proof } | Verdict::SafeElsewhere { proof, .. } => Some(proof),
            Verdict::HadToGuess { .. } => None,
        }
    }

    /// Where to have dug, after a loss that has no proof to show it.
    pub fn better_cell(&self) -> Option<Cell> {
        match self.verdict {
            Some(Verdict::HadToGuess { safest, .. }) => Some(safest),
            _ => self.missed_start,
        }
    }

    pub fn present(&self, cx: &Context) {
        let view = cx.view::<ui::MinesView>();
        view.set_odds_state(match &self.odds {
            _ if self.odds_job.is_some() && !cx.is_before(self.odds_expire) => OddsState::Working,
            None => OddsState::Off,
            Some(odds) if odds.exact => OddsState::Exact,
            Some(_) => OddsState::Estimated,
        });
        view.set_loss(self.loss());
    }

    fn loss(&self) -> ui::MinesLoss {
        let plain = |verdict| ui::MinesLoss { verdict, ..Default::default() };
        match &self.verdict {
            None if self.missed_start.is_some() => plain(ui::MinesVerdict::MissedStart),
            None => plain(ui::MinesVerdict::None),
            Some(Verdict::ProvablyMine { .. }) => plain(ui::MinesVerdict::ProvableMine),
            Some(Verdict::SafeElsewhere { .. }) => plain(ui::MinesVerdict::SafeElsewhere),
            Some(Verdict::HadToGuess { odds, safest_odds, .. }) => ui::MinesLoss {
                verdict: if odds.exact { ui::MinesVerdict::HadToGuess } else { ui::MinesVerdict::Unclear },
                percent: odds.percent().into(),
                best_percent: safest_odds.percent().into(),
            },
        }
    }

    fn update_odds(&mut self, state: &State, cx: &Context) {
        // The solver is not told that a marked start is safe, so its odds would be wrong until that is dug.
        if self.wants_odds && state.phase() == ui::Phase::Playing && state.game().covered_start().is_none() {
            self.odds_job = Some(cx.jobs.start(MinesProbabilities(state.game().position())));
            self.odds_expire = cx.now + UNNOTICED_WAIT;
        } else {
            self.odds_job = None;
            self.odds = None;
        }
    }
}
