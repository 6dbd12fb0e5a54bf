//! Everything that needs no window. Tests that read the outside corpus are `#[ignore]`d;
//! set `FAIRGRID_CORPUS` and pass `--include-ignored` to run them.

mod cli;
mod corpus;
mod formats;
mod input;
mod jobs;
mod language;
mod mines;
mod nonogram;
mod picture;
mod play;
mod sliding;
mod store;
