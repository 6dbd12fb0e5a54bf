//! Colour deals are fair, use every colour, and have the grade that they claim.

use std::collections::HashSet;

use super::{deal, oracle};
use crate::control::Control;
use crate::games::nonogram::{
    Budget, Colour, Difficulty, GenerateError, MOST_DEALT_COLOURS, PALETTES, Verdict, generate, solve,
};
use crate::grid::Size;
use crate::random::Random;

#[test]
fn every_size_and_number_of_colours_gets_a_unique_puzzle_with_a_true_grade() {
    let mut random = Random::from_seed(1);
    let sizes = [(2, 2), (2, 3), (3, 3), (5, 5), (2, 50), (10, 10), (15, 12), (10, 50), (30, 30), (50, 50)];
    for (index, (width, height)) in sizes.into_iter().enumerate() {
        for colours in 2..=MOST_DEALT_COLOURS {
            let (size, wanted) = (Size::new(width, height), Difficulty::ALL[(index + colours) % 4]);
            let puzzle = deal(size, wanted, colours, &mut random);
            let answer = solve(puzzle.clues(), Budget::DEFAULT, &Control::default()).unwrap();
            assert_eq!(answer.verdict, Verdict::Unique);
            assert_eq!(
                (answer.solution.as_ref(), answer.difficulty),
                (puzzle.solution(), puzzle.difficulty())
            );
            let used: HashSet<_> = size.cells().filter_map(|cell| puzzle.solution()?.ink(cell)).collect();
            assert_eq!([used.len(), puzzle.clues().palette().len()], [colours.min(size.area() * 3 / 4); 2]);
            assert!(width < 10 || puzzle.difficulty() == Some(wanted), "{size} in {colours}");
        }
    }
}

#[test]
fn grades_do_not_overlap_by_an_independent_count() {
    let mut random = Random::from_seed(2);
    for colours in [2, 5, 8] {
        let [easy, medium, hard, expert] = Difficulty::ALL.map(|grade| {
            let sweeps = |_| {
                let puzzle = deal(Size::new(10, 10), grade, colours, &mut random);
                assert_eq!(oracle::count_solutions(puzzle.clues()), 1);
                oracle::sweeps_to_solve(puzzle.clues())
            };
            (0..8).map(sweeps).collect::<Vec<_>>()
        });
        assert!(!easy.contains(&None) && expert.iter().all(Option::is_none));
        assert!(easy.iter().max() < medium.iter().min() && medium.iter().max() < hard.iter().min());
    }
}

#[test]
fn a_palettes_colours_lie_far_from_each_other_and_from_either_board() {
    for palette in PALETTES {
        let colours = [&palette[..], &[Colour::BLACK, Colour::of(0xffffff)]].concat();
        for (index, Colour(one)) in colours.iter().enumerate() {
            for Colour(other) in &colours[..index] {
                let squared: u32 = one.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum();
                assert!(squared.isqrt() >= 80, "{one:?} and {other:?}");
            }
        }
    }
}

#[test]
fn a_number_of_colours_out_of_range_is_refused() {
    for found in [0, MOST_DEALT_COLOURS + 1] {
        let dealt = generate(
            Size::new(9, 9),
            Difficulty::Easy,
            found,
            &mut Random::from_seed(3),
            &Control::default(),
        );
        assert_eq!(dealt, Err(GenerateError::Colours { found }));
    }
}
