//! Tests of `mines`.
