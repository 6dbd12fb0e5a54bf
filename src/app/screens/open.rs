//! The sheet on which a code is typed.

use slint::{ComponentHandle, SharedString};

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::layer::Sheet;
use crate::app::sender::Sender;
use crate::app::{games, ui};

/// Its text is among what the context keeps as recent, so that closing the sheet loses nothing.
pub struct OpenSheet;

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::OpenView>();
    view.on_edited(sender.call_with(OpenSheet::edit));
    view.on_overflowed(sender.ask_with(|text: SharedString| Action::OpenPasted(text.into())));
    view.on_play(sender.call(OpenSheet::play));
}

impl OpenSheet {
    fn edit(&mut self, code: SharedString, cx: &mut Context) {
        cx.recent.code = code.into();
    }

    fn play(&mut self, cx: &mut Context) -> Action {
        games::open_code(&cx.recent.code, cx)
    }
}

impl Sheet for OpenSheet {
    fn kind(&self) -> ui::Overlay {
        ui::Overlay::Open
    }

    fn present(&self, cx: &Context) {
        cx.view::<ui::OpenView>().set_code(cx.recent.code.as_str().into());
    }
}
