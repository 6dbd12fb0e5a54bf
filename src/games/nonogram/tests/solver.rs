//! Verdicts against brute force.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;

use super::{cancelled, noise, oracle, solved};
use crate::control::{Cancelled, Control};
use crate::games::nonogram::{Bitmap, Budget, Clues, Difficulty, Verdict, solve};
use crate::grid::Size;
use crate::random::Random;
use crate::testing::{any_bitmap, any_size, check};

fn verdict_of(solutions: usize) -> Verdict {
    [Verdict::None, Verdict::Unique, Verdict::Multiple][solutions.min(2)]
}

fn widen(lines: &[Vec<u8>]) -> Vec<Vec<usize>> {
    lines.iter().map(|runs| runs.iter().map(|&run| run.into()).collect()).collect()
}

/// The clues of every picture, with how many pictures have them.
fn census(size: Size) -> HashMap<Clues, usize> {
    let mut counts = HashMap::new();
    for bits in 0..1u32 << size.area() {
        let picture = Bitmap::from_fn(size, |cell| bits >> size.index(cell) & 1 == 1);
        *counts.entry(Clues::of(&picture)).or_default() += 1;
    }
    counts
}

#[test]
fn every_four_by_four_picture_gets_the_right_verdict() {
    for (clues, count) in census(Size::new(4, 4)) {
        assert_eq!(solved(&clues).verdict, verdict_of(count), "{clues:?}");
    }
}

#[test]
fn every_set_of_four_by_three_clues_gets_the_right_verdict() {
    let counts = census(Size::new(4, 3));
    let rows: HashSet<_> = counts.keys().map(|clues| widen(clues.rows())).collect();
    let columns: HashSet<_> = counts.keys().map(|clues| widen(clues.columns())).collect();
    for rows in &rows {
        for clues in columns.iter().filter_map(|columns| Clues::new(rows.clone(), columns.clone()).ok()) {
            let count = counts.get(&clues).copied().unwrap_or(0);
            assert_eq!(solved(&clues).verdict, verdict_of(count), "{clues:?}");
        }
    }
}

#[test]
fn random_clues_agree_with_plain_backtracking() {
    let mut seen = HashSet::new();
    let pictures = (any_size(5..=11), 25..55usize).prop_flat_map(|(size, percent)| any_bitmap(size, percent));
    let rows_and_columns = pictures.prop_flat_map(|picture| {
        let clues = Clues::of(&picture);
        let columns = Just(widen(clues.columns()));
        (Just(widen(clues.rows())), prop_oneof![columns.clone(), columns.prop_shuffle()])
    });
    check(600, rows_and_columns, |(rows, columns)| {
        let clues = Clues::new(rows, columns).unwrap();
        let answer = solved(&clues);
        assert_eq!(answer.verdict, verdict_of(oracle::count_solutions(&clues)), "{clues:?}");
        let needs_more_than_lines =
            answer.verdict == Verdict::Unique && oracle::sweeps_to_solve(&clues).is_none();
        assert_eq!(answer.difficulty == Some(Difficulty::Expert), needs_more_than_lines);
        assert_eq!(answer.other_solution.is_some(), answer.verdict == Verdict::Multiple);
        seen.insert((answer.verdict, needs_more_than_lines));
    });
    assert_eq!(seen.len(), 4);
}

#[test]
fn search_refutes_what_no_what_if_can() {
    // Each row's pair takes one odd and one even column, but the odd columns ask for more.
    let columns = [1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1].map(|cells| vec![1; cells]).to_vec();
    assert_eq!(solved(&Clues::new(vec![vec![2]; 8], columns).unwrap()).verdict, Verdict::None);
}

#[test]
fn lines_of_every_length_up_to_the_limit_are_solved() {
    let mut random = Random::from_seed(3);
    for length in 1..=120 {
        for (size, percent) in [(Size::new(length, 3), 60), (Size::new(2, length), 97)] {
            let clues = Clues::of(&noise(size, percent, &mut random));
            assert_eq!(solved(&clues).verdict, verdict_of(oracle::count_solutions(&clues)), "{clues:?}");
        }
    }
    let large = noise(Size::new(120, 120), 90, &mut random);
    assert!(solved(&Clues::of(&large)).solution.is_some());
}

#[test]
fn a_spent_budget_is_reported_and_a_search_can_be_cancelled() {
    let clues = Clues::of(&noise(Size::new(120, 120), 40, &mut Random::from_seed(4)));
    for steps in [0, 300_000] {
        let answer = solve(&clues, Budget(steps), &Control::default()).unwrap();
        assert_eq!((answer.verdict, answer.difficulty), (Verdict::Unknown, None));
    }
    assert_eq!(solve(&clues, Budget::DEFAULT, &cancelled()), Err(Cancelled));

    let control = Control::default();
    std::thread::scope(|scope| {
        let solver = scope.spawn(|| solve(&clues, Budget::DEFAULT, &control));
        while control.percent_done() == 0 && !solver.is_finished() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        control.cancel();
        assert_eq!(solver.join().unwrap(), Err(Cancelled));
    });
}
