//! Asks before something is thrown away.

use slint::ComponentHandle;

use crate::app::action::{Action, Question};
use crate::app::context::Context;
use crate::app::layer::Sheet;
use crate::app::sender::Sender;
use crate::app::ui;

struct ConfirmSheet {
    question: Question,
    /// What a yes leads to.
    then: Action,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    window.global::<ui::ConfirmView>().on_confirm(sender.call(ConfirmSheet::confirm));
}

pub fn ask(question: Question, then: Action) -> Action {
    Action::ShowSheet(Box::new(ConfirmSheet { question, then }))
}

impl ConfirmSheet {
    fn confirm(&mut self, _: &mut Context) -> Action {
        Action::CloseSheet.then(std::mem::replace(&mut self.then, Action::Nothing))
    }
}

impl Sheet for ConfirmSheet {
    fn kind(&self) -> ui::Overlay {
        match self.question {
            Question::GiveUp { .. } => ui::Overlay::ConfirmGiveUp,
            Question::Restart { .. } => ui::Overlay::ConfirmRestart,
            Question::Reset => ui::Overlay::ConfirmReset,
            Question::DeletePuzzle => ui::Overlay::ConfirmDelete,
            Question::QuitUnsaved => ui::Overlay::ConfirmQuit,
        }
    }

    fn present(&self, cx: &Context) {
        if let Question::GiveUp { is_loss } | Question::Restart { is_loss } = self.question {
            cx.view::<ui::ConfirmView>().set_is_loss(is_loss);
        }
    }
}
