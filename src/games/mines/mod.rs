//! Minesweeper: rules, generator, solver and hints.
