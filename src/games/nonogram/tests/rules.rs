//! Strokes, lives, crosses and undo.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{bitmap, imported, oracle};
use crate::games::nonogram::{Line, Mark, Move, Nonogram, Rules, Tool};
use crate::games::{Game, Status};
use crate::grid::{Cell, Size};
use crate::testing::{any_bitmap, any_cell, check};

const ARCH: &str = "##.#.#/######/#....#";

fn start(picture: &str, lives: Option<u32>, auto_cross: bool) -> Nonogram {
    Nonogram::start(&imported(&bitmap(picture)), &Rules { lives, auto_cross })
}

fn along(y: usize, from: usize, to: usize, tool: Tool) -> Move {
    Move::between(Cell::new(from, y), Cell::new(to, y), tool)
}

fn row(game: &Nonogram, y: usize) -> String {
    let symbol = |cell| match game.mark(cell) {
        Mark::Empty => '.',
        Mark::Filled => '#',
        Mark::Crossed => 'x',
        Mark::Pencil => '?',
        Mark::Mistake => '!',
    };
    Line::Row(y).cells(game.size()).map(symbol).collect()
}

#[test]
fn a_stroke_stops_at_its_first_wrong_cell_and_costs_one_life() {
    let mut game = start(ARCH, Some(3), false);
    game.apply(&along(0, 5, 0, Tool::Fill)).unwrap();
    assert_eq!((row(&game, 0).as_str(), game.lives_left()), ("....!#", Some(2)));
    assert!(game.apply(&along(0, 4, 4, Tool::Fill)).is_none());
    assert!(game.apply(&along(0, 4, 4, Tool::EraseCross)).is_none());
    game.apply(&along(0, 5, 3, Tool::Fill)).unwrap();
    assert_eq!((row(&game, 0).as_str(), game.lives_left()), ("...#!#", Some(2)));
}

#[test]
fn undo_refunds_nothing_and_redo_charges_nothing() {
    let mut game = start(ARCH, Some(3), false);
    let stroke = along(0, 0, 5, Tool::Fill);
    for _ in 0..3 {
        let undo = game.apply(&stroke).unwrap();
        assert_eq!(row(&game, 0), "##!...");
        game.revert(undo);
        assert_eq!((row(&game, 0).as_str(), game.lives_left()), ("..!...", Some(2)));
    }
}

#[test]
fn undoing_an_earlier_mark_leaves_the_red_cross() {
    let mut game = start(ARCH, Some(3), false);
    let undos = [Tool::Pencil, Tool::Fill].map(|tool| game.apply(&along(0, 2, 2, tool)).unwrap());
    undos.into_iter().rev().for_each(|undo| game.revert(undo));
    assert_eq!(row(&game, 0), "..!...");
}

