//! The window, driven through real pointer, touch and key events, with no display.

mod games;
mod player;
mod tour;
