//! The symbols on cells, drawn once for each cell size.
//!
//! A thousand small images show several times faster than as many texts or SVG files.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use slint::{Image, Rgba8Pixel, SharedPixelBuffer};

use super::lettering::{Weight, lettering};
use super::pixels::badge_coverage;
use crate::grid::{Cell, Size};

/// The share of a cell that a character's em, or an icon's square, takes up.
const TEXT_SHARE: f32 = 0.56;
const ICON_SHARE: f32 = 0.72;
const BADGE_SHARE: f32 = 0.32;
/// Below this many pixels a symbol needs more of its cell to be read.
const SMALL_SIDE: u32 = 20;
const SMALL_BOOST: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Character(char),
    Flag,
    Mine,
    WrongFlag,
    Flower,
    /// The lit and the shaded edges of a raised cell, in their own colours.
    Bevel,
    Cross,
    Dot,
    /// Stands in for one that no cell shows.
    Blank,
    /// The shape that goes with one of a palette's colours, filling the cell.
    Badge(usize),
    SmallBadge(usize),
}

#[derive(Default)]
pub struct Glyphs {
    side: u32,
    drawn: Vec<(Glyph, SharedPixelBuffer<Rgba8Pixel>)>,
}

impl Glyphs {
    /// Sets the glyphs' side in physical pixels.
    pub fn resize(&mut self, side: u32) {
        if side.max(1) != self.side {
            *self = Self { side: side.max(1), drawn: Vec::new() };
        }
    }

    pub fn side(&self) -> usize {
        self.side as usize
    }

    pub fn image(&mut self, glyph: Glyph) -> Image {
        Image::from_rgba8_premultiplied(self.pixels(glyph))
    }

    /// Black, with the shape in the alpha channel.
    pub(super) fn pixels(&mut self, glyph: Glyph) -> SharedPixelBuffer<Rgba8Pixel> {
        if let Some((_, pixels)) = self.drawn.iter().find(|(other, _)| *other == glyph) {
            return pixels.clone();
        }
        let mut pixels = SharedPixelBuffer::new(self.side, self.side);
        if let Some(pixmap) = draw(glyph, self.side) {
            pixels.make_mut_bytes().copy_from_slice(pixmap.data());
        }
        self.drawn.push((glyph, pixels.clone()));
        pixels
    }
}

fn draw(glyph: Glyph, side: u32) -> Option<Pixmap> {
    let room = side as f32 * if side < SMALL_SIDE { SMALL_BOOST } else { 1.0 };
    let svg = match glyph {
        Glyph::Character(character) => {
            return lettering(&character.to_string(), Weight::Bold, room * TEXT_SHARE)?
                .centred_in(side, side);
        }
        Glyph::Blank => return None,
        Glyph::Badge(shape) => return badge(shape, side, side as f32),
        Glyph::SmallBadge(shape) => return badge(shape, side, room * BADGE_SHARE),
        Glyph::Flag => include_str!("../../../ui/images/icons/flag-solid.svg"),
        Glyph::Mine => include_str!("../../../ui/images/icons/mine.svg"),
        Glyph::WrongFlag => include_str!("../../../ui/images/icons/wrong-flag.svg"),
        Glyph::Flower => include_str!("../../../ui/images/icons/flower.svg"),
        Glyph::Bevel => return picture(include_str!("../../../ui/images/bevel.svg"), side, side as f32),
        Glyph::Cross => include_str!("../../../ui/images/icons/cross.svg"),
        Glyph::Dot => include_str!("../../../ui/images/icons/dot.svg"),
    };
    picture(svg, side, room * ICON_SHARE)
}

fn picture(svg: &str, side: u32, breadth: f32) -> Option<Pixmap> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).ok()?;
    let scale = breadth / tree.size().width();
    let margin = (side as f32 - breadth) / 2.0;
    let mut pixmap = Pixmap::new(side, side)?;
    resvg::render(&tree, Transform::from_row(scale, 0.0, 0.0, scale, margin, margin), &mut pixmap.as_mut());
    Some(pixmap)
}

fn badge(shape: usize, side: u32, breadth: f32) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(side, side)?;
    let margin = ((side as f32 - breadth) / 2.0) as usize;
    let (side, inner) = (side as usize, side as usize - 2 * margin);
    let pixels: &mut [[u8; 4]] = pixmap.data_mut().as_chunks_mut().0;
    for at @ Cell { x, y } in Size::new(inner, inner).cells() {
        pixels[(margin + y) * side + margin + x] = [0, 0, 0, badge_coverage(shape, at, inner)];
    }
    Some(pixmap)
}
