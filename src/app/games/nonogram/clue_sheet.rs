//! One line's clue, whole and large.

use slint::ModelRc;

use super::clues::runs_of;
use crate::app::context::Context;
use crate::app::layer::Sheet;
use crate::app::models::new_model;
use crate::app::ui;
use crate::games::nonogram::{Line, Nonogram};

pub struct ClueSheet {
    line: Line,
    runs: ModelRc<ui::ClueRun>,
}

impl ClueSheet {
    pub fn new(line: Line, game: &Nonogram) -> Self {
        Self { line, runs: new_model(runs_of(game, line)) }
    }
}

impl Sheet for ClueSheet {
    fn kind(&self) -> ui::Overlay {
        ui::Overlay::Clue
    }

    fn present(&self, cx: &Context) {
        let view = cx.view::<ui::NonogramView>();
        view.set_enlarged_line(self.line.into());
        view.set_enlarged_runs(self.runs.clone());
    }

    /// Reading a clue is part of play.
    fn stops_the_clock(&self) -> bool {
        false
    }
}
