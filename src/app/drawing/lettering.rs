//! Numerals as pixels, from the fonts that the markup uses.

use resvg::tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Transform};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Medium,
    Bold,
}

/// The shape of a short text in one font, with no shaping or kerning.
pub struct Lettering(Path);

impl Lettering {
    pub fn new(text: &str, weight: Weight, em: f32) -> Option<Self> {
        let file: &[u8] = match weight {
            Weight::Medium => include_bytes!("../../../ui/fonts/fairgrid-sans-medium.otf"),
            Weight::Bold => include_bytes!("../../../ui/fonts/fairgrid-sans-bold.otf"),
        };
        let (font, size, location) = (FontRef::new(file).ok()?, Size::new(em), LocationRef::default());
        let mut pen = Pen { path: PathBuilder::new(), left: 0.0 };
        for character in text.chars() {
            let glyph = font.charmap().map(character)?;
            font.outline_glyphs().get(glyph)?.draw((size, location), &mut pen).ok()?;
            pen.left += font.glyph_metrics(size, location).advance_width(glyph)?;
        }
        pen.path.finish().map(Self)
    }

    /// In black, with just enough room round it.
    pub fn cropped(&self) -> Option<Pixmap> {
        let room = |extent: f32| extent.ceil() as u32 + 1;
        self.centred_in(room(self.0.bounds().width()), room(self.0.bounds().height()))
    }

    /// In black.
    pub fn centred_in(&self, width: u32, height: u32) -> Option<Pixmap> {
        let (mut pixmap, bounds) = (Pixmap::new(width, height)?, self.0.bounds());
        let left = (width as f32 - bounds.left() - bounds.right()) / 2.0;
        // A font's y runs upwards, and a baseline on a pixel's edge keeps the glyph crisp.
        let baseline = ((height as f32 + bounds.top() + bounds.bottom()) / 2.0).round();
        let placing = Transform::from_row(1.0, 0.0, 0.0, -1.0, left, baseline);
        pixmap.fill_path(&self.0, &Paint::default(), FillRule::Winding, placing, None);
        Some(pixmap)
    }
}

struct Pen {
    path: PathBuilder,
    /// Where the current character starts.
    left: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, cx0: f32, cy0: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + cx0, cy0, self.left + x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + cx0, cy0, self.left + cx1, cy1, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
