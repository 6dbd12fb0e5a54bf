//! What a finger or the mouse means on a Minesweeper board. The mouse works as in Windows 7.

use serde::{Deserialize, Serialize};

use super::position::Position;
use crate::app::conversions::same_variants;
use crate::app::ui;
use crate::games::mines::Tile;
use crate::grid::Cell;
use crate::input::{Button, Drag, Gesture, Point, Source};

/// The middle button chords until it has moved this far over a board that can be panned.
const MIDDLE_SLIP: f32 = 14.0;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    #[default]
    Dig,
    Flag,
}

same_variants!(Tool, ui::MinesTool, [Dig, Flag]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Dig,
    Flag,
    Chord,
}

pub enum Reading {
    Act(Intent, Cell),
    Pan(Point),
}

#[derive(Default)]
pub struct Hand {
    press: Option<Press>,
    is_panning: bool,
}

/// What letting go would do.
#[derive(Clone, Copy)]
struct Press {
    cell: Cell,
    intent: Intent,
    /// What holding on would do instead.
    held_intent: Option<Intent>,
    is_held: bool,
}

/// The control scheme: what a tap means, and what a long-press does.
fn scheme(source: Source, tool: Tool, tile: Tile) -> (Intent, Option<Intent>) {
    match (source, tool, tile) {
        (Source::Mouse(Button::Right), ..) => (Intent::Flag, None),
        (Source::Mouse(Button::Middle), ..) | (_, _, Tile::Open(_)) => (Intent::Chord, None),
        (Source::Touch, Tool::Dig, _) => (Intent::Dig, Some(Intent::Flag)),
        (Source::Touch, Tool::Flag, _) => (Intent::Flag, Some(Intent::Dig)),
        (Source::Mouse(Button::Left), Tool::Dig, _) => (Intent::Dig, None),
        (Source::Mouse(Button::Left), Tool::Flag, _) => (Intent::Flag, None),
    }
}

impl Hand {
    pub fn read(&mut self, gesture: Gesture, tool: Tool, position: Position) -> Option<Reading> {
        match gesture {
            Gesture::Press { at, source } => {
                *self = Self { press: Press::at(at, source, tool, position), is_panning: false };
                // The flag is planted at once, so the left button can join in for a chord: the 1.5-click.
                if source == Source::Mouse(Button::Right) {
                    let flag =
                        self.press.take_if(|press| !matches!(position.tile(press.cell), Tile::Open(_)))?;
                    return Some(Reading::Act(flag.intent, flag.cell));
                }
            }
            // The finger may yet pan or be joined by another, so nothing is played until it lifts.
            Gesture::LongPress(_) => {
                if let Some(Press { cell, held_intent: Some(intent), .. }) = self.press {
                    self.press = Some(Press { cell, intent, held_intent: None, is_held: true });
                }
            }
            Gesture::DragStart(drag) | Gesture::DragMove(drag) => return self.drag(drag, tool, position),
            Gesture::ChordHold(at) | Gesture::ChordMove(at) => {
                self.press = Press::at(at, Source::Mouse(Button::Middle), tool, position);
            }
            Gesture::Tap { .. } | Gesture::Release | Gesture::DragEnd(_) | Gesture::ChordRelease(_) => {
                return self.press.take().map(|press| Reading::Act(press.intent, press.cell));
            }
            Gesture::Discard
            | Gesture::Hover(_)
            | Gesture::Pinch(_)
            | Gesture::Scroll(_)
            | Gesture::Pad(_) => {}
        }
        None
    }

    pub fn pressed(&self) -> Option<(Intent, Cell)> {
        self.press.map(|press| (press.intent, press.cell))
    }

    /// The cell that a finger is holding in order to flag it.
    pub fn held_flag(&self) -> Option<Cell> {
        self.press.filter(|press| press.is_held && press.intent == Intent::Flag).map(|press| press.cell)
    }

    pub fn awaits_long_press(&self) -> bool {
        self.press.is_some_and(|press| press.held_intent.is_some())
    }

    fn drag(&mut self, drag: Drag, tool: Tool, position: Position) -> Option<Reading> {
        let can_pan = position.state.view.viewport.can_zoom_out();
        let begins_pan = match drag.source {
            Source::Touch => true,
            Source::Mouse(Button::Middle) => can_pan && drag.at.distance(drag.origin) > MIDDLE_SLIP,
            Source::Mouse(Button::Left) => false,
            Source::Mouse(Button::Right) => return None,
        };
        if self.is_panning {
            return Some(Reading::Pan(drag.delta));
        }
        self.is_panning = begins_pan;
        self.press = Press::at(drag.at, drag.source, tool, position).filter(|_| !begins_pan);
        begins_pan.then(|| Reading::Pan(drag.at - drag.origin))
    }
}

impl Press {
    fn at(at: Point, source: Source, tool: Tool, position: Position) -> Option<Self> {
        let cell = position.state.view.cell_at(at)?;
        let (intent, held_intent) = scheme(source, tool, position.tile(cell));
        Some(Self { cell, intent, held_intent, is_held: false })
    }
}
