//! A large or coloured puzzle's clues as one image a line, since a thousand texts are slow to lay out.

use std::collections::HashMap;

use resvg::tiny_skia::Pixmap;
use slint::{Color, Image, Rgba8Pixel, SharedPixelBuffer};

use super::clues::{LINE_HEIGHT, digits};
use super::inks::{self, InkLook};
use crate::app::context::Context;
use crate::app::drawing::cell_look::over;
use crate::app::drawing::lettering::{Weight, lettering};
use crate::app::drawing::pixels::badge_coverage;
use crate::app::models::to_usize;
use crate::app::ui;
use crate::games::nonogram::{Colour, Line};
use crate::grid::{Cell, Size};

#[derive(Default)]
pub struct Strips {
    style: Style,
    /// By their length, their weight and whether they lie on a badge.
    numerals: HashMap<(i32, Weight, bool), Option<Pixmap>>,
    painted: HashMap<Line, (Vec<ui::ClueRun>, Image)>,
}

#[derive(Default, PartialEq)]
struct Style {
    scale_factor: f32,
    font: f32,
    colour: Color,
    done_colour: Color,
    inks: Vec<InkLook>,
}

/// In ems: the room across a row's and a column's strip, and after the middle of its farthest number.
const ROW_BREADTH: f32 = LINE_HEIGHT;
const COLUMN_BREADTH: f32 = 2.0;
const OVERHANG: f32 = 1.0;
/// In ems: the size of a single digit on a badge, and the room that more digits share.
const BADGE_DIGIT: f32 = 0.9;
const BADGE_DIGITS: f32 = 1.5;
const DONE_BADGE_OPACITY: f32 = 0.22;

impl Strips {
    pub fn set_style(&mut self, font: f32, palette: &[Colour], cx: &Context) {
        let theme = cx.view::<ui::Theme>();
        let style = Style {
            scale_factor: cx.scale_factor(),
            font,
            colour: theme.get_text(),
            done_colour: theme.get_faded(),
            inks: inks::looks(palette, cx),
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
            self.paint_run(run, middle, &mut strip);
        }
        Image::from_rgba8_premultiplied(strip)
    }

    fn paint_run(&mut self, run: &ui::ClueRun, middle: [u32; 2], strip: &mut SharedPixelBuffer<Rgba8Pixel>) {
        let style = &self.style;
        let em = style.font * style.scale_factor;
        let ink = style.inks.get(to_usize(run.ink)).filter(|_| run.coloured);
        if let Some(ink) = ink {
            let side = ((LINE_HEIGHT * em) as usize).saturating_sub(1);
            let fill = if run.done { ink.fill.with_alpha(DONE_BADGE_OPACITY) } else { ink.fill };
            stamp(strip, middle, Size::new(side, side), fill, |at| {
                badge_coverage(to_usize(run.ink), at, side)
            });
        }
        let weight = if run.done { Weight::Medium } else { Weight::Bold };
        let colour = if run.done { style.done_colour } else { ink.map_or(style.colour, |ink| ink.contrast) };
        let share = if run.coloured { BADGE_DIGIT.min(BADGE_DIGITS / digits(run.length)) } else { 1.0 };
        let draw = || lettering(&run.length.to_string(), weight, em * share)?.cropped();
        if let Some(numeral) = self.numerals.entry((run.length, weight, run.coloured)).or_insert_with(draw) {
            let size = Size::new(numeral.width() as usize, numeral.height() as usize);
            stamp(strip, middle, size, colour, |at| numeral.pixels()[size.index(at)].alpha());
        }
    }
}

/// Lays a shape of this size over the strip, with its middle at a pixel.
fn stamp(
    strip: &mut SharedPixelBuffer<Rgba8Pixel>,
    [x, y]: [u32; 2],
    size: Size,
    colour: Color,
    coverage: impl Fn(Cell) -> u8,
) {
    let whole = Size::new(strip.width() as usize, strip.height() as usize);
    let left = (x as usize).saturating_sub(size.width / 2);
    let top = (y as usize).saturating_sub(size.height / 2);
    let pixels = strip.make_mut_slice();
    for at in size.cells() {
        let place = Cell::new(left + at.x, top + at.y);
        if whole.contains(place) {
            let pixel = &mut pixels[whole.index(place)];
            *pixel = over(colour, coverage(at), *pixel);
        }
    }
}
