//! The nonogram's controls.

use serde::{Deserialize, Serialize};

use super::cells::ink_at;
use super::clue_sheet::ClueSheet;
use super::clues::Gutters;
use super::renderer::{Renderer, Scene};
use super::stroke::{Stroke, first_step};
use super::{exporting, inks, sayings};
use crate::app::action::Action;
use crate::app::active_game::board::Board;
use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::conversions::{direction_of, same_variants};
use crate::app::drawing::board_view::{BoardView, Layout};
use crate::app::files::Export;
use crate::app::models::to_int;
use crate::app::ui::{self, Command};
use crate::formats;
use crate::games::nonogram::{Ink, Line, Nonogram, Puzzle, Saying, Tool, USUAL_LIVES};
use crate::grid::{Cell, Size};
use crate::input::{Button, CellLimits, Gesture, Point, Rect, Source, TouchStyle};
use crate::jobs::{NonogramHint, NonogramReview};
use crate::play::{GameKind, Record};

const LIMITS: CellLimits = CellLimits { fitted: 84.0, zoomed: 56.0 };
/// A finger that has moved this share of a cell is drawing a stroke, however small the cells.
const STROKE_SHARE: f32 = 0.7;

type State = PlayState<Nonogram>;

#[derive(Default)]
pub struct NonogramBoard {
    pub tool: Brush,
    ink: Ink,
    gutters: Gutters,
    touch: Option<Touch>,
    renderer: Renderer,
}

/// The toolbar's choice.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Brush {
    #[default]
    Fill,
    Cross,
    Pencil,
}

same_variants!(Brush, ui::NonogramTool, [Fill, Cross, Pencil]);

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    tool: Brush,
    #[serde(default)]
    ink: Ink,
}

#[derive(Clone, Copy)]
enum Touch {
    Stroke(Stroke, Source),
    /// Began beside the grid, or with the middle button, and was last seen here.
    Pan(Point),
}

impl NonogramBoard {
    pub fn choose_ink(&mut self, index: i32, state: &State) {
        self.ink = ink_at(index, state.attempt.puzzle().clues().palette());
        self.tool = Brush::Fill;
    }

    fn press(&self, at: Point, source: Source, state: &State) -> Touch {
        let Some(cell) = state.view.cell_at(at) else { return Touch::Pan(at) };
        let tool = match (source, self.tool) {
            (Source::Mouse(Button::Right), _) | (_, Brush::Cross) => Tool::Cross,
            (_, Brush::Fill) => Tool::Fill,
            (_, Brush::Pencil) => Tool::Pencil,
        };
        Touch::Stroke(Stroke::new(cell, tool, self.ink, at, state.game()), source)
    }

    fn continue_stroke(&mut self, gesture: Gesture, state: &mut State, cx: &Context) {
        let Some(Touch::Stroke(stroke, _)) = &mut self.touch else { return };
        match gesture {
            Gesture::LongPress(_) => stroke.hold(state.game()),
            Gesture::DragStart(drag) | Gesture::DragMove(drag) => stroke.extend(drag, &state.view),
            Gesture::Tap { .. } | Gesture::Release | Gesture::DragEnd(_) | Gesture::ChordRelease(_) => {
                state.view.cursor = stroke.step.to;
                state.play(stroke.step, cx.now);
                self.touch = None;
            }
            _ => {}
        }
    }

    fn continue_pan(&mut self, gesture: Gesture, last: Point, state: &mut State) -> Action {
        let mut pan_to = |at: Point| {
            self.touch = Some(Touch::Pan(at));
            state.view.note_touch();
            state.view.viewport.pan(at - last);
        };
        match gesture {
            Gesture::DragStart(drag) | Gesture::DragMove(drag) => pan_to(drag.at),
            Gesture::ChordMove(at) => pan_to(at),
            Gesture::Tap { at, .. } => {
                self.touch = None;
                return self.tap_clue(at, state);
            }
            Gesture::Release | Gesture::DragEnd(_) | Gesture::ChordRelease(_) => self.touch = None,
            _ => {}
        }
        Action::Nothing
    }

    /// A coloured number gives its colour. Anywhere else on a clue shows it whole.
    fn tap_clue(&mut self, at: Point, state: &State) -> Action {
        let Some((line, depth)) = self.clue_at(at, &state.view) else { return Action::Nothing };
        let Some(ink) = self.gutters.ink_at(line, depth, state.game()) else {
            return Action::ShowSheet(Box::new(ClueSheet::new(line, state.game())));
        };
        self.choose_ink(ink, state);
        Action::Nothing
    }

    fn mark_cursor(&self, tool: Tool, state: &mut State, cx: &Context) {
        if state.view.use_cursor() {
            state.play(first_step(state.view.cursor, tool, self.ink, state.game()), cx.now);
        }
    }

