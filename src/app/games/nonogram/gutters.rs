//! Fits the clues into the gutters beside and above the grid.

use std::ops::Range;

use crate::games::nonogram::{Clues, Ink, Line};

const LARGEST_FONT: u8 = 24;
/// Rather than go below this, a long clue is folded.
const READABLE_FONT: f32 = 13.0;
/// The most of the surface that the gutters may take.
const WIDTH_SHARE: f32 = 0.4;
const HEIGHT_SHARE: f32 = 0.36;
/// Where the board will be panned anyway, its clues give way and scroll with it.
const SHARE_WHEN_PANNED: f32 = 0.3;
/// A board with smaller cells than this opens zoomed in.
pub const SMALLEST_WHOLE: f32 = 12.0;
/// The font's size against a cell's, when there is room and when there is not.
const EASY_SHARE: f32 = 0.52;
const EASY_SHARE_IN_COLOUR: f32 = 0.72;
const TIGHT_SHARE: f32 = 0.8;
/// In ems.
pub const DIGIT_WIDTH: f32 = 0.64;
const RUN_SPACING: f32 = 0.48;
pub const LINE_HEIGHT: f32 = 1.22;
/// Between the grid and the nearest number, and after the farthest.
const PADDING: f32 = 4.0;
/// Leaves room for the minimap.
const SMALLEST_GUTTER: f32 = 44.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gutters {
    pub width: f32,
    pub height: f32,
    pub font: f32,
}

/// One number of a clue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub length: u8,
    pub ink: Option<Ink>,
    /// By the marks on its line.
    pub is_done: bool,
    /// By hand.
    pub is_struck: bool,
}

/// A clue in its gutter. Offsets are from the grid's edge outwards, to the middle of a thing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlacedClue {
    /// From the grid outwards.
    pub numbers: Vec<PlacedRun>,
    /// The offsets of the dots at each end that has more numbers.
    pub folds: Vec<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedRun {
    pub run: Run,
    /// In its clue.
    pub index: usize,
    pub offset: f32,
    /// From its middle to its neighbour's share of the gutter.
    pub reach: f32,
}

impl Run {
    pub fn is_crossed_off(self) -> bool {
        self.is_done || self.is_struck
    }
}

/// In ems, along the clue. A coloured number lies on a square.
fn extent(line: Line, length: u8, is_coloured: bool) -> f32 {
    match line {
        Line::Row(_) if !is_coloured => digits(length) * DIGIT_WIDTH + RUN_SPACING,
        Line::Row(_) | Line::Column(_) => LINE_HEIGHT,
    }
}

pub fn digits(length: u8) -> f32 {
    (length.checked_ilog10().unwrap_or(0) + 1) as f32
}

