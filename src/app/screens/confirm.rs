//! Asks before something is thrown away.

use slint::ComponentHandle;

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::layer::Sheet;
use crate::app::sender::Sender;
use crate::app::ui;
use crate::play::GameKind;

struct ConfirmSheet {
    question: ui::Overlay,
    game: GameKind,
    /// What a yes leads to.
    then: Action,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    window.global::<ui::ConfirmView>().on_confirm(sender.call(ConfirmSheet::confirm));
}

pub fn ask(question: ui::Overlay, game: GameKind, then: Action) -> Action {
    Action::ShowSheet(Box::new(ConfirmSheet { question, game, then }))
}

impl ConfirmSheet {
    fn confirm(&mut self, _: &mut Context) -> Action {
        Action::CloseSheet.then(std::mem::replace(&mut self.then, Action::Nothing))
    }
}

impl Sheet for ConfirmSheet {
    fn kind(&self) -> ui::Overlay {
        self.question
    }

    fn present(&self, cx: &Context) {
        cx.view::<ui::ConfirmView>().set_game(self.game.into());
    }
}