    /// The line whose clue lies at this point, and how far the point is from the grid.
    fn clue_at(&self, at: Point, view: &BoardView) -> Option<(Line, f32)> {
        let window = view.window();
        let cell = view.viewport.nearest_cell(at);
        let Gutters { width, height, .. } = self.gutters;
        let beside = Rect { x: window.x - width, width, ..window };
        let above = Rect { y: window.y - height, height, ..window };
        if beside.contains(at) {
            Some((Line::Row(cell.y), window.x - at.x))
        } else if above.contains(at) {
            Some((Line::Column(cell.x), window.y - at.y))
        } else {
            None
        }
    }
}

impl Board for NonogramBoard {
    type Game = Nonogram;
    type HintJob = NonogramHint;
    type ReviewJob = NonogramReview;
    type Kept = Kept;

    const KIND: GameKind = GameKind::Nonogram;
    const DOCUMENT: &str = "nonogram";
    const COLLECTION: Option<ui::Screen> = Some(ui::Screen::Gallery);

    fn size(puzzle: &Puzzle) -> Size {
        puzzle.size()
    }

    fn code(puzzle: &Puzzle) -> String {
        formats::nonogram_code(puzzle.clues())
    }

    fn export(puzzle: &Puzzle) -> Option<Export> {
        Some(exporting::export(puzzle.clues().clone(), puzzle.credits().clone(), puzzle.solution().cloned()))
    }

    fn kept(&self) -> Kept {
        Kept { tool: self.tool, ink: self.ink }
    }

    fn restore(&mut self, kept: Kept, state: &State) {
        self.choose_ink(to_int(kept.ink.index()), state);
        self.tool = kept.tool;
    }

    fn layout(&mut self, state: &State, width: f32, height: f32, _: &Context) -> Layout {
        let clues = state.attempt.puzzle().clues();
        let viewport = &state.view.viewport;
        let zoomed = viewport.can_zoom_out().then(|| viewport.cell_size());
        // A finished picture is shown without its clues.
        self.gutters =
            if state.is_won() { Gutters::default() } else { Gutters::fitting(clues, width, height, zoomed) };
        let Gutters { width: left, height: top, .. } = self.gutters;
        let area = Rect::new(left, top, width - left, height - top);
        Layout { size: clues.size(), area, limits: LIMITS, is_turned: false, first_look: Cell::default() }
    }

    fn touch_style(&self, state: &State) -> TouchStyle {
        let usual = TouchStyle::default();
        TouchStyle { slop: usual.slop.min(state.view.viewport.cell_size() * STROKE_SHARE), ..usual }
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State, cx: &mut Context) -> Action {
        match (gesture, self.touch) {
            (Gesture::Press { at, source }, _) => self.touch = Some(self.press(at, source, state)),
            (Gesture::ChordHold(at), _) => self.touch = Some(Touch::Pan(at)),
            (_, Some(Touch::Stroke(..))) => self.continue_stroke(gesture, state, cx),
            (_, Some(Touch::Pan(last))) => return self.continue_pan(gesture, last, state),
            (_, None) => {}
        }
        Action::Nothing
    }

    fn cancel_input(&mut self) {
        self.touch = None;
    }

    fn awaits_long_press(&self) -> bool {
        matches!(self.touch, Some(Touch::Stroke(stroke, Source::Touch)) if stroke.awaits_hold())
    }

    fn command(&mut self, command: Command, state: &mut State, cx: &mut Context) -> Action {
        match command {
            Command::Primary => self.mark_cursor(Tool::Fill, state, cx),
            Command::Secondary => self.mark_cursor(Tool::Cross, state, cx),
            Command::Tertiary => self.mark_cursor(Tool::Pencil, state, cx),
            Command::NextColour => self.ink = inks::next(self.ink, state.attempt.puzzle().clues().palette()),
            _ => {
                if let Some(direction) = direction_of(command) {
                    state.view.move_cursor(direction);
                }
            }
        }
        Action::Nothing
    }

    fn present_saying(saying: &Saying, cx: &Context) {
        cx.view::<ui::NonogramView>().set_saying(sayings::describe(saying));
    }

    fn position_changed(&mut self, _: &mut State, _: &Context) {
        self.renderer.position_changed();
    }

    fn present(&mut self, state: &State, cx: &Context) {
        let stroke = match self.touch {
            Some(Touch::Stroke(stroke, _)) => Some(stroke),
            Some(Touch::Pan(_)) | None => None,
        };
        let hinted_line = state.shown_step().and_then(|step| step.saying.line());
        self.renderer.present(&Scene { state, gutters: self.gutters, stroke, hinted_line }, cx);
        let view = cx.view::<ui::NonogramView>();
        view.set_tool(self.tool.into());
        view.set_ink(to_int(self.ink.index()));
        state.view.present_highlights(Vec::new(), cx);
    }

    /// Each mistake gives a cell away, so a win that the usual lives would not allow had help.
    fn complete_record(&self, record: &mut Record, state: &State) {
        record.assisted |= record.is_won() && state.attempt.game().mistakes() >= USUAL_LIVES;
    }
}
