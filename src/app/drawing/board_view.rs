//! The part of a board that is in view, and the cells that the mouse and the keyboard point at.

use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::models::{sync_model, to_int};
use crate::app::ui;
use crate::games::coach::Sign;
use crate::grid::{Cell, Direction, Size};
use crate::input::{CellLimits, Glide, Point, Rect, Viewport};

const ZOOM_STEP: f32 = 1.5;
/// How often a gliding board is moved on.
const GLIDE_FRAME: Duration = Duration::from_millis(8);
/// A board gets zoom buttons unless it has few cells and the window has this much for each.
const ROOMY: f32 = 34.0;
const MANY_CELLS: usize = 200;

/// How a board wants to be shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub size: Size,
    pub area: Rect,
    /// A board that never zooms has a `zoomed` limit of 0.
    pub limits: CellLimits,
    /// Rows are shown as columns.
    pub is_turned: bool,
    pub opening: Opening,
}

/// A board opens whole if that gives it cells of `smallest_whole`, and otherwise zoomed in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opening {
    pub smallest_whole: f32,
    pub cell_size: f32,
    pub about: Cell,
}

/// Where the player had zoomed and panned to, whatever the window's size.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zoom {
    /// In logical pixels, or 0 for the whole board.
    cell_size: f32,
    /// In the game's own cells.
    middle: [f32; 2],
}

/// Its methods take and give the game's own cells, however the board is turned.
pub struct BoardView {
    pub viewport: Viewport,
    /// Under the mouse, in play.
    pub hover: Option<Cell>,
    pub cursor: Cell,
    /// The cursor shows from the first key to the next touch.
    pub shows_cursor: bool,
    /// Until the player touches the board, it is laid out afresh whenever its room changes.
    pub was_touched: bool,
    /// How an untouched board opens.
    pub first_zoom: Option<Zoom>,
    /// The corners of what a hint names, which stays in view until the player moves the board.
    pointed_out: Option<[Cell; 2]>,
    glide: Glide,
    layout: Layout,
}

impl Default for BoardView {
    fn default() -> Self {
        let layout = Layout::new(Size::new(1, 1), Rect::default(), CellLimits { fitted: 1.0, zoomed: 1.0 });
        Self {
            viewport: layout.fitted(1.0),
            hover: None,
            cursor: Cell::default(),
            shows_cursor: false,
            was_touched: false,
            first_zoom: None,
            pointed_out: None,
            glide: Glide::default(),
            layout,
        }
    }
}

impl Zoom {
    pub const WHOLE: Self = Self { cell_size: 0.0, middle: [0.0; 2] };
}

impl Opening {
    pub const TAPPABLE: Self = Self { smallest_whole: 16.0, cell_size: 28.0, about: Cell::new(0, 0) };
}

impl Layout {
    pub fn new(size: Size, area: Rect, limits: CellLimits) -> Self {
        Self { size, area, limits, is_turned: false, opening: Opening::TAPPABLE }
    }

    fn fitted(&self, scale_factor: f32) -> Viewport {
        Viewport::new(self.shown_size(), self.area, scale_factor, self.limits)
    }

    fn shown_size(&self) -> Size {
        if self.is_turned { self.size.transposed() } else { self.size }
    }
}

impl BoardView {
    pub fn arrange(&mut self, layout: Layout, scale_factor: f32) {
        let has_new_limits = layout.size == self.layout.size && layout.limits != self.layout.limits;
        let is_reshaped = layout.size != self.layout.size || layout.is_turned != self.layout.is_turned;
        let is_resized = layout.area != self.layout.area;
        self.layout = layout;
        // The player has chosen a size, which outranks an earlier zoom.
        if has_new_limits {
            self.first_zoom = None;
        }
        if is_reshaped || has_new_limits || (is_resized && !self.was_touched) {
            let opening = layout.opening;
            self.viewport = layout.fitted(scale_factor);
            if let Some(Zoom { cell_size, middle }) = self.first_zoom {
                let [x, y] = self.turn_point(middle);
                self.viewport.look_at(Point::new(x, y), cell_size);
            } else if self.viewport.cell_size() < opening.smallest_whole {
                let about = self.viewport.cell_rect(self.turn(opening.about));
                self.viewport
                    .zoom(opening.cell_size / self.viewport.cell_size(), Point::new(about.x, about.y));
                self.reveal(opening.about);
            }
        } else {
            self.viewport.resize(layout.area, scale_factor);
        }
        if is_resized {
            self.reveal_pointed_out();
        }
    }

    /// None until the player has touched the board.
    pub fn current_zoom(&self) -> Option<Zoom> {
        if !self.was_touched {
            return self.first_zoom;
        }
        let Point { x, y } = self.viewport.middle();
        let cell_size = if self.viewport.can_zoom_out() { self.viewport.cell_size() } else { 0.0 };
        Some(Zoom { cell_size, middle: self.turn_point([x, y]) })
    }

