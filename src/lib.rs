//! Fair, touch-first puzzles: Minesweeper, Nonogram, Numbers and Picture.
//!
//! The supported interface is the `fairgrid` program, its formats, and the function `run`.

// Much is used only by the window or the command line, so the build with both checks for unused code.
#![cfg_attr(any(not(library_has_window), target_arch = "wasm32"), allow(dead_code, unused_imports))]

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
mod random;
mod store;
#[cfg(test)]
mod testing;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
