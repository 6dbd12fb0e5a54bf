//! Fits the clues into the gutters beside and above the grid.

use crate::app::models::int;
use crate::app::ui;
use crate::games::nonogram::{Clues, Line, Nonogram};

const LARGEST_FONT: u8 = 24;
/// Rather than go below this, a long clue is cut, and shown whole when tapped.
const READABLE_FONT: f32 = 13.0;
/// The most of the surface that the gutters may take.
const WIDTH_SHARE: f32 = 0.4;
const HEIGHT_SHARE: f32 = 0.36;
/// The font's size against a cell's, when there is room and when there is not.
const EASY_SHARE: f32 = 0.52;
const TIGHT_SHARE: f32 = 0.8;
/// In ems.
const DIGIT_WIDTH: f32 = 0.64;
const RUN_SPACING: f32 = 0.48;
const LINE_HEIGHT: f32 = 1.22;
/// Between the grid and the nearest number, and after the farthest.
const PADDING: f32 = 4.0;
/// Leaves room for the thumbnail.
const SMALLEST_GUTTER: f32 = 44.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gutters {
    pub width: f32,
    pub height: f32,
    pub font: f32,
}

/// A clue in its gutter.
pub struct Placed {
    /// From the grid outwards.
    pub runs: Vec<ui::ClueRun>,
    /// Its first runs did not fit.
    pub cut: bool,
}

/// In ems, along the clue.
fn extent(line: Line, run: u8) -> f32 {
    match line {
        Line::Row(_) => (run.checked_ilog10().unwrap_or(0) + 1) as f32 * DIGIT_WIDTH + RUN_SPACING,
        Line::Column(_) => LINE_HEIGHT,
    }
}

/// A line's runs and whether each is done. An empty line shows 0.
pub fn runs(game: &Nonogram, line: Line) -> Vec<(u8, bool)> {
    match game.puzzle().clues().runs(line) {
        [] => vec![(0, game.line_done(line))],
        runs => runs.iter().copied().zip(game.runs_done(line)).collect(),
    }
}

impl Gutters {
    /// With the largest font that suits the cells, which are `zoomed` pixels apart or else fill the
    /// room that is left.
    pub fn fitting(clues: &Clues, width: f32, height: f32, zoomed: Option<f32>) -> Self {
        let size = clues.size();
        let length = |line| clues.runs(line).iter().map(|&run| extent(line, run)).sum::<f32>();
        let widest = (0..size.height).map(Line::Row).map(length).fold(0.0, f32::max);
        let tallest = (0..size.width).map(Line::Column).map(length).fold(0.0, f32::max);
        let with_font = |font: f32| {
            let depth = |ems: f32| (ems * font + 2.0 * PADDING).max(SMALLEST_GUTTER).ceil();
            Self { width: depth(widest), height: depth(tallest), font }
        };
        let suits = |gutters: &Self| {
            let across = (width - gutters.width) / size.width as f32;
            let pitch = zoomed.unwrap_or(0.0).max(across.min((height - gutters.height) / size.height as f32));
            if gutters.font <= READABLE_FONT {
                return gutters.font <= pitch * TIGHT_SHARE;
            }
            gutters.font <= pitch * EASY_SHARE
                && gutters.width <= width * WIDTH_SHARE
                && gutters.height <= height * HEIGHT_SHARE
        };
        let capped = |wanted: Self| Self {
            width: wanted.width.min((width * WIDTH_SHARE).floor().max(SMALLEST_GUTTER)),
            height: wanted.height.min((height * HEIGHT_SHARE).floor().max(SMALLEST_GUTTER)),
            ..wanted
        };
        let fonts = (1..=LARGEST_FONT).rev().map(f32::from);
        let mut candidates =
            fonts.map(|font| if font > READABLE_FONT { with_font(font) } else { capped(with_font(font)) });
        candidates.find(suits).unwrap_or_else(|| capped(with_font(1.0)))
    }

    pub fn place(self, line: Line, game: &Nonogram) -> Placed {
        let depth = if matches!(line, Line::Row(_)) { self.width } else { self.height };
        let runs = runs(game, line);
        let mut reached = PADDING;
        let fitting: Vec<ui::ClueRun> = (runs.iter().rev())
            .map_while(|&(run, done)| {
                let room = extent(line, run) * self.font;
                reached += room;
                let placed = ui::ClueRun { length: run.into(), done, offset: (reached - room / 2.0).round() };
                (reached + PADDING <= depth + 0.5).then_some(placed)
            })
            .collect();
        Placed { cut: fitting.len() < runs.len(), runs: fitting }
    }
}

impl From<Line> for ui::LineName {
    fn from(line: Line) -> Self {
        let (Line::Row(index) | Line::Column(index)) = line;
        Self { is_row: matches!(line, Line::Row(_)), index: int(index) }
    }
}
