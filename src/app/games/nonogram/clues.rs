//! Fits the clues into the gutters beside and above the grid.

use crate::app::models::to_int;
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
const EASY_SHARE_IN_COLOUR: f32 = 0.72;
const TIGHT_SHARE: f32 = 0.8;
/// In ems.
const DIGIT_WIDTH: f32 = 0.64;
const RUN_SPACING: f32 = 0.48;
pub const LINE_HEIGHT: f32 = 1.22;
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
pub struct PlacedClue {
    /// From the grid outwards.
    pub runs: Vec<ui::ClueRun>,
    /// Its first runs did not fit.
    pub is_cut: bool,
}

/// In ems, along the clue. A coloured number lies on a square.
fn extent(line: Line, run: i32, clues: &Clues) -> f32 {
    match line {
        Line::Row(_) if clues.palette().is_empty() => digits(run) * DIGIT_WIDTH + RUN_SPACING,
        Line::Row(_) | Line::Column(_) => LINE_HEIGHT,
    }
}

pub fn digits(run: i32) -> f32 {
    (run.checked_ilog10().unwrap_or(0) + 1) as f32
}

/// A line's runs, not yet placed. An empty line shows 0.
pub fn runs_of(game: &Nonogram, line: Line) -> Vec<ui::ClueRun> {
    let clues = game.puzzle().clues();
    if clues.runs(line).is_empty() {
        return vec![ui::ClueRun { done: game.line_done(line), ..Default::default() }];
    }
    let run = |(index, (&length, done)): (usize, (&u8, bool))| ui::ClueRun {
        length: length.into(),
        done,
        coloured: !clues.palette().is_empty(),
        ink: to_int(clues.ink(line, index).index()),
        offset: 0.0,
    };
    clues.runs(line).iter().zip(game.runs_done(line)).enumerate().map(run).collect()
}

impl Gutters {
    /// With the largest font that suits the cells, which are `zoomed` pixels apart or else fill the
    /// room that is left.
    pub fn fitting(clues: &Clues, width: f32, height: f32, zoomed: Option<f32>) -> Self {
        let size = clues.size();
        let length = |line| clues.runs(line).iter().map(|&run| extent(line, run.into(), clues)).sum::<f32>();
        let widest = (0..size.height).map(Line::Row).map(length).fold(0.0, f32::max);
        let tallest = (0..size.width).map(Line::Column).map(length).fold(0.0, f32::max);
        let easy_share = if clues.palette().is_empty() { EASY_SHARE } else { EASY_SHARE_IN_COLOUR };
        let most_width = width * WIDTH_SHARE;
        let most_height = height * HEIGHT_SHARE;

        let with_font = |font: f32| {
            let depth = |ems: f32| (ems * font + 2.0 * PADDING).max(SMALLEST_GUTTER).ceil();
            let mut gutters = Self { width: depth(widest), height: depth(tallest), font };
            if font <= READABLE_FONT {
                gutters.width = gutters.width.min(most_width.floor().max(SMALLEST_GUTTER));
                gutters.height = gutters.height.min(most_height.floor().max(SMALLEST_GUTTER));
            }
            gutters
        };
        let suits = |gutters: &Self| {
            let across = (width - gutters.width) / size.width as f32;
            let down = (height - gutters.height) / size.height as f32;
            let pitch = across.min(down).max(zoomed.unwrap_or(0.0));
            if gutters.font <= READABLE_FONT {
                return gutters.font <= pitch * TIGHT_SHARE;
            }
            gutters.font <= pitch * easy_share && gutters.width <= most_width && gutters.height <= most_height
        };
        let mut candidates = (1..=LARGEST_FONT).rev().map(f32::from).map(with_font);
        candidates.find(suits).unwrap_or_else(|| with_font(1.0))
    }

    pub fn place(self, line: Line, game: &Nonogram) -> PlacedClue {
        let depth = if matches!(line, Line::Row(_)) { self.width } else { self.height };
        let mut placed = PlacedClue { runs: Vec::new(), is_cut: false };
        let mut reached = PADDING;
        for run in runs_of(game, line).into_iter().rev() {
            let room = extent(line, run.length, game.puzzle().clues()) * self.font;
            reached += room;
            if reached + PADDING > depth + 0.5 {
                placed.is_cut = true;
                break;
            }
            placed.runs.push(ui::ClueRun { offset: (reached - room / 2.0).round(), ..run });
        }
        placed
    }

    /// The colour of the number that lies so far from the grid. The last of a cut clue stands for the whole clue.
    pub fn ink_at(self, line: Line, depth: f32, game: &Nonogram) -> Option<i32> {
        let PlacedClue { mut runs, is_cut } = self.place(line, game);
        if is_cut {
            runs.pop();
        }
        let reach = LINE_HEIGHT * self.font / 2.0;
        runs.into_iter().find(|run| depth <= run.offset + reach).filter(|run| run.coloured).map(|run| run.ink)
    }
}

impl From<Line> for ui::LineName {
    fn from(line: Line) -> Self {
        let (Line::Row(index) | Line::Column(index)) = line;
        Self { is_row: matches!(line, Line::Row(_)), index: to_int(index) }
    }
}
