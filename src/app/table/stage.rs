//! The part of a board that is in view, and the cells that the mouse and the keyboard point at.

use std::ops::Range;

use slint::ComponentHandle;

use crate::app::context::Context;
use crate::app::models::{int, synced};
use crate::app::ui;
use crate::grid::{Cell, Direction, Size};
use crate::input::{CellLimits, Point, Rect, Viewport};

const ZOOM_STEP: f32 = 1.5;
/// A board whose cells would be smaller than this opens zoomed in, to the size after it.
const SMALLEST_TAPPABLE: f32 = 16.0;
const COMFORTABLE: f32 = 28.0;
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
    pub turned: bool,
    /// Where a board that is too large to tap opens.
    pub first_look: Cell,
}

/// Its methods take and give the game's own cells, however the board is turned.
pub struct Stage {
    pub viewport: Viewport,
    pub hover: Option<Cell>,
    pub cursor: Cell,
    /// The cursor shows from the first key to the next touch.
    pub cursor_shown: bool,
    /// Until the player touches the board, it is laid out afresh whenever its room changes.
    pub touched: bool,
    /// A hint has put the cursor on its cell, which stays in view until the player moves the board.
    pointing: bool,
    layout: Layout,
}

impl Default for Stage {
    fn default() -> Self {
        let limits = CellLimits { fitted: 1.0, zoomed: 1.0 };
        let (size, area) = (Size::new(1, 1), Rect::default());
        Self {
            viewport: Viewport::new(size, area, 1.0, limits),
            hover: None,
            cursor: Cell::default(),
            cursor_shown: false,
            touched: false,
            pointing: false,
            layout: Layout { size, area, limits, turned: false, first_look: Cell::default() },
        }
    }
}

impl Layout {
    pub fn fitted(&self, scale_factor: f32) -> Viewport {
        Viewport::new(self.shown_size(), self.area, scale_factor, self.limits)
    }

    pub fn shown_size(&self) -> Size {
        if self.turned { self.size.transposed() } else { self.size }
    }
}

impl Stage {
    pub(super) fn arrange(&mut self, layout: Layout, scale_factor: f32) {
        let reshaped = (layout.size, layout.turned) != (self.layout.size, self.layout.turned);
        let resized = layout.area != self.layout.area;
        self.layout = layout;
        if reshaped || (resized && !self.touched) {
            self.viewport = layout.fitted(scale_factor);
            if self.viewport.cell_size() < SMALLEST_TAPPABLE {
                let about = self.viewport.cell_rect(self.turn(layout.first_look));
                self.viewport.zoom(COMFORTABLE / self.viewport.cell_size(), Point::new(about.x, about.y));
                self.reveal(layout.first_look);
            }
        } else {
            self.viewport.resize(layout.area, scale_factor);
            if resized && self.pointing {
                self.reveal(self.cursor);
            }
        }
    }

    /// From the game's cell to the one shown, or back.
    pub fn turn(&self, cell: Cell) -> Cell {
        if self.layout.turned { cell.transposed() } else { cell }
    }

    pub fn shown_size(&self) -> Size {
        self.layout.shown_size()
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.viewport.cell_at(point).map(|cell| self.turn(cell))
    }

    pub fn point_out(&mut self, cell: Cell) {
        (self.cursor, self.touched, self.pointing) = (cell, true, true);
        self.reveal(cell);
    }

    /// The player's hand is on the board, and decides the view from here on.
    pub fn take_hold(&mut self) {
        (self.touched, self.pointing, self.hover) = (true, false, None);
    }

    fn reveal(&mut self, cell: Cell) {
        self.viewport.reveal(self.turn(cell));
    }

    pub fn fit(&mut self) {
        self.touched = true;
        self.viewport.fit();
    }

    pub(super) fn zoom(&mut self, steps: i32) {
        self.touched = true;
        self.viewport.zoom(ZOOM_STEP.powi(steps), self.viewport.area().centre());
    }

