//! Fair, touch-first puzzles: Minesweeper, Nonogram, Numbers and Picture.
//!
//! The supported interface is the `fairgrid` program, its formats, and the function `run`.

// Much is used only by the window, and the build that has it checks for what is unused.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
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
