//! A position: which tile lies in which cell.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Direction, Size};

/// How long a board's side may be.
pub const SIDES: RangeInclusive<usize> = 2..=10;

/// The number that stands for the gap.
pub const GAP: usize = 0;

/// Every tile once, in any order, solvable or not. The goal is 1, 2, … with the gap last.
///
/// Stored as its rows: `[[1,2],[3,0]]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<usize>>", into = "Vec<Vec<usize>>")]
pub struct Tiles {
    size: Size,
    numbers: Vec<u8>,
    gap: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TilesError {
    #[error("a sliding board is {min} to {max} tiles a side, not {size}")]
    Size { size: Size, min: usize, max: usize },
    /// `row` counts from 1.
    #[error("row {row} has {found} tiles, but the first row has {expected}")]
    UnevenRow { row: usize, found: usize, expected: usize },
    #[error("a {size} board needs {expected} numbers, the gap's 0 included, but there are {found}")]
    Count { size: Size, expected: usize, found: usize },
    #[error("there is no tile {tile} on this board: its tiles go up to {highest}")]
    TooHigh { tile: usize, highest: usize },
    #[error("{tile} appears twice and {missing} is missing")]
    Duplicate { tile: usize, missing: usize },
}

/// Half of all arrangements cannot be solved. Swapping any two tiles mends one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("no amount of sliding can solve these tiles; swapping {} and {} would make them solvable", swap[0], swap[1])]
pub struct Unsolvable {
    pub swap: [usize; 2],
}

/// Refuses a size outside [`SIDES`].
pub fn check_size(size: Size) -> Result<(), TilesError> {
    if size.has_sides_in(SIDES) {
        Ok(())
    } else {
        Err(TilesError::Size { size, min: *SIDES.start(), max: *SIDES.end() })
    }
}

impl Tiles {
    /// Takes the tiles row by row, with 0 for the gap.
    pub fn new(size: Size, numbers: &[usize]) -> Result<Self, TilesError> {
        check_size(size)?;
        let area = size.area();
        if numbers.len() != area {
            return Err(TilesError::Count { size, expected: area, found: numbers.len() });
        }
        if let Some(&tile) = numbers.iter().find(|&&tile| tile >= area) {
            return Err(TilesError::TooHigh { tile, highest: area - 1 });
        }
        let mut seen = 0u128;
        let mut gap = Cell::default();
        for (index, &tile) in numbers.iter().enumerate() {
            if seen & 1 << tile != 0 {
                let present = numbers.iter().fold(0u128, |present, tile| present | 1 << tile);
                return Err(TilesError::Duplicate { tile, missing: present.trailing_ones() as usize });
            }
            seen |= 1 << tile;
            if tile == GAP {
                gap = size.cell(index);
            }
        }
        Ok(Self { size, numbers: numbers.iter().map(|&tile| tile as u8).collect(), gap })
    }

    pub fn from_rows(rows: &[Vec<usize>]) -> Result<Self, TilesError> {
        let expected = rows.first().map_or(0, Vec::len);
        if let Some(index) = rows.iter().position(|row| row.len() != expected) {
            return Err(TilesError::UnevenRow { row: index + 1, found: rows[index].len(), expected });
        }
        Self::new(Size::new(expected, rows.len()), &rows.concat())
    }

    pub fn solved(size: Size) -> Result<Self, TilesError> {
        check_size(size)?;
        Self::new(size, &(1..size.area()).chain([GAP]).collect::<Vec<_>>())
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn gap(&self) -> Cell {
        self.gap
    }

    /// The tiles row by row, with 0 for the gap.
    pub fn numbers(&self) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.numbers.iter().map(|&tile| usize::from(tile))
    }

    /// The tile in a cell of the board, or 0 for the gap.
    pub fn tile_at(&self, cell: Cell) -> usize {
        usize::from(self.numbers[self.size.index(cell)])
    }

    /// Where one of this board's tiles is now.
    pub fn cell_of(&self, tile: usize) -> Cell {
        self.size.cell(self.numbers().position(|other| other == tile).expect("the board has this tile"))
    }

    /// Where a tile, or the gap, belongs.
    pub fn home_of(&self, tile: usize) -> Cell {
        self.size.cell(self.home_index(tile))
    }

    pub fn is_solved(&self) -> bool {
        self.numbers().enumerate().all(|(index, tile)| self.home_index(tile) == index)
    }

    /// The tiles' distances from home, added up. No solution is shorter.
    pub fn manhattan(&self) -> usize {
        let tiles = self.size.cells().zip(self.numbers()).filter(|&(_, tile)| tile != GAP);
        tiles.map(|(cell, tile)| cell.steps_to(self.home_of(tile))).sum()
    }

    /// Whether sliding can bring these tiles home.
    ///
    /// Each move is one more swap and takes the gap one step, so the swaps that would sort the
    /// board and the gap's steps from home must be both even or both odd.
    pub fn is_solvable(&self) -> bool {
        self.swaps_to_sort() % 2 == self.gap.steps_to(self.home_of(GAP)) % 2
    }

    /// Names, if need be, two tiles to swap: where it can, a pair that puts one of them home.
    pub fn check_solvable(&self) -> Result<(), Unsolvable> {
        if self.is_solvable() {
            return Ok(());
        }
        let (tile, squatter) = (1..self.size.area())
            .rev()
            .map(|tile| (tile, self.tile_at(self.home_of(tile))))
            .find(|&(tile, squatter)| squatter != tile && squatter != GAP)
            .unwrap_or((2, 1));
        Err(Unsolvable { swap: [tile.min(squatter), tile.max(squatter)] })
    }

    /// The cell of the tile that can go this way, into the gap.
    pub fn mover(&self, direction: Direction) -> Option<Cell> {
        self.size.step(self.gap, direction.opposite())
    }

    /// Slides one tile this way into the gap. False if there is none on that side.
    pub fn slide(&mut self, direction: Direction) -> bool {
        let Some(from) = self.mover(direction) else { return false };
        self.numbers.swap(self.size.index(from), self.size.index(self.gap));
        self.gap = from;
        true
    }

    fn home_index(&self, tile: usize) -> usize {
        tile.checked_sub(1).unwrap_or(self.numbers.len() - 1)
    }

    fn swaps_to_sort(&self) -> usize {
        let mut homes: Vec<usize> = self.numbers().map(|tile| self.home_index(tile)).collect();
        let mut swaps = 0;
        for index in 0..homes.len() {
            while homes[index] != index {
                let home = homes[index];
                homes.swap(index, home);
                swaps += 1;
            }
        }
        swaps
    }
}

impl TryFrom<Vec<Vec<usize>>> for Tiles {
    type Error = TilesError;

    fn try_from(rows: Vec<Vec<usize>>) -> Result<Self, TilesError> {
        Self::from_rows(&rows)
    }
}

impl From<Tiles> for Vec<Vec<usize>> {
    fn from(tiles: Tiles) -> Self {
        tiles.numbers().collect::<Vec<_>>().chunks(tiles.size.width).map(<[usize]>::to_vec).collect()
    }
}
