//! Hints are sound, give the simplest reason, and lead to the end.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{bitmap, imported, oracle};
use crate::control::Control;
use crate::games::nonogram::{
    Clues, Difficulty, Hint, Line, Mark, Move, Nonogram, Puzzle, Reason, Rules, Tool, Verdict, generate, hint,
};
use crate::games::{Game, Status};
use crate::grid::{Cell, Size};
use crate::random::Random;
use crate::testing::{any_bitmap, any_cell, check};

const RELAXED: Rules = Rules { lives: None, auto_cross: false };

fn next_hint(game: &Nonogram) -> Option<Hint> {
    hint(game.puzzle().clues(), game.marks(), game.puzzle().solution(), &Control::default()).unwrap()
}

/// Checks that the hint's cells follow from what is on the board, in the way that it says.
fn check_follows(game: &Nonogram, hint: &Hint) {
    let (size, clues) = (game.size(), game.puzzle().clues());
    let value = |cell| match game.mark(cell) {
        Mark::Filled => Some(true),
        Mark::Crossed | Mark::Mistake => Some(false),
        Mark::Empty | Mark::Pencil => None,
    };
    match hint.reason {
        Reason::Mistake | Reason::DeadEnd | Reason::Reveal => {}
        Reason::WhatIf { cell, filled } => {
            let mut cells: oracle::Cells = size.cells().map(value).collect();
            assert_eq!(oracle::sweep(clues, &mut cells), Some(0), "a line had more to give");
            cells[size.index(cell)] = Some(filled);
            assert_eq!(oracle::sweep(clues, &mut cells), None);
        }
        _ => {
            let before: oracle::Cells = hint.line.cells(size).map(value).collect();
            let after = oracle::solve_line(clues.runs(hint.line), &before).unwrap();
            for &(cell, tool) in &hint.cells {
                let place = hint.line.cells(size).position(|other| other == cell).unwrap();
                assert_eq!((before[place], after[place]), (None, Some(tool == Tool::Fill)), "{hint:?}");
            }
        }
    }
}

/// Plays to a win by hints alone, and returns their reasons.
fn follow_hints(game: &mut Nonogram) -> Vec<Reason> {
    let mut reasons = Vec::new();
    while let Some(hint) = next_hint(game) {
        check_follows(game, &hint);
        assert!(!hint.cells.is_empty() && reasons.len() < 3 * game.size().area());
        for stroke in hint.moves() {
            assert!(game.apply(&stroke).is_some(), "{hint:?}");
        }
        reasons.push(hint.reason);
    }
    assert_eq!(game.status(), Status::Won);
    reasons
}

/// As it is stored when the solver's budget has run out.
fn unproved(clues: Clues) -> Puzzle {
    serde_json::from_value(serde_json::json!({ "verdict": "unknown", "clues": clues })).unwrap()
}

/// The hint for a lone row whose marks are drawn as `#`, `x` and `.`, and the row once it is followed.
/// Each column is a run of 1 in a tall grid, about which its own clue says nothing new.
fn in_one_row(runs: &[usize], marks: &str) -> (Reason, String) {
    let (width, total) = (marks.len(), runs.iter().sum::<usize>());
    let mut rows = vec![runs.to_vec()];
    rows.resize(1 + width - total, vec![1]);
    let clues = Clues::new(rows, vec![vec![1]; width]).unwrap();
    let mut game = Nonogram::start(&unproved(clues), &RELAXED);
    for (x, symbol) in marks.chars().enumerate() {
        let (top, bottom) = (Cell::new(x, 0), Cell::new(x, width - total));
        if symbol != '.' {
            game.apply(&Move::tap(top, if symbol == '#' { Tool::Fill } else { Tool::Cross }));
        }
        if symbol == '#' {
            game.apply(&Move { from: top, to: bottom, tool: Tool::Cross });
        }
    }
    let hint = next_hint(&game).unwrap();
    assert_eq!(hint.line, Line::Row(0));
    let mut after: Vec<char> = marks.chars().collect();
    for (cell, tool) in hint.cells {
        after[cell.x] = if tool == Tool::Fill { '#' } else { 'x' };
    }
    (hint.reason, after.into_iter().collect())
}