#[test]
fn the_last_life_ends_the_game() {
    let mut game = start(ARCH, Some(1), false);
    let undo = game.apply(&along(2, 1, 4, Tool::Fill)).unwrap();
    assert!(game.apply(&along(1, 0, 0, Tool::Fill)).is_none());
    game.revert(undo);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_stroke_that_wins_goes_no_further() {
    let mut game = start("##.", Some(1), false);
    game.apply(&along(0, 0, 2, Tool::Fill)).unwrap();
    assert_eq!((game.status(), game.lives_left(), game.percent_filled()), (Status::Won, Some(1), 100));
}

#[test]
fn crosses_are_free_and_protect_their_cell() {
    let mut game = start(ARCH, Some(3), false);
    game.apply(&along(0, 1, 4, Tool::Cross)).unwrap();
    game.apply(&along(0, 0, 5, Tool::Fill)).unwrap();
    assert_eq!((row(&game, 0).as_str(), game.lives_left()), ("#xxxx#", Some(3)));
    game.apply(&along(0, 2, 0, Tool::Cross.starting_on(Mark::Crossed))).unwrap();
    game.apply(&along(0, 0, 5, Tool::Pencil)).unwrap();
    assert_eq!(row(&game, 0), "#??xx#");
}

#[test]
fn a_preview_does_not_betray_mistakes() {
    let mut game = start(ARCH, Some(3), false);
    game.apply(&along(0, 1, 1, Tool::Cross)).unwrap();
    assert_eq!(game.preview(&along(0, 4, 0, Tool::Fill)), [4, 3, 2, 0].map(|x| Cell::new(x, 0)));
}

#[test]
fn crooked_and_outside_strokes_do_nothing() {
    let mut game = start(ARCH, None, false);
    for to in [Cell::new(1, 1), Cell::new(6, 0), Cell::new(0, usize::MAX)] {
        assert!(game.apply(&Move::between(Cell::new(0, 0), to, Tool::Fill)).is_none());
    }
}

#[test]
fn a_relaxed_game_is_won_only_by_an_exact_match() {
    let mut game = start("##/#.", None, false);
    game.apply(&along(1, 0, 1, Tool::Fill)).unwrap();
    assert_eq!(game.percent_filled(), 66);
    game.apply(&along(0, 0, 1, Tool::Fill)).unwrap();
    assert_eq!((game.status(), game.percent_filled()), (Status::Playing, 99));
    game.apply(&along(1, 1, 1, Tool::EraseFill)).unwrap();
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn an_ambiguous_puzzle_has_no_lives_and_accepts_either_answer() {
    for first in 0..2 {
        let mut game = start("#./.#", Some(3), false);
        game.apply(&along(0, first, first, Tool::Fill)).unwrap();
        game.apply(&along(1, 1 - first, 1 - first, Tool::Fill)).unwrap();
        assert_eq!((game.status(), game.lives_left()), (Status::Won, None));
    }
}

#[test]
fn automatic_crosses_belong_to_their_move() {
    let mut game = start("##./.../###", Some(3), true);
    assert_eq!(row(&game, 1), "xxx");
    let undo = game.apply(&along(0, 0, 1, Tool::Fill)).unwrap();
    assert_eq!(row(&game, 0), "##x");
    game.revert(undo);
    assert_eq!([row(&game, 0), row(&game, 1)], ["...", "xxx"]);
}

#[test]
fn clues_dim_by_the_marks_and_not_by_the_solution() {
    let done = |game: &Nonogram, y| game.runs_done(Line::Row(y)).collect::<Vec<_>>();
    let mut game = start("#.#.##..../##########", None, false);
    // Right, but it could be either 1, or half of the 2.
    game.apply(&along(0, 2, 2, Tool::Fill)).unwrap();
    assert_eq!(done(&game, 0), [false, false, false]);
    // Wrong, but it can only be the 2.
    game.apply(&along(0, 8, 9, Tool::Fill)).unwrap();
    assert_eq!(done(&game, 0), [false, false, true]);
    game.apply(&along(0, 0, 1, Tool::Cross)).unwrap();
    assert_eq!(done(&game, 0), [true, false, true]);
    game.apply(&along(0, 7, 7, Tool::Fill)).unwrap();
    assert_eq!(done(&game, 0), [false, false, false]);
    assert_eq!(done(&game, 1), [false]);
}

#[test]
fn random_play_agrees_with_the_clues_and_undoes_exactly() {
    let (size, mut wins) = (Size::new(3, 2), 0);
    let tool =
        select(&[Tool::Fill, Tool::Fill, Tool::Cross, Tool::Pencil, Tool::EraseFill, Tool::EraseCross]);
    let stroke =
        (any_cell(size), any_cell(size), tool).prop_map(|(from, to, tool)| Move::between(from, to, tool));
    check(
        200,
        (any_bitmap(size, 60), any::<bool>(), vec(stroke, 0..120)),
        |(picture, auto_cross, strokes)| {
            let puzzle = imported(&picture);
            let mut game = Nonogram::start(&puzzle, &Rules { lives: None, auto_cross });
            let mut history = Vec::new();
            for stroke in strokes {
                let before = game.marks().to_vec();
                match game.apply(&stroke) {
                    Some(undo) => history.push((undo, before)),
                    None => assert_eq!(game.marks(), before),
                }
                let filled =
                    |line: Line| oracle::runs(line.cells(size).map(|cell| game.mark(cell) == Mark::Filled));
                let matches = Line::all(size).all(|line| filled(line) == puzzle.clues().runs(line));
                assert_eq!(game.status() == Status::Won, matches);
            }
            wins += usize::from(game.status() == Status::Won);
            for (undo, before) in history.into_iter().rev() {
                game.revert(undo);
                assert_eq!(game.marks(), before);
            }
        },
    );
    assert!(wins > 10);
}
