//! One line's clue, whole and large.

use super::gutters::Run;
use crate::app::context::Context;
use crate::app::layer::Sheet;
use crate::app::models::{sync_model, to_int};
use crate::app::ui;
use crate::games::nonogram::Line;

pub struct ClueSheet {
    line: Line,
    runs: Vec<Run>,
}

impl ClueSheet {
    pub fn new(line: Line, runs: Vec<Run>) -> Self {
        Self { line, runs }
    }

    /// Returns its line, if that has such a number.
    pub fn toggle_struck(&mut self, index: usize) -> Option<Line> {
        self.runs.get_mut(index).filter(|run| run.length > 0)?.is_struck ^= true;
        Some(self.line)
    }
}

impl Sheet for ClueSheet {
    fn kind(&self) -> ui::Overlay {
        ui::Overlay::Clue
    }

    fn present(&self, cx: &Context) {
        let view = cx.view::<ui::NonogramView>();
        view.set_enlarged_line(self.line.into());
        let runs = self.runs.iter().map(|run| ui::ClueRun {
            length: run.length.into(),
            done: run.is_crossed_off(),
            coloured: run.ink.is_some(),
            ink: to_int(run.ink.unwrap_or_default().index()),
        });
        view.set_enlarged_runs(sync_model(view.get_enlarged_runs(), runs));
    }

    /// Reading a clue is part of play.
    fn stops_the_clock(&self) -> bool {
        false
    }
}

impl From<Line> for ui::LineName {
    fn from(line: Line) -> Self {
        let (Line::Row(index) | Line::Column(index)) = line;
        Self { is_row: matches!(line, Line::Row(_)), index: to_int(index) }
    }
}
