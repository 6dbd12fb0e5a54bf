//! Hints, drills and reviews in colour.

use std::collections::{BTreeSet, HashSet};

use proptest::collection::vec;
use proptest::prelude::*;

use super::oracle::{self, choice};
use super::{deal, painting, steps};
use crate::control::Control;
use crate::games::coach::{Answer, Coached, Deduction, FaultKind, Sign, Technique};
use crate::games::nonogram::tests::drills::{drills, solve_by, taps};
use crate::games::nonogram::tests::steps::value;
use crate::games::nonogram::tests::{COLOUR_TECHNIQUES, RELAXED, imported, next_hint};
use crate::games::nonogram::{Difficulty, Ink, Line, Move, Nonogram, Phrase, Rules, Tool};
use crate::games::{Game, Status};
use crate::grid::{Cell, Size};
use crate::random::Random;
use crate::testing::{any_cell, any_painting, check};

/// Plays to a win by hints alone, checking each.
fn follow_hints(game: &mut Nonogram) -> Vec<Deduction<Nonogram>> {
    let mut hints = Vec::new();
    while let Some(hint) = next_hint(game).filter(|_| hints.len() < 3 * game.size().area()) {
        steps::check(game, &hint);
        for stroke in &hint.moves {
            assert!(game.apply(stroke).is_some(), "{hint:?}");
        }
        hints.push(hint);
    }
    assert_eq!(game.status(), Status::Won);
    hints
}

fn saying(hints: &[Deduction<Nonogram>], phrase: Phrase) -> usize {
    hints.iter().filter(|hint| hint.steps.iter().any(|step| step.saying.phrase == phrase)).count()
}

fn tap(cell: Cell, ink: Option<Ink>) -> Move {
    Move::tap(cell, if ink.is_some() { Tool::Fill } else { Tool::Cross }).with_ink(ink.unwrap_or_default())
}

#[test]
fn hints_alone_solve_dealt_puzzles_and_seldom_fall_back_on_every_way() {
    let (mut random, mut all) = (Random::from_seed(1), Vec::new());
    for index in 0..56 {
        let (size, grade) = (Size::new(8 + index % 5, 12 - index % 3), Difficulty::ALL[index % 4]);
        let puzzle = deal(size, grade, 2 + index % 7, &mut random);
        let mut game = Nonogram::start(&puzzle, &Rules { lives: Some(1), auto_cross: index % 3 == 0 });
        let hints = follow_hints(&mut game);
        assert!(hints.iter().all(|hint| hint.technique.is_some()));
        assert_eq!(saying(&hints, Phrase::Breaks) > 0, puzzle.difficulty() == Some(Difficulty::Expert));
        all.extend(hints);
    }
    let used: BTreeSet<_> = all.iter().filter_map(|hint| hint.technique).collect();
    // A full line of one colour is rare, and so is a join or a split.
    let mut usual = Nonogram::COURSE
        .iter()
        .filter(|technique| !matches!(technique, Technique::FullLine | Technique::JoinOrSplit));
    assert!(usual.all(|technique| used.contains(technique)), "{used:?}");
    assert!(saying(&all, Phrase::RulesOut) > 0 && saying(&all, Phrase::EveryWay) * 50 <= all.len());
}

#[test]
fn hints_rescue_any_board_from_any_marks() {
    let (size, mut all) = (Size::new(8, 7), Vec::new());
    let pictures = (20..60usize).prop_flat_map(|percent| any_painting(size, 3, percent));
    check(150, (pictures, vec((any_cell(size), 0..4usize), 0..6)), |(picture, taps)| {
        let mut game = Nonogram::start(&imported(&picture), &RELAXED);
        for (cell, index) in taps {
            game.apply(&tap(cell, Ink::all(3).nth(index)));
        }
        all.extend(follow_hints(&mut game));
    });
    assert!(
        [Phrase::Mistake, Phrase::DeadEnd, Phrase::Reveal].iter().all(|&phrase| saying(&all, phrase) > 0)
    );
}

#[test]
fn a_wrong_colour_is_pointed_out_and_erased_with_its_own_ink() {
    let mut game = Nonogram::start(&imported(&painting("abb/a.c")), &RELAXED);
    let wrong = tap(Cell::new(1, 0), Ink::from_letter('c'));
    game.apply(&wrong);
    let hint = next_hint(&game).unwrap();
    assert_eq!(hint.steps[1].cells(Sign::Broken), [wrong.from]);
    assert_eq!(hint.moves, [Move { tool: Tool::EraseFill, ..wrong }]);
}

