//! The symbols on cells, drawn once for each cell size.
//!
//! A thousand small images show several times faster than as many texts or SVG files.

use resvg::tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};
use resvg::usvg;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use slint::{Image, Rgba8Pixel, SharedPixelBuffer};

const FONT: &[u8] = include_bytes!("../../../ui/fonts/fairgrid-sans-bold.otf");
/// The share of a cell that a character's em, or an icon's square, takes up.
const TEXT_SHARE: f32 = 0.56;
const ICON_SHARE: f32 = 0.72;
/// Below this many pixels a symbol needs more of its cell to be read.
const SMALL_SIDE: u32 = 20;
const SMALL_BOOST: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Character(char),
    Flag,
    Mine,
    WrongFlag,
    Cross,
    Dot,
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
    let mut pixmap = Pixmap::new(side, side)?;
    let room = side as f32 * if side < SMALL_SIDE { SMALL_BOOST } else { 1.0 };
    let svg = match glyph {
        Glyph::Character(character) => return draw_character(character, room * TEXT_SHARE, pixmap),
        Glyph::Flag => include_str!("../../../ui/images/icons/flag-solid.svg"),
        Glyph::Mine => include_str!("../../../ui/images/icons/mine.svg"),
        Glyph::WrongFlag => include_str!("../../../ui/images/icons/wrong-flag.svg"),
        Glyph::Cross => include_str!("../../../ui/images/icons/cross.svg"),
        Glyph::Dot => include_str!("../../../ui/images/icons/dot.svg"),
    };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).ok()?;
    let (scale, margin) = (room * ICON_SHARE / tree.size().width(), (side as f32 - room * ICON_SHARE) / 2.0);
    resvg::render(&tree, Transform::from_row(scale, 0.0, 0.0, scale, margin, margin), &mut pixmap.as_mut());
    Some(pixmap)
}

fn draw_character(character: char, em: f32, mut pixmap: Pixmap) -> Option<Pixmap> {
    let font = FontRef::new(FONT).ok()?;
    let outline = font.outline_glyphs().get(font.charmap().map(character)?)?;
    let mut pen = Pen(PathBuilder::new());
    outline.draw((Size::new(em), LocationRef::default()), &mut pen).ok()?;
    let path = pen.0.finish()?;
    let (bounds, middle) = (path.bounds(), pixmap.width() as f32 / 2.0);
    let left = middle - (bounds.left() + bounds.right()) / 2.0;
    // A font's y runs upwards, and a baseline on a pixel's edge keeps the glyph crisp.
    let baseline = (middle + (bounds.top() + bounds.bottom()) / 2.0).round();
    let placing = Transform::from_row(1.0, 0.0, 0.0, -1.0, left, baseline);
    pixmap.fill_path(&path, &Paint::default(), FillRule::Winding, placing, None);
    Some(pixmap)
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx0: f32, cy0: f32, x: f32, y: f32) {
        self.0.quad_to(cx0, cy0, x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.cubic_to(cx0, cy0, cx1, cy1, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
