//! Laying the mines round the first dig, and the ways out when no fair board is found.

use super::setup::MinesChoices;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::layer::Sheet;
use crate::app::models::to_int;
use crate::app::ui;
use crate::games::mines::{Board, GenerateError, Mode, Spec};
use crate::grid::Cell;
use crate::jobs::DealMines;
use crate::play::GameKind;

pub struct TooDenseSheet {
    refused: MinesChoices,
    /// How many mines a board of that size would take.
    fewer_mines: usize,
}

pub fn lay_mines(
    choices: MinesChoices,
    start: Cell,
    cx: &mut Context,
    then: impl FnOnce(Board) -> Action + 'static,
) -> Action {
    let job = DealMines { spec: choices.spec, start, mode: choices.mode, seed: cx.seeds.bits() };
    Action::wait_for_result(ui::Task::Dealing, job, cx, move |result, _| match result {
        Ok(board) => then(board),
        Err(GenerateError::TooDense { fewer_mines, .. }) => {
            Action::ShowSheet(Box::new(TooDenseSheet { refused: choices, fewer_mines }))
        }
        Err(error) => Action::report(error),
    })
}

impl TooDenseSheet {
    pub fn deal_fewer_mines(&mut self, cx: &mut Context) -> Action {
        let refused = self.refused.spec;
        let spec = Spec::new(refused.size(), self.fewer_mines).unwrap_or(refused);
        deal(MinesChoices { spec, ..self.refused }, cx)
    }

    pub fn deal_classic(&mut self, cx: &mut Context) -> Action {
        deal(MinesChoices { mode: Mode::Classic, ..self.refused }, cx)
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
