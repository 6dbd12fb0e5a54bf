//! Nonogram hints: the line, then the reason, then the cells.

use crate::app::boards::redeem;
use crate::app::context::Context;
use crate::app::models::int;
use crate::app::table::Sitting;
use crate::app::ui::{self, Highlight, HintStep, NonogramReason};
use crate::games::nonogram::{Hint, Line, Nonogram, Reason, Tool};
use crate::grid::Cell;
use crate::jobs::{NonogramHint, Ticket};

#[derive(Default)]
pub struct Help {
    hinting: Option<Ticket<NonogramHint>>,
    hint: Option<Hint>,
}

impl Help {
    pub fn next_step(&mut self, sitting: &mut Sitting<Nonogram>, cx: &Context) {
        sitting.hint_step = match sitting.hint_step {
            HintStep::None => {
                sitting.note_help(cx.now);
                self.hinting = Some(cx.jobs.start(NonogramHint::of(sitting.game())));
                HintStep::Thinking
            }
            HintStep::Thinking => HintStep::Thinking,
            HintStep::Look => HintStep::Why,
            HintStep::Why => {
                for step in self.hint.take().iter().flat_map(Hint::moves) {
                    sitting.play(step, cx.now);
                }
                HintStep::None
            }
        };
    }

    pub fn advance(&mut self, sitting: &mut Sitting<Nonogram>, cx: &mut Context) {
        if sitting.hint_step != HintStep::Thinking {
            self.hinting = None;
        }
        if let Some(hint) = redeem(&mut self.hinting, cx) {
            self.hint = hint.flatten();
            sitting.hint_step = if self.hint.is_some() { HintStep::Look } else { HintStep::Why };
            for &(cell, _) in self.hint.iter().flat_map(|hint| hint.cells.iter().rev()) {
                sitting.stage.point_out(cell);
            }
        }
    }

    pub fn line(&self, step: HintStep) -> Option<Line> {
        self.hint.as_ref().filter(|_| matches!(step, HintStep::Look | HintStep::Why)).map(|hint| hint.line)
    }

    pub fn highlights(&self, step: HintStep) -> Vec<(Cell, Highlight)> {
        let Some(hint) = self.hint.as_ref().filter(|_| step == HintStep::Why) else { return Vec::new() };
        let names_a_stretch = matches!(hint.reason, Reason::RunComplete { .. } | Reason::Overlap { .. });
        let stretch = hint.focus.clone().filter(|_| names_a_stretch);
        let targets = hint.cells.iter().map(|&(cell, tool)| match tool {
            Tool::EraseFill | Tool::EraseCross | Tool::ErasePencil => (cell, Highlight::Danger),
            Tool::Fill | Tool::Cross | Tool::Pencil => (cell, Highlight::Target),
        });
        stretch.map(|place| (hint.line.cell(place), Highlight::Evidence)).chain(targets).collect()
    }

    pub fn describe(&self) -> ui::NonogramHint {
        let Some(hint) = &self.hint else { return ui::NonogramHint::default() };
        let count = |wanted| int(hint.cells.iter().filter(|&&(_, tool)| tool == wanted).count());
        let (reason, run, room) = match hint.reason {
            Reason::Mistake => (NonogramReason::Mistake, 0, 0),
            Reason::DeadEnd => (NonogramReason::DeadEnd, 0, 0),
            Reason::EmptyLine => (NonogramReason::EmptyLine, 0, 0),
            Reason::FullLine => (NonogramReason::FullLine, 0, 0),
            Reason::AllRunsPlaced => (NonogramReason::AllPlaced, 0, 0),
            Reason::RunComplete { run } => (NonogramReason::RunComplete, run, 0),
            Reason::Overlap { run, room } => (NonogramReason::Overlap, run, room),
            Reason::GapTooSmall { gap, run } => (NonogramReason::SmallGap, run, gap),
            Reason::OutOfReach => (NonogramReason::OutOfReach, 0, 0),
            Reason::LineLogic => (NonogramReason::LineLogic, 0, 0),
            Reason::WhatIf { .. } => (NonogramReason::Contradiction, 0, 0),
            Reason::Reveal => (NonogramReason::Reveal, 0, 0),
        };
        ui::NonogramHint {
            reason,
            line: hint.line.into(),
            fills: count(Tool::Fill),
            crosses: count(Tool::Cross),
            run: int(run),
            room: int(room),
        }
    }
}
