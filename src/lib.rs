//! Fair, touch-first puzzles: Minesweeper, Nonogram, Numbers and Picture.
//!
//! The supported interface is the `fairgrid` program, its formats, and the function `run`.

// Only the desktop's build, with the window and the command line, uses everything, so it checks for unused code.
#![cfg_attr(
    any(not(library_has_window), target_arch = "wasm32", target_os = "android"),
    allow(dead_code, unused_imports)
)]

#[cfg(any(library_has_window, all(test, feature = "gui")))]
mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod control;
mod formats;
mod games;
mod grid;
mod input;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod jobs;
mod picture;
mod platform;
mod play;
#[cfg(not(target_arch = "wasm32"))]
mod program;
mod random;
mod sound;
mod store;
#[cfg(test)]
mod testing;

#[cfg(not(target_arch = "wasm32"))]
pub use program::run;
