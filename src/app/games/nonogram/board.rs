//! A nonogram in play.

use serde::{Deserialize, Serialize};
use slint::Color;

use super::checkpoint::Checkpoint;
use super::clues::Struck;
use super::controls::{Brush, Controls};
use super::echo::Echo;
use super::gutters::{Gutters, SMALLEST_WHOLE};
use super::renderer::{Renderer, Scene};
use super::{exporting, inks, sayings};
use crate::app::action::Action;
use crate::app::active_game::board::Board;
use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::controls::NonogramScheme;
use crate::app::conversions::direction_of;
use crate::app::drawing::board_view::{Layout, Opening};
use crate::app::files::Export;
use crate::app::models::to_int;
use crate::app::ui::{self, Command};
use crate::formats;
use crate::games::nonogram::{Ink, Line, Mark, Move, Nonogram, Puzzle, Saying, Tool, USUAL_LIVES};
use crate::grid::{Cell, Size};
use crate::input::{CellLimits, Gesture, PadPart, Rect, TouchStyle};
use crate::jobs::{NonogramHint, NonogramReview};
use crate::play::{GameKind, Record};

const LIMITS: CellLimits = CellLimits { fitted: 104.0, zoomed: 56.0 };
/// The cells of a board that opens zoomed in. With the pad they need only be read, not hit.
const OPENING_CELL: f32 = 18.0;
const OPENING_CELL_WITH_PAD: f32 = 14.0;
/// A window whose shorter side is less than this is taken for a phone's.
const PHONE_SIDE: f32 = 600.0;
/// The pad comes by itself where that side has less than this for each cell, clues included.
const CRAMPED_CELL: f32 = 30.0;

type State = PlayState<Nonogram>;

#[derive(Default)]
pub struct NonogramBoard {
    pub controls: Controls,
    renderer: Renderer,
    echo: Echo,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    tool: Brush,
    #[serde(default)]
    ink: Ink,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    struck: Vec<Struck>,
    /// The strokes since the checkpoint, if one is set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    trial: Option<Vec<Move>>,
}

