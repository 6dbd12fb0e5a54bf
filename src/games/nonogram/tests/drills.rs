//! Drills, their judging, and the first board.

use std::collections::HashSet;

use super::steps::{check, check_chain, ghosts, line_with, value};
use super::{COLOUR_TECHNIQUES, next_hint, oracle};
use crate::games::coach::{Answer, Coached, Drill, Sign, Technique};
use crate::games::nonogram::{Line, Move, Nonogram, Phrase, Rules, Tool};
use crate::games::{Game, Status};
use crate::grid::Cell;
use crate::random::Random;

pub fn drills(technique: Technique, count: usize) -> Vec<Drill<Nonogram>> {
    let mut random = Random::from_seed(7);
    (0..count).map(|_| Nonogram::drill(technique, &mut random)).collect()
}

fn black_and_white() -> impl Iterator<Item = Technique> {
    Nonogram::COURSE.iter().copied().filter(|technique| !COLOUR_TECHNIQUES.contains(technique))
}

pub fn taps(moves: &[Move]) -> Vec<Move> {
    moves
        .iter()
        .flat_map(|stroke| stroke.cells().map(|cell| Move { from: cell, to: cell, ..*stroke }))
        .collect()
}

/// Plays until the drill is solved, which no move before that may stand in the way of.
pub fn solve_by(drill: &Drill<Nonogram>, moves: &[Move]) -> Nonogram {
    for count in 1..=moves.len() {
        match Nonogram::judge(drill, &moves[..count]) {
            Answer::Solved => return drill.game_after(&moves[..count]),
            answer => assert!(matches!(answer, Answer::GoOn), "{answer:?}"),
        }
    }
    panic!("{moves:?} did not solve it");
}

#[test]
fn every_drill_is_a_true_nonogram_whose_easiest_step_is_its_technique() {
    for technique in black_and_white() {
        let (mut pictures, mut in_rows) = (HashSet::new(), HashSet::new());
        for drill in drills(technique, 16) {
            let game = drill.game_after(&[]);
            assert_eq!(oracle::count_solutions(drill.puzzle.clues()), 1);
            assert_eq!(drill.rules, Rules { lives: None, auto_cross: false });
            assert!(game.size().width.max(game.size().height) <= 10 && !drill.setup.is_empty());
            assert_eq!(drill.deduction.technique, Some(technique));
            let hint = next_hint(&game).unwrap();
            assert_eq!((&hint.steps, &hint.moves), (&drill.deduction.steps, &drill.deduction.moves));
            assert!(ghosts(&drill.task).is_empty() && drill.task.cells(Sign::Target).is_empty());
            check(&game, &drill.deduction);
            solve_by(&drill, &drill.deduction.moves);
            solve_by(&drill, &taps(&drill.deduction.moves).into_iter().rev().collect::<Vec<_>>());
            pictures.insert(drill.puzzle.clues().clone());
            in_rows.insert(matches!(hint.steps[0].saying.line(), Some(Line::Row(_))));
        }
        assert!(pictures.len() >= 14 && in_rows.len() == 2, "{technique:?}");
    }
}

#[test]
fn a_stroke_is_wrong_only_if_the_solution_says_so_and_is_then_refuted() {
    let mut seen = Vec::new();
    for drill in black_and_white().flat_map(|technique| drills(technique, 3)) {
        let (game, clues) = (drill.game_after(&[]), drill.puzzle.clues());
        let solve = |line, ghosts: &_| oracle::solve_line(clues.runs(line), &line_with(&game, line, ghosts));
        let open = game.size().cells().filter(|&cell| value(&game, cell).is_none());
        for (cell, tool) in open.flat_map(|cell| [(cell, Tool::Fill), (cell, Tool::Cross)]) {
            let filled = tool == Tool::Fill;
            let answer = Nonogram::judge(&drill, &[Move::tap(cell, tool)]);
            let is_wrong = drill.puzzle.solution().unwrap().get(cell) != filled;
            assert_eq!(matches!(answer, Answer::Wrong(_)), is_wrong);
            let steps = match answer {
                Answer::Wrong(steps) => steps,
                Answer::Aside(step) => vec![step],
                Answer::GoOn | Answer::Solved => {
                    let mut cells: oracle::Cells =
                        game.size().cells().map(|cell| value(&game, cell)).collect();
                    cells[game.size().index(cell)] = Some(!filled);
                    assert_eq!(oracle::sweep(clues, &mut cells), None, "a guess was let stand");
                    continue;
                }
            };
            let (phrase, line) = (steps[0].saying.phrase, steps[0].saying.line().unwrap());
            match phrase {
                Phrase::StrokeBreaks => assert_eq!(solve(line, &[(cell, filled)].into()), None),
                Phrase::Suppose { .. } => assert_eq!(check_chain(&game, &steps), (cell, filled)),
                Phrase::CouldLie => {
                    let layout = line_with(&game, line, &ghosts(&steps[0]));
                    assert_eq!(oracle::runs(layout.iter().map(|cell| cell.unwrap())), clues.runs(line));
                    assert_eq!(layout[line.place(cell)], Some(!filled));
                }
                _ => assert_eq!((phrase, is_wrong), (Phrase::Elsewhere, false)),
            }
            seen.push(phrase);
        }
    }
    let all = [Phrase::StrokeBreaks, Phrase::Suppose { filled: true }, Phrase::CouldLie, Phrase::Elsewhere];
    assert!(all.iter().all(|phrase| seen.contains(phrase)));
}

