use std::collections::HashMap;

use super::super::route::Route;
use super::{after, game, hint, touching};
use crate::control::Control;
use crate::games::Game;
use crate::games::coach::{Coached, FaultKind};
use crate::games::sliding::tests::{breadth_first, rough_solution, scramble, solvable_tiles};
use crate::games::sliding::{Move, Tiles};
use crate::grid::{Direction, Size};
use crate::random::Random;

/// The index and cost of each fault, found as a review finds them.
fn review(start: &Tiles, moves: &[Move]) -> Vec<(usize, usize)> {
    let (mut game, mut faults, mut uncovered) = (game(start), Vec::new(), 0);
    for (index, made) in moves.iter().enumerate() {
        if index >= uncovered
            && let Some(fault) = game.fault(made, &moves[index + 1..], &Control::default()).unwrap()
        {
            assert_eq!(fault.kind, FaultKind::LostGround);
            assert_eq!(fault.better, hint(game.tiles()));
            assert_ne!(fault.better.unwrap().moves, [*made]);
            faults.push((index, fault.cost));
            uncovered = index + 1 + fault.covers;
        }
        game.apply(made).unwrap();
    }
    faults
}

fn singly(start: &Tiles, directions: &[Direction]) -> Vec<Move> {
    let mut tiles = start.clone();
    let slide = |&direction: &Direction| {
        assert!(tiles.slide(direction));
        Move(tiles.gap())
    };
    directions.iter().map(slide).collect()
}

fn by_method(start: &Tiles) -> Vec<Move> {
    let (mut tiles, mut moves) = (start.clone(), Vec::new());
    while let Some(route) = Route::find(&tiles) {
        let gestures: Vec<Move> = route.gestures().map(|gesture| gesture.step).collect();
        tiles = after(&tiles, &gestures);
        moves.extend(gestures);
    }
    moves
}

fn mixed_boards() -> impl Iterator<Item = Tiles> {
    let mut random = Random::from_seed(0);
    let sizes = [(2, 2), (3, 3), (4, 4), (5, 5), (2, 9), (9, 2), (8, 5), (7, 7)];
    sizes.into_iter().map(move |(width, height)| solvable_tiles(Size::new(width, height), &mut random))
}

#[test]
fn the_method_is_not_faulted() {
    for tiles in mixed_boards() {
        assert_eq!(review(&tiles, &by_method(&tiles)), []);
    }
}

#[test]
fn even_a_rough_solution_is_faulted_only_where_it_goes_in_a_circle() {
    for tiles in mixed_boards() {
        let moves = singly(&tiles, &rough_solution(&tiles, 5_000).moves);
        for (index, cost) in review(&tiles, &moves) {
            assert_eq!(after(&tiles, &moves[..index]), after(&tiles, &moves[..index + cost]));
        }
    }
}

#[test]
fn no_shortest_way_is_faulted() {
    // Narrow boards go longest without gaining ground.
    for size in [Size::new(4, 2), Size::new(2, 4)] {
        let mut ways: HashMap<Tiles, Vec<Move>> = HashMap::new();
        for (tiles, distance) in breadth_first(size, usize::MAX) {
            let onwards = Direction::ALL.into_iter().find_map(|direction| {
                let step = Move(tiles.mover(direction)?);
                let mut next = tiles.clone();
                next.slide(direction);
                Some([&[step], &ways.get(&next)?[..]].concat())
            });
            let way = onwards.unwrap_or_default();
            assert_eq!(way.len(), distance);
            if let Some((made, later)) = way.split_first() {
                assert!(game(&tiles).fault(made, later, &Control::default()).unwrap().is_none(), "{tiles:?}");
            }
            ways.insert(tiles, way);
        }
    }
}

#[test]
fn coming_back_to_a_position_is_one_fault_with_the_whole_cost() {
    let tiles = scramble("1 2 3/4 0 5/7 8 6");
    assert_eq!(review(&tiles, &touching(&tiles, &[5, 3, 1, 4, 4, 2, 3, 6])), [(1, 8)]);
    let round_and_round = [[4, 1, 2].repeat(4), vec![5, 6]].concat();
    assert_eq!(review(&tiles, &touching(&tiles, &round_and_round)), [(0, 12)]);
}

#[test]
fn a_right_move_that_is_taken_back_is_faulted_where_it_is_taken_back() {
    let tiles = scramble("1 2 3/4 0 5/7 8 6");
    assert_eq!(review(&tiles, &touching(&tiles, &[5, 5, 5, 6])), [(1, 2)]);
}

#[test]
fn wandering_is_one_fault_at_its_start() {
    let tiles = scramble("1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15");
    // Round the whole rim, which never comes back to the same position.
    let lap =
        [Direction::Down, Direction::Left, Direction::Up, Direction::Right].map(|way| [way; 3]).concat();
    let mut moves = singly(&tiles, &[vec![Direction::Right], lap.repeat(3)].concat());
    moves.extend(by_method(&after(&tiles, &moves)));
    let faults = review(&tiles, &moves);
    assert!(matches!(faults[..], [(0, cost)] if cost >= 37), "{faults:?}");
}

#[test]
fn later_moves_that_do_not_fit_are_ignored() {
    let tiles = scramble("1 2 3/4 0 5/7 8 6");
    let made = Move(tiles.cell_of(4));
    let later = [Move((9, 9).into()), Move(tiles.gap())];
    assert!(game(&tiles).fault(&made, &later, &Control::default()).unwrap().is_none());
}
