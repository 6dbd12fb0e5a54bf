//! A fair puzzle from a photo's grey levels, given row by row with 0 for black.

use serde::{Deserialize, Serialize};

use super::limits::{GenerateError, check_generated_size};
use super::mend::{Effort, Mender};
use super::{Bitmap, Puzzle};
use crate::control::Control;
use crate::grid::Size;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Traced {
    pub puzzle: Puzzle,
    /// How many cells differ from [`threshold_shades`].
    pub changed: usize,
}

/// The cells darker than `threshold`, with no repair.
pub fn threshold_shades(size: Size, shades: &[u8], threshold: u8) -> Result<Bitmap, GenerateError> {
    check_generated_size(size)?;
    if shades.len() != size.area() {
        return Err(GenerateError::ShadeCount { size, found: shades.len() });
    }
    Ok(Bitmap::from_fn(size, |cell| shades[size.index(cell)] < threshold))
}

/// The threshold that best tells dark from light (Otsu's method), among those that fill between a fifth
/// and four fifths of the cells if there are any.
pub fn default_threshold(shades: &[u8]) -> u8 {
    let mut counts = [0u64; 256];
    shades.iter().for_each(|&shade| counts[usize::from(shade)] += 1);
    let (count, sum) = (shades.len() as u64, shades.iter().map(|&shade| u64::from(shade)).sum::<u64>());
    let (mut dark_count, mut dark_sum) = (0, 0);
    let merits: Vec<(bool, u128)> = (0..u8::MAX)
        .map(|shade| {
            dark_count += counts[usize::from(shade)];
            dark_sum += counts[usize::from(shade)] * u64::from(shade);
            let contrast = u128::from((sum * dark_count).abs_diff(dark_sum * count)).pow(2);
            let variance = contrast.checked_div((dark_count * (count - dark_count)).into()).unwrap_or(0);
            ((count..=count * 4).contains(&(dark_count * 5)), variance)
        })
        .collect();
    // Equal merits span a gap in the histogram, and the middle of the gap is the safest place.
    let best = merits.iter().max();
    let first = merits.iter().position(|merit| Some(merit) == best).unwrap_or(0);
    let equals = merits[first..].iter().take_while(|&merit| Some(merit) == best).count();
    (first + equals / 2 + 1) as u8
}

/// Fills the cells darker than `threshold`, then changes a few to make the puzzle fair. The search for
/// the fewest is greedy; what it guarantees is that no single change could be left out.
pub fn from_shades(
    size: Size,
    shades: &[u8],
    threshold: u8,
    control: &Control,
) -> Result<Traced, GenerateError> {
    let original = threshold_shades(size, shades, threshold)?;
    if original.filled_count() == 0 {
        return Err(GenerateError::Blank);
    }
    let distances = shades.iter().map(|&shade| shade.abs_diff(threshold).into()).collect();
    let mended = Mender::<u64, 1>::new(&original, distances, Effort::Thorough, control).run()?;
    let mended = mended.ok_or(GenerateError::BudgetSpent { size })?;
    Ok(Traced { puzzle: Puzzle::proved(mended.picture, Some(mended.difficulty)), changed: mended.changed })
}
