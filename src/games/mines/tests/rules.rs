use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use super::{any_board, at, board, opened, spec};
use crate::games::mines::{
    Board, BoardError, Mark, Minesweeper, Mode, Move, Position, PositionError, Preset, Seen, Spec, SpecError,
    Tile,
};
use crate::games::{Game, Status};
use crate::grid::Size;
use crate::testing::{any_cell, check};

/// The start opens the three columns on the left.
const WALLED: &str = "S..*. ..... ...*. ..... ...*.";

fn flag(x: usize, y: usize) -> Move {
    Move::Mark(at(x, y), Mark::Flag)
}

#[test]
fn limits_are_refused_with_their_numbers() {
    let (small, size) = (Size::new(4, 9), Size::new(5, 5));
    assert_eq!(Spec::new(small, 3), Err(SpecError::Size { size: small }));
    assert!(Spec::new(Size::new(usize::MAX, usize::MAX), 3).is_err());
    assert_eq!(Spec::new(size, 0), Err(SpecError::NoMines));
    assert_eq!(Spec::new(size, 17), Err(SpecError::TooManyMines { size, mines: 17, most: 16 }));
    let (cell, off) = (at(1, 1), at(5, 0));
    assert_eq!(Board::new(size, [off], None), Err(BoardError::MineOffBoard { cell: off, size }));
    assert_eq!(Board::new(size, [cell, cell], None), Err(BoardError::RepeatedMine { cell }));
    assert_eq!(Board::new(size, [cell], Some(cell)), Err(BoardError::StartOnMine { cell }));
    assert_eq!(Board::new(size, [cell], Some(off)), Err(BoardError::StartOffBoard { cell: off, size }));
    assert_eq!(Position::new(size, 1, vec![]), Err(PositionError::CellCount { size, found: 0 }));
    let mut cells = vec![Seen::Covered; 25];
    cells[0] = Seen::Open(4);
    let too_high = PositionError::NumberTooHigh { cell: at(0, 0), number: 4, covered: 3 };
    assert_eq!(Position::new(size, 5, cells), Err(too_high));
}

#[test]
fn an_upright_expert_board_is_still_expert() {
    assert_eq!(Preset::of(spec(16, 30, 99)), Some(Preset::Expert));
    assert_eq!(Preset::of(spec(30, 16, 100)), None);
}

#[test]
fn boards_and_moves_are_saved_readably_and_checked_when_read() {
    let saved = json!({"rows": ["...*.", ".....", "...*.", ".....", "...*."], "start": [0, 0]});
    assert_eq!(serde_json::to_value(board(WALLED)).unwrap(), saved);
    assert_eq!(serde_json::from_value::<Board>(saved).unwrap(), board(WALLED));
    let moves = json!([{"dig": [1, 2]}, {"chord": [0, 0]}, {"mark": [[3, 4], "flag"]}]);
    assert_eq!(json!([Move::Dig(at(1, 2)), Move::Chord(at(0, 0)), flag(3, 4)]), moves);
    for damaged in [
        json!({"rows": []}),
        json!({"rows": ["*....", "....", ".....", ".....", "....."]}),
        json!({"rows": ["*....", "...é", ".....", ".....", "....."]}),
        json!({"rows": ["*....", ".....", ".....", ".....", "....."], "start": [0, 0]}),
    ] {
        assert!(serde_json::from_value::<Board>(damaged).is_err());
    }
    assert!(serde_json::from_value::<Spec>(json!({"size": {"width": 5, "height": 5}, "mines": 20})).is_err());
}

