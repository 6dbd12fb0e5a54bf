//! Nonogram hints: the line, then the reason, then the cells.

use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::models::to_int;
use crate::app::ui::{self, Highlight, HintStep, NonogramReason};
use crate::app::waiting::take_reply;
use crate::games::nonogram::{Hint, Line, Nonogram, Reason, Tool};
use crate::grid::Cell;
use crate::jobs::{NonogramHint, Ticket};

#[derive(Default)]
pub struct Help {
    hint_job: Option<Ticket<NonogramHint>>,
    hint: Option<Hint>,
}

impl Help {
    pub fn next_step(&mut self, state: &mut PlayState<Nonogram>, cx: &Context) {
        match state.hint_step {
            HintStep::None => {
                state.note_help(cx.now);
                state.hint_step = HintStep::Thinking;
                self.hint_job = Some(cx.jobs.start(NonogramHint::of(state.game())));
            }
            HintStep::Thinking => {}
            HintStep::Look => state.hint_step = HintStep::Why,
            HintStep::Why => {
                state.hint_step = HintStep::None;
                if let Some(hint) = self.hint.take() {
                    state.play_together(hint.moves(), cx.now);
                }
            }
        }
    }

    pub fn advance(&mut self, state: &mut PlayState<Nonogram>) -> Result<(), ui::Problem> {
        if state.hint_step != HintStep::Thinking {
            self.hint_job = None;
        }
        let Some(reply) = take_reply(&mut self.hint_job)? else { return Ok(()) };
        self.hint = reply;
        // With no hint there is nowhere to look, only the reason why not.
        state.hint_step = HintStep::Why;
        if let Some(hint) = &self.hint {
            state.hint_step = HintStep::Look;
            let focus = hint.focus.clone().map(|place| hint.line.cell(place));
            state.view.point_out(hint.cells.iter().map(|&(cell, _)| cell).chain(focus));
        }
        Ok(())
    }

    pub fn line(&self, step: HintStep) -> Option<Line> {
        let hint = self.hint.as_ref()?;
        matches!(step, HintStep::Look | HintStep::Why).then_some(hint.line)
    }

    pub fn highlights(&self, step: HintStep) -> Vec<(Cell, Highlight)> {
        let mut cells = Vec::new();
        let (Some(hint), HintStep::Why) = (&self.hint, step) else { return cells };
        if matches!(hint.reason, Reason::RunComplete { .. } | Reason::Overlap { .. }) {
            cells.extend(hint.focus.clone().map(|place| (hint.line.cell(place), Highlight::Evidence)));
        }
        cells.extend(hint.cells.iter().map(|&(cell, tool)| match tool {
            Tool::EraseFill | Tool::EraseCross | Tool::ErasePencil => (cell, Highlight::Danger),
            Tool::Fill | Tool::Cross | Tool::Pencil => (cell, Highlight::Target),
        }));
        cells
    }

    pub fn describe(&self) -> ui::NonogramHint {
        let Some(hint) = &self.hint else { return ui::NonogramHint::default() };
        let count = |wanted| to_int(hint.cells.iter().filter(|&&(_, tool)| tool == wanted).count());
        let because = |reason| ui::NonogramHint {
            reason,
            line: hint.line.into(),
            fills: count(Tool::Fill),
            crosses: count(Tool::Cross),
            ..Default::default()
        };
        match hint.reason {
            Reason::Mistake => because(NonogramReason::Mistake),
            Reason::DeadEnd => because(NonogramReason::DeadEnd),
            Reason::EmptyLine => because(NonogramReason::EmptyLine),
            Reason::FullLine => because(NonogramReason::FullLine),
            Reason::AllRunsPlaced => because(NonogramReason::AllPlaced),
            Reason::RunComplete { run } => {
                ui::NonogramHint { run: to_int(run), ..because(NonogramReason::RunComplete) }
            }
            Reason::Overlap { run, room } => {
                ui::NonogramHint { run: to_int(run), room: to_int(room), ..because(NonogramReason::Overlap) }
            }
            Reason::GapTooSmall { gap, run } => {
                ui::NonogramHint { run: to_int(run), room: to_int(gap), ..because(NonogramReason::SmallGap) }
            }
            Reason::OutOfReach => because(NonogramReason::OutOfReach),
            Reason::LineLogic => because(NonogramReason::LineLogic),
            Reason::WhatIf { .. } => because(NonogramReason::Contradiction),
            Reason::Reveal => because(NonogramReason::Reveal),
        }
    }
}
