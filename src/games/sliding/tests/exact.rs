use proptest::prelude::*;

use super::{
    TABLES, any_solvable_tiles, assert_solves, breadth_first, cancelled, scramble, solvable_tiles, standard,
};
use crate::control::Control;
use crate::games::sliding::{Budget, SolveError, Tiles, Unsolvable, solve, solve_within};
use crate::grid::Size;
use crate::random::Random;
use crate::testing::{check, corpus};

#[track_caller]
fn assert_shortest(tiles: &Tiles, distance: usize) {
    let solution = solve(tiles, Some(&TABLES), &Control::default()).unwrap();
    assert_solves(tiles, &solution);
    assert_eq!((solution.moves.len(), solution.optimal), (distance, true), "{tiles:?}");
}

/// Checks about `count` positions spread over all distances, and the furthest few.
fn assert_sample_shortest(positions: &[(Tiles, usize)], count: usize) {
    let spread = positions.iter().step_by(positions.len().div_ceil(count));
    for (tiles, distance) in spread.chain(positions.iter().rev().take(5)) {
        assert_shortest(tiles, *distance);
    }
}

#[test]
fn small_boards_agree_with_breadth_first_search() {
    for (width, height) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        assert_sample_shortest(&breadth_first(Size::new(width, height), usize::MAX), 400);
    }
}

#[test]
fn larger_boards_agree_with_it_near_the_goal() {
    for (width, height, depth, count) in
        [(3, 4, 15, 40), (4, 3, 15, 40), (4, 4, 14, 300), (7, 2, 18, 5), (5, 5, 12, 300), (10, 7, 10, 100)]
    {
        assert_sample_shortest(&breadth_first(Size::new(width, height), depth), count);
    }
}

#[test]
fn the_two_lower_bounds_lead_to_the_same_lengths() {
    let patient = Budget { glance: u64::MAX, ..Budget::default() };
    let near = any_solvable_tiles(Size::new(4, 4)).prop_filter("too far", |tiles| tiles.manhattan() <= 22);
    check(8, near, |tiles| {
        let (without_tables, _) = solve_within(&tiles, None, patient, &Control::default()).unwrap();
        assert_shortest(&tiles, without_tables.moves.len());
    });
}

#[test]
fn three_by_four_is_always_proved() {
    let assert_proved = |tiles: Tiles| {
        let solution = solve(&tiles, None, &Control::default()).unwrap();
        assert_solves(&tiles, &solution);
        assert!(solution.optimal, "{tiles:?}");
    };
    for size in [Size::new(3, 4), Size::new(4, 3)] {
        check(30, any_solvable_tiles(size), assert_proved);
    }
    let upside_down = ["0 11 10 9/8 7 6 5/4 3 1 2", "0 11 10 9/8 7 6 5/4 3 2 1"].map(scramble);
    upside_down.into_iter().filter(Tiles::is_solvable).for_each(assert_proved);
}

#[test]
fn a_spent_budget_gives_a_good_solution_that_is_not_called_optimal() {
    let tiles = solvable_tiles(Size::new(4, 4), &mut Random::from_seed(6));
    let control = Control::default();
    let best = solve(&tiles, Some(&TABLES), &control).unwrap();
    assert!(best.optimal);
    let hurried = Budget { thorough: 100, ..Budget::default() };
    let (cut_short, _) = solve_within(&tiles, Some(&TABLES), hurried, &control).unwrap();
    for solution in [cut_short, solve(&tiles, None, &control).unwrap()] {
        assert_solves(&tiles, &solution);
        assert!(!solution.optimal);
        assert!(solution.moves.len() <= best.moves.len() + 6);
    }
}

#[test]
fn unsolvable_tiles_and_cancelling_are_errors() {
    let unsolvable = solve(&scramble("1 2 3/4 5 6/8 7 0"), None, &Control::default());
    assert_eq!(unsolvable, Err(SolveError::Unsolvable(Unsolvable { swap: [7, 8] })));
    for side in [3, 4, 9] {
        let tiles = solvable_tiles(Size::new(side, side), &mut Random::from_seed(7));
        assert_eq!(solve(&tiles, None, &cancelled()), Err(SolveError::Cancelled));
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn three_by_three_has_the_published_distances() {
    let positions = breadth_first(Size::new(3, 3), usize::MAX);
    let layers: Vec<_> = positions.chunk_by(|a, b| a.1 == b.1).collect();
    let published = corpus::table("sliding/eight-puzzle-distances.tsv");
    assert_eq!(layers.len(), published.len());
    for (layer, row) in layers.into_iter().zip(published) {
        assert_eq!(
            [layer[0].1, layer.len()],
            ["distance", "states"].map(|key| row[key].parse::<usize>().unwrap())
        );
        assert_sample_shortest(layer, 50);
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn korfs_hundred_are_solved_at_their_optimal_length() {
    let rows = corpus::table("sliding/korf100.tsv");
    assert_eq!(rows.len(), 100);
    for row in rows {
        assert_shortest(&standard(&row), row["optimal"].parse().unwrap());
    }
}
