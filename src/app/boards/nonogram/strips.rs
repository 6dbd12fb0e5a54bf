//! A large puzzle's clues as one image a line, since a thousand texts are slow to lay out.

use std::collections::HashMap;

use resvg::tiny_skia::Pixmap;
use slint::{Color, Image, Rgba8Pixel, SharedPixelBuffer};

use crate::app::context::Context;
use crate::app::drawing::{Lettering, Weight, over};
use crate::app::ui;
use crate::games::nonogram::Line;

#[derive(Default)]
pub struct Strips {
    style: Style,
    numerals: HashMap<(i32, Weight), Option<Pixmap>>,
    painted: HashMap<Line, (Vec<ui::ClueRun>, Image)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Style {
    scale_factor: f32,
    font: f32,
    ink: Color,
    done_ink: Color,
}

/// In ems: the room across a row's and a column's strip, and after the middle of its farthest number.
const ROW_BREADTH: f32 = 1.0;
const COLUMN_BREADTH: f32 = 2.0;
const OVERHANG: f32 = 1.0;

impl Strips {
    pub fn set_font(&mut self, font: f32, cx: &Context) {
        let theme = cx.view::<ui::Theme>();
        let style = Style {
            scale_factor: cx.scale_factor(),
            font,
            ink: theme.get_text(),
            done_ink: theme.get_faded(),
        };
        if style != self.style {
            *self = Self { style, ..Self::default() };
        }
    }

    /// Placed from the point where the board's first line meets the edge of the gutter.
    pub fn patch(&mut self, line: Line, runs: Vec<ui::ClueRun>, pitch: f32) -> ui::Patch {
        let kept =
            self.painted.get(&line).filter(|(painted, _)| *painted == runs).map(|(_, image)| image.clone());
        let image = kept.unwrap_or_else(|| self.paint(line, &runs));
        self.painted.insert(line, (runs, image.clone()));

        let (scale, width, height) =
            (self.style.scale_factor, image.size().width as f32, image.size().height as f32);
        let centred =
            |index: usize, breadth: f32| ((index as f32 + 0.5) * pitch * scale - breadth / 2.0).round();
        let (x, y) = match line {
            Line::Row(index) => (-width, centred(index, height)),
            Line::Column(index) => (centred(index, width), -height),
        };
        ui::Patch { x: x / scale, y: y / scale, image }
    }

    fn paint(&mut self, line: Line, runs: &[ui::ClueRun]) -> Image {
        let Style { scale_factor, font, ink, done_ink } = self.style;
        let whole = |length: f32| (length * scale_factor).ceil() as usize + 2;
        let depth = whole(runs.iter().map(|run| run.offset).fold(0.0, f32::max) + OVERHANG * font);
        let (width, height) = match line {
            Line::Row(_) => (depth, whole(ROW_BREADTH * font)),
            Line::Column(_) => (whole(COLUMN_BREADTH * font), depth),
        };
        let mut buffer = SharedPixelBuffer::<Rgba8Pixel>::new(width as u32, height as u32);
        let pixels = buffer.make_mut_slice();
        for run in runs {
            let (weight, colour) = if run.done { (Weight::Medium, done_ink) } else { (Weight::Bold, ink) };
            let draw = || Lettering::new(&run.length.to_string(), weight, font * scale_factor)?.cropped();
            let Some(numeral) = self.numerals.entry((run.length, weight)).or_insert_with(draw) else {
                continue;
            };
            let along = depth.saturating_sub((run.offset * scale_factor).round() as usize);
            let (x, y) = if matches!(line, Line::Row(_)) { (along, height / 2) } else { (width / 2, along) };
            let (left, top) = (
                x.saturating_sub(numeral.width() as usize / 2),
                y.saturating_sub(numeral.height() as usize / 2),
            );
            let shapes = numeral.pixels().chunks_exact(numeral.width() as usize);
            for (row, shapes) in pixels.chunks_exact_mut(width).skip(top).zip(shapes) {
                for (pixel, shape) in row[left..].iter_mut().zip(shapes) {
                    *pixel = over(colour, shape.alpha(), *pixel);
                }
            }
        }
        Image::from_rgba8_premultiplied(buffer)
    }
}
