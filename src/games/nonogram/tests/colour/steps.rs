//! Replays a colour deduction, and checks each step from the marks and the steps before it alone.

use std::collections::BTreeMap;

use super::oracle::{Grid, choice};
use crate::games::coach::{Deduction, Sign, Step, Technique};
use crate::games::nonogram::tests::steps::{is_true, value};
use crate::games::nonogram::{Ink, Line, Nonogram, Phrase, Saying, Tool};
use crate::grid::Cell;

pub fn marks(game: &Nonogram) -> Grid<'_> {
    let mut grid = Grid::blank(game.puzzle().clues());
    for cell in game.size().cells().filter(|&cell| value(game, cell).is_some()) {
        *grid.at(cell) = choice(game.ink(cell));
    }
    grid
}

pub fn ghosts(step: &Step<Saying>) -> BTreeMap<Cell, Option<Ink>> {
    let mut ghosts = BTreeMap::new();
    for &(cell, sign) in &step.signs {
        let ink = match sign {
            Sign::Ink(index) => Some(Ink::from_index(index.into())),
            Sign::Crossed => None,
            Sign::Filled => panic!("a ghost has no colour in {step:?}"),
            _ => continue,
        };
        assert_eq!(ghosts.insert(cell, ink), None, "a cell has two ghosts in {step:?}");
    }
    ghosts
}

pub fn check(game: &Nonogram, deduction: &Deduction<Nonogram>) {
    let (first, last) = (&deduction.steps[0], deduction.steps.last().unwrap());
    assert!(first.signs.is_empty());
    let Some(technique) = deduction.technique else { return };
    let marked = deduction
        .moves
        .iter()
        .flat_map(|made| made.cells().map(|cell| (cell, (made.tool == Tool::Fill).then_some(made.ink))));
    let marked: BTreeMap<_, _> = marked.collect();
    assert!(!marked.is_empty() && marked.keys().all(|&cell| value(game, cell).is_none()));
    assert_eq!(marked, ghosts(last));
    assert_eq!(marked.len(), last.saying.fills + last.saying.crosses);

    let (mut grid, mut unsupposed) = (marks(game), None);
    for step in &deduction.steps {
        let (line, ghosts) = (step.saying.line().unwrap(), ghosts(step));
        let allowed = |grid: &Grid, line: Line, cell| grid.solve_line(line)[line.place(cell)];
        match step.saying.phrase {
            Phrase::LookAtEdge | Phrase::LookForWhatIf | Phrase::OnlyChoice => {}
            phrase @ (Phrase::NotAcross | Phrase::RulesOut) => {
                for cell in step.cells(Sign::Broken) {
                    assert!(line.contains(cell));
                    let by = if phrase == Phrase::RulesOut { line } else { line.across(line.place(cell)) };
                    assert_eq!(allowed(&grid, by, cell) & choice(ghosts[&cell]), 0, "{deduction:?}");
                    *grid.at(cell) &= !choice(ghosts[&cell]);
                }
            }
            Phrase::Suppose { filled: false } | Phrase::SupposeColour => {
                let (&cell, &ink) = ghosts.first_key_value().unwrap();
                assert_eq!(ink.is_some(), step.saying.phrase == Phrase::SupposeColour);
                *unsupposed.insert(grid.clone()).at(cell) &= !choice(ink);
                *grid.at(cell) = choice(ink);
            }
            Phrase::Then => {
                for cell in step.cells(Sign::Shade) {
                    assert_eq!(allowed(&grid, line, cell), choice(ghosts[&cell]), "{deduction:?}");
                    *grid.at(cell) = choice(ghosts[&cell]);
                }
            }
            Phrase::Breaks => {
                assert!(grid.placements(line).is_empty(), "{deduction:?}");
                grid = unsupposed.take().unwrap();
            }
            _ => check_in_line(game, &grid, step),
        }
    }
    let line = last.saying.line().unwrap();
    let solved = grid.solve_line(line);
    let follows =
        |(&cell, &ink): (&Cell, &Option<Ink>)| line.contains(cell) && solved[line.place(cell)] == choice(ink);
    assert!(unsupposed.is_none() && marked.iter().all(follows), "{deduction:?}");
    if technique == Technique::ColourCrossing {
        let alone = marks(game).solve_line(line);
        assert!(marked.keys().any(|&cell| alone[line.place(cell)].count_ones() > 1), "one line was enough");
    }
}

/// Shapes are checked as they are in black and white, and the ghosts' inks against some placement.
fn check_in_line(game: &Nonogram, grid: &Grid, step: &Step<Saying>) {
    let line = step.saying.line().unwrap();
    let all = grid.placements(line);
    let is_drawn =
        |runs| ghosts(step).iter().all(|(&cell, &ink)| grid.ink_in(line, runs, line.place(cell)) == ink);
    assert!(all.iter().any(is_drawn), "{step:?}");
    let touch = |runs: &Vec<std::ops::Range<usize>>| runs.windows(2).any(|pair| pair[0].end == pair[1].start);
    let holds = match step.saying.phrase {
        Phrase::MayTouch => touch(&all[0]) || touch(&all[all.len() - 1]),
        Phrase::TouchingFit { length } => {
            let blank = Grid::blank(game.puzzle().clues()).placements(line);
            length == line.length(game.size()) && blank.len() == 1 && touch(&blank[0])
        }
        _ => {
            let plain =
                |&(cell, sign)| (cell, if matches!(sign, Sign::Ink(_)) { Sign::Filled } else { sign });
            let step = Step { saying: step.saying, signs: step.signs.iter().map(plain).collect() };
            is_true(&step, line, &line.cells(game.size()).map(|cell| value(game, cell)).collect(), &all)
        }
    };
    assert!(holds, "{step:?} in {all:?}");
}
