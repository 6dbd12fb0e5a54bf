//! A board of square cells, seen through an area of the window.

use std::ops::Range;

use super::{Pinch, Point, Rect};
use crate::grid::{Cell, Size};

/// A cell's edge, turned into logical pixels and back, may fall short of itself by this many
/// physical pixels.
const ROUNDING_ERROR: f32 = 1.0 / 256.0;

/// The largest cell sizes, in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellLimits {
    /// When the whole board is shown.
    pub fitted: f32,
    pub zoomed: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellRange {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl CellRange {
    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
    }
}

/// Points and rectangles are logical pixels, in the same coordinates as the area. What is drawn is
/// rounded to whole physical pixels, and hit-testing uses the same rounded values.
#[derive(Clone, Debug, PartialEq)]
pub struct Viewport {
    area: Rect,
    scale_factor: f32,
    limits: CellLimits,
    /// In physical pixels, and not rounded, so that small steps add up.
    exact_cell: f32,
    across: Axis,
    down: Axis,
}

/// One dimension, in physical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Axis {
    cells: usize,
    area_start: f32,
    area_length: f32,
    exact_origin: f32,
}

impl Viewport {
    /// Shows the whole board.
    pub fn new(board: Size, area: Rect, scale_factor: f32, limits: CellLimits) -> Self {
        let axis = |cells: usize| Axis { cells: cells.max(1), ..Axis::default() };
        let (across, down) = (axis(board.width), axis(board.height));
        let mut viewport = Self { area, scale_factor, limits, exact_cell: 1.0, across, down };
        viewport.set_area(area, scale_factor);
        viewport.fit();
        viewport
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn scale_factor(&self) -> f32 {
        self.scale_factor
    }

    pub fn cell_size(&self) -> f32 {
        self.drawn_cell() / self.scale_factor
    }

    /// The board's top left corner.
    pub fn origin(&self) -> Point {
        self.corner(Cell::default())
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let corner = self.corner(cell);
        Rect::new(corner.x, corner.y, self.cell_size(), self.cell_size())
    }

    /// The cell drawn at `point`: none outside the area or beside the board.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let (x, y) = self.place(point);
        let on_board = self.across.has(x) && self.down.has(y);
        (on_board && self.area.contains(point)).then(|| Cell::new(x as usize, y as usize))
    }

    /// The board's closest cell, in view or not, for a drag that has left the board.
    pub fn nearest_cell(&self, point: Point) -> Cell {
        let (x, y) = self.place(point);
        Cell::new((x as usize).min(self.across.cells - 1), (y as usize).min(self.down.cells - 1))
    }

    /// The cells that show, wholly or in part.
    pub fn visible(&self) -> CellRange {
        let cell = self.drawn_cell();
        CellRange { columns: self.across.visible(cell), rows: self.down.visible(cell) }
    }

    pub fn can_zoom_in(&self) -> bool {
        self.drawn_cell() < self.largest_cell()
    }

    /// Whether the board is larger than fitted.
    pub fn can_zoom_out(&self) -> bool {
        self.drawn_cell() > self.fitted_cell()
    }

    pub fn fit(&mut self) {
        self.exact_cell = self.fitted_cell();
        self.confine();
    }

    /// Scales the cells by `factor`, keeping what is at `about` in its place.
    pub fn zoom(&mut self, factor: f32, about: Point) {
        self.pinch(Pinch { centre: about, scale: factor, pan: Point::default() });
    }

    /// Moves the board by `delta`, as far as its edges allow.
    pub fn pan(&mut self, delta: Point) {
        self.pinch(Pinch { centre: Point::default(), scale: 1.0, pan: delta });
    }

    /// A wheel turns only up and down, so it pans sideways a board that has nowhere else to go.
    pub fn scroll(&mut self, delta: Point) {
        let is_too_tall = self.down.room_per_cell() < self.drawn_cell();
        self.pan(if is_too_tall || delta.x != 0.0 { delta } else { Point::new(delta.y, 0.0) });
    }

    /// How far it is panned across and down, from 0 to 1. None along a side that is all in view.
    pub fn pan_shares(&self) -> [Option<f32>; 2] {
        [self.across, self.down].map(|axis| {
            let hidden = self.drawn_cell() * axis.cells as f32 - axis.area_length;
            (hidden > 0.0).then(|| (axis.area_start - axis.origin()) / hidden)
        })
    }

    pub fn pinch(&mut self, Pinch { centre, scale, pan }: Pinch) {
        if ![centre.x, centre.y, scale, pan.x, pan.y].into_iter().all(f32::is_finite) {
            return;
        }
        let before = self.drawn_cell();
        self.exact_cell = (self.exact_cell * scale).clamp(self.fitted_cell(), self.largest_cell());
        let growth = self.drawn_cell() / before;
        let (centre, pan) = (centre * self.scale_factor, pan * self.scale_factor);
        self.across.exact_origin = centre.x + (self.across.exact_origin + pan.x - centre.x) * growth;
        self.down.exact_origin = centre.y + (self.down.exact_origin + pan.y - centre.y) * growth;
        self.confine();
    }

