//! Strokes, lives, crosses and undo in colour.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{oracle, painting};
use crate::games::nonogram::tests::{RELAXED, bitmap, imported};
use crate::games::nonogram::{Ink, Line, Mark, Move, Nonogram, Rules, Tool};
use crate::games::{Game, Status};
use crate::grid::{Cell, Size};
use crate::testing::{any_cell, any_painting, check};

const FLAG: &str = "aab.c/aabbc/ccccc";

fn start(lives: Option<u32>, auto_cross: bool) -> Nonogram {
    Nonogram::start(&imported(&painting(FLAG)), &Rules { lives, auto_cross })
}

/// Along the top row.
fn stroke(from: usize, to: usize, tool: Tool, letter: char) -> Move {
    Move::between(Cell::new(from, 0), Cell::new(to, 0), tool).with_ink(Ink::from_letter(letter).unwrap())
}

fn top_row(game: &Nonogram) -> String {
    let symbol = |cell| match game.mark(cell) {
        Mark::Crossed => 'x',
        Mark::Mistake => '!',
        _ => game.ink(cell).map_or('.', Ink::letter),
    };
    Line::Row(0).cells(game.size()).map(symbol).collect()
}

#[test]
fn without_lives_a_fill_repaints_and_the_eraser_takes_only_its_ink() {
    let mut game = start(None, false);
    game.apply(&stroke(0, 2, Tool::Fill, 'a')).unwrap();
    assert!(game.apply(&stroke(0, 2, Tool::Fill, 'a')).is_none());
    let undo = game.apply(&stroke(2, 3, Tool::Fill, 'b')).unwrap();
    assert_eq!(top_row(&game), "aabb.");
    let tool = |letter| game.tool_starting_on(Cell::new(2, 0), Tool::Fill, Ink::from_letter(letter).unwrap());
    assert_eq!([tool('a'), tool('b')], [Tool::Fill, Tool::EraseFill]);
    let mut erased = game.clone();
    erased.apply(&stroke(0, 4, Tool::EraseFill, 'a')).unwrap();
    assert_eq!(top_row(&erased), "..bb.");
    game.revert(undo);
    assert_eq!(top_row(&game), "aaa..");
}

#[test]
fn a_wrong_colour_costs_a_life_and_only_an_empty_cell_gets_the_red_cross() {
    let mut game = start(Some(3), false);
    let undo = game.apply(&stroke(0, 4, Tool::Fill, 'a')).unwrap();
    assert_eq!((top_row(&game).as_str(), game.lives_left()), ("aa...", Some(2)));
    game.revert(undo);
    game.apply(&stroke(0, 4, Tool::Fill, 'a')).unwrap();
    assert_eq!((top_row(&game).as_str(), game.lives_left()), ("aa...", Some(2)), "a redo is free");
    game.apply(&stroke(0, 4, Tool::Fill, 'b')).unwrap();
    assert_eq!((top_row(&game).as_str(), game.lives_left()), ("aab!.", Some(1)));
    assert!(game.apply(&stroke(0, 2, Tool::Fill, 'c')).is_none());
}

#[test]
fn a_line_is_done_and_crossed_only_in_the_right_colours() {
    let mut game = start(None, true);
    for (from, to, letter) in [(0, 1, 'a'), (2, 2, 'c'), (4, 4, 'c')] {
        game.apply(&stroke(from, to, Tool::Fill, letter));
    }
    assert!(top_row(&game) == "aac.c" && !game.line_done(Line::Row(0)));
    game.apply(&stroke(2, 2, Tool::Fill, 'b'));
    assert!(top_row(&game) == "aabxc" && game.line_done(Line::Row(0)));
    game.apply(&stroke(0, 1, Tool::EraseFill, 'a'));
    assert_eq!(game.runs_done(Line::Row(0)).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn an_ink_that_the_palette_lacks_does_nothing() {
    assert!(start(Some(3), false).apply(&stroke(0, 1, Tool::Fill, 'd')).is_none());
    assert!(
        Nonogram::start(&imported(&bitmap("##")), &RELAXED).apply(&stroke(0, 1, Tool::Fill, 'b')).is_none()
    );
}

#[test]
fn any_play_keeps_lines_and_dimming_true_and_can_be_undone() {
    let size = Size::new(5, 3);
    let tool = select(&[Tool::Fill, Tool::Fill, Tool::Fill, Tool::Cross, Tool::Pencil, Tool::EraseFill]);
    let strokes = vec((any_cell(size), 0..3usize, tool, 0..2usize), 0..30);
    check(200, (any_painting(size, 2, 60), any::<bool>(), strokes), |(picture, auto_cross, strokes)| {
        let mut game = Nonogram::start(&imported(&picture), &Rules { lives: None, auto_cross });
        let state =
            |game: &Nonogram| size.cells().map(|cell| (game.mark(cell), game.ink(cell))).collect::<Vec<_>>();
        let mut history = Vec::new();
        for (from, y, tool, ink) in strokes {
            let (before, made) = (state(&game), Move::between(from, Cell::new(from.x, y), tool));
            history.extend(game.apply(&made.with_ink(Ink::from_index(ink))).map(|undo| (before, undo)));
            for line in Line::all(size) {
                let runs = oracle::runs(game.puzzle().clues(), line);
                assert_eq!(
                    game.line_done(line),
                    oracle::runs_in(line.cells(size).map(|cell| game.ink(cell))) == runs
                );
                let all = super::steps::marks(&game).placements(line);
                let is_done = |index: usize| {
                    all.first().is_some_and(|first| {
                        all.iter().all(|other| other[index] == first[index])
                            && first[index].clone().all(|place| game.ink(line.cell(place)).is_some())
                    })
                };
                assert!(game.runs_done(line).eq((0..runs.len()).map(is_done)));
            }
            assert_eq!(game.status() == Status::Won, Line::all(size).all(|line| game.line_done(line)));
        }
        for (before, undo) in history.into_iter().rev() {
            game.revert(undo);
            assert_eq!(state(&game), before);
        }
    });
}
