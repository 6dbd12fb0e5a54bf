//! The method's hints, drills, first board and faults.

mod drills;
mod faults;
mod first_board;
mod hints;

use crate::control::Control;
use crate::games::Game;
use crate::games::coach::{Coached, Deduction};
use crate::games::sliding::{Move, Puzzle, Sliding, Tiles};

fn game(tiles: &Tiles) -> Sliding {
    Sliding::start(&Puzzle::new(tiles.clone()).unwrap(), &())
}

fn hint(tiles: &Tiles) -> Option<Deduction<Sliding>> {
    Sliding::deduce(tiles, &Control::default()).unwrap()
}

fn after(tiles: &Tiles, moves: &[Move]) -> Tiles {
    let mut game = game(tiles);
    for step in moves {
        game.apply(step).expect("the move has an effect");
    }
    game.tiles().clone()
}

/// The gestures that touch these tiles in turn.
fn touching(tiles: &Tiles, numbers: &[usize]) -> Vec<Move> {
    let mut moves = Vec::new();
    for &tile in numbers {
        moves.push(Move(after(tiles, &moves).cell_of(tile)));
    }
    moves
}