fn wants_pad(state: &State, cx: &Context) -> bool {
    let (size, window) = (state.game().size(), cx.window_size());
    let (side, cells) =
        if window.width < window.height { (window.width, size.width) } else { (window.height, size.height) };
    !state.is_study()
        && match cx.settings.preferences.controls.nonogram_scheme {
            NonogramScheme::Automatic => side < PHONE_SIDE && side / (cells as f32) < CRAMPED_CELL,
            NonogramScheme::Direct => false,
            NonogramScheme::Pad => true,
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

    fn cell_colours(game: &Nonogram, look: &ui::BoardLook) -> Vec<Color> {
        let palette = game.puzzle().clues().palette();
        let colour = |cell| match game.ink(cell) {
            Some(ink) => palette.get(ink.index()).copied().map_or(look.ink, inks::color_of),
            None if game.mark(cell) == Mark::Empty => look.open,
            None => look.rule,
        };
        game.size().cells().map(colour).collect()
    }

    fn export(puzzle: &Puzzle) -> Option<Export> {
        Some(exporting::export(puzzle.clues().clone(), puzzle.credits().clone(), puzzle.solution().cloned()))
    }

    fn kept(&self) -> Kept {
        let Controls { tool, ink, clues, checkpoint, .. } = &self.controls;
        Kept { tool: *tool, ink: *ink, struck: clues.struck.clone(), trial: checkpoint.strokes() }
    }

    fn restore(&mut self, kept: Kept, state: &State) {
        self.controls.choose_ink(to_int(kept.ink.index()), state);
        self.controls.tool = kept.tool;
        self.controls.clues.struck = kept.struck;
        self.controls.checkpoint = Checkpoint::restored(kept.trial.as_deref(), state);
    }

    fn start_afresh(&mut self) {
        self.controls.clues.struck.clear();
        self.controls.checkpoint = Checkpoint::default();
    }

    fn layout(&mut self, state: &State, width: f32, height: f32, cx: &Context) -> Layout {
        let clues = state.attempt.puzzle().clues();
        let viewport = &state.view.viewport;
        let zoomed = viewport.can_zoom_out().then(|| viewport.cell_size());
        // A finished picture is shown without its clues.
        let gutters =
            if state.is_won() { Gutters::default() } else { Gutters::fitting(clues, width, height, zoomed) };
        self.controls.clues.gutters = gutters;
        self.controls.has_pad = wants_pad(state, cx);
        let area = Rect::new(gutters.width, gutters.height, width - gutters.width, height - gutters.height);
        let cell_size = if self.controls.has_pad { OPENING_CELL_WITH_PAD } else { OPENING_CELL };
        let opening = Opening { smallest_whole: SMALLEST_WHOLE, cell_size, about: Cell::default() };
        Layout { opening, ..Layout::new(clues.size(), area, LIMITS) }
    }

    fn touch_style(&self, state: &State) -> TouchStyle {
        self.controls.style(state)
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State, cx: &mut Context) -> Action {
        self.controls.gesture(gesture, state, cx)
    }

    fn cancel_input(&mut self) {
        self.controls.cancel();
    }

    fn awaits_long_press(&self) -> bool {
        self.controls.awaits_long_press()
    }

    fn command(&mut self, command: Command, state: &mut State, cx: &mut Context) -> Action {
        let controls = &mut self.controls;
        let pointed = state.view.hover.filter(|_| !state.view.shows_cursor).unwrap_or(state.view.cursor);
        match command {
            Command::Primary => controls.mark(Tool::Fill, state, cx),
            Command::Secondary => controls.mark(Tool::Cross, state, cx),
            Command::Tertiary => controls.mark(Tool::Pencil, state, cx),
            Command::NextColour => {
                controls.ink = inks::next(controls.ink, state.attempt.puzzle().clues().palette())
            }
            Command::RowClue => return controls.enlarge(Line::Row(pointed.y), state),
            Command::ColumnClue => return controls.enlarge(Line::Column(pointed.x), state),
            _ => {
                if let Some(direction) = direction_of(command) {
                    state.view.move_cursor(direction);
                }
            }
        }
        Action::Nothing
    }

    fn intercept(&mut self, command: Command, state: &mut State, cx: &Context) -> Option<Action> {
        self.controls.checkpoint.command(command, state, cx.now)
    }

    fn can_undo(&self, state: &State) -> bool {
        self.controls.checkpoint.can_undo(state)
    }

    fn can_redo(&self, state: &State) -> bool {
        self.controls.checkpoint.can_redo(state)
    }

    fn is_trying(&self) -> bool {
        self.controls.checkpoint.tried().is_some()
    }

    fn present_saying(saying: &Saying, cx: &Context) {
        cx.view::<ui::NonogramView>().set_saying(sayings::describe(saying));
    }

    fn advance(&mut self, state: &mut State, cx: &Context) -> Result<(), ui::Problem> {
        self.controls.advance(state, cx);
        if state.is_heard() {
            self.echo.follow(self.controls.checkpoint.game(state), self.controls.stroke(), cx);
        }
        Ok(())
    }

    fn present(&mut self, state: &State, cx: &Context) {
        self.controls.clues.follow(&state.view);
        let controls = &self.controls;
        let scene = Scene {
            state,
            game: controls.checkpoint.game(state),
            clues: &controls.clues,
            stroke: controls.stroke(),
            hinted_line: state.shown_step().and_then(|step| step.saying.line()),
        };
        self.renderer.present(&scene, cx);
        self.echo.present(cx);
        let view = cx.view::<ui::NonogramView>();
        view.set_tool(if controls.has_pad { Brush::Fill } else { controls.tool }.into());
        view.set_ink(to_int(controls.ink.index()));
        view.set_trying(self.is_trying());
        view.set_held_key(controls.held_key().unwrap_or(PadPart::Steering).into());
        state.view.present_highlights(Vec::new(), cx);
    }

    /// Each mistake gives a cell away, so a win that the usual lives would not allow had help.
    fn complete_record(&self, record: &mut Record, state: &State) {
        record.assisted |= record.is_won() && state.attempt.game().mistakes() >= USUAL_LIVES;
    }
}
