//! The editor. A drawing is saved among the player's own puzzles as it changes.

mod canvas;
mod check;

use slint::{ComponentHandle, SharedString};

use self::canvas::Canvas;
use self::check::Check;
use super::cells::{Cells, Content, ink_at};
use super::library::{self, Contents, OwnPuzzle};
use super::{dealing, inks, renderer};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::conversions::{direction_of, side_limits};
use crate::app::drawing::board_view::{BoardView, Layout, Zoom};
use crate::app::layer::Screen;
use crate::app::models::to_int;
use crate::app::sender::Sender;
use crate::app::ui::{self, Command};
use crate::games::nonogram::{Bitmap, Credits, GENERATED_SIDES, Ink, Mark};
use crate::grid::{Cell, Size};
use crate::input::{Button, CellLimits, Gesture, Point, Rect, Source};
use crate::play::GameKind;

const FIRST_SIZE: Size = Size::new(10, 10);
const LIMITS: CellLimits = CellLimits { fitted: 104.0, zoomed: 56.0 };

pub struct EditorScreen {
    document: String,
    title: SharedString,
    canvas: Canvas,
    /// None is the eraser.
    brush: Option<Ink>,
    touch: Option<Touch>,
    view: BoardView,
    cells: Cells,
    check: Check,
    /// None until there is something to save.
    saved: Option<(SharedString, Bitmap)>,
}

#[derive(Clone, Copy)]
enum Touch {
    Stroke { ink: Option<Ink>, last: Cell },
    Pan(Point),
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::EditorView>();
    view.on_choose_ink(sender.call_with(|editor: &mut EditorScreen, index: i32, _| {
        editor.brush = Some(ink_at(index, editor.canvas.palette()));
    }));
    view.on_choose_eraser(sender.call(|editor: &mut EditorScreen, _| editor.brush = None));
    view.on_show_options(sender.ask(|| Action::ShowSheet(Box::new(ui::Overlay::DrawingOptions))));
    view.on_rename(
        sender.call_with(|editor: &mut EditorScreen, title: SharedString, _| editor.title = title),
    );
    view.on_resize(sender.call_with(EditorScreen::resize));
    view.on_set_colour(sender.call_with(EditorScreen::set_colour));
    view.on_mend(sender.call(EditorScreen::mend));
    view.on_play(sender.call(|editor: &mut EditorScreen, cx| dealing::play_own(&editor.puzzle(cx), cx)));
}

impl EditorScreen {
    pub fn blank() -> Self {
        Self::of(&Bitmap::from_fn(FIRST_SIZE, |_| false))
    }

    /// A new drawing that begins as this picture.
    pub fn of(picture: &Bitmap) -> Self {
        let mut view = BoardView::default();
        view.first_zoom = Some(Zoom::WHOLE);
        Self {
            document: library::new_document(),
            title: SharedString::new(),
            canvas: Canvas::of(picture),
            brush: Some(Ink::FIRST),
            touch: None,
            view,
            cells: Cells::default(),
            check: Check::default(),
            saved: None,
        }
    }

    /// None for a puzzle that was not drawn here.
    pub fn reopen(puzzle: &OwnPuzzle) -> Option<Self> {
        let Contents::Drawn(picture) = &puzzle.contents else { return None };
        let editor =
            Self { document: puzzle.document.clone(), title: puzzle.title().into(), ..Self::of(picture) };
        Some(Self { saved: Some((editor.title.clone(), editor.canvas.picture())), ..editor })
    }

    fn puzzle(&self, cx: &Context) -> OwnPuzzle {
        let title = Some(self.title.trim().to_owned()).filter(|title| !title.is_empty());
        OwnPuzzle {
            document: self.document.clone(),
            changed: cx.moment.utc,
            place: 0,
            credits: Credits { title, ..Credits::default() },
            contents: Contents::Drawn(self.canvas.picture()),
        }
    }

    fn save_if_changed(&mut self, picture: &Bitmap, cx: &Context) {
        let current = Some((self.title.clone(), picture.clone()));
        let is_worth_saving = self.saved.is_some() || picture.filled_count() > 0;
        if current != self.saved && is_worth_saving && !self.canvas.is_drawing() {
            self.puzzle(cx).save(cx);
            self.saved = current;
        }
    }

    fn resize(&mut self, size: ui::GridSize, _: &mut Context) {
        self.canvas.resize(size.into());
    }

    fn set_colour(&mut self, is_colour: bool, _: &mut Context) {
        self.canvas.set_colour(is_colour);
    }

    fn mend(&mut self, _: &mut Context) {
        self.canvas.set_cells(&self.check.changes(&self.canvas.picture()));
    }

    /// An undo may have taken away the colour in hand, or the cell under the cursor.
    fn keep_within_canvas(&mut self) {
        let (size, Cell { x, y }) = (self.canvas.size(), self.view.cursor);
        self.view.cursor = Cell::new(x.min(size.width - 1), y.min(size.height - 1));
        self.brush = self.brush.map(|ink| ink_at(to_int(ink.index()), self.canvas.palette()));
    }

