//! The version and the licences.

use slint::{ComponentHandle, ModelRc};

use crate::app::context::Context;
use crate::app::layer::Screen;
use crate::app::models::{new_model, sync_model, to_usize};
use crate::app::sender::Sender;
use crate::app::ui;

struct Licence {
    /// Empty for the list of libraries, which the markup names.
    subject: &'static str,
    name: &'static str,
    text: &'static str,
}

const LICENCES: [Licence; 3] = [
    Licence { subject: "Fairgrid", name: "MIT", text: include_str!("../../../LICENSE") },
    Licence {
        subject: "Inter, Noto Sans CJK",
        name: "OFL 1.1",
        text: include_str!("../../../ui/fonts/LICENSE.txt"),
    },
    Licence { subject: "", name: "", text: include_str!("../../../ui/libraries.txt") },
];

#[derive(Default)]
pub struct AboutScreen {
    unfolded: Option<usize>,
    paragraphs: ModelRc<slint::SharedString>,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    window.global::<ui::AboutView>().on_toggle(sender.call_with(AboutScreen::toggle));
}

impl AboutScreen {
    fn toggle(&mut self, index: i32, _: &mut Context) {
        let index = to_usize(index);
        self.unfolded = if self.unfolded == Some(index) { None } else { Some(index) };
        let text = LICENCES.get(index).map_or("", |licence| licence.text);
        self.paragraphs = new_model(text.split("\n\n").map(|paragraph| paragraph.replace('\n', " ").into()));
    }
}

impl Screen for AboutScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::About
    }

    fn present(&mut self, cx: &Context) {
        let view = cx.view::<ui::AboutView>();
        view.set_version(env!("CARGO_PKG_VERSION").into());
        let licences = LICENCES.iter().enumerate().map(|(index, licence)| ui::Licence {
            subject: licence.subject.into(),
            name: licence.name.into(),
            unfolded: self.unfolded == Some(index),
        });
        view.set_licences(sync_model(view.get_licences(), licences));
        view.set_paragraphs(self.paragraphs.clone());
    }
}
