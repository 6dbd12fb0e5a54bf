use super::{TABLES, cancelled, every_size, solvable_tiles};
use crate::control::{Cancelled, Control};
use crate::games::sliding::board::Board;
use crate::games::sliding::exact::{self, Finding, Limits};
use crate::games::sliding::{Difficulty, Tables, shuffle, solve};
use crate::grid::Size;
use crate::random::Random;

#[test]
fn loaded_tables_solve_like_built_ones() {
    let bytes = TABLES.to_bytes();
    let loaded = Tables::from_bytes(&bytes).unwrap();
    assert!(bytes.len().max(loaded.memory()) <= 16_000_000);
    let (tiles, control) = (solvable_tiles(Size::new(4, 4), &mut Random::from_seed(11)), Control::default());
    assert_eq!(solve(&tiles, Some(&loaded), &control), solve(&tiles, Some(&TABLES), &control));
}

#[test]
fn searching_in_batches_finds_as_few_moves_as_one_by_one() {
    let (control, mut random) = (Control::default(), Random::from_seed(3));
    let near = [Difficulty::Easy, Difficulty::Medium]
        .map(|difficulty| shuffle(Size::new(4, 4), difficulty, &mut random, &control).unwrap().tiles);
    for tiles in near.into_iter().chain((0..30).map(|_| solvable_tiles(Size::new(4, 4), &mut random))) {
        let (board, limits) = (Board::new(&tiles), Limits { moves: usize::MAX, nodes: u64::MAX });
        let outcome = exact::search(&board, TABLES.patterns().track(&board), limits, &control).unwrap();
        let Finding::Shortest(moves) = outcome.finding else { panic!("there was no limit") };
        let (found, mut tiles) = (solve(&tiles, Some(&TABLES), &control).unwrap().moves, tiles);
        assert_eq!(found.len(), moves.len());
        assert!(found.into_iter().all(|direction| tiles.slide(direction)) && tiles.is_solved());
    }
}

/// An old cache would pass its own checksum, and then give wrong answers.
#[test]
fn the_contents_change_only_with_the_version() {
    let bytes = TABLES.to_bytes();
    let (words, _) = bytes.as_chunks();
    let [version, checksum] = [words[1], words[words.len() - 1]].map(u64::from_le_bytes);
    assert_eq!((version, checksum), (1, 17_679_078_826_849_651_162));
}

#[test]
fn damage_is_noticed() {
    let bytes = TABLES.to_bytes();
    let length = bytes.len();
    let flipped = [0, 16, length / 2, length - 9, length - 1].map(|at| {
        let mut bytes = bytes.clone();
        bytes[at] ^= 0x80;
        bytes
    });
    let cut = [0, 7, 24, length - 8, length - 1].map(|end| bytes[..end].to_vec());
    let longer = [&bytes, &bytes[length - 8..]].concat();
    for damaged in flipped.into_iter().chain(cut).chain([longer, vec![0; length]]) {
        assert!(Tables::from_bytes(&damaged).is_none());
    }
}

#[test]
fn another_version_is_refused() {
    let mut bytes = TABLES.to_bytes();
    bytes[8] = 9;
    assert!(Tables::from_bytes(&bytes).is_none());
}

#[test]
fn only_four_by_four_needs_them() {
    assert!(every_size().filter(|&size| Tables::needed_for(size)).eq([Size::new(4, 4)]));
}

#[test]
fn building_can_be_cancelled() {
    assert_eq!(Tables::build(&cancelled()).unwrap_err(), Cancelled);
}
