//! A review finds mistakes and guesses, and lets sound play be.

use super::steps::check;
use super::{RELAXED, bitmap, cancelled, imported, next_hint, oracle};
use crate::control::Control;
use crate::games::Game;
use crate::games::coach::{Coached, Fault, FaultKind, Sign};
use crate::games::nonogram::{Difficulty, Line, Move, Nonogram, Tool, generate};
use crate::grid::{Cell, Size};
use crate::random::Random;

fn dealt(grade: Difficulty, seed: u64) -> Nonogram {
    let puzzle = generate(Size::new(12, 12), grade, 1, &mut Random::from_seed(seed), &Control::default());
    Nonogram::start(&puzzle.unwrap(), &RELAXED)
}

fn fault(game: &Nonogram, stroke: Move) -> Option<Fault<Nonogram>> {
    game.fault(&stroke, &[], &Control::default()).unwrap()
}

#[test]
fn play_by_logic_has_no_fault_even_without_crosses() {
    for (seed, grade) in (0..8).zip(Difficulty::ALL.into_iter().cycle()) {
        let (mut game, mut uncrossed) = (dealt(grade, seed), dealt(grade, seed));
        while let Some(hint) = next_hint(&game) {
            for stroke in hint.moves {
                assert!(fault(&game, stroke).is_none(), "{stroke:?}");
                game.apply(&stroke);
                if stroke.tool == Tool::Fill && grade <= Difficulty::Medium {
                    assert!(fault(&uncrossed, stroke).is_none(), "{stroke:?}");
                    uncrossed.apply(&stroke);
                }
            }
        }
    }
}

#[test]
fn a_right_cell_is_a_guess_if_three_rounds_of_line_logic_do_not_give_it() {
    let game = dealt(Difficulty::Hard, 1);
    let (size, clues, solution) = (game.size(), game.puzzle().clues(), game.puzzle().solution().unwrap());
    let mut ahead = vec![None; size.area()];
    for line in (0..3).flat_map(|_| Line::all(size)) {
        let before: oracle::Cells = line.cells(size).map(|cell| ahead[size.index(cell)]).collect();
        let after = oracle::solve_line(clues.runs(line), &before).unwrap();
        line.cells(size).zip(after).for_each(|(cell, value)| ahead[size.index(cell)] = value);
    }
    assert!(ahead.contains(&None));
    for cell in size.cells() {
        let found = fault(&game, Move::tap(cell, if solution.get(cell) { Tool::Fill } else { Tool::Cross }));
        assert_eq!(found.is_some(), ahead[size.index(cell)].is_none());
        if let Some(found) = found {
            assert_eq!(found.kind, FaultKind::NeedlessGuess);
            check(&game, &found.better.unwrap());
        }
    }
}

#[test]
fn a_mistake_is_set_beside_what_its_line_said() {
    let mut game = Nonogram::start(&imported(&bitmap("####./#..../#...#")), &RELAXED);
    // An earlier mistake must not spoil the advice.
    game.apply(&Move::tap(Cell::new(4, 0), Tool::Fill));
    for (cell, tool) in [(Cell::new(2, 0), Tool::Cross), (Cell::new(0, 1), Tool::Cross)] {
        let found = fault(&game, Move::tap(cell, tool)).unwrap();
        assert_eq!(found.kind, FaultKind::Mistake);
        assert!(found.better.unwrap().steps.last().unwrap().cells(Sign::Filled).contains(&cell));
    }
    let across = Move::between(Cell::new(0, 1), Cell::new(2, 1), Tool::Fill);
    assert_eq!(fault(&game, across).unwrap().kind, FaultKind::Mistake);
    assert!(fault(&game, Move { tool: Tool::Pencil, ..across }).is_none());
    assert!(game.fault(&across, &[], &cancelled()).is_err());
}

#[test]
fn among_several_answers_a_choice_is_no_fault_but_breaking_a_clue_is() {
    let mut game = Nonogram::start(&imported(&bitmap("#./.#")), &RELAXED);
    let [left, right] = [0, 1].map(|x| Move::tap(Cell::new(x, 0), Tool::Fill));
    assert!(fault(&game, left).is_none() && fault(&game, right).is_none());
    game.apply(&right);
    assert_eq!(fault(&game, left).unwrap().kind, FaultKind::Mistake);
}
