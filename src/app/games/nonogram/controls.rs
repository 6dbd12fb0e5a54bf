//! What a finger, the mouse or the cursor pad does on a nonogram.

use serde::{Deserialize, Serialize};

use super::cells::ink_at;
use super::checkpoint::Checkpoint;
use super::clue_sheet::ClueSheet;
use super::clues::{ClueBoard, Spot};
use super::stroke::{Pen, SMALL_CELL, Stroke, first_step};
use crate::app::action::Action;
use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::conversions::same_variants;
use crate::app::ui;
use crate::games::nonogram::{Ink, Line, Nonogram, Tool};
use crate::grid::Direction;
use crate::input::{Button, Gesture, PadGesture, PadPart, Point, Source, TouchStyle};

/// On small cells, a finger that has moved this share of one is correcting its aim.
const CORRECTION_SHARE: f32 = 0.4;
/// Seeing the magnifier and correcting takes longer than a usual hold.
const AIMING_PATIENCE: u32 = 2;
/// The pad's cursor keeps this many cells in view ahead of it.
const LOOK_AHEAD: usize = 2;

type State = PlayState<Nonogram>;

#[derive(Default)]
pub struct Controls {
    pub tool: Brush,
    pub ink: Ink,
    pub has_pad: bool,
    pub checkpoint: Checkpoint,
    pub clues: ClueBoard,
    touch: Option<Touch>,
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

#[derive(Clone, Copy)]
enum Touch {
    Stroke(Stroke),
    /// On a clue. A drag pans the board, or scrolls the clues along a side that is all in view.
    Clue(Spot),
    Minimap,
    Pan,
    /// With two of the mouse's buttons, which were last seen here.
    ChordPan(Point),
}

impl Controls {
    pub fn choose_ink(&mut self, index: i32, state: &State) {
        self.ink = ink_at(index, state.attempt.puzzle().clues().palette());
        self.tool = Brush::Fill;
    }

    pub fn stroke(&self) -> Option<Stroke> {
        if let Some(Touch::Stroke(stroke)) = self.touch { Some(stroke) } else { None }
    }

    pub fn held_key(&self) -> Option<PadPart> {
        if let Pen::Pad(key) = self.stroke()?.pen { Some(key) } else { None }
    }

    pub fn style(&self, state: &State) -> TouchStyle {
        let usual = TouchStyle { has_pad: self.has_pad, ..TouchStyle::PLAY };
        match self.stroke() {
            Some(stroke) if stroke.pen == Pen::MagnifiedFinger => {
                let slop = state.view.viewport.cell_size() * CORRECTION_SHARE;
                TouchStyle { slop, patience: AIMING_PATIENCE, ..usual }
            }
            _ => usual,
        }
    }

    pub fn awaits_long_press(&self) -> bool {
        matches!(self.touch, Some(Touch::Clue(_))) || self.stroke().is_some_and(|stroke| stroke.awaits_hold())
    }

    pub fn cancel(&mut self) {
        self.touch = None;
    }

    pub fn gesture(&mut self, gesture: Gesture, state: &mut State, cx: &Context) -> Action {
        match (gesture, self.touch) {
            (Gesture::Pad(gesture), _) => self.pad(gesture, state, cx),
            (Gesture::Press { at, source }, _) => self.touch = Some(self.press(at, source, state, cx)),
            (Gesture::ChordHold(at), _) => self.touch = Some(Touch::ChordPan(at)),
            _ if self.held_key().is_some() => {}
            (Gesture::LongPress(_), Some(touch)) => return self.hold(touch, state),
            (Gesture::DragStart(drag) | Gesture::DragMove(drag), Some(touch)) => {
                self.drag(touch, drag.at, drag.delta, state, cx);
            }
            (Gesture::ChordMove(at), Some(Touch::ChordPan(last))) => {
                self.touch = Some(Touch::ChordPan(at));
                state.view.viewport.pan(at - last);
            }
            (Gesture::Tap { source, .. }, Some(Touch::Clue(spot))) => {
                self.touch = None;
                return self.tap_clue(spot, source, state);
            }
            (Gesture::Tap { .. } | Gesture::Release | Gesture::DragEnd(_) | Gesture::ChordRelease(_), _) => {
                self.lift(state, cx);
            }
            _ => {}
        }
        Action::Nothing
    }

    /// What goes on while the hand keeps still.
    pub fn advance(&mut self, state: &mut State, cx: &Context) {
        if let Some(Touch::Stroke(stroke)) = &mut self.touch {
            let (view, game) = state.view_and_game();
            stroke.scroll(view, self.checkpoint.tried().unwrap_or(game), cx);
        } else if self.has_pad && state.view.hover.is_none() {
            state.view.shows_cursor = state.phase() == ui::Phase::Playing && state.shown_step().is_none();
        }
    }

    /// By a key.
    pub fn mark(&mut self, tool: Tool, state: &mut State, cx: &Context) {
        if let Some(cell) = state.view.key_target() {
            self.checkpoint.play(
                first_step(cell, tool, self.ink, self.checkpoint.game(state)),
                state,
                cx.now,
            );
        }
    }

