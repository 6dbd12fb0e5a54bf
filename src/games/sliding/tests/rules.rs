use proptest::collection::vec;

use super::{any_solvable_tiles, scramble};
use crate::games::sliding::{Move, Puzzle, Run, Sliding};
use crate::games::{Game, Status};
use crate::grid::{Cell, Direction, Size};
use crate::testing::{any_cell, check};

fn game(text: &str) -> Sliding {
    Sliding::start(&Puzzle::new(scramble(text)).unwrap(), &())
}

fn tap(x: usize, y: usize) -> Move {
    Move(Cell::new(x, y))
}

#[test]
fn one_gesture_slides_a_run_and_counts_each_tile() {
    let mut game = game("1 2 3/4 5 6/0 7 8");
    let cells = vec![Cell::new(0, 1), Cell::new(0, 0)];
    assert_eq!(game.run(Cell::new(0, 0)), Some(Run { direction: Direction::Down, cells }));
    game.apply(&tap(0, 0)).unwrap();
    assert_eq!((game.tiles(), game.moves()), (&scramble("0 2 3/1 5 6/4 7 8"), 2));
}

#[test]
fn only_tiles_in_line_with_the_gap_move() {
    let mut game = game("1 2 3/4 5 6/0 7 8");
    let before = game.clone();
    // The first is next to the gap in reading order, but round the end of a row.
    for step in [tap(2, 1), tap(1, 1), tap(0, 2), tap(3, 2), tap(0, usize::MAX)] {
        assert!(game.apply(&step).is_none(), "{step:?}");
    }
    assert_eq!(game, before);
}

#[test]
fn an_arrow_names_the_way_the_tile_goes() {
    let game = game("1 2 3/4 5 6/0 7 8");
    let moves = Direction::ALL.map(|direction| game.move_towards(direction));
    assert_eq!(moves, [None, Some(tap(0, 1)), Some(tap(1, 2)), None]);
}

#[test]
fn the_game_is_won_only_with_the_gap_last() {
    assert_eq!(game("0 1 2/3 4 5/6 7 8").status(), Status::Playing);
    let mut game = game("1 2 3/4 5 6/0 7 8");
    assert_eq!(game.status(), Status::Playing);
    game.apply(&tap(2, 2)).unwrap();
    assert_eq!(game.status(), Status::Won);
    assert!(game.apply(&tap(1, 2)).is_none());
}

#[test]
fn undo_retraces_any_play_and_refunds_no_move() {
    let size = Size::new(7, 4);
    check(10, (any_solvable_tiles(size), vec(any_cell(size), 0..1000)), |(tiles, taps)| {
        let mut game = Sliding::start(&Puzzle::new(tiles).unwrap(), &());
        let mut history = Vec::new();
        for cell in taps {
            let before = game.clone();
            history.extend(game.apply(&Move(cell)).map(|undo| (before, undo)));
            assert!(game.tiles().is_solvable());
        }
        let made = game.moves();
        for (before, undo) in history.into_iter().rev() {
            game.revert(undo);
            assert_eq!((game.tiles(), game.moves()), (before.tiles(), made));
        }
    });
}

#[test]
fn a_saved_move_is_its_cell() {
    assert_eq!(serde_json::to_string(&tap(2, 1)).unwrap(), "[2,1]");
}
