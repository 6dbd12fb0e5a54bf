//! Lays the mines around the player's first tap.

mod graded;
mod layout;
mod repair;

use serde::{Deserialize, Serialize};

pub use graded::generate_graded;

use super::{Board, Mode, Spec};
use crate::control::{Cancelled, Control};
use crate::grid::{Cell, Size};
use crate::random::Random;

/// The share of mines, in percent, up to which a no-guess board is always found.
const SURE_PERCENT: usize = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GenerateError {
    #[error("the start cell {},{} is off the {size} board", cell.x, cell.y)]
    StartOffBoard { cell: Cell, size: Size },
    #[error(
        "found no {} board with {} mines that needs no guess; try {fewer_mines} mines, or Classic",
        spec.size(),
        spec.mines()
    )]
    TooDense { spec: Spec, fewer_mines: usize },
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for GenerateError {
    fn from(Cancelled: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// The mine count up to which no-guess generation does not fail. It often succeeds above that too.
pub const fn sure_no_guess_mines(size: Size) -> usize {
    size.area() * SURE_PERCENT / 100
}

/// A board with no mine on `start` or its neighbours. Only whole numbers steer the work, so a seed
/// gives the same board everywhere.
pub fn generate(
    spec: Spec,
    start: Cell,
    mode: Mode,
    random: &mut Random,
    control: &Control,
) -> Result<Board, GenerateError> {
    check_start(spec, start)?;
    let mines = match mode {
        Mode::Classic => scatter(spec, start, random),
        Mode::NoGuess => repair::no_guess_mines(spec, start, random, control)?.ok_or_else(|| {
            let fewer_mines = sure_no_guess_mines(spec.size()).min(spec.mines() - 1);
            GenerateError::TooDense { spec, fewer_mines }
        })?,
    };
    Ok(board_of(spec, start, mines))
}

fn check_start(spec: Spec, start: Cell) -> Result<(), GenerateError> {
    let size = spec.size();
    if size.contains(start) { Ok(()) } else { Err(GenerateError::StartOffBoard { cell: start, size }) }
}

fn board_of(spec: Spec, start: Cell, mines: Vec<Cell>) -> Board {
    Board::new(spec.size(), mines, Some(start))
        .expect("the spec is valid, and the mines keep clear of the start")
}

/// Every choice of cells away from `start` is equally likely.
fn scatter(spec: Spec, start: Cell, random: &mut Random) -> Vec<Cell> {
    let is_away = |cell: &Cell| cell.rings_to(start) > 1;
    let mut cells: Vec<Cell> = spec.size().cells().filter(is_away).collect();
    for drawn in 0..spec.mines() {
        let pick = drawn + random.below(cells.len() - drawn);
        cells.swap(drawn, pick);
    }
    cells.truncate(spec.mines());
    cells
}
