mod brute_force;
mod drills;
mod faults;
mod figures;
mod generator;
mod grades;
mod hints;
mod outside;
mod probabilities;
mod rules;
mod steps;
mod verdicts;

use proptest::prelude::*;

use crate::control::Control;
use crate::games::Game;
use crate::games::coach::{Coached, Deduction};
use crate::games::mines::coach::CoachPosition;
use crate::games::mines::{Board, Minesweeper, Mode, Move, Position, Saying, Seen, Spec, generate, grade};
use crate::grid::{Cell, Size};
use crate::random::Random;
use crate::testing::any_random;

fn at(x: usize, y: usize) -> Cell {
    Cell::new(x, y)
}

fn spec(width: usize, height: usize, mines: usize) -> Spec {
    Spec::new(Size::new(width, height), mines).unwrap()
}

/// Rows split by spaces, with `*` for a mine and `S` for the start.
fn board(drawing: &str) -> Board {
    let rows: Vec<&[u8]> = drawing.split(' ').map(str::as_bytes).collect();
    let size = Size::new(rows[0].len(), rows.len());
    let mines = size.cells().filter(|cell| rows[cell.y][cell.x] == b'*');
    Board::new(size, mines, size.cells().find(|cell| rows[cell.y][cell.x] == b'S')).unwrap()
}

/// Rows split by spaces, with `H` for a covered cell and `F` for a flag.
fn position(mines: usize, drawing: &str) -> Position {
    let rows: Vec<&str> = drawing.split(' ').collect();
    let seen = |symbol| match symbol {
        b'H' => Seen::Covered,
        b'F' => Seen::Flagged,
        digit => Seen::Open(digit - b'0'),
    };
    Position::new(Size::new(rows[0].len(), rows.len()), mines, rows.concat().bytes().map(seen).collect())
        .unwrap()
}

/// The board, with just the clear cells that `is_open` picks laid open.
fn partly_open(board: &Board, mut is_open: impl FnMut(Cell) -> bool) -> Position {
    let seen = |cell| {
        if !board.is_mine(cell) && is_open(cell) { Seen::Open(board.number(cell)) } else { Seen::Covered }
    };
    Position::new(board.size(), board.mine_count(), board.size().cells().map(seen).collect()).unwrap()
}

/// A random board with every other cell of every other row open, which ties all the numbers into one web.
pub(super) fn lattice(side: usize, mines: usize, random: &mut Random) -> (Board, Position) {
    let size = Size::new(side, side);
    let is_open = |cell: Cell| cell.x % 2 == 1 && cell.y % 2 == 1;
    let mut covered: Vec<Cell> = size.cells().filter(|&cell| !is_open(cell)).collect();
    random.shuffle(&mut covered);
    let board = Board::new(size, covered.into_iter().take(mines), None).unwrap();
    let position = partly_open(&board, is_open);
    (board, position)
}

fn deal(spec: Spec, mode: Mode, random: &mut Random) -> Board {
    let start = spec.size().cell(random.below(spec.size().area()));
    generate(spec, start, mode, random, &Control::default()).unwrap()
}

fn is_no_guess(board: &Board) -> Option<bool> {
    grade(board)?.is_no_guess()
}

fn any_board(spec: Spec, mode: Mode) -> impl Strategy<Value = Board> {
    any_random().prop_map(move |mut random| deal(spec, mode, &mut random))
}

fn opened(board: &Board) -> Minesweeper {
    let mut game = Minesweeper::start(board, &());
    game.apply(&Move::Dig(board.start().unwrap())).unwrap();
    game
}

type Hint = Deduction<Minesweeper>;

fn hint(position: &Position) -> Option<Hint> {
    Minesweeper::deduce(&CoachPosition { seen: position.clone(), start: None }, &Control::default()).unwrap()
}

fn sayings(hint: &Hint) -> Vec<Saying> {
    hint.steps.iter().map(|step| step.saying).collect()
}

fn conclusion(hint: &Hint) -> Saying {
    hint.steps.last().unwrap().saying
}

fn hint_for(position: &Position) -> Hint {
    hint(position).expect("a safe cell is still covered")
}

fn follow(game: &mut Minesweeper, hint: &Hint) {
    let made = hint.moves.iter().filter_map(|step| game.apply(step)).count();
    assert!(made > 0, "{hint:?} changed nothing");
}
