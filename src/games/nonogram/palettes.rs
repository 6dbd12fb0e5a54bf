//! The colours of dealt puzzles. They are middle tones, which show on a light board and on a dark one.

use super::Colour;

pub const MOST_DEALT_COLOURS: usize = 8;

/// A deal takes the first so many of one of these, so each begins with those that differ most.
pub const PALETTES: [[Colour; MOST_DEALT_COLOURS]; 3] = [
    palette([0xd1495b, 0x00798c, 0xedae49, 0x4b3f8f, 0x7cb342, 0x6ec6f0, 0x7a4a21, 0xf2a0c8]),
    palette([0x2f6fd0, 0xf08a24, 0x2e8b57, 0xb5367d, 0xf2d541, 0x62d0d0, 0x5b4636, 0xb79ce8]),
    palette([0x7b4fb5, 0x8cc152, 0xe8603c, 0x3fa9e0, 0xf5c842, 0x1d6b57, 0xf4a6b7, 0x8c2338]),
];

const fn palette(values: [u32; MOST_DEALT_COLOURS]) -> [Colour; MOST_DEALT_COLOURS] {
    let mut colours = [Colour::BLACK; MOST_DEALT_COLOURS];
    let mut index = 0;
    while index < MOST_DEALT_COLOURS {
        colours[index] = Colour::of(values[index]);
        index += 1;
    }
    colours
}
