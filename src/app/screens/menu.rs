//! A game's menu.

use crate::app::context::Context;
use crate::app::layer::Sheet;
use crate::app::models::to_int;
use crate::app::ui;

pub struct MenuSheet {
    pub waiting_games: usize,
}

impl Sheet for MenuSheet {
    fn kind(&self) -> ui::Overlay {
        ui::Overlay::Menu
    }

    fn present(&self, cx: &Context) {
        cx.view::<ui::PlayView>().set_waiting_games(to_int(self.waiting_games));
    }
}
