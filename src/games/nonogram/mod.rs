//! Nonograms: rules, generator, solver and hints.
