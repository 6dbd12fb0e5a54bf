//! Finds the tiles that a player could mistake for one another.

use super::Photo;
use super::light::linear;
use super::photo::Rgb;
use crate::grid::{Cell, Size};

/// Patches a side at a glance. Finer grain, such as grass or plaster, averages out, as it should,
/// since it tells nobody where a tile belongs.
const GLANCE_PATCHES: usize = 6;
/// Patches a side on a closer look, which finds a bird or a pen stroke.
const CLOSE_PATCHES: usize = 18;

// Distances are CIE76 ΔE.
/// Tiles differ plainly if, at a glance, their patches are this far apart overall (RMS)...
const PLAIN_OVERALL: f32 = 8.0;
/// ...or if one patch is this far apart, at a glance or closer...
const PLAIN_LANDMARK: f32 = 22.0;
/// ...provided that is this many times the median. Otherwise it is one pebble among many.
const LANDMARK_OVER_GRAIN: f32 = 6.0;

type Lab = [f32; 3];

/// The tiles that are hard to tell from some other tile, by home index (row by row from 0), in order.
///
/// The last place is the gap's. Its piece is not on the board, so nothing is mistaken for it.
pub fn look_alikes(photo: &Photo, board: Size) -> Vec<usize> {
    let [glance, close] = [GLANCE_PATCHES, CLOSE_PATCHES].map(|side| patches_by_tile(photo, board, side));
    let alike = |a: usize, b: usize| {
        let apart = distances(&glance[a], &glance[b]);
        root_mean_square(&apart) < PLAIN_OVERALL
            && !has_landmark(apart)
            && !has_landmark(distances(&close[a], &close[b]))
    };
    let tiles = 0..board.area().saturating_sub(1);
    tiles.clone().filter(|&tile| tiles.clone().any(|other| other != tile && alike(tile, other))).collect()
}

fn patches_by_tile(photo: &Photo, board: Size, side: usize) -> Vec<Vec<Lab>> {
    let grid = Size::new(board.width * side, board.height * side);
    let mut tiles = vec![Vec::new(); board.area()];
    for (patch, colour) in grid.cells().zip(photo.mean_colours(grid)) {
        tiles[board.index(Cell::new(patch.x / side, patch.y / side))].push(lab(colour));
    }
    tiles
}

fn distances(first: &[Lab], second: &[Lab]) -> Vec<f32> {
    let distance = |(a, b): (&Lab, &Lab)| a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt();
    first.iter().zip(second).map(distance).collect()
}

fn root_mean_square(distances: &[f32]) -> f32 {
    (distances.iter().map(|distance| distance * distance).sum::<f32>() / distances.len() as f32).sqrt()
}

fn has_landmark(mut distances: Vec<f32>) -> bool {
    let largest = distances.iter().copied().fold(0.0, f32::max);
    let middle = distances.len() / 2;
    largest >= PLAIN_LANDMARK
        && largest >= LANDMARK_OVER_GRAIN * *distances.select_nth_unstable_by(middle, f32::total_cmp).1
}

/// CIELAB under D65, where equal distances look about equally different.
fn lab(colour: Rgb) -> Lab {
    let [red, green, blue] = colour.map(linear);
    let [x, y, z] = [
        0.4339 * red + 0.3762 * green + 0.1899 * blue,
        0.2126 * red + 0.7152 * green + 0.0722 * blue,
        0.0178 * red + 0.1095 * green + 0.8727 * blue,
    ]
    .map(|value| if value > 0.008856 { value.cbrt() } else { 7.787 * value + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}
