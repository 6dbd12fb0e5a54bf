//! The two things that the navigator stacks. Each owns the data that it shows.

use std::any::Any;

use super::context::Context;
use super::ui;
use crate::input::Gesture;
use crate::play::GameKind;

/// Fills the window.
pub trait Screen: Any {
    fn kind(&self) -> ui::Screen;

    /// The game that it is about, and whose colour it wears.
    fn game(&self) -> Option<GameKind> {
        None
    }

    /// Copies what it shows into the markup.
    fn present(&mut self, _cx: &Context) {}

    fn gesture(&mut self, _gesture: Gesture) {}

    /// From the keys that a board takes.
    fn command(&mut self, _command: ui::Command) {}

    /// The screen that lay over it has closed.
    fn reappear(&mut self, _cx: &Context) {}

    /// What it has read may have changed.
    fn reload(&mut self, _cx: &Context) {}

    /// Frees what the markup holds for it.
    fn close(&mut self, _cx: &Context) {}
}

/// Lies over a screen, and takes all input.
pub trait Sheet: Any {
    fn kind(&self) -> ui::Overlay;

    fn present(&self, _cx: &Context) {}

    fn stops_the_clock(&self) -> bool {
        true
    }
}

/// A sheet with no data, such as the list of keys.
impl Sheet for ui::Overlay {
    fn kind(&self) -> ui::Overlay {
        *self
    }
}
