//! Finds the tiles that a player could mistake for one another.

use super::Photo;
use super::photo::Rgb;
use crate::grid::{Cell, Size};

/// A tile is compared as this many patches a side: about what a glance takes in. Finer grain, such
/// as grass or plaster, averages out, as it should, since it tells nobody where a tile belongs.
const PATCHES: Size = Size::new(6, 6);
/// Tiles differ plainly if their patches are this far apart overall (RMS, in CIE76 ΔE)...
const PLAIN_OVERALL: f32 = 8.0;
/// ...or if a single patch is this far apart: a landmark, such as a bird in the sky.
const PLAIN_LANDMARK: f32 = 22.0;

type Lab = [f32; 3];

/// The tiles that are hard to tell from some other tile, by home index (row by row from 0), in order.
///
/// The last place is the gap's. Its piece is not on the board, so nothing is mistaken for it.
pub fn look_alikes(photo: &Photo, board: Size) -> Vec<usize> {
    let grid = Size::new(board.width * PATCHES.width, board.height * PATCHES.height);
    let colours = photo.mean_colours(grid);
    let patches_of = |tile: Cell| -> Vec<Lab> {
        let place =
            |patch: Cell| Cell::new(tile.x * PATCHES.width + patch.x, tile.y * PATCHES.height + patch.y);
        PATCHES.cells().map(|patch| lab(colours[grid.index(place(patch))])).collect()
    };
    let tiles: Vec<_> = board.cells().take(board.area().saturating_sub(1)).map(patches_of).collect();
    (0..tiles.len())
        .filter(|&tile| (0..tiles.len()).any(|other| other != tile && alike(&tiles[tile], &tiles[other])))
        .collect()
}

fn alike(first: &[Lab], second: &[Lab]) -> bool {
    let (mut total, mut largest) = (0.0, 0.0f32);
    for (a, b) in first.iter().zip(second) {
        let squared: f32 = a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum();
        total += squared;
        largest = largest.max(squared);
    }
    (total / first.len() as f32).sqrt() < PLAIN_OVERALL && largest.sqrt() < PLAIN_LANDMARK
}

/// CIELAB under D65, where equal distances look about equally different.
fn lab(colour: Rgb) -> Lab {
    let [red, green, blue] = colour.map(|value| {
        let value = f32::from(value) / 255.0;
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    });
    let [x, y, z] = [
        0.4339 * red + 0.3762 * green + 0.1899 * blue,
        0.2126 * red + 0.7152 * green + 0.0722 * blue,
        0.0178 * red + 0.1095 * green + 0.8727 * blue,
    ]
    .map(|value| if value > 0.008856 { value.cbrt() } else { 7.787 * value + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}
