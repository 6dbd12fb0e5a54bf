//! Inspecting and mending drawings, in black and white and in colour.

use std::collections::HashSet;

use proptest::prelude::*;

use super::colour::oracle::{Grid, count_solutions, sweeps_to_solve};
use super::{bitmap, cancelled, noise};
use crate::control::{Cancelled, Control};
use crate::games::nonogram::{Bitmap, Clues, Difficulty, Inspection, MAX_SIDE, Verdict, inspect, mend};
use crate::grid::{Cell, Size};
use crate::random::Random;
use crate::testing::{any_painting, any_size, check};

fn inspected(picture: &Bitmap) -> Inspection {
    inspect(picture, &Control::default()).unwrap()
}

fn mended(picture: &Bitmap, costs: Option<&[u8]>) -> Bitmap {
    mend(picture, costs, &Control::default()).unwrap().unwrap()
}

fn changes(one: &Bitmap, other: &Bitmap) -> Vec<Cell> {
    one.size().cells().filter(|&cell| one.ink(cell) != other.ink(cell)).collect()
}

fn drawings() -> impl Strategy<Value = Bitmap> {
    (any_size(1..=10), 0..=3usize, 10..55usize)
        .prop_flat_map(|(size, colours, percent)| any_painting(size, colours, percent))
}

#[test]
fn an_inspection_agrees_with_plain_backtracking() {
    let mut seen = HashSet::new();
    check(500, drawings(), |picture| {
        let (clues, Inspection { verdict, difficulty, unreached }) =
            (Clues::of(&picture), inspected(&picture));
        let is_unique = count_solutions(&clues) == 1;
        assert_eq!(verdict, if is_unique { Verdict::Unique } else { Verdict::Multiple });
        assert_eq!(difficulty.is_some(), is_unique);
        assert_eq!(
            difficulty.is_some_and(|grade| grade < Difficulty::Expert),
            sweeps_to_solve(&clues).is_some()
        );
        let mut grid = Grid::blank(&clues);
        grid.sweep();
        let beyond_lines = grid.unknown();
        assert!(
            unreached.iter().all(|cell| beyond_lines.contains(cell)) && (is_unique || unreached.len() >= 4)
        );
        seen.insert((verdict, difficulty == Some(Difficulty::Expert)));
    });
    assert_eq!(seen.len(), 3);
}

#[test]
fn the_unreached_cells_are_those_in_doubt() {
    let unreached = inspected(&bitmap("#..#/.#.#/##.#/####")).unreached;
    assert!(unreached.is_empty(), "the columns' clues tell the two apart");
    let unreached = inspected(&bitmap("#..#/.#.#/...#/...#")).unreached;
    assert_eq!(unreached, [(0, 0), (1, 0), (0, 1), (1, 1)].map(Cell::from));
}

#[test]
fn a_mend_is_fair_and_needs_each_of_its_changes() {
    check(300, drawings(), |picture| {
        let (fair, size) = (mended(&picture, None), picture.size());
        assert_eq!((fair.palette(), count_solutions(&Clues::of(&fair))), (picture.palette(), 1));
        assert_eq!(inspected(&fair).unreached, []);
        assert_eq!(fair == picture, inspected(&picture).unreached.is_empty());
        for spared in changes(&picture, &fair) {
            let ink = |cell| if cell == spared { picture.ink(cell) } else { fair.ink(cell) };
            assert_ne!(inspected(&Bitmap::from_inks(size, picture.palette().to_vec(), ink)).unreached, []);
        }
    });
}

#[test]
fn a_mend_changes_the_cheapest_cell_that_will_do() {
    let picture = bitmap("#./.#");
    for cheap in picture.size().cells() {
        let costs: Vec<u8> = picture.size().cells().map(|cell| if cell == cheap { 0 } else { 200 }).collect();
        assert_eq!(changes(&picture, &mended(&picture, Some(&costs))), [cheap]);
    }
}

#[test]
fn the_widest_drawing_is_inspected_and_mended_and_both_can_be_cancelled() {
    let picture = noise(Size::new(MAX_SIDE, 4), 30, &mut Random::from_seed(1));
    assert_eq!(inspected(&picture).verdict, Verdict::Multiple);
    assert_eq!(inspected(&mended(&picture, None)).verdict, Verdict::Unique);
    assert_eq!(
        (inspect(&picture, &cancelled()), mend(&picture, None, &cancelled())),
        (Err(Cancelled), Err(Cancelled))
    );
}
