//! One game in play.
//!
//! [`game::ActiveGame`] does what all the games share: clock, pause, undo, zoom, saving, results and
//! replays. Its [`board::Board`] adds one game's controls, hints and drawing.

pub mod all;
pub mod any;
pub mod board;
mod frame;
pub mod game;
mod playback;
pub mod saves;
pub mod slot;
pub mod state;
mod storing;
