//! Property tests that try the same cases on every run.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRunner};

use super::palette;
use crate::games::nonogram::{Bitmap, Ink};
use crate::grid::{Cell, Size};
use crate::random::Random;

/// Runs `property` on `cases` inputs, and shrinks the first one on which it panics.
///
/// Unlike the body of `proptest!`, a closure can count what the cases reached, and rustfmt formats it.
#[track_caller]
pub fn check<S: Strategy>(cases: u32, inputs: S, property: impl FnMut(S::Value)) {
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        // The default is slow in an unoptimised build.
        rng_algorithm: RngAlgorithm::XorShift,
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let property = RefCell::new(property);
    let result = TestRunner::new(config).run(&inputs, |input| {
        property.borrow_mut()(input);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}

pub fn any_size(sides: RangeInclusive<usize>) -> impl Strategy<Value = Size> + Clone {
    (sides.clone(), sides).prop_map(|(width, height)| Size::new(width, height))
}

pub fn any_cell(size: Size) -> impl Strategy<Value = Cell> + Clone {
    (0..size.area()).prop_map(move |index| size.cell(index))
}

pub fn any_bitmap(size: Size, percent_filled: usize) -> impl Strategy<Value = Bitmap> {
    let is_filled = prop::bool::weighted(percent_filled as f64 / 100.0);
    vec(is_filled, size.area()).prop_map(move |cells| Bitmap::from_fn(size, |cell| cells[size.index(cell)]))
}

/// With no colours, it is black and white.
pub fn any_painting(size: Size, colours: usize, percent_filled: usize) -> impl Strategy<Value = Bitmap> {
    let cell = (prop::bool::weighted(percent_filled as f64 / 100.0), 0..colours.max(1));
    vec(cell.prop_map(|(is_filled, ink)| is_filled.then(|| Ink::from_index(ink))), size.area())
        .prop_map(move |cells| Bitmap::from_inks(size, palette(colours), |cell| cells[size.index(cell)]))
}

/// For a generator under test. A smaller seed is no simpler, so it does not shrink.
pub fn any_random() -> impl Strategy<Value = Random> {
    any::<u64>().no_shrink().prop_map(Random::from_seed)
}
