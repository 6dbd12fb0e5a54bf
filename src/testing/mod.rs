//! What the unit tests of several modules share.
//!
//! Tests that read the outside corpus are `#[ignore]`d. Set `FAIRGRID_CORPUS` and pass
//! `--include-ignored` to run them.

pub mod corpus;
mod fixtures;
mod property;

pub use fixtures::{
    NUMBERS, beginner, date, mines_attempt, moment, ms, nonogram_attempt, palette, sliding_attempt, win,
};
pub use property::{any_bitmap, any_cell, any_painting, any_random, any_size, check};
