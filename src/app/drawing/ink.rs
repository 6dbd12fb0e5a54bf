//! One cell as pixels, looking as the markup would draw it.

use slint::{Color, Rgba8Pixel};

use super::{Glyph, Glyphs};
use crate::grid::{Cell, Size};

/// How one cell looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub fill: Color,
    /// Shows along the bottom of a raised cell.
    pub lip: Option<Color>,
    pub glyph: Option<(Glyph, Color)>,
}

/// The shape of every cell on a board, in physical pixels. A cell is as large as the glyphs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cut {
    /// From the corner of its place in the lattice.
    pub inset: usize,
    pub corner: f32,
    pub lip: usize,
}

impl Ink {
    pub fn flat(fill: Color, glyph: Option<(Glyph, Color)>) -> Self {
        Self { fill, lip: None, glyph }
    }

    /// Premultiplied, row by row.
    pub(super) fn pixels(self, cut: Cut, glyphs: &mut Glyphs) -> Vec<Rgba8Pixel> {
        let side = glyphs.side();
        let lip = if self.lip.is_some() { cut.lip.min(side - 1) } else { 0 };
        let (whole, top) = (Size::new(side, side), Size::new(side, side - lip));
        let ground = |at| {
            let under =
                over(self.lip.unwrap_or_default(), coverage(at, whole, cut.corner), Rgba8Pixel::default());
            over(self.fill, coverage(at, top, cut.corner), under)
        };
        let mut pixels: Vec<Rgba8Pixel> = whole.cells().map(ground).collect();
        if let Some((glyph, colour)) = self.glyph {
            let shape = glyphs.pixels(glyph);
            for (pixel, shape) in pixels.iter_mut().zip(&shape.as_slice()[lip / 2 * side..]) {
                *pixel = over(colour, shape.a, *pixel);
            }
        }
        pixels
    }
}

/// How much of a pixel a rounded rectangle covers.
fn coverage(pixel: Cell, rectangle: Size, radius: f32) -> u8 {
    if !rectangle.contains(pixel) {
        return 0;
    }
    let into_corner = |at: usize, length: usize| radius - at.min(length - 1 - at) as f32 - 0.5;
    let (across, down) = (into_corner(pixel.x, rectangle.width), into_corner(pixel.y, rectangle.height));
    if across <= 0.0 || down <= 0.0 {
        return u8::MAX;
    }
    ((radius - across.hypot(down) + 0.5).clamp(0.0, 1.0) * 255.0) as u8
}

/// Lays `coverage` of a colour over a premultiplied pixel.
pub fn over(colour: Color, coverage: u8, under: Rgba8Pixel) -> Rgba8Pixel {
    let alpha = u32::from(colour.alpha()) * u32::from(coverage) / 255;
    let mix =
        |top: u8, bottom: u8| ((u32::from(top) * alpha + u32::from(bottom) * (255 - alpha)) / 255) as u8;
    Rgba8Pixel {
        r: mix(colour.red(), under.r),
        g: mix(colour.green(), under.g),
        b: mix(colour.blue(), under.b),
        a: mix(u8::MAX, under.a),
    }
}
