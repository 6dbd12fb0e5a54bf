//! Tiles with numbers on them.

use crate::app::context::Context;
use crate::app::games::sliding::faces::{State, TileFaces};
use crate::app::ui;
use crate::play::GameKind;

/// Smaller boards are easy to read without a colour for each row.
const FEWEST_TINTED_ROWS: usize = 5;

#[derive(Default)]
pub struct NumberedTiles;

impl TileFaces for NumberedTiles {
    const KIND: GameKind = GameKind::Numbers;
    const DOCUMENT: &str = "numbers";
    const RIM: f32 = 4.0;
    const LARGEST_TILE: f32 = 200.0;

    fn shows_number(&self, _tile: usize, _: &Context) -> bool {
        true
    }

    fn present(&mut self, state: &State, cx: &Context) {
        let is_large = state.game().tiles().size().height >= FEWEST_TINTED_ROWS;
        cx.view::<ui::NumbersView>().set_tint_rows(is_large && cx.settings.preferences.tint_rows);
    }
}
