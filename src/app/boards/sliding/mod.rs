//! The controls of Numbers and Picture.

mod help;
mod view;

use help::Help;
use view::Scenery;

use super::direction_of;
use crate::app::context::Context;
use crate::app::table::{Board, Layout, Seat, Sitting};
use crate::app::ui;
use crate::formats;
use crate::games::sliding::{Move, Puzzle, Run, Sliding, Solution};
use crate::grid::{Cell, Direction, Size};
use crate::input::{CellLimits, Drag, Gesture, Point, Rect};
use crate::play::{GameKind, Record};

/// Room for the rim of the tray round numbered tiles.
const RIM: f32 = 4.0;
const LARGEST_NUMBERED_TILE: f32 = 200.0;
const LARGEST_PICTURE_TILE: f32 = 600.0;
/// Tiles dragged this share of a cell, or this many pixels, slide when let go.
const COMMIT_SHARE: f32 = 0.25;
const COMMIT_PIXELS: f32 = 24.0;

#[derive(Default)]
pub struct SlidingBoard {
    touch: Option<Touch>,
    help: Help,
    scenery: Scenery,
}

enum Touch {
    /// A run follows the finger, `along` of the way into the gap.
    Holding { cell: Cell, run: Run, along: f32, has_strayed: bool },
    /// On a tile that cannot move. Reaching the gap starts a trace.
    Wandering,
    /// The gap follows the finger.
    Tracing,
}

fn unit(direction: Direction) -> Point {
    match direction {
        Direction::Up => Point::new(0.0, -1.0),
        Direction::Down => Point::new(0.0, 1.0),
        Direction::Left => Point::new(-1.0, 0.0),
        Direction::Right => Point::new(1.0, 0.0),
    }
}

fn commit_distance(pitch: f32) -> f32 {
    (pitch * COMMIT_SHARE).min(COMMIT_PIXELS)
}

impl Seat<SlidingBoard> {
    /// Gives the coach the deal's own solution to start from.
    pub fn with_plan(mut self, solution: &Solution) -> Self {
        self.board.help.adopt(self.sitting.game().tiles(), solution);
        self
    }
}

impl SlidingBoard {
    /// The coach must see every position, also when one event makes several moves.
    fn slide(&mut self, step: Move, sitting: &mut Sitting<Sliding>, cx: &Context) -> bool {
        let moved = sitting.play(step, cx.now);
        self.help.follow(sitting.game().tiles());
        moved
    }

    fn drag(&mut self, drag: Drag, sitting: &mut Sitting<Sliding>, cx: &Context) {
        let pitch = sitting.stage.viewport.cell_size();
        let under = sitting.stage.cell_at(drag.at);
        match &mut self.touch {
            Some(Touch::Holding { run, along, has_strayed, .. }) => {
                let (moved, way) = (drag.at - drag.origin, unit(run.direction));
                *along = ((moved.x * way.x + moved.y * way.y) / pitch).clamp(0.0, 1.0);
                *has_strayed |= drag.at.distance(drag.origin) > commit_distance(pitch);
            }
            Some(Touch::Wandering) if under == Some(sitting.game().tiles().gap()) => {
                self.touch = Some(Touch::Tracing);
            }
            Some(Touch::Tracing) => {
                let Some(cell) = under else { return };
                // A quick finger can cut a corner, and then the gap goes round it.
                let corner = Cell::new(cell.x, sitting.game().tiles().gap().y);
                self.slide(Move(corner), sitting, cx);
                self.slide(Move(cell), sitting, cx);
            }
            Some(Touch::Wandering) | None => {}
        }
    }

    fn release(&mut self, sitting: &mut Sitting<Sliding>, cx: &Context) {
        let pitch = sitting.stage.viewport.cell_size();
        // A finger that never strayed has tapped, however it rolled.
        if let Some(Touch::Holding { cell, along, has_strayed, .. }) = self.touch.take()
            && (!has_strayed || along * pitch >= commit_distance(pitch))
        {
            self.slide(Move(cell), sitting, cx);
        }
    }
}

impl Board for SlidingBoard {
    type Game = Sliding;

    fn size(puzzle: &Puzzle) -> Size {
        puzzle.tiles().size()
    }

    fn layout(&mut self, sitting: &Sitting<Sliding>, width: f32, height: f32, _: &Context) -> Layout {
        let (rim, fitted) = match sitting.category.game() {
            GameKind::Picture => (0.0, LARGEST_PICTURE_TILE),
            _ => (RIM, LARGEST_NUMBERED_TILE),
        };
        Layout {
            size: sitting.game().tiles().size(),
            area: Rect::new(rim, rim, width - 2.0 * rim, height - 2.0 * rim),
            limits: CellLimits { fitted, zoomed: 0.0 },
            turned: false,
            first_look: Cell::default(),
        }
    }

    fn gesture(&mut self, gesture: Gesture, sitting: &mut Sitting<Sliding>, cx: &mut Context) {
        match gesture {
            Gesture::Press { at, .. } => {
                let game = sitting.game();
                self.touch = sitting.stage.cell_at(at).map(|cell| match game.run(cell) {
                    Some(run) => Touch::Holding { cell, run, along: 0.0, has_strayed: false },
                    None if cell == game.tiles().gap() => Touch::Tracing,
                    None => Touch::Wandering,
                });
            }
            Gesture::DragStart(drag) | Gesture::DragMove(drag) => self.drag(drag, sitting, cx),
            Gesture::Tap { .. } | Gesture::Release | Gesture::DragEnd(_) => self.release(sitting, cx),
            Gesture::Discard => self.touch = None,
            _ => {}
        }
    }

    fn command(&mut self, command: ui::Command, sitting: &mut Sitting<Sliding>, cx: &mut Context) {
        if command == ui::Command::Secondary {
            let view = cx.view::<ui::SlidingView>();
            view.set_peeking(!view.get_peeking());
        } else if let Some(direction) = direction_of(command).filter(|_| !sitting.showing) {
            if let Some(step) = sitting.game().move_towards(direction) {
                self.slide(step, sitting, cx);
            }
        } else {
            self.help.command(command, sitting, cx);
        }
    }

    fn position_changed(&mut self, sitting: &mut Sitting<Sliding>, cx: &mut Context) {
        if matches!(self.touch, Some(Touch::Holding { .. })) {
            self.touch = None;
        }
        sitting.stage.cursor = sitting.game().tiles().gap();
        cx.view::<ui::SlidingView>().set_peeking(false);
        self.help.position_changed(sitting, cx);
    }

    fn advance(&mut self, sitting: &mut Sitting<Sliding>, cx: &mut Context) {
        self.help.advance(sitting, cx);
    }

    fn present(&mut self, sitting: &Sitting<Sliding>, cx: &Context) {
        self.present_board(sitting, cx);
    }

    fn complete(&self, record: &mut Record, sitting: &Sitting<Sliding>) {
        record.moves = sitting.attempt.game().moves() as u32;
        record.par = self.help.par(sitting).map(|par| par.moves as u32);
        record.score =
            sitting.attempt.time_left().filter(|_| record.is_won()).map(|left| left.as_secs() as u32);
    }

    fn code(puzzle: &Puzzle) -> String {
        formats::sliding_code(puzzle.tiles())
    }
}
