//! What solving tells of a puzzle.

use serde::{Deserialize, Serialize};

/// How many solutions the clues have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Unique,
    Multiple,
    None,
    /// The solver's budget ran out.
    Unknown,
}
