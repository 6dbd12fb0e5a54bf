use std::collections::HashMap;

use super::{TABLES, assert_solves, breadth_first, cancelled, every_size, scramble};
use crate::control::Control;
use crate::games::sliding::{Deal, Difficulty, GenerateError, Tables, Tiles, generate, shuffle};
use crate::grid::Size;
use crate::random::Random;

fn deal(size: Size, difficulty: Difficulty, seed: u64, tables: Option<&Tables>) -> Deal {
    let deal = generate(size, difficulty, &mut Random::from_seed(seed), tables, &Control::default()).unwrap();
    assert_solves(deal.puzzle.tiles(), &deal.solution);
    assert_eq!(deal.puzzle.par(), Some(deal.solution.par()));
    assert_eq!(deal.puzzle.difficulty(), Some(deal.difficulty));
    assert!(deal.difficulty.band(size).contains(&deal.solution.moves.len()), "{deal:?}");
    deal
}

fn shuffled(size: Size, difficulty: Difficulty, random: &mut Random) -> Tiles {
    shuffle(size, difficulty, random, &Control::default()).unwrap().tiles
}

#[test]
fn the_bands_are_separate_and_none_is_near_the_goal() {
    for size in every_size() {
        let [easy, medium, hard] = Difficulty::ALL.map(|difficulty| difficulty.band(size));
        assert!(*easy.start() >= 5 && !easy.is_empty() && !medium.is_empty(), "{size}");
        assert!(easy.end() < medium.start() && medium.end() < hard.start(), "{size}");
    }
}

#[test]
fn every_size_is_shuffled_at_every_grade() {
    let mut random = Random::from_seed(12);
    for size in every_size().filter(|size| size.area() > 4) {
        for difficulty in Difficulty::ALL {
            let shuffle = shuffle(size, difficulty, &mut random, &Control::default()).unwrap();
            assert_eq!((shuffle.tiles.size(), shuffle.difficulty), (size, difficulty));
            assert!(shuffle.tiles.is_solvable() && !shuffle.tiles.is_solved());
        }
    }
}

#[test]
fn proved_pars_lie_in_their_bands() {
    for (width, height) in [(3, 2), (2, 4), (3, 3), (4, 3), (4, 4)] {
        for (seed, difficulty) in (0..).zip(Difficulty::ALL.repeat(10)) {
            let deal = deal(Size::new(width, height), difficulty, seed, Some(&TABLES));
            assert!(deal.solution.optimal && deal.difficulty == difficulty);
        }
    }
}

#[test]
fn pars_of_large_boards_lie_in_their_bands() {
    for (width, height) in [(5, 5), (10, 2), (10, 10)] {
        for difficulty in Difficulty::ALL {
            assert_eq!(deal(Size::new(width, height), difficulty, 13, None).difficulty, difficulty);
        }
    }
}

#[test]
fn a_tiny_board_deals_the_nearest_grade_and_says_so() {
    for difficulty in Difficulty::ALL {
        assert_eq!(deal(Size::new(2, 2), difficulty, 14, None).difficulty, Difficulty::Easy);
    }
}

#[test]
fn hard_is_uniform_over_all_that_lies_above_medium() {
    const DRAWS_EACH: usize = 20;
    let size = Size::new(3, 2);
    let positions = breadth_first(size, usize::MAX).into_iter();
    let hard = positions.filter(|(_, distance)| Difficulty::Hard.band(size).contains(distance));
    let mut counts: HashMap<Tiles, usize> = hard.map(|(tiles, _)| (tiles, 0)).collect();
    let mut random = Random::from_seed(15);
    for _ in 0..DRAWS_EACH * counts.len() {
        *counts.get_mut(&shuffled(size, Difficulty::Hard, &mut random)).expect("a hard position") += 1;
    }
    let squares: usize = counts.values().map(|count| count.abs_diff(DRAWS_EACH).pow(2)).sum();
    let chi_squared = squares / DRAWS_EACH;
    assert!(chi_squared < counts.len() * 4 / 3, "{chi_squared} over {} positions", counts.len());
    assert!(counts.values().all(|&count| count > 0));
}

#[test]
fn the_tables_do_not_change_the_tiles() {
    let size = Size::new(4, 4);
    for (seed, difficulty) in (0..).zip(Difficulty::ALL.repeat(2)) {
        let tiles = shuffled(size, difficulty, &mut Random::from_seed(seed));
        for tables in [None, Some(&*TABLES)] {
            assert_eq!(deal(size, difficulty, seed, tables).puzzle.tiles(), &tiles);
        }
    }
}

/// Daily puzzles rely on this.
#[test]
fn a_seed_deals_the_same_tiles_in_every_release() {
    let dealt = Difficulty::ALL.map(|grade| shuffled(Size::new(4, 4), grade, &mut Random::from_seed(16)));
    let pinned = [
        "2 5 3 4/1 10 6 0/14 13 8 7/9 15 11 12",
        "2 10 5 3/0 1 11 4/14 8 13 6/9 15 12 7",
        "2 13 12 4/11 6 14 0/15 10 9 1/8 5 3 7",
    ];
    assert_eq!(dealt, pinned.map(scramble));
}

#[test]
fn a_bad_size_and_cancelling_are_errors() {
    let attempt = |size, control| generate(size, Difficulty::Hard, &mut Random::from_seed(0), None, &control);
    assert!(matches!(attempt(Size::new(11, 3), Control::default()), Err(GenerateError::Size(_))));
    assert_eq!(attempt(Size::new(5, 5), cancelled()), Err(GenerateError::Cancelled));
}
