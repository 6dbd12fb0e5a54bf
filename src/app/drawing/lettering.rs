//! Numerals as pixels, from the fonts that the markup uses.

use resvg::tiny_skia::Pixmap;
use swash::FontRef;
use swash::scale::ScaleContext;
use swash::zeno::{Bounds, Command, Mask, PathData, Transform};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Medium,
    Bold,
}

/// The outline of a short text, with y running upwards.
pub struct Lettering {
    outline: Vec<Command>,
    bounds: Bounds,
}

/// There is no shaping or kerning. `em` is in physical pixels.
pub fn lettering(text: &str, weight: Weight, em: f32) -> Option<Lettering> {
    let file: &[u8] = match weight {
        Weight::Medium => include_bytes!("../../../ui/fonts/fairgrid-sans-medium.otf"),
        Weight::Bold => include_bytes!("../../../ui/fonts/fairgrid-sans-bold.otf"),
    };
    let font = FontRef::from_index(file, 0)?;
    let mut context = ScaleContext::new();
    let mut scaler = context.builder(font).size(em).build();
    let mut outline = Vec::new();
    let mut left = 0.0;
    for character in text.chars() {
        let glyph = font.charmap().map(character);
        let mut shape = scaler.scale_outline(glyph)?;
        shape.transform(&Transform::translation(left, 0.0));
        outline.extend(shape.path().commands());
        left += font.glyph_metrics(&[]).scale(em).advance_width(glyph);
    }
    let bounds = swash::zeno::bounds(&outline, swash::zeno::Fill::NonZero, None);
    Some(Lettering { outline, bounds })
}

impl Lettering {
    /// In black, with just enough room round it.
    pub fn cropped(&self) -> Option<Pixmap> {
        let room = |extent: f32| extent.ceil() as u32 + 1;
        self.centred_in(room(self.bounds.width()), room(self.bounds.height()))
    }

    /// In black.
    pub fn centred_in(&self, width: u32, height: u32) -> Option<Pixmap> {
        let Bounds { min, max } = self.bounds;
        let left = (width as f32 - min.x - max.x) / 2.0;
        // A baseline on a pixel's edge keeps the glyph crisp.
        let baseline = ((height as f32 + min.y + max.y) / 2.0).round();
        let placing = Transform::new(1.0, 0.0, 0.0, -1.0, left, baseline);
        let (coverage, _) = Mask::new(&self.outline).transform(Some(placing)).size(width, height).render();
        let mut pixmap = Pixmap::new(width, height)?;
        for (pixel, alpha) in pixmap.data_mut().as_chunks_mut().0.iter_mut().zip(coverage) {
            *pixel = [0, 0, 0, alpha];
        }
        Some(pixmap)
    }
}
