use std::collections::HashSet;

use proptest::prelude::*;

use super::{any_tiles, breadth_first, scramble};
use crate::games::sliding::{Difficulty, GAP, Par, Puzzle, SIDES, Tiles, TilesError, Unsolvable};
use crate::grid::{Cell, Size};
use crate::testing::{any_size, check};

#[test]
fn bad_tiles_are_refused_with_the_cause() {
    let size = Size::new(2, 2);
    let refusal = |numbers: &[usize]| Tiles::new(size, numbers).unwrap_err();
    assert_eq!(refusal(&[1, 2, 0]), TilesError::Count { size, expected: 4, found: 3 });
    assert_eq!(refusal(&[1, 2, 259, 0]), TilesError::TooHigh { tile: 259, highest: 3 });
    assert_eq!(refusal(&[1, 3, 3, 0]), TilesError::Duplicate { tile: 3, missing: 2 });
    assert_eq!(refusal(&[1, 2, 3, 1]), TilesError::Duplicate { tile: 1, missing: GAP });
    assert_eq!(
        Tiles::from_rows(&[vec![1, 2], vec![3, 0, 4]]),
        Err(TilesError::UnevenRow { row: 2, found: 3, expected: 2 })
    );
    for size in [Size::new(0, 0), Size::new(1, 5), Size::new(3, 11), Size::new(usize::MAX, usize::MAX)] {
        assert_eq!(Tiles::solved(size), Err(TilesError::Size { size, min: 2, max: 10 }));
    }
}

#[test]
fn tiles_know_their_cells_and_homes() {
    let tiles = scramble("4 1 2/0 5 3");
    assert_eq!((tiles.size(), tiles.gap()), (Size::new(3, 2), Cell::new(0, 1)));
    assert_eq!(tiles.tile_at(Cell::new(2, 1)), 3);
    assert_eq!((tiles.cell_of(3), tiles.home_of(3)), (Cell::new(2, 1), Cell::new(2, 0)));
    assert_eq!(tiles.home_of(GAP), Cell::new(2, 1));
    assert_eq!(tiles.manhattan(), 4);
}

#[test]
fn solvable_means_reachable() {
    for size in [Size::new(2, 2), Size::new(3, 2), Size::new(2, 3), Size::new(4, 2), Size::new(2, 4)] {
        let reachable: HashSet<Tiles> =
            breadth_first(size, usize::MAX).into_iter().map(|(tiles, _)| tiles).collect();
        check(2000, any_tiles(size), |tiles| {
            assert_eq!(tiles.is_solvable(), reachable.contains(&tiles), "{tiles:?}");
        });
    }
}

#[test]
fn the_suggested_swap_mends_an_unsolvable_board() {
    let loyd = scramble("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    assert_eq!(Puzzle::new(loyd), Err(Unsolvable { swap: [14, 15] }));

    check(1600, any_size(SIDES).prop_flat_map(any_tiles), |tiles| {
        let size = tiles.size();
        let Err(Unsolvable { swap }) = tiles.check_solvable() else { return };
        assert!(!swap.contains(&GAP));
        let mut numbers: Vec<usize> = tiles.numbers().collect();
        numbers.swap(size.index(tiles.cell_of(swap[0])), size.index(tiles.cell_of(swap[1])));
        assert!(Tiles::new(size, &numbers).unwrap().is_solvable());
    });
}

#[test]
fn a_saved_puzzle_keeps_its_format() {
    let bare = Puzzle::new(scramble("1 2 3/0 4 5")).unwrap();
    let graded = bare.clone().with_par(Par { moves: 2, optimal: true }).with_difficulty(Difficulty::Easy);
    for (puzzle, json) in [
        (bare, r#"{"tiles":[[1,2,3],[0,4,5]]}"#),
        (graded, r#"{"tiles":[[1,2,3],[0,4,5]],"par":{"moves":2,"optimal":true},"difficulty":"easy"}"#),
    ] {
        assert_eq!(serde_json::to_string(&puzzle).unwrap(), json);
        assert_eq!(serde_json::from_str::<Puzzle>(json).unwrap(), puzzle);
    }
}

#[test]
fn a_damaged_puzzle_is_not_loaded() {
    for tiles in ["[]", "[[1,2],[3]]", "[[1,1],[3,0]]", "[[2,1],[3,0]]"] {
        assert!(serde_json::from_str::<Puzzle>(&format!(r#"{{"tiles":{tiles}}}"#)).is_err(), "{tiles}");
    }
}
