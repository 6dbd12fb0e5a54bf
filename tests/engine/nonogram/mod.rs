//! Tests of `nonogram`.

mod gallery;
