//! Tiles with numbers on them.

use slint::Color;

use crate::app::context::Context;
use crate::app::games::sliding::faces::{State, TileFaces};
use crate::app::preferences::tint_of;
use crate::app::ui;
use crate::play::GameKind;

/// Smaller boards are easy to read without colours.
const FEWEST_TINTED_CELLS: usize = 16;

#[derive(Default)]
pub struct NumberedTiles;

impl TileFaces for NumberedTiles {
    const KIND: GameKind = GameKind::Numbers;
    const DOCUMENT: &str = "numbers";
    const RIM: f32 = 4.0;
    const LARGEST_TILE: f32 = 280.0;

    fn miniature_colour(is_home: bool, look: &ui::BoardLook) -> Color {
        if is_home { look.tile } else { look.loose_tile }
    }

    fn shows_number(&self, _tile: usize, _: &Context) -> bool {
        true
    }

    fn present(&mut self, state: &State, cx: &Context) {
        let is_large = state.game().tiles().size().area() >= FEWEST_TINTED_CELLS;
        let tint = if is_large { tint_of(&cx.settings.preferences) } else { ui::Tint::None };
        cx.view::<ui::NumbersView>().set_tint(tint);
    }
}
