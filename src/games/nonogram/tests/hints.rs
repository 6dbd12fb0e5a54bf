//! Hints are sound, give the simplest reason, and lead to the end.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{RELAXED, bitmap, cancelled, imported, next_hint, oracle, steps};
use crate::control::Control;
use crate::games::coach::{Coached, Sign, Technique};
use crate::games::nonogram::{
    Bitmap, Clues, Difficulty, Line, MAX_SIDE, Move, Nonogram, Phrase, Puzzle, Rules, Tool, Verdict, generate,
};
use crate::games::{Game, Status};
use crate::grid::{Cell, Size};
use crate::random::Random;
use crate::testing::{any_bitmap, any_cell, check};

/// Plays to a win by hints alone, checking each, and returns all that they said.
fn follow_hints(game: &mut Nonogram) -> Vec<Phrase> {
    let mut said = Vec::new();
    for _ in 0..3 * game.size().area() {
        let Some(hint) = next_hint(game) else { break };
        steps::check(game, &hint);
        let last = hint.steps.last().unwrap().saying.phrase;
        assert_eq!(
            hint.technique.is_none(),
            matches!(last, Phrase::Mistake | Phrase::DeadEnd | Phrase::Reveal)
        );
        if matches!(hint.technique, Some(Technique::EdgeLogic | Technique::WhatIf)) {
            let mut cells = game.size().cells().map(|cell| steps::value(game, cell)).collect();
            assert_eq!(oracle::sweep(game.puzzle().clues(), &mut cells), Some(0), "a line had more to give");
        }
        for stroke in &hint.moves {
            assert!(game.apply(stroke).is_some(), "{hint:?}");
        }
        said.extend(hint.steps.iter().map(|step| step.saying.phrase));
    }
    assert_eq!(game.status(), Status::Won);
    said
}

/// As it is stored when the solver's budget has run out.
fn unproved(clues: Clues) -> Puzzle {
    serde_json::from_value(serde_json::json!({ "verdict": "unknown", "clues": clues })).unwrap()
}

/// The hint for a lone row whose marks are drawn as `#`, `x` and `.`, and the row once it is followed.
/// Each column is a run of 1 in a tall grid, about which its own clue says nothing new.
fn in_one_row(runs: &[usize], marks: &str) -> (Technique, Phrase, String) {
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
            game.apply(&Move::between(top, bottom, Tool::Cross));
        }
    }
    let hint = next_hint(&game).unwrap();
    assert_eq!(hint.steps[0].saying.line(), Some(Line::Row(0)));
    steps::check(&game, &hint);
    let mut after: Vec<char> = marks.chars().collect();
    for (cell, filled) in steps::ghosts(hint.steps.last().unwrap()) {
        after[cell.x] = if filled { '#' } else { 'x' };
    }
    (hint.technique.unwrap(), hint.steps[1].saying.phrase, after.into_iter().collect())
}

#[test]
fn each_line_gets_its_simplest_reason() {
    use Technique::*;
    let cases: [(&[usize], _, _, _, _); 13] = [
        (&[], "....", FullLine, Phrase::ZeroClue, "xxxx"),
        (&[2, 1, 1], "......", FullLine, Phrase::ExactFit { length: 6 }, "##x#x#"),
        (&[2], ".##...", ClosingRun, Phrase::AllPlaced, "x##xxx"),
        (&[2, 1], "..##.....", ClosingRun, Phrase::Complete { run: 2 }, ".x##x...."),
        (&[3, 1], "x#.......", Anchored, Phrase::Anchored { run: 3 }, "x###....."),
        (&[5], "........", Overlap, Phrase::RunAtStart { run: 5 }, "...##..."),
        (&[3], "...x..x...", SmallGap, Phrase::SmallGap { gap: 2, run: 3 }, "...xxxx..."),
        (&[3], "....#....", OutOfReach, Phrase::AllAtStart, "xx..#..xx"),
        (&[5], "..#.#..", Overlap, Phrase::RunAtStart { run: 5 }, "..###.."),
        (&[4, 3], ".#.#........", JoinOrSplit, Phrase::Join { run: 4 }, ".###........"),
        (&[2, 2, 2], "....#.#......", JoinOrSplit, Phrase::Split { joined: 3, run: 2 }, "....#x#......"),
        (&[3, 3], "....x.#......", WhichRun, Phrase::MustBe { run: 3 }, "....x.##....."),
        (&[2, 3], "...x#.......", WhichRun, Phrase::CouldBe { run: 2 }, "...x##......"),
    ];
    for (runs, before, technique, phrase, after) in cases {
        assert_eq!(in_one_row(runs, before), (technique, phrase, after.to_string()));
    }
}

