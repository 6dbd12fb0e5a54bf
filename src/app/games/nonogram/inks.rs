//! How a puzzle's colours are shown. Each has a shape too, so that a hue is never the only difference.

use slint::{Color, Image, Rgba8Pixel};

use crate::app::context::Context;
use crate::app::drawing::pixels::pixel_image;
use crate::app::ui;
use crate::games::nonogram::{Bitmap, Colour, Ink};
use crate::grid::{Cell, Size};

const DARK: Color = Color::from_rgb_u8(0x1F, 0x24, 0x30);
const LIGHT: Color = Color::from_rgb_u8(0xFF, 0xFF, 0xFF);
/// On a scale of 0 to 1. Beyond these, a colour would be lost against the dark board or the light one.
const DARKEST: f32 = 0.3;
const LIGHTEST: f32 = 0.88;
/// From here up, dark lettering shows better than light.
const MIDDLING: f32 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InkLook {
    pub fill: Color,
    /// For a number or a mark on it.
    pub contrast: Color,
}

pub fn looks(palette: &[Colour], cx: &Context) -> Vec<InkLook> {
    let is_dark = cx.view::<ui::Theme>().get_dark();
    palette.iter().map(|&colour| look(color_of(colour), is_dark)).collect()
}

fn look(colour: Color, is_dark: bool) -> InkLook {
    let shade = luma(colour);
    let fill = if is_dark && shade < DARKEST {
        LIGHT.mix(&colour, (DARKEST - shade) / (1.0 - shade))
    } else if !is_dark && shade > LIGHTEST {
        DARK.mix(&colour, (shade - LIGHTEST) / (shade - luma(DARK)))
    } else {
        colour
    };
    InkLook { fill, contrast: if luma(fill) < MIDDLING { LIGHT } else { DARK } }
}

fn luma(colour: Color) -> f32 {
    let colour = colour.to_argb_f32();
    0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue
}

/// What a screen reader calls it, as a code does.
pub fn letter(ink: Ink) -> char {
    ink.letter().to_ascii_uppercase()
}

pub fn next(ink: Ink, palette: &[Colour]) -> Ink {
    Ink::from_index((ink.index() + 1) % palette.len().max(1))
}

pub fn color_of(Colour([red, green, blue]): Colour) -> Color {
    Color::from_rgb_u8(red, green, blue)
}

/// One pixel a cell.
pub fn picture_image(size: Size, colour: impl Fn(Cell) -> Colour) -> Image {
    pixel_image(size, |cell| opaque(colour(cell)))
}

pub fn opaque(Colour([r, g, b]): Colour) -> Rgba8Pixel {
    Rgba8Pixel { r, g, b, a: u8::MAX }
}

/// As on paper, whatever the theme.
pub fn bitmap_image(picture: &Bitmap) -> Image {
    let black = Colour([DARK.red(), DARK.green(), DARK.blue()]);
    let colour = |ink: Ink| picture.palette().get(ink.index()).copied().unwrap_or(black);
    picture_image(picture.size(), |cell| picture.ink(cell).map_or(Colour::WHITE, colour))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn black_shows_on_a_dark_board_and_white_on_a_light_one() {
        assert!((luma(look(Color::from_rgb_u8(0, 0, 0), true).fill) - DARKEST).abs() < 0.01);
        assert!((luma(look(LIGHT, false).fill) - LIGHTEST).abs() < 0.01);
        assert_eq!(look(LIGHT, true), InkLook { fill: LIGHT, contrast: DARK });
    }
}