    /// From the game's cell to the one shown, or back.
    pub fn turn(&self, cell: Cell) -> Cell {
        if self.layout.is_turned { cell.transposed() } else { cell }
    }

    pub fn shown_size(&self) -> Size {
        self.layout.shown_size()
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.viewport.cell_at(point).map(|cell| self.turn(cell))
    }

    /// For a finger that has strayed off the board.
    pub fn nearest_cell_in_view(&self, point: Point) -> Cell {
        let window = self.window();
        let x = point.x.min(window.x + window.width - 1.0).max(window.x);
        let y = point.y.min(window.y + window.height - 1.0).max(window.y);
        self.turn(self.viewport.nearest_cell(Point::new(x, y)))
    }

    /// Puts the cursor on the first of these cells, and keeps them all in view.
    pub fn point_out(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let mut cells = cells.into_iter().peekable();
        let Some(&first) = cells.peek() else { return };
        self.cursor = first;
        self.was_touched = true;
        self.pointed_out = corners(cells);
        self.reveal_pointed_out();
    }

    /// The player's hand is on the board, and decides the view from here on.
    pub fn note_touch(&mut self) {
        self.was_touched = true;
        self.pointed_out = None;
    }

    /// One step of a drag that pans.
    pub fn drag(&mut self, delta: Point, cx: &Context) {
        self.viewport.pan(delta);
        self.glide.note_step(delta, cx.now);
    }

    /// The finger has lifted, and a board that it was panning drifts on.
    pub fn let_go(&mut self, cx: &Context) {
        if !cx.settings.preferences.reduced_motion {
            self.glide.let_go(cx.now);
        }
    }

    /// Returns whether it was drifting too fast for a tap to be aimed.
    pub fn stop_drifting(&mut self) -> bool {
        self.glide.stop()
    }

    pub fn drift(&mut self, cx: &Context) {
        let Some(delta) = self.glide.drift(cx.now) else { return };
        let before = self.viewport.middle();
        self.viewport.pan(delta);
        if delta.length() >= 1.0 && self.viewport.middle() == before {
            self.glide.stop();
        }
        cx.wake_at(cx.now + GLIDE_FRAME);
    }

    /// Returns whether the command was one that zooms.
    pub fn zoom_as_told(&mut self, command: ui::Command) -> bool {
        match command {
            ui::Command::ZoomIn => self.zoom(ZOOM_STEP),
            ui::Command::ZoomOut => self.zoom(ZOOM_STEP.recip()),
            ui::Command::ZoomFit => self.fit(),
            ui::Command::ToggleZoom => self.toggle_zoom(),
            _ => return false,
        }
        true
    }

    /// Between the whole board and a close look at the cursor.
    fn toggle_zoom(&mut self) {
        if self.viewport.can_zoom_out() {
            return self.fit();
        }
        self.note_touch();
        let Cell { x, y } = self.turn(self.cursor);
        let cell_size = (self.viewport.cell_size() * ZOOM_STEP).max(self.layout.opening.cell_size);
        self.viewport.look_at(Point::new(x as f32 + 0.5, y as f32 + 0.5), cell_size);
    }

    pub fn fit(&mut self) {
        self.was_touched = true;
        self.viewport.fit();
    }

    /// The first key only shows the cursor. Returns whether it was showing already.
    pub fn use_cursor(&mut self) -> bool {
        self.note_touch();
        self.reveal(self.cursor);
        std::mem::replace(&mut self.shows_cursor, true)
    }

    /// The cell that a key acts on: the one under the mouse, unless the arrow keys were used since that moved.
    pub fn key_target(&mut self) -> Option<Cell> {
        match self.hover {
            Some(cell) if !self.shows_cursor => Some(cell),
            _ => self.use_cursor().then_some(self.cursor),
        }
    }

    /// From the middle of the view to the middle of these cells, in cells as they are shown.
    pub fn offset_of(&self, cells: impl Iterator<Item = Cell>) -> Point {
        let Some([low, high]) = corners(cells.map(|cell| self.turn(cell))) else { return Point::default() };
        Point::new((low.x + high.x + 1) as f32, (low.y + high.y + 1) as f32) * 0.5 - self.viewport.middle()
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        if self.use_cursor()
            && let Some(next) = self.shown_size().step(self.turn(self.cursor), direction)
        {
            self.cursor = self.turn(next);
            self.reveal(self.cursor);
        }
    }

    /// The part of the area that the board fills.
    pub fn window(&self) -> Rect {
        let area = self.viewport.area();
        let origin = self.viewport.origin();
        let pitch = self.viewport.cell_size();
        let size = self.shown_size();
        let left = origin.x.max(area.x);
        let top = origin.y.max(area.y);
        let right = (origin.x + size.width as f32 * pitch).min(area.x + area.width);
        let bottom = (origin.y + size.height as f32 * pitch).min(area.y + area.height);
        Rect::new(left, top, (right - left).max(0.0), (bottom - top).max(0.0))
    }

