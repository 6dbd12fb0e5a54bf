//! The rules, as in Windows 7.

use serde::{Deserialize, Serialize};

use super::bbbv;
use super::board::Board;
use super::position::{Position, Seen};
use crate::games::{Game, Status};
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Opens a cell that has no flag, and the empty area that it belongs to.
    Dig(Cell),
    /// Digs around an open number whose flags match it.
    Chord(Cell),
    Mark(Cell, Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    None,
    Flag,
    Question,
}

/// How a cell is drawn. The last three appear only after a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Covered,
    Flag,
    Question,
    Open(u8),
    Mine,
    Exploded,
    WrongFlag,
}

/// The cells that a move changed, each with the mark that it had.
#[derive(Clone, Debug)]
pub struct Undo(Vec<(Cell, Mark)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Covered(Mark),
    Dug,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minesweeper {
    board: Board,
    states: Vec<State>,
    flags: usize,
    opened: usize,
    exploded: usize,
}

impl Move {
    pub const fn cell(self) -> Cell {
        match self {
            Self::Dig(cell) | Self::Chord(cell) | Self::Mark(cell, _) => cell,
        }
    }
}

impl Undo {
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().map(|&(cell, _)| cell)
    }
}

impl Minesweeper {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        match (self.state(cell), self.board.is_mine(cell), self.status()) {
            (State::Dug, true, _) => Tile::Exploded,
            (State::Dug, false, _) => Tile::Open(self.board.number(cell)),
            (State::Covered(Mark::Flag), false, Status::Lost) => Tile::WrongFlag,
            (State::Covered(Mark::Flag), ..) | (_, true, Status::Won) => Tile::Flag,
            (_, true, Status::Lost) => Tile::Mine,
            (State::Covered(Mark::Question), ..) => Tile::Question,
            (State::Covered(Mark::None), ..) => Tile::Covered,
        }
    }

    /// Like [`tile`](Self::tile), but a loss gives away only the mine that was hit.
    pub fn played_tile(&self, cell: Cell) -> Tile {
        match (self.state(cell), self.status()) {
            (State::Covered(Mark::None), Status::Lost) => Tile::Covered,
            (State::Covered(Mark::Flag), Status::Lost) => Tile::Flag,
            (State::Covered(Mark::Question), Status::Lost) => Tile::Question,
            _ => self.tile(cell),
        }
    }

    /// The board's start cell, which the player is told is safe, until it is dug.
    pub fn covered_start(&self) -> Option<Cell> {
        self.board.start().filter(|&start| self.state(start) != State::Dug)
    }

    /// The mine counter, which goes below zero when there are too many flags.
    pub fn mines_left(&self) -> i32 {
        if self.status() == Status::Won { 0 } else { self.board.mine_count() as i32 - self.flags as i32 }
    }

    /// Whether `cell` is an open number with exactly that many flags around it, right or wrong.
    pub fn is_satisfied(&self, cell: Cell) -> bool {
        let is_flagged = |&next: &Cell| matches!(self.tile(next), Tile::Flag | Tile::WrongFlag);
        let flags = self.board.size().neighbours(cell).filter(is_flagged).count();
        self.tile(cell) == Tile::Open(flags as u8)
    }

    /// The neighbours of an open number that lack a flag, if every covered one must be a mine.
    pub fn forced_flags(&self, cell: Cell) -> Vec<Cell> {
        let neighbours = self.board.size().neighbours(cell);
        let mut covered: Vec<Cell> = neighbours.filter(|&next| self.state(next) != State::Dug).collect();
        let is_forced = self.tile(cell) == Tile::Open(covered.len() as u8);
        covered.retain(|&next| is_forced && self.tile(next) != Tile::Flag);
        covered
    }

    /// What the player has found out. A mine that was hit counts as covered.
    pub fn position(&self) -> Position {
        let cells = self.board.size().cells().zip(&self.states).map(|(cell, state)| match state {
            State::Dug if !self.board.is_mine(cell) => Seen::Open(self.board.number(cell)),
            State::Covered(Mark::Flag) => Seen::Flagged,
            _ => Seen::Covered,
        });
        Position::of_game(self.board.spec(), cells.collect())
    }

    /// The mine that ended the game, or the first of them if a chord hit several.
    pub fn fatal_cell(&self) -> Option<Cell> {
        self.board.mines().find(|&cell| self.state(cell) == State::Dug)
    }

    /// The part of the board's 3BV that is done.
    pub fn solved_bbbv(&self) -> usize {
        bbbv::count(&self.board, |cell| self.state(cell) == State::Dug)
    }

    /// The cells that `step` digs itself, before any empty area spreads.
    pub(super) fn dug_by(&self, step: Move) -> Vec<Cell> {
        let mut cells = match step {
            Move::Dig(cell) => vec![cell],
            Move::Chord(cell) if self.is_satisfied(cell) => self.board.size().neighbours(cell).collect(),
            Move::Chord(_) | Move::Mark(..) => Vec::new(),
        };
        cells.retain(|&cell| matches!(self.state(cell), State::Covered(Mark::None | Mark::Question)));
        cells
    }

    fn state(&self, cell: Cell) -> State {
        self.states[self.board.size().index(cell)]
    }

    fn set(&mut self, cell: Cell, state: State) {
        let index = self.board.size().index(cell);
        let before = std::mem::replace(&mut self.states[index], state);
        let dug = if self.board.is_mine(cell) { &mut self.exploded } else { &mut self.opened };
        for (counter, counted) in [(dug, State::Dug), (&mut self.flags, State::Covered(Mark::Flag))] {
            *counter = *counter + usize::from(state == counted) - usize::from(before == counted);
        }
    }

    /// A spreading empty area sweeps question marks away, and leaves flags standing.
    fn dig(&mut self, mut pending: Vec<Cell>) -> Vec<(Cell, Mark)> {
        let mut changed = Vec::new();
        while let Some(cell) = pending.pop() {
            if let State::Covered(mark @ (Mark::None | Mark::Question)) = self.state(cell) {
                self.set(cell, State::Dug);
                changed.push((cell, mark));
                if self.board.number(cell) == 0 && !self.board.is_mine(cell) {
                    pending.extend(self.board.size().neighbours(cell));
                }
            }
        }
        changed
    }
}

impl Game for Minesweeper {
    type Puzzle = Board;
    type Rules = ();
    type Move = Move;
    type Undo = Undo;

    fn start(board: &Board, (): &()) -> Self {
        let states = vec![State::Covered(Mark::None); board.size().area()];
        Self { board: board.clone(), states, flags: 0, opened: 0, exploded: 0 }
    }

    fn apply(&mut self, &step: &Move) -> Option<Undo> {
        if self.status() != Status::Playing || !self.board.size().contains(step.cell()) {
            return None;
        }
        let changed = match (step, self.state(step.cell())) {
            (Move::Dig(_) | Move::Chord(_), _) => self.dig(self.dug_by(step)),
            (Move::Mark(cell, mark), State::Covered(before)) if mark != before => {
                self.set(cell, State::Covered(mark));
                vec![(cell, before)]
            }
            _ => return None,
        };
        (!changed.is_empty()).then_some(Undo(changed))
    }

    fn revert(&mut self, Undo(changed): Undo) {
        for (cell, mark) in changed {
            self.set(cell, State::Covered(mark));
        }
    }

    fn status(&self) -> Status {
        if self.exploded > 0 {
            Status::Lost
        } else if self.opened + self.board.mine_count() == self.states.len() {
            Status::Won
        } else {
            Status::Playing
        }
    }
}
