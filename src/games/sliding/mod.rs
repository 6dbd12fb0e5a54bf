//! Sliding puzzles: rules, generator, solver and hints.
