//! Tests of `input`.

mod recogniser;
mod viewport;