#[test]
fn every_step_holds_among_scattered_marks() {
    let mut random = Random::from_seed(2);
    for _ in 0..60 {
        let puzzle =
            generate(Size::new(13, 8), Difficulty::Expert, 1, &mut random, &Control::default()).unwrap();
        let mut game = Nonogram::start(&puzzle, &RELAXED);
        for cell in puzzle.size().cells().filter(|_| random.chance(1, 12)) {
            game.apply(&Move::tap(
                cell,
                if puzzle.solution().unwrap().get(cell) { Tool::Fill } else { Tool::Cross },
            ));
        }
        assert!(!follow_hints(&mut game).contains(&Phrase::Mistake));
    }
}

#[test]
fn the_largest_board_has_hints_which_can_be_cancelled() {
    let picture = Bitmap::from_fn(Size::new(MAX_SIDE, MAX_SIDE), |cell| cell.x >= cell.y);
    let mut game = Nonogram::start(&imported(&picture), &RELAXED);
    assert!(Nonogram::deduce(&game.coach_position(), &cancelled()).is_err());
    assert!(follow_hints(&mut game).contains(&Phrase::WholeLine { run: MAX_SIDE }));
}

#[test]
fn hints_alone_solve_generated_puzzles_without_losing_a_life() {
    let mut random = Random::from_seed(1);
    let small = (0..30).map(|index| Size::new(2 + index % 17, 2 + index * 7 % 19));
    for (index, size) in small.chain([Size::new(30, 30), Size::new(50, 50)]).enumerate() {
        for grade in Difficulty::ALL {
            let puzzle = generate(size, grade, 1, &mut random, &Control::default()).unwrap();
            let mut game = Nonogram::start(&puzzle, &Rules { lives: Some(1), auto_cross: index % 2 == 1 });
            let reasons = follow_hints(&mut game);
            assert!(!reasons.contains(&Phrase::Reveal) && !reasons.contains(&Phrase::Mistake));
            let used_what_if = reasons.contains(&Phrase::Breaks);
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
        assert_eq!((hint.steps[1].saying.phrase, hint.moves), (Phrase::Mistake, vec![Move::tap(cell, cure)]));
        assert_eq!(hint.steps[1].cells(Sign::Broken), [cell]);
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
    assert!([Phrase::Mistake, Phrase::DeadEnd, Phrase::Reveal].iter().all(|reason| reasons.contains(reason)));
}

#[test]
fn marks_that_fit_some_answer_are_not_called_wrong() {
    let puzzle = imported(&bitmap("#./.#"));
    assert_eq!(puzzle.verdict(), Verdict::Multiple);
    for x in 0..2 {
        let mut game = Nonogram::start(&puzzle, &RELAXED);
        game.apply(&Move::tap(Cell::new(x, 0), Tool::Fill));
        assert!(!follow_hints(&mut game).contains(&Phrase::DeadEnd));
    }
}

#[test]
fn a_puzzle_with_no_solution_has_no_hint() {
    let clues = Clues::new(vec![vec![2], vec![]], vec![vec![2], vec![]]).unwrap();
    assert!(next_hint(&Nonogram::start(&unproved(clues), &RELAXED)).is_none());
}