#[test]
fn a_drill_needs_all_its_cells_and_takes_strokes_whole() {
    for drill in drills(Technique::FullLine, 8) {
        let (game, taps) = (drill.game_after(&[]), taps(&drill.deduction.moves));
        assert_eq!(solve_by(&drill, &taps).marks(), drill.game_after(&taps).marks());
        let line = drill.task.saying.line().unwrap();
        let (from, to) = (line.cell(0), line.cell(line.length(game.size()) - 1));
        for tool in [Tool::Fill, Tool::Cross] {
            let answer = Nonogram::judge(&drill, &[Move::between(from, to, tool)]);
            let is_right = taps.iter().all(|tap| tap.tool == tool);
            assert!(if is_right {
                matches!(answer, Answer::Solved)
            } else {
                matches!(answer, Answer::Wrong(_))
            });
        }
        assert!(matches!(Nonogram::judge(&drill, &[Move::between(from, to, Tool::Pencil)]), Answer::GoOn));
        let given = drill.setup[0];
        let erase = Move { tool: given.tool.starting_on(game.mark(given.from)), ..given };
        assert!(matches!(Nonogram::judge(&drill, &[erase]), Answer::Aside(_)));
    }
}

#[test]
fn each_stage_of_the_first_board_begins_where_the_last_ends_however_it_was_done() {
    let stages = Nonogram::first_board();
    assert_eq!(oracle::count_solutions(stages[0].puzzle.clues()), 1);
    assert!(stages[0].setup.is_empty());
    for (index, stage) in stages.iter().enumerate() {
        let moves = &stage.deduction.moves;
        let backwards =
            moves.iter().rev().map(|made| Move { from: made.to, to: made.from, ..*made }).collect();
        for way in [moves.clone(), taps(moves), backwards] {
            let game = if way.is_empty() { stage.game_after(&[]) } else { solve_by(stage, &way) };
            match stages.get(index + 1) {
                Some(next) => assert_eq!(game.marks(), next.game_after(&[]).marks()),
                None => assert_eq!(game.status(), Status::Won),
            }
        }
    }
}

#[test]
fn the_first_board_sets_every_other_stroke_aside() {
    for stage in Nonogram::first_board() {
        let (game, wanted) = (stage.game_after(&[]), taps(&stage.deduction.moves));
        assert_eq!(stage.task.cells(Sign::Target), wanted.iter().map(|tap| tap.from).collect::<Vec<Cell>>());
        for (from, to) in game.size().cells().flat_map(|from| game.size().cells().map(move |to| (from, to))) {
            for tool in [Tool::Fill, Tool::Cross, Tool::Pencil, Tool::EraseFill, Tool::EraseCross] {
                let (stroke, is_wanted) =
                    (Move::between(from, to, tool), |&cell: &Cell| wanted.contains(&Move::tap(cell, tool)));
                let changed = game.preview(&stroke);
                if !changed.is_empty() {
                    let is_aside = matches!(Nonogram::judge(&stage, &[stroke]), Answer::Aside(_));
                    assert_eq!(is_aside, !changed.iter().all(is_wanted));
                }
            }
        }
    }
}
