//! The game's sounds and vibrations, made from nothing but sine waves. It opens no device.

mod cue;
mod mixer;
#[cfg(test)]
mod tests;

pub use cue::{Cue, Haptic};
pub use mixer::Mixer;
