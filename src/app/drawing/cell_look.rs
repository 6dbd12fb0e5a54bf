//! One cell as pixels, looking as the markup would draw it.

use slint::{Color, Rgb8Pixel, Rgba8Pixel};

use super::glyphs::{Glyph, Glyphs};
use super::pixels::coverage;
use crate::grid::Size;

/// How one cell looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellLook {
    pub fill: Color,
    /// Shows along the bottom of a raised cell.
    pub lip: Option<Color>,
    pub glyph: Option<(Glyph, Color)>,
}

/// The shape of every cell on a board, in physical pixels. A cell is as large as the glyphs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellShape {
    /// From the corner of its place in the lattice.
    pub inset: usize,
    pub corner: f32,
    pub lip: usize,
    /// Raised cells have lit and shaded edges.
    pub is_bevelled: bool,
    /// What the cells lie on.
    pub ground: Color,
    /// Over the ground, between the cells.
    pub rule: Color,
}

impl CellLook {
    pub fn flat(fill: Color, glyph: Option<(Glyph, Color)>) -> Self {
        Self { fill, lip: None, glyph }
    }

    /// Row by row.
    pub(super) fn pixels(self, shape: CellShape, glyphs: &mut Glyphs) -> Vec<Rgb8Pixel> {
        let side = glyphs.side();
        let lip = if self.lip.is_some() { shape.lip.min(side - 1) } else { 0 };
        let whole = Size::new(side, side);
        let top = Size::new(side, side - lip);
        let ground = |at| {
            let under =
                over(self.lip.unwrap_or_default(), coverage(at, whole, shape.corner), shape.ground_pixel());
            over(self.fill, coverage(at, top, shape.corner), under)
        };
        let mut pixels: Vec<Rgba8Pixel> = whole.cells().map(ground).collect();
        if let Some((glyph, colour)) = self.glyph {
            let mask = glyphs.pixels(glyph);
            // The glyph is centred on the cell's top, above its lip.
            let raised_mask = &mask.as_slice()[lip / 2 * side..];
            for (pixel, mask) in pixels.iter_mut().zip(raised_mask) {
                *pixel = over(colour, mask.a, *pixel);
            }
        }
        if shape.is_bevelled && self.lip.is_some() {
            for (pixel, edge) in pixels.iter_mut().zip(glyphs.pixels(Glyph::Bevel).as_slice()) {
                let lit = |under: u8| edge.r + (u16::from(under) * u16::from(u8::MAX - edge.a) / 255) as u8;
                *pixel = Rgba8Pixel { r: lit(pixel.r), g: lit(pixel.g), b: lit(pixel.b), a: pixel.a };
            }
        }
        pixels.iter().map(Rgba8Pixel::rgb).collect()
    }
}

impl CellShape {
    pub(super) fn ground_pixel(self) -> Rgba8Pixel {
        over(self.ground, u8::MAX, Rgba8Pixel::default())
    }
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
