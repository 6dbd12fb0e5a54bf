//! The puzzle: where the mines lie.

use serde::{Deserialize, Serialize};

use super::spec::{Spec, SpecError};
use crate::grid::{Cell, Size};

const MINE: char = '*';
const CLEAR: char = '.';

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedBoard", into = "SavedBoard")]
pub struct Board {
    spec: Spec,
    start: Option<Cell>,
    mines: Vec<bool>,
    numbers: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardError {
    #[error(transparent)]
    Spec(#[from] SpecError),
    #[error("the mine at {},{} is off the {size} board", cell.x, cell.y)]
    MineOffBoard { cell: Cell, size: Size },
    #[error("the mine at {},{} is listed twice", cell.x, cell.y)]
    RepeatedMine { cell: Cell },
    #[error("the start cell {},{} is off the {size} board", cell.x, cell.y)]
    StartOffBoard { cell: Cell, size: Size },
    #[error("the start cell {},{} holds a mine", cell.x, cell.y)]
    StartOnMine { cell: Cell },
}

impl Board {
    pub fn new(
        size: Size,
        mine_cells: impl IntoIterator<Item = Cell>,
        start: Option<Cell>,
    ) -> Result<Self, BoardError> {
        Spec::check_size(size)?;
        let mut mines = vec![false; size.area()];
        let mut numbers = vec![0; size.area()];
        let mut count = 0;
        for cell in mine_cells {
            if !size.contains(cell) {
                return Err(BoardError::MineOffBoard { cell, size });
            }
            if std::mem::replace(&mut mines[size.index(cell)], true) {
                return Err(BoardError::RepeatedMine { cell });
            }
            size.neighbours(cell).for_each(|next| numbers[size.index(next)] += 1);
            count += 1;
        }
        let spec = Spec::new(size, count)?;
        match start {
            Some(cell) if !size.contains(cell) => Err(BoardError::StartOffBoard { cell, size }),
            Some(cell) if mines[size.index(cell)] => Err(BoardError::StartOnMine { cell }),
            _ => Ok(Self { spec, start, mines, numbers }),
        }
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn size(&self) -> Size {
        self.spec.size()
    }

    pub fn mine_count(&self) -> usize {
        self.spec.mines()
    }

    /// The cell that the board was laid around, which is safe to dig first.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines[self.size().index(cell)]
    }

    /// How many mines touch `cell`.
    pub fn number(&self, cell: Cell) -> u8 {
        self.numbers[self.size().index(cell)]
    }

    /// The mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.is_mine(cell))
    }
}

/// One string a row, with `*` for a mine and `.` for a clear cell.
#[derive(Serialize, Deserialize)]
struct SavedBoard {
    rows: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Cell>,
}

#[derive(Debug, thiserror::Error)]
enum SavedBoardError {
    #[error("row {0} is not as long as the first, or holds something other than `{MINE}` and `{CLEAR}`")]
    Row(usize),
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl From<Board> for SavedBoard {
    fn from(board: Board) -> Self {
        let row = |mines: &[bool]| mines.iter().map(|&mine| if mine { MINE } else { CLEAR }).collect();
        Self { rows: board.mines.chunks(board.size().width).map(row).collect(), start: board.start }
    }
}

impl TryFrom<SavedBoard> for Board {
    type Error = SavedBoardError;

    fn try_from(SavedBoard { rows, start }: SavedBoard) -> Result<Self, SavedBoardError> {
        let size = Size::new(rows.first().map_or(0, String::len), rows.len());
        let is_damaged =
            |row: &String| row.len() != size.width || row.chars().any(|c| c != MINE && c != CLEAR);
        if let Some(y) = rows.iter().position(is_damaged) {
            return Err(SavedBoardError::Row(y));
        }
        let mines = size.cells().filter(|cell| char::from(rows[cell.y].as_bytes()[cell.x]) == MINE);
        Ok(Self::new(size, mines, start)?)
    }
}
