//! Laying the mines round the first dig, and the ways out when no fair board is found.

use super::setup::MinesChoices;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::layer::Sheet;
use crate::app::models::to_int;
use crate::app::ui;
use crate::games::mines::{Board, Difficulty, GenerateError, Mode, Spec};
use crate::grid::Cell;
use crate::jobs::{DealGradedMines, DealMines};
use crate::play::GameKind;

pub struct TooDenseSheet {
    refused: MinesChoices,
    /// How many mines a board of that size would take.
    fewer_mines: usize,
}

/// `then` gets the grade that was reached, which a small board may keep from being the one wanted.
pub fn lay_mines(
    choices: MinesChoices,
    start: Cell,
    cx: &mut Context,
    then: impl FnOnce(Board, Option<Difficulty>) -> Action + 'static,
) -> Action {
    let refusal = move |error| match error {
        GenerateError::TooDense { fewer_mines, .. } => {
            Action::ShowSheet(Box::new(TooDenseSheet { refused: choices, fewer_mines }))
        }
        error => Action::report(error),
    };
    let (MinesChoices { spec, mode, grade }, seed) = (choices, cx.seeds.bits());
    let Some(wanted) = grade else {
        let job = DealMines { spec, start, mode, seed };
        return Action::wait_for_result(ui::Task::Dealing, job, cx, move |result, _| {
            result.map_or_else(refusal, |board| then(board, None))
        })
        .holding_input();
    };
    let job = DealGradedMines { spec, start, wanted, seed };
    Action::wait_for_result(ui::Task::Dealing, job, cx, move |result, _| {
        result.map_or_else(refusal, |(board, reached)| {
            let play = then(board, Some(reached));
            if reached == wanted { play } else { play.then(Action::toast(ui::ToastKind::EasierDeal)) }
        })
    })
    .holding_input()
}

impl TooDenseSheet {
    pub fn deal_fewer_mines(&mut self, cx: &mut Context) -> Action {
        let refused = self.refused.spec;
        let spec = Spec::new(refused.size(), self.fewer_mines).unwrap_or(refused);
        deal(MinesChoices { spec, ..self.refused }, cx)
    }

    pub fn deal_classic(&mut self, cx: &mut Context) -> Action {
        deal(MinesChoices { mode: Mode::Classic, grade: None, ..self.refused }, cx)
    }
}

impl Sheet for TooDenseSheet {
    fn kind(&self) -> ui::Overlay {
        ui::Overlay::TooDense
    }

    fn present(&self, cx: &Context) {
        cx.view::<ui::MinesView>().set_fewer_mines(to_int(self.fewer_mines));
    }
}

pub fn deal(choices: MinesChoices, cx: &Context) -> Action {
    Action::Deal(GameKind::Mines, cx.settings.choices.with(&choices))
}
