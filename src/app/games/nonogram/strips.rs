//! A large puzzle's clues as one image a line, since a thousand texts are slow to lay out.

use std::collections::HashMap;

use resvg::tiny_skia::Pixmap;
use slint::{Color, Image, Rgba8Pixel, SharedPixelBuffer};

use crate::app::context::Context;
use crate::app::drawing::cell_look::over;
use crate::app::drawing::lettering::{Weight, lettering};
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
    colour: Color,
    done_colour: Color,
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
            colour: theme.get_text(),
            done_colour: theme.get_faded(),
        };
        if style != self.style {
            *self = Self { style, ..Self::default() };
        }
    }

    /// Placed from the point where the board's first line meets the edge of the gutter.
    pub fn patch(&mut self, line: Line, runs: Vec<ui::ClueRun>, pitch: f32) -> ui::Patch {
        let image = match self.painted.get(&line) {
            Some((painted, image)) if *painted == runs => image.clone(),
            _ => self.paint(line, &runs),
        };
        self.painted.insert(line, (runs, image.clone()));

        let scale = self.style.scale_factor;
        let width = image.size().width as f32;
        let height = image.size().height as f32;
        let centred =
            |index: usize, breadth: f32| ((index as f32 + 0.5) * pitch * scale - breadth / 2.0).round();
        let (x, y) = match line {
            Line::Row(index) => (-width, centred(index, height)),
            Line::Column(index) => (centred(index, width), -height),
        };
        ui::Patch { x: x / scale, y: y / scale, image }
    }

    fn paint(&mut self, line: Line, runs: &[ui::ClueRun]) -> Image {
        let Style { scale_factor, font, .. } = self.style;
        let whole_pixels = |length: f32| (length * scale_factor).ceil() as u32 + 2;
        let farthest = runs.iter().map(|run| run.offset).fold(0.0, f32::max);
        let depth = whole_pixels(farthest + OVERHANG * font);
        let mut strip = match line {
            Line::Row(_) => SharedPixelBuffer::new(depth, whole_pixels(ROW_BREADTH * font)),
            Line::Column(_) => SharedPixelBuffer::new(whole_pixels(COLUMN_BREADTH * font), depth),
        };
        for run in runs {
            let along = depth.saturating_sub((run.offset * scale_factor).round() as u32);
            let middle = match line {
                Line::Row(_) => [along, strip.height() / 2],
                Line::Column(_) => [strip.width() / 2, along],
            };
            self.paint_numeral(run, middle, &mut strip);
        }
        Image::from_rgba8_premultiplied(strip)
    }

    fn paint_numeral(
        &mut self,
        run: &ui::ClueRun,
        [x, y]: [u32; 2],
        strip: &mut SharedPixelBuffer<Rgba8Pixel>,
    ) {
        let style = self.style;
        let weight = if run.done { Weight::Medium } else { Weight::Bold };
        let colour = if run.done { style.done_colour } else { style.colour };
        let draw = || lettering(&run.length.to_string(), weight, style.font * style.scale_factor)?.cropped();
        let Some(numeral) = self.numerals.entry((run.length, weight)).or_insert_with(draw) else { return };
        let left = x.saturating_sub(numeral.width() / 2) as usize;
        let top = y.saturating_sub(numeral.height() / 2) as usize;
        let width = strip.width() as usize;
        let rows = strip.make_mut_slice().chunks_exact_mut(width).skip(top);
        for (row, masks) in rows.zip(numeral.pixels().chunks_exact(numeral.width() as usize)) {
            for (pixel, mask) in row[left..].iter_mut().zip(masks) {
                *pixel = over(colour, mask.alpha(), *pixel);
            }
        }
    }
}
