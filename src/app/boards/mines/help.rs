//! Hints, the odds overlay, and the verdict after a loss.

use std::time::Duration;

use super::unopened_start;
use crate::app::boards::redeem;
use crate::app::context::Context;
use crate::app::models::int;
use crate::app::table::Sitting;
use crate::app::ui::{self, Highlight, HintStep, MinesReason};
use crate::app::waiting::PATIENCE;
use crate::games::mines::{Action, Hint, Minesweeper, Probabilities, Proof, Reason, Verdict};
use crate::grid::Cell;
use crate::jobs::{MinesHint, MinesProbabilities, MinesVerdict, Ticket};

#[derive(Default)]
pub struct Help {
    hinting: Option<Ticket<MinesHint>>,
    hint: Option<Hint>,
    /// The cell that the hint names before anything is open.
    opening: Option<Cell>,
    wants_odds: bool,
    weighing: Option<Ticket<MinesProbabilities>>,
    /// Until then, the last position's odds stay up, so that they do not flicker.
    odds_expire: Duration,
    pub odds: Option<Probabilities>,
    judging: Option<Ticket<MinesVerdict>>,
    verdict: Option<Verdict>,
}

impl Help {
    /// Takes a hint one step on. Returns a cell if the step is the game's first dig.
    pub fn next_step(&mut self, sitting: &mut Sitting<Minesweeper>, cx: &Context) -> Option<Cell> {
        match sitting.hint_step {
            HintStep::None => self.ask(sitting, cx),
            HintStep::Thinking => {}
            HintStep::Look => sitting.hint_step = HintStep::Why,
            HintStep::Why => {
                sitting.hint_step = HintStep::None;
                for step in self.hint.take().iter().flat_map(Hint::moves) {
                    sitting.play(step, cx.now);
                }
                return self.opening.take();
            }
        }
        None
    }

    fn ask(&mut self, sitting: &mut Sitting<Minesweeper>, cx: &Context) {
        self.hint = None;
        // Naming the first cell gives nothing away, so it is no help that counts.
        self.opening = if sitting.provisional {
            Some(sitting.game().board().size().centre())
        } else {
            unopened_start(sitting)
        };
        if let Some(cell) = self.opening {
            sitting.hint_step = HintStep::Why;
            sitting.stage.point_out(cell);
        } else {
            sitting.hint_step = HintStep::Thinking;
            sitting.note_help(cx.now);
            self.hinting = Some(cx.jobs.start(MinesHint(sitting.game().position())));
        }
    }

    pub fn toggle_odds(&mut self, sitting: &mut Sitting<Minesweeper>, cx: &Context) {
        self.wants_odds = !self.wants_odds && !sitting.provisional;
        if self.wants_odds {
            sitting.note_help(cx.now);
        }
        self.weigh(sitting, cx);
    }

    fn weigh(&mut self, sitting: &Sitting<Minesweeper>, cx: &Context) {
        let wanted = self.wants_odds && sitting.phase() == ui::Phase::Playing;
        self.weighing = wanted.then(|| cx.jobs.start(MinesProbabilities(sitting.game().position())));
        self.odds_expire = cx.now + PATIENCE;
        if !wanted {
            self.odds = None;
        }
    }

    pub fn position_changed(&mut self, sitting: &mut Sitting<Minesweeper>, cx: &Context) {
        (self.hinting, self.hint, self.opening, self.verdict) = (None, None, None, None);
        sitting.hint_step = HintStep::None;
        self.weigh(sitting, cx);
        let lost = MinesVerdict::of(&sitting.attempt).filter(|_| sitting.phase() == ui::Phase::Ended);
        self.judging = lost.map(|job| cx.jobs.start(job));
    }

    pub fn advance(&mut self, sitting: &mut Sitting<Minesweeper>, cx: &mut Context) {
        if sitting.hint_step != HintStep::Thinking {
            self.hinting = None;
        }
        if let Some(hint) = redeem(&mut self.hinting, cx) {
            self.hint = hint.flatten();
            sitting.hint_step = match &self.hint {
                None => HintStep::None,
                Some(hint) if hint.look_at.is_empty() => HintStep::Why,
                Some(_) => HintStep::Look,
            };
            for &cell in self.hint.iter().flat_map(|hint| hint.look_at.iter().chain(&hint.targets)) {
                sitting.stage.point_out(cell);
            }
        }
        if let Some(odds) = redeem(&mut self.weighing, cx) {
            self.odds = odds;
        } else if self.weighing.is_some() && cx.now >= self.odds_expire {
            self.odds = None;
        }
        if let Some(verdict) = redeem(&mut self.judging, cx) {
            self.verdict = verdict;
        }
    }

