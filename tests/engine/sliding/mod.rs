//! Tests of `sliding`.
