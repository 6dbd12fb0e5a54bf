use proptest::prelude::*;

use super::{any_solvable_tiles, rough_solution, scramble};
use crate::games::sliding::{Advice, Move, NextSlide, Planner, Puzzle, Sliding, Solution, Tiles};
use crate::games::{Game, Status};
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::grid::{Cell, Direction, Size};
use crate::testing::{any_random, check};

fn solution(moves: &[Direction], optimal: bool) -> Solution {
    Solution { moves: moves.to_vec(), optimal }
}

fn planned(tiles: &Tiles, solution: &Solution) -> Planner {
    let mut planner = Planner::default();
    assert!(planner.adopt(tiles, solution));
    planner
}

#[track_caller]
fn hint(planner: &mut Planner, tiles: &Tiles) -> NextSlide {
    match planner.advise(tiles) {
        Advice::Slide(hint) => hint,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_hint_names_the_next_tile() {
    let tiles = scramble("1 2 3/4 0 5/7 8 6");
    assert_eq!(Planner::default().advise(&tiles), Advice::NeedsSolution);
    let mut planner = planned(&tiles, &solution(&[Left, Up], true));
    let expected =
        NextSlide { tile: 5, cell: Cell::new(2, 1), direction: Left, moves_left: 2, optimal: true };
    assert_eq!(hint(&mut planner, &tiles), expected);
    assert_eq!(planner.advise(&scramble("1 2 3/4 5 6/7 8 0")), Advice::Solved);
}

#[test]
fn a_solution_of_another_position_is_refused() {
    let tiles = scramble("1 2 3/4 0 5/7 8 6");
    let mut planner = Planner::default();
    for moves in [&[Left][..], &[Left, Left, Up], &[Up, Left]] {
        assert!(!planner.adopt(&tiles, &solution(moves, true)));
    }
    assert_eq!(planner.advise(&tiles), Advice::NeedsSolution);
}

#[test]
fn the_plan_survives_runs_skipped_calls_and_a_detour_undone() {
    let start = scramble("0 2 3/1 5 6/4 7 8");
    let mut planner = planned(&start, &solution(&[Up, Up, Left, Left], true));
    assert_eq!(planner.advise(&scramble("2 3 0/1 5 6/4 7 8")), Advice::NeedsSolution);
    assert_eq!(hint(&mut planner, &start).moves_left, 4);
    assert_eq!(hint(&mut planner.clone(), &scramble("1 2 3/4 5 6/0 7 8")).moves_left, 2);
    assert_eq!(hint(&mut planner, &scramble("1 2 3/4 5 6/7 0 8")).moves_left, 1);
}

#[test]
fn an_unrelated_position_drops_the_plan() {
    for other in ["1 2 3/0 4 5", "1 2 3/5 0 6/4 7 8"] {
        let mut planner = planned(&scramble("1 2 3/4 0 5/7 8 6"), &solution(&[Left, Up], true));
        assert_eq!(planner.advise(&scramble(other)), Advice::NeedsSolution);
    }
}

#[test]
fn after_straying_the_shorter_of_the_way_back_and_a_new_solution_wins() {
    let (start, strayed) = (scramble("1 2/0 3"), scramble("0 2/1 3"));
    let long_way = [Left, Up, Right, Down].repeat(3);

    let mut planner = planned(&start, &solution(&[Left], true));
    assert_eq!(planner.advise(&strayed), Advice::NeedsSolution);
    assert!(planner.adopt(&strayed, &solution(&long_way[..10], false)));
    let NextSlide { direction, moves_left, optimal, .. } = hint(&mut planner, &strayed);
    assert_eq!((direction, moves_left, optimal), (Up, 2, false));

    let mut planner = planned(&strayed, &solution(&long_way[..10], false));
    assert!(planner.adopt(&strayed, &solution(&[Up, Left], true)));
    let NextSlide { direction, moves_left, optimal, .. } = hint(&mut planner, &strayed);
    assert_eq!((direction, moves_left, optimal), (Up, 2, true));
}

#[test]
fn hints_lead_a_wayward_player_home_even_from_poor_solutions() {
    for size in [Size::new(2, 2), Size::new(3, 3), Size::new(2, 9), Size::new(5, 5), Size::new(7, 6)] {
        let start = any_solvable_tiles(size).prop_filter("solved", |tiles| !tiles.is_solved());
        check(1, (start, any_random()), |(tiles, mut random)| {
            let mut game = Sliding::start(&Puzzle::new(tiles).unwrap(), &());
            let mut planner = Planner::default();
            let mut most_left = usize::MAX;
            let mut whims = 10;
            while game.status() == Status::Playing {
                if planner.advise(game.tiles()) == Advice::NeedsSolution || random.chance(1, 40) {
                    assert!(planner.adopt(game.tiles(), &rough_solution(game.tiles(), 3000)));
                }
                let hint = hint(&mut planner, game.tiles());
                assert!(hint.moves_left <= most_left);
                most_left = hint.moves_left - 1;
                game.apply(&Move(hint.cell)).unwrap();
                planner.follow(game.tiles());
                while whims > 0 && random.chance(1, 4) {
                    let before = game.moves();
                    if game.apply(&Move(size.cell(random.below(size.area())))).is_some() {
                        planner.follow(game.tiles());
                        most_left += game.moves() - before;
                        whims -= 1;
                    }
                }
            }
            assert_eq!(planner.advise(game.tiles()), Advice::Solved);
        });
    }
}