impl Gutters {
    /// With the largest font that suits the cells, which are `zoomed` pixels apart or else fill the
    /// room that is left.
    pub fn fitting(clues: &Clues, width: f32, height: f32, zoomed: Option<f32>) -> Self {
        let size = clues.size();
        let is_coloured = !clues.palette().is_empty();
        let length = |line| clues.runs(line).iter().map(|&run| extent(line, run, is_coloured)).sum::<f32>();
        let widest = (0..size.height).map(Line::Row).map(length).fold(0.0, f32::max);
        let tallest = (0..size.width).map(Line::Column).map(length).fold(0.0, f32::max);
        let easy_share = if is_coloured { EASY_SHARE_IN_COLOUR } else { EASY_SHARE };
        let most = |room: f32, share: f32, cells: usize| {
            let is_panned = room * (1.0 - share) / (cells as f32) < SMALLEST_WHOLE;
            room * if is_panned { SHARE_WHEN_PANNED } else { share }
        };
        let most_width = most(width, WIDTH_SHARE, size.width);
        let most_height = most(height, HEIGHT_SHARE, size.height);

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

    /// A clue that is too long first folds away its finished ends, and then shows the part that `scroll`,
    /// from 0 to 1, has come to.
    pub fn place(self, line: Line, runs: &[Run], scroll: f32) -> PlacedClue {
        let depth = if matches!(line, Line::Row(_)) { self.width } else { self.height };
        let room_of = |run: &Run| extent(line, run.length, run.ink.is_some()) * self.font;
        // The dots take a digit's room, so that neighbouring clues stay in step.
        let fold = extent(line, 1, runs.iter().any(|run| run.ink.is_some())) * self.font;
        let fits = |shown: Range<usize>| {
            let folds = usize::from(shown.start > 0) + usize::from(shown.end < runs.len());
            runs[shown].iter().map(room_of).sum::<f32>() + folds as f32 * fold + 2.0 * PADDING <= depth + 0.5
        };
        let shown = shown_part(runs, scroll, fits);

        let mut placed = PlacedClue::default();
        let mut reached = PADDING;
        let mut take = |room: f32| {
            reached += room;
            (reached - room / 2.0).round()
        };
        placed.folds.extend((shown.end < runs.len()).then(|| take(fold)));
        for index in shown.clone().rev() {
            let (run, room) = (runs[index], room_of(&runs[index]));
            placed.numbers.push(PlacedRun { run, index, offset: take(room), reach: room / 2.0 });
        }
        placed.folds.extend((shown.start > 0).then(|| take(fold)));
        placed
    }
}

fn shown_part(runs: &[Run], scroll: f32, fits: impl Fn(Range<usize>) -> bool) -> Range<usize> {
    if fits(0..runs.len()) {
        return 0..runs.len();
    }
    let first_open = runs.iter().position(|run| !run.is_done).unwrap_or(0);
    let last_open = runs.iter().rposition(|run| !run.is_done).unwrap_or(runs.len() - 1);
    let last_start = (first_open..last_open).find(|&start| fits(start..last_open + 1)).unwrap_or(last_open);
    let start = first_open + (scroll * (last_start - first_open) as f32).round() as usize;
    let end = (start + 1..=runs.len()).rfind(|&end| fits(start..end)).unwrap_or(start + 1);
    (0..start).find(|&earlier| fits(earlier..end)).unwrap_or(start)..end
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::nonogram::Bitmap;
    use crate::grid::Size;

    fn runs(lengths: &[u8]) -> Vec<Run> {
        lengths.iter().map(|&length| Run { length, ink: None, is_done: false, is_struck: false }).collect()
    }

    #[test]
    fn every_number_that_is_left_out_is_marked_and_can_be_scrolled_to() {
        let chequered = Bitmap::from_fn(Size::new(25, 25), |cell| {
            cell.x > 12 && cell.y % 3 == 0 || (cell.x + cell.y) % 2 == 0
        });
        let clues = Clues::of(&chequered);
        for (width, height, zoomed) in [(520.0, 366.0, 14.0), (304.0, 326.0, 14.0), (304.0, 200.0, 56.0)] {
            let gutters = Gutters::fitting(&clues, width, height, Some(zoomed));
            let mut folded = 0;
            for line in Line::all(clues.size()) {
                let runs = runs(clues.runs(line));
                let depth = if matches!(line, Line::Row(_)) { gutters.width } else { gutters.height };
                let mut seen = vec![false; runs.len()];
                for step in 0..=50 {
                    let PlacedClue { numbers, folds } = gutters.place(line, &runs, step as f32 / 50.0);
                    let (last, first) = (numbers[0], numbers[numbers.len() - 1]);
                    assert_eq!(folds.iter().any(|&fold| fold > first.offset), first.index > 0);
                    assert_eq!(folds.iter().any(|&fold| fold < last.offset), last.index + 1 < runs.len());
                    assert!(
                        first.offset + first.reach <= depth
                            && folds.iter().all(|&fold| fold < depth - PADDING)
                    );
                    numbers.iter().for_each(|number| seen[number.index] = true);
                    folded += folds.len();
                }
                assert!(!seen.contains(&false), "{line} in {gutters:?}");
            }
            assert!(folded > 0);
        }
    }

    #[test]
    fn finished_numbers_fold_away_first() {
        let gutters = Gutters { width: 65.0, height: 65.0, font: 10.0 };
        let mut clue = runs(&[1; 12]);
        let shown = |clue: &[Run]| -> Vec<usize> {
            gutters.place(Line::Row(0), clue, 0.0).numbers.iter().rev().map(|number| number.index).collect()
        };
        assert_eq!(shown(&clue), [0, 1, 2, 3]);
        clue[..4].iter_mut().for_each(|run| run.is_done = true);
        assert_eq!(shown(&clue), [4, 5, 6]);
    }
}
