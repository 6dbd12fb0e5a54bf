//! One game in play.
//!
//! [`game::ActiveGame`] does what all the games share: clock, pause, undo, zoom, saving, results, replays
//! and coaching. Its [`board::Board`] adds one game's controls and drawing.

pub mod all;
pub mod any;
pub mod board;
pub mod coaching;
mod frame;
pub mod game;
mod playback;
pub mod saves;
pub mod slot;
pub mod state;
mod storing;
