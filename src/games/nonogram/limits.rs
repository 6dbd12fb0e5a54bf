//! What a nonogram may be, and why one is refused.

use serde::{Deserialize, Serialize};

use super::{Colour, GENERATED_SIDES, Line, MAX_COLOURS, MAX_SIDE, MOST_DEALT_COLOURS};
use crate::control::Cancelled;
use crate::grid::Size;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum CluesError {
    #[error("a nonogram has 1 to {MAX_SIDE} cells a side, but this one is {size}")]
    Size { size: Size },
    #[error("the clue of {line} does not fit: it needs {needed} cells, and there are {length}")]
    DoesNotFit { line: Line, needed: usize, length: usize },
    #[error("the clues do not add up: the rows fill {rows} cells, but the columns fill {columns}")]
    TotalsDiffer { rows: usize, columns: usize },
    #[error(
        "the clues do not add up: the rows have {rows} cells of {colour}, but the columns have {columns}"
    )]
    ColourTotalsDiffer { colour: Colour, rows: usize, columns: usize },
    #[error("a nonogram has at most {MAX_COLOURS} colours besides its background, but this one has {found}")]
    TooManyColours { found: usize },
}

pub(super) fn check_size(size: Size) -> Result<(), CluesError> {
    if size.has_sides_in(1..=MAX_SIDE) { Ok(()) } else { Err(CluesError::Size { size }) }
}

pub(super) fn check_palette(colours: usize) -> Result<(), CluesError> {
    if colours <= MAX_COLOURS { Ok(()) } else { Err(CluesError::TooManyColours { found: colours }) }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum GenerateError {
    #[error(
        "a generated nonogram has {} to {} cells a side, but this one is {size}",
        GENERATED_SIDES.start(),
        GENERATED_SIDES.end()
    )]
    Size { size: Size },
    #[error("a generated nonogram has 1 to {MOST_DEALT_COLOURS} colours besides its background, not {found}")]
    Colours { found: usize },
    #[error("a {size} nonogram needs {} grey levels, but there are {found}", size.area())]
    ShadeCount { size: Size, found: usize },
    #[error("the picture has no dark part at this threshold")]
    Blank,
    #[error("no fair {size} nonogram was found within the budget")]
    BudgetSpent { size: Size },
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

pub(super) fn check_generated_size(size: Size) -> Result<(), GenerateError> {
    let fits = size.has_sides_in(GENERATED_SIDES);
    if fits { Ok(()) } else { Err(GenerateError::Size { size }) }
}

pub fn check_dealt_colours(colours: usize) -> Result<(), GenerateError> {
    let fits = (1..=MOST_DEALT_COLOURS).contains(&colours);
    if fits { Ok(()) } else { Err(GenerateError::Colours { found: colours }) }
}