    /// The shown columns in view, in an order in which a pan changes only those that come and go.
    pub fn column_slots(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let room = self.viewport.area().width / self.viewport.cell_size();
        slots(self.viewport.visible().columns, room, self.shown_size().width)
    }

    pub fn row_slots(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let room = self.viewport.area().height / self.viewport.cell_size();
        slots(self.viewport.visible().rows, room, self.shown_size().height)
    }

    /// The shown cells in view, ordered likewise.
    pub fn cell_slots(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.column_slots();
        self.row_slots().flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
    }

    pub fn present(&self, cx: &Context) {
        let surface = cx.view::<ui::Surface>();
        let origin = self.viewport.origin();
        let visible = self.viewport.visible();
        surface.set_lattice(ui::Lattice {
            x: origin.x,
            y: origin.y,
            pitch: self.viewport.cell_size(),
            columns: to_int(self.shown_size().width),
            rows: to_int(self.shown_size().height),
            first_column: to_int(visible.columns.start),
            first_row: to_int(visible.rows.start),
            visible_columns: to_int(visible.columns.len()),
            visible_rows: to_int(visible.rows.len()),
        });
        surface.set_window(self.window().into());
        surface.set_cursor(self.turn(self.cursor).into());
        surface.set_offers_zoom(self.offers_zoom(cx));
        surface.set_can_zoom_in(self.viewport.can_zoom_in());
        surface.set_can_zoom_out(self.viewport.can_zoom_out());
    }

    /// Shows these highlights, and the keyboard's cursor over them.
    pub fn present_highlights(&self, mut cells: Vec<(Cell, ui::Highlight)>, cx: &Context) {
        if self.shows_cursor {
            cells.push((self.cursor, ui::Highlight::Cursor));
        }
        let highlights = cells.into_iter().map(|(cell, kind)| {
            let shown = self.turn(cell);
            ui::CellHighlight { column: to_int(shown.x), row: to_int(shown.y), kind }
        });
        let surface = cx.view::<ui::Surface>();
        surface.set_highlights(sync_model(surface.get_highlights(), highlights));
    }

    /// Draws what the coach points at.
    pub fn present_signs(&self, signs: &[(Cell, Sign)], cx: &Context) {
        let visible = self.viewport.visible();
        let shown = signs.iter().map(|&(cell, sign)| (self.turn(cell), sign));
        let mut in_view: Vec<ui::CellSign> = shown
            .filter(|(cell, _)| visible.columns.contains(&cell.x) && visible.rows.contains(&cell.y))
            .map(|(cell, sign)| ui::CellSign { column: to_int(cell.x), row: to_int(cell.y), ..sign.into() })
            .collect();
        // They are drawn in the order of their kinds, so that shade lies under everything else.
        in_view.sort_by_key(|sign| sign.kind as u8);
        let surface = cx.view::<ui::Surface>();
        surface.set_signs(sync_model(surface.get_signs(), in_view));
    }

    /// Judged by the window, since the zoom buttons themselves take room from the board.
    fn offers_zoom(&self, cx: &Context) -> bool {
        let window = cx.window_size();
        let size = self.layout.size;
        let along_short_side = window.width.min(window.height) / size.width.min(size.height) as f32;
        let along_long_side = window.width.max(window.height) / size.width.max(size.height) as f32;
        let is_cramped = along_short_side.min(along_long_side) < ROOMY || size.area() > MANY_CELLS;
        self.layout.limits.zoomed > 0.0 && is_cramped
    }

    fn zoom(&mut self, factor: f32) {
        self.note_touch();
        self.viewport.zoom(factor, self.viewport.area().centre());
    }

    pub fn turn_point(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        if self.layout.is_turned { [y, x] } else { [x, y] }
    }

    fn reveal_pointed_out(&mut self) {
        if let Some([first, last]) = self.pointed_out {
            self.viewport.reveal_block(self.turn(first), self.turn(last));
        }
    }

    fn reveal(&mut self, cell: Cell) {
        self.viewport.reveal(self.turn(cell));
    }
}

/// Of the smallest block that holds them all.
fn corners(cells: impl Iterator<Item = Cell>) -> Option<[Cell; 2]> {
    cells.map(|cell| [cell, cell]).reduce(|[low, high], [Cell { x, y }, _]| {
        [Cell::new(low.x.min(x), low.y.min(y)), Cell::new(high.x.max(x), high.y.max(y))]
    })
}

/// As many lines as can ever be in view at once, each at its index modulo that number.
fn slots(visible: Range<usize>, room: f32, lines: usize) -> impl Iterator<Item = usize> + Clone {
    let count = (room.ceil() as usize + 1).min(lines);
    let first = visible.start.min(lines - count);
    (0..count).map(move |slot| first + (slot + count - first % count) % count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pan_of_one_line_changes_one_slot() {
        assert_eq!(slots(3..7, 3.5, 20).collect::<Vec<_>>(), [5, 6, 7, 3, 4]);
        assert_eq!(slots(4..8, 3.5, 20).collect::<Vec<_>>(), [5, 6, 7, 8, 4]);
    }
}
