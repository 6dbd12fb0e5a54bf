//! Tests of `nonogram`.
