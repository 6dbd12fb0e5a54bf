//! How to play, a page at a time.

use slint::ComponentHandle;

use crate::app::context::Context;
use crate::app::drawing::sketch;
use crate::app::layer::Sheet;
use crate::app::models::to_usize;
use crate::app::sender::Sender;
use crate::app::{games, ui};
use crate::play::GameKind;

pub struct LessonSheet {
    game: GameKind,
    page: i32,
    sketch: ui::Sketch,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let turn_to = |sheet: &mut LessonSheet, page, _: &mut Context| *sheet = LessonSheet::at(sheet.game, page);
    window.global::<ui::LessonView>().on_turn_to(sender.call_with(turn_to));
}

impl LessonSheet {
    pub fn new(game: GameKind) -> Self {
        Self::at(game, 0)
    }

    fn at(game: GameKind, page: i32) -> Self {
        let rows = games::definition(game).lesson_sketches().get(to_usize(page));
        Self { game, page, sketch: sketch::parse(rows.copied().unwrap_or_default()) }
    }
}

impl Sheet for LessonSheet {
    fn kind(&self) -> ui::Overlay {
        ui::Overlay::Lesson
    }

    fn present(&self, cx: &Context) {
        let view = cx.view::<ui::LessonView>();
        view.set_page(self.page);
        view.set_sketch(self.sketch.clone());
    }
}
