//! One attempt at a puzzle, records and the daily deal.