    pub fn highlights(&self, step: HintStep) -> Vec<(Cell, Highlight)> {
        let (hint, step) = match &self.verdict {
            Some(Verdict::ProvablyMine { hint, .. }) => (Some(hint), HintStep::Look),
            Some(Verdict::SafeElsewhere { hint, .. }) => (Some(hint), HintStep::Why),
            Some(Verdict::HadToGuess { safest, .. }) => return vec![(*safest, Highlight::Target)],
            None => (self.hint.as_ref(), step),
        };
        let mut cells = Vec::new();
        if let (Some(hint), HintStep::Look | HintStep::Why) = (hint, step) {
            cells.extend(hint.look_at.iter().map(|&cell| (cell, Highlight::Evidence)));
        }
        if step == HintStep::Why {
            if let Some(Proof::Pair { shared, .. }) = hint.and_then(proof) {
                cells.extend(shared.iter().map(|&cell| (cell, Highlight::Shared)));
            }
            let targets = hint.iter().flat_map(|hint| &hint.targets).chain(&self.opening);
            cells.extend(targets.map(|&cell| (cell, Highlight::Target)));
        }
        cells
    }

    pub fn present(&self, cx: &Context) {
        let view = cx.view::<ui::MinesView>();
        let first_tap = ui::MinesHint { reason: MinesReason::FirstTap, targets: 1, ..Default::default() };
        view.set_hint(self.hint.as_ref().map_or(first_tap, describe));
        view.set_odds_state(match &self.odds {
            _ if self.weighing.is_some() && !cx.is_before(self.odds_expire) => ui::OddsState::Working,
            None => ui::OddsState::Off,
            Some(odds) if odds.exact => ui::OddsState::Exact,
            Some(_) => ui::OddsState::Estimated,
        });
        view.set_loss(self.verdict.as_ref().map(describe_loss).unwrap_or_default());
    }
}

/// Only certainty shows as 0 or 100.
pub fn percent(chance: f64) -> i32 {
    const CERTAIN: f64 = 1e-12;
    match chance {
        ..CERTAIN => 0,
        _ if chance > 1.0 - CERTAIN => 100,
        _ => ((chance * 100.0).round() as i32).clamp(1, 99),
    }
}

fn proof(hint: &Hint) -> Option<&Proof> {
    match &hint.reason {
        Reason::Certain(proof) | Reason::WrongFlag(proof) => Some(proof),
        Reason::Guess(_) | Reason::UnprovenFlag(_) => None,
    }
}

fn describe(hint: &Hint) -> ui::MinesHint {
    let action = match hint.action {
        Action::Dig => ui::MinesAction::Dig,
        Action::Flag => ui::MinesAction::Flag,
        Action::Unflag => ui::MinesAction::Unflag,
    };
    let mut words = ui::MinesHint { action, targets: int(hint.targets.len()), ..Default::default() };
    words.reason = match &hint.reason {
        Reason::Guess(odds) | Reason::UnprovenFlag(odds) => {
            words.percent = percent(odds.mine);
            if odds.exact { MinesReason::Guess } else { MinesReason::EstimatedGuess }
        }
        Reason::Certain(proof) | Reason::WrongFlag(proof) => match *proof {
            Proof::Satisfied { number } => {
                words.number = number.into();
                MinesReason::Satisfied
            }
            Proof::JustEnough { number } => {
                words.number = number.into();
                MinesReason::JustEnough
            }
            Proof::Pair { first, second, at_least, at_most, .. } => {
                (words.number, words.other_number) = (first.number.into(), second.number.into());
                words.needs = second.needs.into();
                let mines = hint.action == Action::Flag;
                words.count = if mines { at_most } else { at_least }.into();
                if mines { MinesReason::PairMines } else { MinesReason::PairSafe }
            }
            Proof::Group { numbers } => {
                words.count = int(numbers);
                MinesReason::Group
            }
            Proof::MineCount { left, .. } => {
                words.count = int(left);
                MinesReason::MineCount
            }
        },
    };
    words
}

fn describe_loss(verdict: &Verdict) -> ui::MinesLoss {
    let proved = |verdict, hint, lead_up: &[Hint]| ui::MinesLoss {
        verdict,
        hint: describe(hint),
        earlier_steps: int(lead_up.len()),
        ..Default::default()
    };
    match verdict {
        Verdict::ProvablyMine { hint, lead_up } => proved(ui::MinesVerdict::ProvableMine, hint, lead_up),
        Verdict::SafeElsewhere { hint, lead_up, .. } => {
            proved(ui::MinesVerdict::SafeElsewhere, hint, lead_up)
        }
        Verdict::HadToGuess { odds, safest_odds, .. } => ui::MinesLoss {
            verdict: if odds.exact { ui::MinesVerdict::HadToGuess } else { ui::MinesVerdict::Unclear },
            percent: percent(odds.mine),
            best_percent: percent(safest_odds.mine),
            ..Default::default()
        },
    }
}
