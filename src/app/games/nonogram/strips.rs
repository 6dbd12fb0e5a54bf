//! The clues as one image a line, since a thousand texts are slow to lay out.

use std::collections::HashMap;

use resvg::tiny_skia::Pixmap;
use slint::{Color, Image, Rgba8Pixel, SharedPixelBuffer};

use super::gutters::{DIGIT_WIDTH, LINE_HEIGHT, PlacedClue, Run, digits};
use super::inks::{self, InkLook};
use crate::app::context::Context;
use crate::app::drawing::cell_look::over;
use crate::app::drawing::lettering::{Weight, lettering};
use crate::app::drawing::pixels::badge_coverage;
use crate::app::ui;
use crate::games::nonogram::{Colour, Line};
use crate::grid::{Cell, Size};

#[derive(Default)]
pub struct Strips {
    style: Style,
    /// By their length, their weight and whether they lie on a badge.
    numerals: HashMap<(u8, Weight, bool), Option<Pixmap>>,
    painted: HashMap<Line, (PlacedClue, Image)>,
}

#[derive(Default, PartialEq)]
struct Style {
    scale_factor: f32,
    font: f32,
    colour: Color,
    done_colour: Color,
    fold_colour: Color,
    inks: Vec<InkLook>,
}

/// In ems: the room after the middle of the farthest number.
const OVERHANG: f32 = 1.0;
/// In ems: the size of a single digit on a badge, and the room that more digits share.
const BADGE_DIGIT: f32 = 0.9;
const BADGE_DIGITS: f32 = 1.5;
const DONE_BADGE_OPACITY: f32 = 0.22;
/// In ems: the line through a finished number, and the dots of a fold.
const SLASH_HEIGHT: f32 = 0.4;
const SLASH_WIDTH_A_DIGIT: f32 = 0.5;
const SLASH_OVERHANG: f32 = 0.4;
const SLASH_THICKNESS: f32 = 0.08;
const DOT_SIDE: f32 = 0.17;
const DOT_PITCH: f32 = 0.3;

impl Strips {
    pub fn set_style(&mut self, font: f32, palette: &[Colour], cx: &Context) {
        let theme = cx.view::<ui::Theme>();
        let style = Style {
            scale_factor: cx.scale_factor(),
            font,
            colour: theme.get_text(),
            done_colour: theme.get_faded(),
            fold_colour: theme.get_accent(),
            inks: inks::looks(palette, cx),
        };
        if style != self.style {
            *self = Self { style, ..Self::default() };
        }
    }

    /// Placed from the point where the board's first line meets the edge of the gutter.
    pub fn patch(&mut self, line: Line, clue: PlacedClue, pitch: f32) -> ui::Patch {
        let image = match self.painted.get(&line) {
            Some((painted, image)) if *painted == clue => image.clone(),
            _ => self.paint(line, &clue),
        };
        self.painted.insert(line, (clue, image.clone()));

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

    fn paint(&mut self, line: Line, clue: &PlacedClue) -> Image {
        let Style { scale_factor, font, fold_colour, .. } = self.style;
        let whole_pixels = |length: f32| (length * scale_factor).ceil() as u32 + 2;
        let farthest = clue
            .numbers
            .iter()
            .map(|number| number.offset)
            .chain(clue.folds.iter().copied())
            .fold(0.0, f32::max);
        let depth = whole_pixels(farthest + OVERHANG * font);
        let most_digits = clue.numbers.iter().map(|number| digits(number.run.length)).fold(1.0, f32::max);
        let breadth = (most_digits * DIGIT_WIDTH).max(slash_width(most_digits)).max(LINE_HEIGHT);
        let mut strip = match line {
            Line::Row(_) => SharedPixelBuffer::new(depth, whole_pixels(LINE_HEIGHT * font)),
            Line::Column(_) => SharedPixelBuffer::new(whole_pixels(breadth * font), depth),
        };
        let (width, height) = (strip.width(), strip.height());
        let middle_at = |offset: f32| {
            let along = depth.saturating_sub((offset * scale_factor).round() as u32);
            if matches!(line, Line::Row(_)) { [along, height / 2] } else { [width / 2, along] }
        };
        for number in &clue.numbers {
            self.paint_run(number.run, middle_at(number.offset), &mut strip);
        }
        let dot = (DOT_SIDE * font * scale_factor).round().max(1.0);
        let dot_pitch = (DOT_PITCH * font * scale_factor).round() / scale_factor;
        for offset in clue.folds.iter().flat_map(|fold| [fold - dot_pitch, *fold, fold + dot_pitch]) {
            stamp(&mut strip, middle_at(offset), Size::new(dot as usize, dot as usize), fold_colour, |_| {
                u8::MAX
            });
        }
        Image::from_rgba8_premultiplied(strip)
    }

    fn paint_run(&mut self, run: Run, middle: [u32; 2], strip: &mut SharedPixelBuffer<Rgba8Pixel>) {
        let style = &self.style;
        let em = style.font * style.scale_factor;
        let is_done = run.is_crossed_off();
        let badge = run.ink.and_then(|ink| Some((ink.index(), style.inks.get(ink.index())?)));
        if let Some((shape, look)) = badge {
            let side = ((LINE_HEIGHT * em) as usize).saturating_sub(1);
            let fill = if is_done { look.fill.with_alpha(DONE_BADGE_OPACITY) } else { look.fill };
            stamp(strip, middle, Size::new(side, side), fill, |at| badge_coverage(shape, at, side));
        }
        let weight = if is_done { Weight::Medium } else { Weight::Bold };
        let colour =
            if is_done { style.done_colour } else { badge.map_or(style.colour, |(_, look)| look.contrast) };
        let em = em * if badge.is_some() { BADGE_DIGIT.min(BADGE_DIGITS / digits(run.length)) } else { 1.0 };
        let draw = || lettering(&run.length.to_string(), weight, em)?.cropped();
        if let Some(numeral) = self.numerals.entry((run.length, weight, badge.is_some())).or_insert_with(draw)
        {
            let size = Size::new(numeral.width() as usize, numeral.height() as usize);
            stamp(strip, middle, size, colour, |at| numeral.pixels()[size.index(at)].alpha());
        }
        if is_done {
            let width = slash_width(digits(run.length)) * em;
            let size = Size::new(width.ceil() as usize, (SLASH_HEIGHT * em).ceil() as usize);
            stamp(strip, middle, size, colour, |at| {
                slash_coverage(at, size, (SLASH_THICKNESS * em).max(1.0))
            });
        }
    }
}

/// In ems.
fn slash_width(digits: f32) -> f32 {
    digits * SLASH_WIDTH_A_DIGIT + SLASH_OVERHANG
}

/// Of a line from the bottom left corner to the top right.
fn slash_coverage(at: Cell, size: Size, thickness: f32) -> u8 {
    let (width, height) = (size.width as f32, size.height as f32);
    let (x, y) = (at.x as f32 + 0.5, at.y as f32 + 0.5);
    let distance = (x * height + y * width - width * height).abs() / width.hypot(height);
    (((thickness + 1.0) / 2.0 - distance).clamp(0.0, 1.0) * 255.0) as u8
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
        if let covered @ 1.. = coverage(at)
            && whole.contains(place)
        {
            let pixel = &mut pixels[whole.index(place)];
            *pixel = over(colour, covered, *pixel);
        }
    }
}
