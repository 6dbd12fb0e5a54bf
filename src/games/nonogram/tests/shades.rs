//! Puzzles from grey levels.

use super::{bitmap, cancelled, oracle, solved};
use crate::control::{Cancelled, Control};
use crate::games::nonogram::shades::threshold_shades;
use crate::games::nonogram::{GenerateError, Traced, default_threshold, from_shades};
use crate::grid::Size;
use crate::random::Random;

fn trace(size: Size, shades: &[u8]) -> Result<Traced, GenerateError> {
    from_shades(size, shades, 128, &Control::default())
}

#[test]
fn a_fair_picture_is_left_alone() {
    let traced = trace(Size::new(2, 2), &[0, 127, 10, 128]).unwrap();
    assert_eq!((traced.puzzle.solution(), traced.changed), (Some(&bitmap("##/#.")), 0));
}

#[test]
fn the_cell_nearest_the_threshold_is_the_one_changed() {
    for (shades, repaired) in [([0, 135, 255, 0], "##/.#"), ([0, 255, 255, 120], "#./..")] {
        let traced = trace(Size::new(2, 2), &shades).unwrap();
        assert_eq!((traced.puzzle.solution(), traced.changed), (Some(&bitmap(repaired)), 1));
    }
}

#[test]
fn even_noise_becomes_fair_with_few_changes() {
    let mut random = Random::from_seed(1);
    for (width, height, threshold) in
        [(2, 50, 128), (10, 10, 60), (15, 20, 100), (25, 25, 128), (50, 50, 170)]
    {
        let size = Size::new(width, height);
        let shades: Vec<u8> = size.cells().map(|_| random.bits() as u8).collect();
        let Traced { puzzle, changed } = from_shades(size, &shades, threshold, &Control::default()).unwrap();
        let (before, after) =
            (threshold_shades(size, &shades, threshold).unwrap(), puzzle.solution().unwrap());
        assert_eq!(changed, size.cells().filter(|&cell| before.get(cell) != after.get(cell)).count());
        assert!(changed <= size.area() / 10, "{changed} changes in {size}");
        assert_eq!(oracle::count_solutions(puzzle.clues()), 1);
        assert_eq!(solved(puzzle.clues()).difficulty, puzzle.difficulty());
    }
}

#[test]
fn the_default_threshold_splits_dark_from_light() {
    assert_eq!(default_threshold(&[20, 20, 220, 220]), 121);
    assert!((31..=50).contains(&default_threshold(&[20, 25, 30, 50, 55, 60])));
    // One black speck must not take the threshold from the faint subject.
    let faint = [vec![0], vec![200; 9], vec![220; 10]].concat();
    assert!((201..=220).contains(&default_threshold(&faint)));
    assert_eq!(default_threshold(&[]), default_threshold(&[77; 9]));
}

#[test]
fn bad_input_and_cancelling_are_reported() {
    let size = Size::new(2, 2);
    assert_eq!(trace(size, &[0; 3]), Err(GenerateError::ShadeCount { size, found: 3 }));
    assert_eq!(trace(size, &[255; 4]), Err(GenerateError::Blank));
    assert!(matches!(trace(Size::new(51, 2), &[0; 102]), Err(GenerateError::Size { .. })));
    assert_eq!(from_shades(size, &[0; 4], 128, &cancelled()), Err(Cancelled.into()));
}
