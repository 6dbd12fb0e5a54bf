use super::{
    any_solvable_tiles, assert_solves, breadth_first, every_size, rough_solution, solvable_tiles, standard,
};
use crate::control::Control;
use crate::games::sliding::{Tiles, solve};
use crate::grid::Size;
use crate::random::Random;
use crate::testing::{check, corpus};

#[test]
fn every_size_is_solved() {
    for size in every_size() {
        check(1, any_solvable_tiles(size), |tiles| _ = rough_solution(&tiles, 40_000));
    }
}

#[test]
fn every_size_is_solved_even_when_the_beam_loses_its_way() {
    for size in every_size() {
        check(1, any_solvable_tiles(size), |tiles| _ = rough_solution(&tiles, 0));
    }
}

#[test]
fn a_rough_solution_is_called_optimal_only_if_it_is() {
    for size in [Size::new(2, 2), Size::new(3, 2), Size::new(2, 3)] {
        for (tiles, distance) in breadth_first(size, usize::MAX) {
            let solution = rough_solution(&tiles, 0);
            assert!(!solution.optimal || solution.moves.len() == distance, "{tiles:?}");
        }
    }
}

#[test]
fn rows_that_the_player_has_finished_are_left_alone() {
    let rest = solvable_tiles(Size::new(8, 3), &mut Random::from_seed(10));
    let numbers: Vec<usize> =
        (1..=40).chain(rest.numbers().map(|tile| if tile == 0 { 0 } else { tile + 40 })).collect();
    let mut tiles = Tiles::new(Size::new(8, 8), &numbers).unwrap();
    for direction in rough_solution(&tiles, 100_000).moves {
        tiles.slide(direction);
        assert!(tiles.gap().y >= 5);
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn twenty_four_puzzles_are_solved_near_their_optimal_length() {
    let rows = corpus::table("sliding/korf-felner-24.tsv");
    let mut total = 0;
    for row in &rows {
        let length = rough_solution(&standard(row), 60_000).moves.len();
        assert!(length >= row["optimal"].parse().unwrap());
        total += length;
    }
    assert!(total <= 125 * rows.len(), "{total} moves");
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn solutions_are_far_shorter_than_tathams_hints() {
    for row in corpus::table("sliding/random-3-to-10.tsv") {
        let tiles = standard(&row);
        assert_eq!(tiles.manhattan().to_string(), row["manhattan"]);
        if row["id"] == "1" && tiles.size().width >= 6 {
            let solution = solve(&tiles, None, &Control::default()).unwrap();
            assert_solves(&tiles, &solution);
            assert!(solution.moves.len() * 100 <= 65 * row["sgt_hint_moves"].parse::<usize>().unwrap());
        }
    }
}
