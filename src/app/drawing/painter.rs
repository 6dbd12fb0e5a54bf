//! Paints the cells in view as one image, when there are too many for an element each.

use slint::{Color, Image, Rgba8Pixel, SharedPixelBuffer};

use super::{Glyph, Glyphs};
use crate::app::context::Context;
use crate::app::table::Stage;
use crate::app::ui;
use crate::grid::Cell;
use crate::input::CellRange;

/// From this size up, and in any number up to the next, cells are markup.
const PLAYABLE_CELL: f32 = 24.0;
const FEW_CELLS: usize = 600;

/// How one cell looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub fill: Color,
    pub glyph: Option<(Glyph, Color)>,
}

#[derive(Default)]
pub struct Painter {
    /// What the image shows: the cells, their pitch in physical pixels, and how each looks.
    painted: (CellRange, usize, Vec<Ink>),
    image: Image,
}

impl Painter {
    /// Paints the shown cells if they are too small for markup, and says whether it did. Each fill
    /// is as large as the glyphs, and lies `inset` physical pixels from its cell's corner.
    pub fn present(
        &mut self,
        stage: &Stage,
        glyphs: &mut Glyphs,
        inset: usize,
        ink_of: impl Fn(Cell) -> Ink,
        cx: &Context,
    ) -> bool {
        let (range, pitch) = (stage.viewport.visible(), stage.viewport.cell_size());
        let surface = cx.view::<ui::Surface>();
        if pitch >= PLAYABLE_CELL || range.columns.len() * range.rows.len() <= FEW_CELLS {
            *self = Self::default();
            surface.set_painted(Image::default());
            return false;
        }
        surface.set_painted_area(ui::Area {
            x: range.columns.start as f32 * pitch,
            y: range.rows.start as f32 * pitch,
            width: range.columns.len() as f32 * pitch,
            height: range.rows.len() as f32 * pitch,
        });
        let inks = range.cells().map(ink_of).collect();
        let wanted = (range, (pitch * cx.scale_factor()).round() as usize, inks);
        if wanted != self.painted {
            self.painted = wanted;
            self.image = self.paint(glyphs, inset);
        }
        surface.set_painted(self.image.clone());
        true
    }

    fn paint(&self, glyphs: &mut Glyphs, inset: usize) -> Image {
        let (range, pitch, inks) = &self.painted;
        let (columns, side) = (range.columns.len(), glyphs.side());
        let width = columns * pitch;
        let mut buffer =
            SharedPixelBuffer::<Rgba8Pixel>::new(width as u32, (range.rows.len() * pitch) as u32);
        let pixels = buffer.make_mut_slice();
        let inset = inset.min(pitch.saturating_sub(side));
        let mut tiles: Vec<(Ink, Vec<Rgba8Pixel>)> = Vec::new();
        for (index, &ink) in inks.iter().enumerate() {
            let known = tiles.iter().position(|(other, _)| *other == ink).unwrap_or_else(|| {
                tiles.push((ink, tile(ink, glyphs)));
                tiles.len() - 1
            });
            let corner = (index / columns * pitch + inset) * width + index % columns * pitch + inset;
            for (y, row) in tiles[known].1.chunks_exact(side).enumerate() {
                pixels[corner + y * width..][..side].copy_from_slice(row);
            }
        }
        Image::from_rgba8_premultiplied(buffer)
    }
}

fn tile(ink: Ink, glyphs: &mut Glyphs) -> Vec<Rgba8Pixel> {
    let ground = over(ink.fill, u8::MAX, Rgba8Pixel::default());
    match ink.glyph {
        Some((glyph, colour)) => {
            glyphs.pixels(glyph).as_slice().iter().map(|shape| over(colour, shape.a, ground)).collect()
        }
        None => vec![ground; glyphs.side().pow(2)],
    }
}

/// Lays `coverage` of a colour over a premultiplied pixel.
fn over(colour: Color, coverage: u8, under: Rgba8Pixel) -> Rgba8Pixel {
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
