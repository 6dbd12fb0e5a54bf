//! Generated puzzles are fair, look right, and have the grade that they claim.

use std::collections::HashSet;

use super::{cancelled, oracle, solved};
use crate::control::{Cancelled, Control};
use crate::games::nonogram::{Bitmap, Difficulty, GenerateError, Line, Puzzle, Verdict, generate};
use crate::grid::{Cell, Size};
use crate::random::Random;
use crate::testing::{any_random, check};

fn deal(size: Size, difficulty: Difficulty, random: &mut Random) -> Puzzle {
    generate(size, difficulty, 1, random, &Control::default()).unwrap()
}

#[test]
fn sizes_of_every_shape_get_a_unique_puzzle_with_a_true_grade() {
    let mut random = Random::from_seed(1);
    let sizes = (2..=50).flat_map(|width| (2..=50).map(move |height| Size::new(width, height)));
    for size in sizes.filter(|size| size.area() <= 400 || (size.width + size.height) % 5 == 0) {
        let wanted = *random.pick(&Difficulty::ALL).unwrap();
        let puzzle = deal(size, wanted, &mut random);
        let answer = solved(puzzle.clues());
        assert_eq!((answer.verdict, puzzle.size()), (Verdict::Unique, size));
        assert_eq!((answer.solution.as_ref(), answer.difficulty), (puzzle.solution(), puzzle.difficulty()));
        if size.width.min(size.height) >= 10 {
            assert_eq!(puzzle.difficulty(), Some(wanted), "{size}");
            let filled = puzzle.clues().filled_count() * 100;
            assert!((size.area() * 40..=size.area() * 65).contains(&filled), "{size}");
        }
    }
}

#[test]
fn grades_do_not_overlap_by_an_independent_count() {
    let mut random = Random::from_seed(2);
    for (width, height, count) in [(10, 10, 30), (15, 15, 15), (10, 50, 4), (30, 20, 4), (50, 50, 1)] {
        let [easy, medium, hard, expert] = Difficulty::ALL.map(|grade| {
            let sweeps =
                |_| oracle::sweeps_to_solve(deal(Size::new(width, height), grade, &mut random).clues());
            (0..count).map(sweeps).collect::<Vec<_>>()
        });
        assert!(!easy.contains(&None) && expert.iter().all(Option::is_none));
        assert!(easy.iter().max() < medium.iter().min() && medium.iter().max() < hard.iter().min());
    }
}

#[test]
fn expert_puzzles_are_unique_by_plain_backtracking() {
    check(44, (5..=15usize, any_random()), |(side, mut random)| {
        let puzzle = deal(Size::new(side, side), Difficulty::Expert, &mut random);
        assert_eq!(oracle::count_solutions(puzzle.clues()), 1);
    });
}

#[test]
fn a_tiny_board_deals_the_nearest_grade_and_says_so() {
    let puzzle = deal(Size::new(2, 2), Difficulty::Expert, &mut Random::from_seed(4));
    assert_eq!(puzzle.difficulty(), Some(Difficulty::Easy));
}

#[test]
fn boards_have_no_stripes_repeats_or_favourite_cells() {
    let (size, mut random) = (Size::new(15, 15), Random::from_seed(5));
    for grade in Difficulty::ALL {
        let pictures: HashSet<_> =
            (0..200).map(|_| deal(size, grade, &mut random).solution().unwrap().clone()).collect();
        assert_eq!(pictures.len(), 200);
        for cell in size.cells() {
            let filled = pictures.iter().filter(|picture| picture.get(cell)).count();
            assert!((60..=160).contains(&filled), "{cell:?} is filled in {filled} of 200");
        }
        let changes = |line: fn(usize) -> Line| {
            let pairs: Vec<[Cell; 2]> = (0..15)
                .flat_map(|index| (1..15).map(move |place| [place - 1, place].map(|at| line(index).cell(at))))
                .collect();
            let differ =
                |picture: &Bitmap| pairs.iter().filter(|[a, b]| picture.get(*a) != picture.get(*b)).count();
            pictures.iter().map(differ).sum::<usize>()
        };
        let (across, down) = (changes(Line::Row), changes(Line::Column));
        assert!(across.abs_diff(down) < across / 20, "{across} changes across, {down} down");
    }
}

#[test]
fn a_seed_gives_the_same_puzzle() {
    let puzzle = |seed| deal(Size::new(20, 12), Difficulty::Hard, &mut Random::from_seed(seed));
    assert_eq!(puzzle(6), puzzle(6));
    assert_ne!(puzzle(6), puzzle(7));
}

#[test]
fn bad_sizes_and_cancelling_are_reported() {
    let mut random = Random::from_seed(7);
    for size in [Size::new(1, 10), Size::new(10, 51), Size::new(0, usize::MAX)] {
        let refused = generate(size, Difficulty::Easy, 1, &mut random, &Control::default());
        assert_eq!(refused, Err(GenerateError::Size { size }));
    }
    let stopped = generate(Size::new(9, 9), Difficulty::Easy, 1, &mut random, &cancelled());
    assert_eq!(stopped, Err(Cancelled.into()));
}