#[test]
fn an_empty_area_opens_past_question_marks_but_not_flags() {
    let mut game = Minesweeper::start(&board(WALLED), &());
    game.apply(&flag(0, 4)).unwrap();
    game.apply(&Move::Mark(at(1, 1), Mark::Question)).unwrap();
    assert_eq!(game.tile(at(1, 1)), Tile::Question);
    game.apply(&Move::Dig(at(0, 0))).unwrap();
    let tiles = [at(0, 4), at(1, 1), at(2, 1), at(3, 1)].map(|cell| game.tile(cell));
    assert_eq!(tiles, [Tile::Flag, Tile::Open(0), Tile::Open(2), Tile::Covered]);
    assert_eq!(game.solved_bbbv(), 0);
    assert!(game.apply(&Move::Dig(at(0, 4))).is_none());
    game.apply(&Move::Mark(at(0, 4), Mark::None)).unwrap();
    game.apply(&Move::Dig(at(0, 4))).unwrap();
    assert_eq!((game.solved_bbbv(), game.board().bbbv()), (1, 8));
}

#[test]
fn a_chord_opens_only_when_the_flags_match() {
    let mut game = opened(&board(WALLED));
    let chord = Move::Chord(at(2, 0));
    assert!(game.apply(&chord).is_none());
    game.apply(&flag(3, 0)).unwrap();
    let extra = game.apply(&flag(3, 1)).unwrap();
    assert!(!game.is_satisfied(at(2, 0)) && game.apply(&chord).is_none());
    game.revert(extra);
    assert!(game.is_satisfied(at(2, 0)));
    game.apply(&chord).unwrap();
    assert_eq!(game.tile(at(3, 1)), Tile::Open(2));
    assert!(game.apply(&chord).is_none());
}

#[test]
fn a_loss_shows_the_mines_and_can_be_taken_back() {
    let mut game = opened(&board(WALLED));
    game.apply(&flag(3, 1)).unwrap();
    game.apply(&flag(3, 4)).unwrap();
    let before = game.clone();
    let fatal = game.apply(&Move::Chord(at(2, 0))).unwrap();
    assert_eq!((game.status(), game.fatal_cell()), (Status::Lost, Some(at(3, 0))));
    let column = [0, 1, 2, 3, 4].map(|y| game.tile(at(3, y)));
    assert_eq!(column, [Tile::Exploded, Tile::WrongFlag, Tile::Mine, Tile::Covered, Tile::Flag]);
    assert!(game.apply(&Move::Dig(at(4, 4))).is_none());
    game.revert(fatal);
    assert_eq!((game.status(), &game), (Status::Playing, &before));
}

#[test]
fn a_win_needs_no_flags_and_plants_them() {
    let board = board(WALLED);
    let mut game = opened(&board);
    for cell in [at(4, 0), at(4, 1), at(4, 2), at(4, 3)] {
        game.apply(&Move::Mark(cell, Mark::Flag)).unwrap();
    }
    assert_eq!(game.mines_left(), -1);
    for cell in board.size().cells().filter(|&cell| !board.is_mine(cell)) {
        game.apply(&Move::Mark(cell, Mark::None));
        game.apply(&Move::Dig(cell));
    }
    assert_eq!((game.status(), game.mines_left(), game.solved_bbbv()), (Status::Won, 0, board.bbbv()));
    assert!(board.mines().all(|cell| game.tile(cell) == Tile::Flag));
}

#[test]
fn any_move_is_refused_cleanly_or_taken_back_exactly() {
    // One row and one column lie off the board.
    let cell = any_cell(Size::new(9, 7));
    let mark = select(&[Mark::None, Mark::Flag, Mark::Question]);
    let step = prop_oneof![
        cell.clone().prop_map(Move::Dig),
        cell.clone().prop_map(Move::Chord),
        (cell, mark).prop_map(|(cell, mark)| Move::Mark(cell, mark)),
    ];
    check(100, (any_board(spec(8, 6, 6), Mode::Classic), vec(step, 0..160)), |(board, steps)| {
        let mut game = Minesweeper::start(&board, &());
        let mut history = Vec::new();
        for step in steps {
            let before = game.clone();
            let undo = game.apply(&step);
            assert_eq!(undo.is_none(), game == before);
            history.extend(undo.map(|undo| (undo, before)));
        }
        for (undo, before) in history.into_iter().rev() {
            game.revert(undo);
            assert_eq!(game, before);
        }
    });
}