    /// The first key only shows the cursor. Returns whether it was showing already.
    pub fn use_cursor(&mut self) -> bool {
        self.touched = true;
        self.reveal(self.cursor);
        std::mem::replace(&mut self.cursor_shown, true)
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        if self.use_cursor()
            && let Some(next) = self.layout.shown_size().step(self.turn(self.cursor), direction)
        {
            self.cursor = self.turn(next);
            self.reveal(self.cursor);
        }
    }

    /// The part of the area that the board fills.
    pub fn window(&self) -> Rect {
        let (area, origin, pitch) = (self.viewport.area(), self.viewport.origin(), self.viewport.cell_size());
        let size = self.layout.shown_size();
        let (x, y) = (origin.x.max(area.x), origin.y.max(area.y));
        let right = (origin.x + size.width as f32 * pitch).min(area.x + area.width);
        let bottom = (origin.y + size.height as f32 * pitch).min(area.y + area.height);
        Rect::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    /// The shown columns in view, in an order in which a pan changes only those that come and go.
    pub fn column_slots(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let room = self.viewport.area().width / self.viewport.cell_size();
        slots(self.viewport.visible().columns, room, self.layout.shown_size().width)
    }

    pub fn row_slots(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let room = self.viewport.area().height / self.viewport.cell_size();
        slots(self.viewport.visible().rows, room, self.layout.shown_size().height)
    }

    /// The shown cells in view, ordered likewise.
    pub fn cell_slots(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.column_slots();
        self.row_slots().flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
    }

    pub(super) fn present(&self, cx: &Context) {
        let (viewport, size) = (&self.viewport, self.layout.shown_size());
        let (origin, visible) = (viewport.origin(), viewport.visible());
        let surface = cx.view::<ui::Surface>();
        surface.set_lattice(ui::Lattice {
            x: origin.x,
            y: origin.y,
            pitch: viewport.cell_size(),
            columns: int(size.width),
            rows: int(size.height),
            first_column: int(visible.columns.start),
            first_row: int(visible.rows.start),
            visible_columns: int(visible.columns.len()),
            visible_rows: int(visible.rows.len()),
        });
        surface.set_window(self.window().into());
        let cursor = self.turn(self.cursor);
        surface.set_cursor(ui::Cursor { column: int(cursor.x), row: int(cursor.y) });
        // Judged by the window, since the zoom buttons themselves take room from the board.
        let window = cx.window.window().size().to_logical(cx.scale_factor());
        let (short, long) = (window.width.min(window.height), window.width.max(window.height));
        let room =
            (short / size.width.min(size.height) as f32).min(long / size.width.max(size.height) as f32);
        let zooms = self.layout.limits.zoomed > 0.0;
        surface.set_offers_zoom(zooms && (room < ROOMY || size.area() > MANY_CELLS));
        surface.set_can_zoom_in(viewport.can_zoom_in());
        surface.set_can_zoom_out(viewport.can_zoom_out());
    }

    /// Shows these highlights, and the keyboard's cursor over them.
    pub fn highlight(&self, cells: impl IntoIterator<Item = (Cell, ui::Highlight)>, cx: &Context) {
        let cursor = self.cursor_shown.then_some((self.cursor, ui::Highlight::Cursor));
        let highlights = cells.into_iter().chain(cursor).map(|(cell, kind)| {
            let shown = self.turn(cell);
            ui::CellHighlight { column: int(shown.x), row: int(shown.y), kind }
        });
        let surface = cx.view::<ui::Surface>();
        surface.set_highlights(synced(surface.get_highlights(), highlights));
    }
}

/// As many lines as can ever be in view at once, each at its index modulo that number.
fn slots(visible: Range<usize>, room: f32, lines: usize) -> impl Iterator<Item = usize> + Clone {
    let count = (room.ceil() as usize + 1).min(lines);
    let first = visible.start.min(lines - count);
    (0..count).map(move |slot| first + (slot + count - first % count) % count)
}

impl From<Rect> for ui::Area {
    fn from(Rect { x, y, width, height }: Rect) -> Self {
        Self { x, y, width, height }
    }
}
