//! The clues as the player works with them: struck off by hand, scrolled, and with the minimap in their corner.

use serde::{Deserialize, Serialize};

use super::gutters::{Gutters, PlacedClue, Run};
use crate::app::drawing::board_view::BoardView;
use crate::games::nonogram::{Line, Nonogram};
use crate::input::{Point, Rect};

/// Between the minimap and the grid, and the most that it gives a cell.
const MINIMAP_MARGIN: f32 = 5.0;
const LARGEST_DOT: f32 = 6.0;
/// A drag of this length scrolls folded clues from one end to the other.
const SCROLL_LENGTH: f32 = 60.0;

#[derive(Default)]
pub struct ClueBoard {
    pub gutters: Gutters,
    pub struck: Vec<Struck>,
    /// Of the rows' clues and the columns': from 0, which shows their first numbers, to 1.
    scroll: [f32; 2],
}

/// A line, and a number's place in its clue.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Struck(Line, usize);

/// A place on a clue.
#[derive(Clone, Copy)]
pub struct Spot {
    pub line: Line,
    /// None beyond its numbers.
    pub run: Option<usize>,
}

fn side_of(line: Line) -> usize {
    usize::from(matches!(line, Line::Column(_)))
}

impl ClueBoard {
    /// An empty line shows 0.
    pub fn runs(&self, line: Line, game: &Nonogram) -> Vec<Run> {
        let clues = game.puzzle().clues();
        let run = |(index, (&length, is_done)): (usize, (&u8, bool))| Run {
            length,
            ink: (!clues.palette().is_empty()).then(|| clues.ink(line, index)),
            is_done,
            is_struck: self.struck.contains(&Struck(line, index)),
        };
        match clues.runs(line) {
            [] => vec![Run { length: 0, ink: None, is_done: game.line_done(line), is_struck: false }],
            lengths => lengths.iter().zip(game.runs_done(line)).enumerate().map(run).collect(),
        }
    }

    pub fn place(&self, line: Line, game: &Nonogram) -> PlacedClue {
        self.gutters.place(line, &self.runs(line, game), self.scroll[side_of(line)])
    }

    pub fn toggle_struck(&mut self, line: Line, run: usize) {
        match self.struck.iter().position(|&struck| struck == Struck(line, run)) {
            Some(place) => _ = self.struck.remove(place),
            None => self.struck.push(Struck(line, run)),
        }
    }

    /// Folded clues show the end that belongs to the part of the board in view.
    pub fn follow(&mut self, view: &BoardView) {
        for (scroll, share) in self.scroll.iter_mut().zip(view.viewport.pan_shares()) {
            *scroll = share.unwrap_or(*scroll);
        }
    }

    pub fn scroll(&mut self, line: Line, drag: Point) {
        let side = side_of(line);
        self.scroll[side] = (self.scroll[side] - [drag.x, drag.y][side] / SCROLL_LENGTH).clamp(0.0, 1.0);
    }

    pub fn spot_at(&self, at: Point, view: &BoardView, game: &Nonogram) -> Option<Spot> {
        let window = view.window();
        let cell = view.viewport.nearest_cell(at);
        let Gutters { width, height, .. } = self.gutters;
        let beside = Rect { x: window.x - width, width, ..window };
        let above = Rect { y: window.y - height, height, ..window };
        let (line, depth) = if beside.contains(at) {
            (Line::Row(cell.y), window.x - at.x)
        } else if above.contains(at) {
            (Line::Column(cell.x), window.y - at.y)
        } else {
            return None;
        };
        let placed = self.place(line, game);
        let number = placed
            .numbers
            .iter()
            .find(|number| number.run.length > 0 && depth <= number.offset + number.reach);
        Some(Spot { line, run: number.map(|number| number.index) })
    }

    pub fn is_in_corner(&self, at: Point, view: &BoardView) -> bool {
        let Gutters { width, height, .. } = self.gutters;
        let window = view.window();
        Rect::new(window.x - width, window.y - height, width, height).contains(at)
    }

    /// Its cells are whole physical pixels, where there is room for that.
    pub fn minimap(&self, view: &BoardView) -> Rect {
        let (size, window, scale) = (view.shown_size(), view.window(), view.viewport.scale_factor());
        let room = |depth: f32, cells: usize| (depth - 2.0 * MINIMAP_MARGIN).max(1.0) / cells as f32;
        let dot =
            room(self.gutters.width, size.width).min(room(self.gutters.height, size.height)).min(LARGEST_DOT);
        let dot = if dot * scale < 1.0 { dot } else { (dot * scale).floor() / scale };
        let (width, height) = (dot * size.width as f32, dot * size.height as f32);
        Rect::new(window.x - width - MINIMAP_MARGIN, window.y - height - MINIMAP_MARGIN, width, height)
    }

    pub fn look_through_minimap(&self, at: Point, view: &mut BoardView) {
        let minimap = self.minimap(view);
        let middle =
            (at - Point::new(minimap.x, minimap.y)) * (view.shown_size().width as f32 / minimap.width);
        view.viewport.look_at(middle, view.viewport.cell_size());
    }
}
