//! The sliding puzzle's rules, solvers, generator and planner.

mod exact;
mod generator;
mod plan;
mod rules;
mod short;
mod tables;
mod tiles;

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

use proptest::prelude::*;

use crate::control::Control;
use crate::games::sliding::{Budget, SIDES, Solution, Tables, Tiles, solve_within};
use crate::grid::{Direction, Size};
use crate::random::Random;

static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::build(&Control::default()).unwrap());

/// Rows split by `/`, tiles by spaces.
pub(super) fn scramble(text: &str) -> Tiles {
    let row = |row: &str| row.split(' ').map(|tile| tile.parse().unwrap()).collect();
    Tiles::from_rows(&text.split('/').map(row).collect::<Vec<_>>()).unwrap()
}

/// A square board from a corpus row.
fn standard(row: &HashMap<String, String>) -> Tiles {
    let numbers: Vec<usize> = row["tiles_standard"].split(' ').map(|tile| tile.parse().unwrap()).collect();
    let side = numbers.len().isqrt();
    Tiles::new(Size::new(side, side), &numbers).unwrap()
}

pub(super) fn every_size() -> impl Iterator<Item = Size> {
    SIDES.flat_map(|width| SIDES.map(move |height| Size::new(width, height)))
}

fn any_tiles(size: Size) -> impl Strategy<Value = Tiles> {
    let numbers: Vec<usize> = (0..size.area()).collect();
    Just(numbers).prop_shuffle().prop_map(move |numbers| Tiles::new(size, &numbers).unwrap())
}

fn any_solvable_tiles(size: Size) -> impl Strategy<Value = Tiles> {
    any_tiles(size).prop_filter("unsolvable", Tiles::is_solvable)
}

pub(super) fn solvable_tiles(size: Size, random: &mut Random) -> Tiles {
    loop {
        let mut numbers: Vec<usize> = (0..size.area()).collect();
        random.shuffle(&mut numbers);
        let tiles = Tiles::new(size, &numbers).unwrap();
        if tiles.is_solvable() {
            return tiles;
        }
    }
}

/// Every position within `limit` moves of the goal and its distance, nearest first.
pub(super) fn breadth_first(size: Size, limit: usize) -> Vec<(Tiles, usize)> {
    let goal = Tiles::solved(size).unwrap();
    let mut seen = std::collections::HashSet::from([goal.clone()]);
    let mut queue = VecDeque::from([(goal, 0)]);
    let mut found = Vec::new();
    while let Some((tiles, distance)) = queue.pop_front() {
        for direction in Direction::ALL {
            let mut next = tiles.clone();
            if distance < limit && next.slide(direction) && seen.insert(next.clone()) {
                queue.push_back((next, distance + 1));
            }
        }
        found.push((tiles, distance));
    }
    found
}

/// A solution by beam search alone, replayed.
pub(super) fn rough_solution(tiles: &Tiles, beam: usize) -> Solution {
    let budget = Budget { thorough: 0, brief: 0, glance: 0, beam };
    let (solution, _) = solve_within(tiles, None, budget, &Control::default()).unwrap();
    assert_solves(tiles, &solution);
    solution
}

#[track_caller]
fn assert_solves(start: &Tiles, solution: &Solution) {
    let mut tiles = start.clone();
    for &direction in &solution.moves {
        assert!(!tiles.is_solved(), "moves go on after the goal from {start:?}");
        assert!(tiles.slide(direction), "an illegal move from {start:?}");
    }
    assert!(tiles.is_solved(), "the goal is not reached from {start:?}");
}

pub(super) fn cancelled() -> Control {
    let control = Control::default();
    control.cancel();
    control
}