#[test]
fn each_line_gets_its_simplest_reason() {
    let cases: [(&[usize], _, _, _); 8] = [
        (&[], "....", Reason::EmptyLine, "xxxx"),
        (&[2, 1, 1], "......", Reason::FullLine, "##x#x#"),
        (&[2], ".##...", Reason::AllRunsPlaced, "x##xxx"),
        (&[2, 1], "..##.....", Reason::RunComplete { run: 2 }, ".x##x...."),
        (&[5], "........", Reason::Overlap { run: 5, room: 8 }, "...##..."),
        (&[3], "...x..x...", Reason::GapTooSmall { gap: 2, run: 3 }, "...xxxx..."),
        (&[3], "....#....", Reason::OutOfReach, "xx..#..xx"),
        (&[3, 3], "....x.#......", Reason::LineLogic, "....x.##....."),
    ];
    for (runs, before, reason, after) in cases {
        assert_eq!(in_one_row(runs, before), (reason, after.to_string()));
    }
}

#[test]
fn hints_alone_solve_generated_puzzles_without_losing_a_life() {
    let mut random = Random::from_seed(1);
    let small = (0..30).map(|index| Size::new(2 + index % 17, 2 + index * 7 % 19));
    for (index, size) in small.chain([Size::new(30, 30), Size::new(50, 50)]).enumerate() {
        for grade in Difficulty::ALL {
            let puzzle = generate(size, grade, &mut random, &Control::default()).unwrap();
            let mut game = Nonogram::start(&puzzle, &Rules { lives: Some(1), auto_cross: index % 2 == 1 });
            let reasons = follow_hints(&mut game);
            assert!(!reasons.contains(&Reason::Reveal) && !reasons.contains(&Reason::Mistake));
            let used_what_if = reasons.iter().any(|reason| matches!(reason, Reason::WhatIf { .. }));
            assert_eq!(used_what_if, puzzle.difficulty() == Some(Difficulty::Expert));
        }
    }
}

#[test]
fn a_mistake_is_pointed_out_first() {
    for (cell, tool, cure) in
        [(Cell::new(1, 1), Tool::Fill, Tool::EraseFill), (Cell::new(2, 0), Tool::Cross, Tool::EraseCross)]
    {
        let mut game = Nonogram::start(&imported(&bitmap("###/#../...")), &RELAXED);
        game.apply(&Move::tap(Cell::new(0, 2), Tool::Pencil));
        game.apply(&Move::tap(cell, tool));
        let hint = next_hint(&game).unwrap();
        assert_eq!((hint.reason, hint.cells), (Reason::Mistake, vec![(cell, cure)]));
    }
}

#[test]
fn hints_rescue_any_board_from_any_marks() {
    let mut reasons = Vec::new();
    let size = Size::new(8, 7);
    let pictures = (30..57usize).prop_flat_map(|percent| any_bitmap(size, percent));
    let taps = vec((any_cell(size), select(&[Tool::Fill, Tool::Cross, Tool::Pencil])), 0..7);
    check(80, (pictures, any::<bool>(), taps), |(picture, auto_cross, taps)| {
        let mut game = Nonogram::start(&imported(&picture), &Rules { lives: None, auto_cross });
        for (cell, tool) in taps {
            game.apply(&Move::tap(cell, tool));
        }
        reasons.extend(follow_hints(&mut game));
    });
    assert!([Reason::Mistake, Reason::DeadEnd, Reason::Reveal].iter().all(|reason| reasons.contains(reason)));
}

#[test]
fn marks_that_fit_some_answer_are_not_called_wrong() {
    let puzzle = imported(&bitmap("#./.#"));
    assert_eq!(puzzle.verdict(), Verdict::Multiple);
    for x in 0..2 {
        let mut game = Nonogram::start(&puzzle, &RELAXED);
        game.apply(&Move::tap(Cell::new(x, 0), Tool::Fill));
        assert!(!follow_hints(&mut game).contains(&Reason::DeadEnd));
    }
}

#[test]
fn a_puzzle_with_no_solution_has_no_hint() {
    let clues = Clues::new(vec![vec![2], vec![]], vec![vec![2], vec![]]).unwrap();
    assert_eq!(next_hint(&Nonogram::start(&unproved(clues), &RELAXED)), None);
}