    pub fn enlarge(&self, line: Line, state: &State) -> Action {
        Action::ShowSheet(Box::new(ClueSheet::new(line, self.clues.runs(line, self.checkpoint.game(state)))))
    }

    fn press(&mut self, at: Point, source: Source, state: &mut State, cx: &Context) -> Touch {
        let game = self.checkpoint.game(state);
        if source == Source::Mouse(Button::Middle) {
            return Touch::Pan;
        }
        let Some(cell) = state.view.cell_at(at) else {
            if self.clues.is_in_corner(at, &state.view) {
                self.clues.look_through_minimap(at, &mut state.view);
                return Touch::Minimap;
            }
            return self.clues.spot_at(at, &state.view, game).map_or(Touch::Pan, Touch::Clue);
        };
        let tool = match (source, self.tool) {
            (Source::Mouse(Button::Right), _) => Tool::Cross,
            // The pad has taken the switch's place.
            _ if self.has_pad => Tool::Fill,
            (_, Brush::Fill) => Tool::Fill,
            (_, Brush::Cross) => Tool::Cross,
            (_, Brush::Pencil) => Tool::Pencil,
        };
        let pen = if source == Source::Touch { Pen::Finger } else { Pen::Mouse };
        let stroke = Stroke::new(cell, tool, self.ink, pen, at, game);
        let is_small = state.view.viewport.cell_size() < SMALL_CELL;
        Touch::Stroke(if pen == Pen::Finger && is_small { stroke.magnified(cx.now) } else { stroke })
    }

    fn hold(&mut self, touch: Touch, state: &State) -> Action {
        match touch {
            Touch::Stroke(mut stroke) => {
                stroke.hold(self.checkpoint.game(state));
                self.touch = Some(Touch::Stroke(stroke));
            }
            Touch::Clue(spot) => {
                self.touch = None;
                return self.enlarge(spot.line, state);
            }
            Touch::Minimap | Touch::Pan | Touch::ChordPan(_) => {}
        }
        Action::Nothing
    }

    fn drag(&mut self, touch: Touch, at: Point, delta: Point, state: &mut State, cx: &Context) {
        match touch {
            Touch::Stroke(mut stroke) => {
                stroke.extend(at, &state.view, self.checkpoint.game(state), cx.now);
                self.touch = Some(Touch::Stroke(stroke));
            }
            Touch::Clue(spot) => {
                self.clues.scroll(spot.line, delta);
                state.view.drag(delta, cx);
            }
            Touch::Minimap => self.clues.look_through_minimap(at, &mut state.view),
            Touch::Pan | Touch::ChordPan(_) => state.view.drag(delta, cx),
        }
    }

    fn lift(&mut self, state: &mut State, cx: &Context) {
        if let Some(Touch::Stroke(stroke)) = self.touch.take() {
            state.view.cursor = stroke.step.to;
            self.checkpoint.play(stroke.step, state, cx.now);
        }
    }

    /// A number is struck off, unless it has a colour that is not yet in hand, which it gives.
    fn tap_clue(&mut self, Spot { line, run }: Spot, source: Source, state: &State) -> Action {
        let Some(run) = run.filter(|_| source != Source::Mouse(Button::Right)) else {
            return self.enlarge(line, state);
        };
        let clues = state.attempt.puzzle().clues();
        let ink = clues.ink(line, run);
        if !clues.palette().is_empty() && (ink != self.ink || self.tool != Brush::Fill) {
            (self.ink, self.tool) = (ink, Brush::Fill);
        } else {
            self.clues.toggle_struck(line, run);
        }
        Action::Nothing
    }

    fn pad(&mut self, gesture: PadGesture, state: &mut State, cx: &Context) {
        let stroke = self.stroke().filter(|_| self.held_key().is_some());
        match (gesture, stroke) {
            (PadGesture::Press(key), _) => {
                let tool = match key {
                    PadPart::Secondary => Tool::Cross,
                    PadPart::Tertiary => Tool::Pencil,
                    PadPart::Primary | PadPart::Steering => Tool::Fill,
                };
                state.view.use_cursor();
                let game = self.checkpoint.game(state);
                let stroke =
                    Stroke::new(state.view.cursor, tool, self.ink, Pen::Pad(key), Point::default(), game);
                self.touch = Some(Touch::Stroke(stroke));
            }
            (PadGesture::Step(direction), Some(mut stroke)) => {
                stroke.advance(direction, state.game());
                self.touch = Some(Touch::Stroke(stroke));
                state.view.cursor = stroke.step.to;
                look_ahead(direction, state);
            }
            (PadGesture::Step(direction), None) => {
                state.view.shows_cursor = true;
                state.view.move_cursor(direction);
                look_ahead(direction, state);
            }
            (PadGesture::Release, Some(_)) => self.lift(state, cx),
            (PadGesture::Discard, Some(_)) => self.touch = None,
            (PadGesture::Release | PadGesture::Discard, None) => {}
        }
    }
}

fn look_ahead(direction: Direction, state: &mut State) {
    let (size, cursor) = (state.game().size(), state.view.cursor);
    let ahead = (0..LOOK_AHEAD).fold(cursor, |cell, _| size.step(cell, direction).unwrap_or(cell));
    state.view.viewport.reveal(ahead);
    state.view.viewport.reveal(cursor);
}