    /// As in play, what starts on its own colour erases.
    fn ink_starting_on(&self, cell: Cell) -> Option<Ink> {
        self.brush.filter(|&ink| self.canvas.ink(cell) != Some(ink))
    }

    fn press(&mut self, at: Point, source: Source) -> Touch {
        self.view.note_touch();
        self.view.shows_cursor = false;
        let Some(cell) = self.view.cell_at(at).filter(|_| source != Source::Mouse(Button::Middle)) else {
            return Touch::Pan(at);
        };
        let ink = self.ink_starting_on(cell).filter(|_| source != Source::Mouse(Button::Right));
        self.canvas.paint(cell, cell, ink);
        Touch::Stroke { ink, last: cell }
    }

    fn moved(&mut self, touch: Touch, at: Point) -> Touch {
        match touch {
            Touch::Stroke { ink, last } => {
                let cell = self.view.nearest_cell_in_view(at);
                self.canvas.paint(last, cell, ink);
                Touch::Stroke { ink, last: cell }
            }
            Touch::Pan(last) => {
                self.view.viewport.pan(at - last);
                Touch::Pan(at)
            }
        }
    }

    fn paint_cursor(&mut self, ink: Option<Ink>) {
        if self.view.use_cursor() {
            self.canvas.set_cells(&[(self.view.cursor, ink)]);
        }
    }

    fn present_canvas(&mut self, cx: &Context) {
        let area = Rect::new(0.0, 0.0, cx.surface.width, cx.surface.height);
        let layout = Layout::new(self.canvas.size(), area, LIMITS);
        self.view.arrange(layout, cx.scale_factor());
        self.view.present(cx);
        self.view.present_highlights(Vec::new(), cx);
        let content = |cell| {
            let ink = self.canvas.ink(cell);
            let mark = if ink.is_some() { Mark::Filled } else { Mark::Empty };
            Content { mark, ink: ink.unwrap_or_default(), is_previewed: false }
        };
        self.cells.present(&self.view, self.canvas.palette(), false, content, cx);
        renderer::present_cursor_cell(content(self.view.cursor), cx);
        renderer::clear_all_but_cells(cx);
    }
}

impl Screen for EditorScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Editor
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Nonogram)
    }

    fn gesture(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Press { at, source } => self.touch = Some(self.press(at, source)),
            Gesture::ChordHold(at) => self.touch = Some(Touch::Pan(at)),
            Gesture::DragStart(drag) | Gesture::DragMove(drag) => {
                self.touch = self.touch.map(|touch| self.moved(touch, drag.at));
            }
            Gesture::ChordMove(at) => self.touch = self.touch.map(|touch| self.moved(touch, at)),
            Gesture::Tap { .. } | Gesture::Release | Gesture::DragEnd(_) | Gesture::ChordRelease(_) => {
                self.touch = None;
                self.canvas.end_stroke();
            }
            Gesture::Pinch(pinch) => {
                self.view.note_touch();
                self.view.viewport.pinch(pinch);
            }
            Gesture::Discard => {
                self.touch = None;
                self.canvas.drop_stroke();
            }
            Gesture::Hover(_) | Gesture::LongPress(_) | Gesture::Scroll(_) | Gesture::Pad(_) => {}
        }
    }

    fn command(&mut self, command: Command) {
        self.gesture(Gesture::Discard);
        match command {
            Command::Undo => self.canvas.undo(),
            Command::Redo => self.canvas.redo(),
            Command::Primary => self.paint_cursor(self.ink_starting_on(self.view.cursor)),
            Command::Secondary => self.paint_cursor(None),
            Command::NextColour => {
                self.brush =
                    Some(self.brush.map_or(Ink::FIRST, |ink| inks::next(ink, self.canvas.palette())));
            }
            _ => {
                if let Some(direction) = direction_of(command) {
                    self.view.move_cursor(direction);
                } else {
                    self.view.zoom_as_told(command);
                }
            }
        }
    }

    fn present(&mut self, cx: &Context) {
        self.keep_within_canvas();
        let picture = self.canvas.picture();
        self.save_if_changed(&picture, cx);
        self.check.update(&picture, cx);
        self.present_canvas(cx);
        self.view.present_signs(&self.check.signs(&picture), cx);

        let view = cx.view::<ui::EditorView>();
        view.set_title(self.title.clone());
        view.set_size(picture.size().into());
        view.set_sides(side_limits(GENERATED_SIDES));
        view.set_report(self.check.report(&picture));
        view.set_erasing(self.brush.is_none());
        view.set_ink(self.brush.map_or(0, |ink| to_int(ink.index())));
        view.set_can_undo(self.canvas.can_undo());
        view.set_can_redo(self.canvas.can_redo());
    }
}
