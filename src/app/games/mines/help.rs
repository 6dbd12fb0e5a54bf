//! Hints, the odds overlay, and the verdict after a loss.

use std::time::Duration;

use super::hint_words::{describe_hint, describe_loss, proof_of};
use super::position::State;
use crate::app::context::Context;
use crate::app::ui::{self, Highlight, HintStep, MinesReason, OddsState};
use crate::app::waiting::{UNNOTICED_WAIT, take_reply};
use crate::games::mines::{Hint, Probabilities, Proof, Verdict};
use crate::grid::Cell;
use crate::jobs::{MinesHint, MinesProbabilities, MinesVerdict, Ticket};

#[derive(Default)]
pub struct Help {
    hint_job: Option<Ticket<MinesHint>>,
    hint: Option<Hint>,
    /// The cell that the hint names before anything is open.
    opening: Option<Cell>,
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

    /// Takes a hint one step on. Returns a cell if the step is the game's first dig.
    pub fn next_step(&mut self, safe_opening: Option<Cell>, state: &mut State, cx: &Context) -> Option<Cell> {
        match state.hint_step {
            HintStep::None => self.ask(safe_opening, state, cx),
            HintStep::Thinking => {}
            HintStep::Look => state.hint_step = HintStep::Why,
            HintStep::Why => {
                state.hint_step = HintStep::None;
                if let Some(hint) = self.hint.take() {
                    state.play_together(hint.moves(), cx.now);
                }
                return self.opening.take();
            }
        }
        None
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
        state.hint_step = HintStep::None;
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
        if state.hint_step != HintStep::Thinking {
            self.hint_job = None;
        }
        if let Some(hint) = take_reply(&mut self.hint_job)? {
            self.show_hint(hint, state);
        }
        if self.odds_job.is_some() && cx.now >= self.odds_expire {
            self.odds = None;
        }
        if let Some(odds) = take_reply(&mut self.odds_job)? {
            self.odds = Some(odds);
        }
        if let Some(verdict) = take_reply(&mut self.verdict_job)? {
            self.verdict = Some(verdict);
            let named = self.highlights(HintStep::Why).into_iter().map(|(cell, _)| cell);
            state.view.point_out(state.game().fatal_cell().into_iter().chain(named));
        }
        Ok(())
    }

    pub fn highlights(&self, step: HintStep) -> Vec<(Cell, Highlight)> {
        if let Some(start) = self.missed_start {
            return vec![(start, Highlight::Target)];
        }
        match (&self.verdict, &self.hint, self.opening) {
            // The mine that was hit stands out already.
            (Some(Verdict::ProvablyMine { hint, .. }), ..) => {
                let mut cells = hint_highlights(hint, HintStep::Why);
                cells.retain(|&(_, highlight)| highlight != Highlight::Target);
                cells
            }
            (Some(Verdict::SafeElsewhere { hint, .. }), ..) => hint_highlights(hint, HintStep::Why),
            (Some(Verdict::HadToGuess { safest, .. }), ..) => vec![(*safest, Highlight::Target)],
            (None, Some(hint), _) => hint_highlights(hint, step),
            (None, None, Some(opening)) if step == HintStep::Why => vec![(opening, Highlight::Target)],
            (None, None, _) => Vec::new(),
        }
    }

    pub fn present(&self, cx: &Context) {
        let view = cx.view::<ui::MinesView>();
        let first_tap = ui::MinesHint { reason: MinesReason::FirstTap, targets: 1, ..Default::default() };
        view.set_hint(self.hint.as_ref().map_or(first_tap, describe_hint));
        view.set_odds_state(match &self.odds {
            _ if self.odds_job.is_some() && !cx.is_before(self.odds_expire) => OddsState::Working,
            None => OddsState::Off,
            Some(odds) if odds.exact => OddsState::Exact,
            Some(_) => OddsState::Estimated,
        });
        view.set_loss(match (self.missed_start, &self.verdict) {
            (Some(_), _) => ui::MinesLoss { verdict: ui::MinesVerdict::MissedStart, ..Default::default() },
            (None, verdict) => verdict.as_ref().map(describe_loss).unwrap_or_default(),
        });
    }

    fn ask(&mut self, safe_opening: Option<Cell>, state: &mut State, cx: &Context) {
        self.hint = None;
        self.opening = safe_opening;
        if let Some(cell) = safe_opening {
            // Naming the first cell gives nothing away, so it is no help that counts.
            state.hint_step = HintStep::Why;
            state.view.point_out([cell]);
        } else {
            state.hint_step = HintStep::Thinking;
            state.note_help(cx.now);
            self.hint_job = Some(cx.jobs.start(MinesHint(state.game().position())));
        }
    }

    fn show_hint(&mut self, hint: Option<Hint>, state: &mut State) {
        state.hint_step = HintStep::None;
        if let Some(hint) = &hint {
            state.hint_step = if hint.look_at.is_empty() { HintStep::Why } else { HintStep::Look };
            let named = hint_highlights(hint, HintStep::Why);
            state.view.point_out(named.into_iter().rev().map(|(cell, _)| cell));
        }
        self.hint = hint;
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

fn hint_highlights(hint: &Hint, step: HintStep) -> Vec<(Cell, Highlight)> {
    let mut cells = Vec::new();
    if matches!(step, HintStep::Look | HintStep::Why) {
        cells.extend(hint.look_at.iter().map(|&cell| (cell, Highlight::Evidence)));
    }
    if step == HintStep::Why {
        if let Some(Proof::Pair { shared, .. }) = proof_of(hint) {
            cells.extend(shared.iter().map(|&cell| (cell, Highlight::Shared)));
        }
        cells.extend(hint.targets.iter().map(|&cell| (cell, Highlight::Target)));
    }
    cells
}
