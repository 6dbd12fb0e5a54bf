//! Fair, touch-first puzzles: Minesweeper, Nonogram, Numbers and Picture.
//!
//! The supported interface is the `fairgrid` program and its formats. The hidden modules are
//! exported for this package's tests and benchmarks only, and change without notice.

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[doc(hidden)]
pub mod control;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod jobs;
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod store;
#[cfg(test)]
mod testing;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