#[test]
fn every_drill_is_a_true_nonogram_whose_easiest_step_is_its_technique() {
    for technique in COLOUR_TECHNIQUES {
        let (mut pictures, mut in_rows) = (HashSet::new(), HashSet::new());
        for drill in drills(technique, 24) {
            let game = drill.game_after(&[]);
            assert_eq!(oracle::count_solutions(drill.puzzle.clues()), 1);
            let hint = next_hint(&game).unwrap();
            assert_eq!((hint.technique, &hint.steps), (Some(technique), &drill.deduction.steps));
            assert!(drill.task.signs.is_empty() && !drill.setup.is_empty());
            steps::check(&game, &drill.deduction);
            solve_by(&drill, &drill.deduction.moves);
            solve_by(&drill, &taps(&drill.deduction.moves).into_iter().rev().collect::<Vec<_>>());
            pictures.insert(drill.puzzle.clues().clone());
            in_rows.insert(matches!(drill.task.saying.line().unwrap(), Line::Row(_)));
        }
        assert!(pictures.len() >= 22 && in_rows.len() == 2, "{technique:?}");
    }
}

#[test]
fn the_judge_refutes_wrong_colours_and_lets_no_guess_or_repainting_stand() {
    for drill in COLOUR_TECHNIQUES.into_iter().flat_map(|technique: Technique| drills(technique, 6)) {
        let (game, solution) = (drill.game_after(&[]), drill.puzzle.solution().unwrap());
        let inks = [None].into_iter().chain(Ink::all(solution.palette().len()).map(Some));
        for (cell, ink) in game.size().cells().flat_map(|cell| inks.clone().map(move |ink| (cell, ink))) {
            if game.preview(&tap(cell, ink)).is_empty() {
                continue;
            }
            let answer = Nonogram::judge(&drill, &[tap(cell, ink)]);
            if value(&game, cell).is_some() {
                assert!(matches!(answer, Answer::Aside(step) if step.saying.phrase == Phrase::KeepMarks));
                continue;
            }
            assert_eq!(matches!(answer, Answer::Wrong(_)), solution.ink(cell) != ink);
            let mut grid = steps::marks(&game);
            let step = match answer {
                Answer::Wrong(mut steps) => steps.remove(0),
                Answer::Aside(step) => step,
                Answer::GoOn | Answer::Solved => {
                    let [row, column] =
                        Line::through(cell).map(|line| grid.solve_line(line)[line.place(cell)]);
                    assert_eq!(row & column, choice(ink), "a guess was let stand");
                    continue;
                }
            };
            let ghosts = steps::ghosts(&step);
            ghosts.iter().for_each(|(&cell, &ink)| *grid.at(cell) = choice(ink));
            let placements = grid.placements(step.saying.line().unwrap()).len();
            match step.saying.phrase {
                Phrase::StrokeBreaks => assert_eq!((placements, ghosts[&cell]), (0, ink)),
                Phrase::CouldLie => assert!(placements == 1 && ghosts[&cell] != ink),
                other => assert_eq!(other, Phrase::Elsewhere),
            }
        }
    }
}

#[test]
fn a_review_lets_hints_be_and_finds_wrong_colours_and_guesses() {
    let fault = |game: &Nonogram, stroke| game.fault(&stroke, &[], &Control::default()).unwrap();
    let (mut random, mut guesses) = (Random::from_seed(2), 0);
    for index in 0..12 {
        let puzzle = deal(Size::new(11, 11), Difficulty::ALL[index % 4], 2 + index % 3, &mut random);
        let (mut game, solution) = (Nonogram::start(&puzzle, &RELAXED), puzzle.solution().unwrap());
        for cell in puzzle.size().cells().filter(|cell| cell.x == cell.y) {
            let wrong = Ink::all(2).find(|&ink| solution.ink(cell) != Some(ink));
            let mistake = fault(&game, tap(cell, wrong)).unwrap();
            assert_eq!(mistake.kind, FaultKind::Mistake);
            mistake.better.inspect(|better| steps::check(&game, better));
            if let Some(guess) = fault(&game, tap(cell, solution.ink(cell))) {
                assert!(
                    guess.kind == FaultKind::NeedlessGuess && puzzle.difficulty() > Some(Difficulty::Easy)
                );
                guesses += 1;
            }
        }
        while let Some(hint) = next_hint(&game) {
            for stroke in hint.moves {
                assert!(fault(&game, stroke).is_none(), "{stroke:?}");
                game.apply(&stroke);
            }
        }
    }
    assert!(guesses > 0);
}