    /// Zooms out and pans as little as shows the cells from `first` to `last`, which are opposite corners.
    pub fn reveal_block(&mut self, first: Cell, last: Cell) {
        let room = |axis: Axis, from: usize, to: usize| axis.area_length / (from.abs_diff(to) + 1) as f32;
        let largest = room(self.across, first.x, last.x).min(room(self.down, first.y, last.y)).floor();
        if largest < self.drawn_cell() {
            self.zoom(largest / self.exact_cell, self.area.centre());
        }
        self.reveal(last);
        self.reveal(first);
    }

    /// The middle of the area, in cells from the board's corner.
    pub fn middle(&self) -> Point {
        let place = |axis: Axis| (axis.middle() - axis.exact_origin) / self.drawn_cell();
        Point::new(place(self.across), place(self.down))
    }

    /// Comes as near to this cell size and [`middle`](Self::middle) as the limits allow.
    pub fn look_at(&mut self, middle: Point, cell_size: f32) {
        self.exact_cell = (cell_size * self.scale_factor).clamp(self.fitted_cell(), self.largest_cell());
        self.across.exact_origin = self.across.middle() - middle.x * self.drawn_cell();
        self.down.exact_origin = self.down.middle() - middle.y * self.drawn_cell();
        self.confine();
    }

    /// Pans as little as shows all of `cell`.
    pub fn reveal(&mut self, cell: Cell) {
        let size = self.drawn_cell();
        self.across.reveal(cell.x, size);
        self.down.reveal(cell.y, size);
        self.confine();
    }

    /// A fitted board stays fitted. A zoomed one keeps its cell size and what is in the middle.
    pub fn resize(&mut self, area: Rect, scale_factor: f32) {
        if (area, scale_factor) == (self.area, self.scale_factor) {
            return;
        }
        let middle = self.middle();
        let cell_size = if self.can_zoom_out() { self.exact_cell / self.scale_factor } else { 0.0 };
        self.set_area(area, scale_factor);
        self.look_at(middle, cell_size);
    }

    fn set_area(&mut self, area: Rect, scale_factor: f32) {
        (self.area, self.scale_factor) = (area, scale_factor);
        self.across.set_area(area.x * scale_factor, area.width * scale_factor);
        self.down.set_area(area.y * scale_factor, area.height * scale_factor);
    }

    fn drawn_cell(&self) -> f32 {
        self.exact_cell.round()
    }

    fn fitted_cell(&self) -> f32 {
        let room = self.across.room_per_cell().min(self.down.room_per_cell());
        room.min(self.limits.fitted * self.scale_factor).floor().max(1.0)
    }

    fn largest_cell(&self) -> f32 {
        (self.limits.zoomed * self.scale_factor).floor().max(self.fitted_cell())
    }

    fn confine(&mut self) {
        let cell = self.drawn_cell();
        self.across.confine(cell);
        self.down.confine(cell);
    }

    fn corner(&self, cell: Cell) -> Point {
        let edge = |axis: Axis, index| (axis.origin() + index as f32 * self.drawn_cell()) / self.scale_factor;
        Point::new(edge(self.across, cell.x), edge(self.down, cell.y))
    }

    /// `point` in cells from the board's corner.
    fn place(&self, point: Point) -> (f32, f32) {
        let place = |axis: Axis, at: f32| {
            (at * self.scale_factor - axis.origin() + ROUNDING_ERROR) / self.drawn_cell()
        };
        (place(self.across, point.x), place(self.down, point.y))
    }
}

impl Axis {
    /// Keeps the whole pixels inside the given span.
    fn set_area(&mut self, start: f32, length: f32) {
        self.area_start = (start - ROUNDING_ERROR).ceil();
        self.area_length = ((start + length + ROUNDING_ERROR).floor() - self.area_start).max(0.0);
    }

    fn origin(self) -> f32 {
        self.exact_origin.round()
    }

    fn middle(self) -> f32 {
        self.area_start + self.area_length / 2.0
    }

    fn room_per_cell(self) -> f32 {
        self.area_length / self.cells as f32
    }

    fn has(self, place: f32) -> bool {
        (0.0..self.cells as f32).contains(&place)
    }

    fn visible(self, cell: f32) -> Range<usize> {
        let start = self.area_start - self.origin();
        let end = (((start + self.area_length) / cell).ceil() as usize).min(self.cells);
        ((start / cell) as usize).min(end)..end
    }

    fn reveal(&mut self, index: usize, cell: f32) {
        let at_start = self.area_start - index as f32 * cell;
        self.exact_origin = self.exact_origin.min(at_start + self.area_length - cell).max(at_start);
    }

    /// Centres a board that is shorter than the area, and leaves no gap beside a longer one.
    fn confine(&mut self, cell: f32) {
        let spare = self.area_length - cell * self.cells as f32;
        self.exact_origin = if spare >= 0.0 {
            self.area_start + spare / 2.0
        } else {
            self.exact_origin.clamp(self.area_start + spare, self.area_start)
        };
    }
}
