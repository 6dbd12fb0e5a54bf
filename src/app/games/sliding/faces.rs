//! What tells one sliding game from another.

use slint::Color;

use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::ui;
use crate::games::sliding::Sliding;
use crate::play::GameKind;

pub type State = PlayState<Sliding>;

pub trait TileFaces: Default + 'static {
    const KIND: GameKind;
    /// What the names of its saved games begin with.
    const DOCUMENT: &str;
    const WAITS_FOR_START: bool = false;
    const COLLECTION: Option<ui::Screen> = None;
    /// The room round the tiles, in logical pixels.
    const RIM: f32;
    const LARGEST_TILE: f32;

    fn miniature_colour(is_home: bool, look: &ui::BoardLook) -> Color;

    fn shows_number(&self, tile: usize, cx: &Context) -> bool;

    fn command(&mut self, _command: ui::Command) {}

    /// A move was made, or the player's input was cut short.
    fn interrupt(&mut self) {}

    fn present(&mut self, state: &State, cx: &Context);
}
