//! The game in play.

use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use super::tiles::Tiles;
use crate::games::{Game, Status};
use crate::grid::{Cell, Direction};

/// One gesture: slides the tile in this cell, and all between it and the gap, one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move(pub Cell);

/// The tiles that one gesture slides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// The way they go.
    pub direction: Direction,
    /// Where they are before they go, the one beside the gap first.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug)]
pub struct Undo {
    direction: Direction,
    length: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sliding {
    tiles: Tiles,
    moves: usize,
}

impl Run {
    pub(super) fn from_cell(tiles: &Tiles, cell: Cell) -> Option<Self> {
        let (size, gap) = (tiles.size(), tiles.gap());
        if !size.contains(cell) || (cell.x == gap.x) == (cell.y == gap.y) {
            return None;
        }
        let direction = match cell {
            Cell { x, .. } if x < gap.x => Direction::Right,
            Cell { x, .. } if x > gap.x => Direction::Left,
            Cell { y, .. } if y < gap.y => Direction::Down,
            _ => Direction::Up,
        };
        let outwards = std::iter::successors(Some(gap), |&from| size.step(from, direction.opposite()));
        Some(Self { direction, cells: outwards.skip(1).take(cell.steps_to(gap)).collect() })
    }
}

impl Sliding {
    pub fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    /// The moves made, counted in single tiles. Undo refunds none, or trial and error would beat par.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// What touching `cell` would slide, if it holds a tile in the gap's row or column.
    pub fn run(&self, cell: Cell) -> Option<Run> {
        Run::from_cell(&self.tiles, cell)
    }

    /// The move that sends one tile this way: an arrow key, or a step of a solution.
    pub fn move_towards(&self, direction: Direction) -> Option<Move> {
        self.tiles.mover(direction).map(Move)
    }

    fn slide(&mut self, direction: Direction, length: usize) {
        for _ in 0..length {
            self.tiles.slide(direction);
        }
    }
}

impl Game for Sliding {
    type Puzzle = Puzzle;
    type Rules = ();
    type Move = Move;
    type Undo = Undo;

    fn start(puzzle: &Puzzle, (): &()) -> Self {
        Self { tiles: puzzle.tiles().clone(), moves: 0 }
    }

    fn apply(&mut self, &Move(cell): &Move) -> Option<Undo> {
        let Run { direction, cells } = self.run(cell).filter(|_| self.status() == Status::Playing)?;
        self.slide(direction, cells.len());
        self.moves += cells.len();
        Some(Undo { direction, length: cells.len() })
    }

    fn revert(&mut self, Undo { direction, length }: Undo) {
        self.slide(direction.opposite(), length);
    }

    fn status(&self) -> Status {
        if self.tiles.is_solved() { Status::Won } else { Status::Playing }
    }
}
