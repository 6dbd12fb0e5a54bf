//! Björn Ottosson's Oklab, in which equal distances look about equally different.

use super::plane::Plane;
use crate::grid::Size;
use crate::picture::Photo;
use crate::picture::light::{LIGHT, linear, root};
use crate::picture::photo::Rgb;

/// Lightness from 0 to 1, then green to red and blue to yellow, both within 0.35 of 0.
pub type Oklab = [f32; 3];

pub const WHITE: Oklab = [1.0, 0.0, 0.0];

type Matrix = [[f32; 3]; 3];

const LIGHT_TO_CONES: Matrix =
    [[0.4122215, 0.5363325, 0.051446], [0.2119035, 0.6806995, 0.107397], [0.0883025, 0.2817188, 0.6299787]];
const CONES_TO_OKLAB: Matrix = [
    [0.2104543, 0.7936178, -0.004072],
    [1.9779985, -2.4285922, 0.4505937],
    [0.025904, 0.7827718, -0.8086758],
];
const OKLAB_TO_CONES: Matrix =
    [[1.0, 0.3963378, 0.2158038], [1.0, -0.1055613, -0.0638542], [1.0, -0.0894842, -1.2914855]];
const CONES_TO_LIGHT: Matrix = [
    [4.0767417, -3.3077116, 0.2309699],
    [-1.268438, 2.6097574, -0.3413194],
    [-0.0041961, -0.7034186, 1.7076147],
];

pub fn from_rgb(colour: Rgb) -> Oklab {
    let light = colour.map(linear);
    times(CONES_TO_OKLAB, times(LIGHT_TO_CONES, light).map(root::<3>))
}

/// A colour that a screen cannot show is clipped.
pub fn to_rgb(colour: Oklab) -> Rgb {
    let light = times(CONES_TO_LIGHT, times(OKLAB_TO_CONES, colour).map(|cone| cone * cone * cone));
    light.map(|light| {
        (0..255).take_while(|&value| LIGHT[value] + LIGHT[value + 1] < 2.0 * light).count() as u8
    })
}

/// The photo's mean colour under each cell of a grid.
pub fn sampled(photo: &Photo, size: Size) -> Plane<Oklab> {
    Plane { size, values: photo.mean_colours(size).into_iter().map(from_rgb).collect() }
}

/// Multiplies the colour's distance from grey.
pub fn saturated([lightness, a, b]: Oklab, factor: f32) -> Oklab {
    [lightness, a * factor, b * factor]
}

/// The colour's distance from grey.
pub fn chroma([_, a, b]: Oklab) -> f32 {
    (a * a + b * b).sqrt()
}

fn times(matrix: Matrix, [x, y, z]: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row[0] * x + row[1] * y + row[2] * z)
}
