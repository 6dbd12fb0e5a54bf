//! A game's position as a small picture, with a colour for each cell.
//!
//! It has no numbers, since the clock is stopped while it shows.

use slint::{Color, Image, Rgba8Pixel};

use super::cell_look::over;
use super::pixels::{coverage, pixel_image};
use crate::grid::{Cell, Size};

/// In physical pixels. Smaller cells have no room for a gap between them.
const SMALLEST_WITH_SEAM: usize = 5;
const SEAM_SHARE: usize = 12;
const CORNER_SHARE: f32 = 1.0 / 6.0;

#[derive(Default)]
pub struct Miniature {
    drawn: Option<(Subject, Image)>,
}

#[derive(PartialEq)]
struct Subject {
    size: Size,
    colours: Vec<Color>,
    side: usize,
}

impl Miniature {
    /// `colours` go row by row, and `side` is in physical pixels. A board with more cells than that comes out larger.
    pub fn image(&mut self, size: Size, colours: Vec<Color>, side: usize) -> Image {
        let wanted = Subject { size, colours, side };
        self.drawn.take_if(|(drawn_for, _)| *drawn_for != wanted);
        let (_, image) = self.drawn.get_or_insert_with(|| {
            let image = draw(size, &wanted.colours, side);
            (wanted, image)
        });
        image.clone()
    }
}

fn draw(size: Size, colours: &[Color], side: usize) -> Image {
    let pitch = (side / size.width.max(size.height)).max(1);
    let seam = if pitch < SMALLEST_WITH_SEAM { 0 } else { pitch.div_ceil(SEAM_SHARE) };
    let corner = if seam == 0 { 0.0 } else { pitch as f32 * CORNER_SHARE };
    let whole = Size::new(size.width * pitch - seam, size.height * pitch - seam);
    pixel_image(whole, |Cell { x, y }| {
        let covered =
            coverage(Cell::new(x % pitch, y % pitch), Size::new(pitch - seam, pitch - seam), corner);
        over(colours[size.index(Cell::new(x / pitch, y / pitch))], covered, Rgba8Pixel::default())
    })
}
