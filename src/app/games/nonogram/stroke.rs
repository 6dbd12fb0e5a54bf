//! A stroke that is being drawn.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::drawing::board_view::BoardView;
use crate::games::nonogram::{Ink, Move, Nonogram, Tool};
use crate::grid::{Cell, Direction};
use crate::input::{PadPart, Point};

/// On smaller cells a finger gets a magnifier, and can correct its aim.
pub const SMALL_CELL: f32 = 26.0;
/// A finger that leaves its cell sooner than this has not looked at the magnifier: it is drawing.
const LOOKING: Duration = Duration::from_millis(180);
/// A finger that has stayed this long on the cell that it corrected to, draws from there.
const SETTLING: Duration = Duration::from_millis(400);
/// A stroke that rests this near the edge scrolls, after a delay that lets a stroke simply end there.
const EDGE: f32 = 14.0;
const EDGE_DELAY: Duration = Duration::from_millis(350);
/// A whole cell at a time, so that the cells can be counted as they pass.
const EDGE_PACE: Duration = Duration::from_millis(140);

#[derive(Clone, Copy, PartialEq)]
pub enum Pen {
    Mouse,
    Finger,
    /// A finger on small cells.
    MagnifiedFinger,
    /// With this key held.
    Pad(PadPart),
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub step: Move,
    pub pen: Pen,
    pub at: Point,
    /// The tool chosen, before the first cell's mark may have made it an eraser.
    chosen: Tool,
    ink: Ink,
    aim: Option<Aim>,
    next_scroll: Option<Duration>,
}

/// Once it has had a look, a finger within a cell of the anchor is choosing one cell, and not drawing.
#[derive(Clone, Copy)]
struct Aim {
    anchor: Cell,
    looks_until: Duration,
    corrected_at: Option<Duration>,
    /// Only once, or a slow stroke would never begin.
    may_settle: bool,
}

impl Stroke {
    pub fn new(cell: Cell, chosen: Tool, ink: Ink, pen: Pen, at: Point, game: &Nonogram) -> Self {
        Self { step: first_step(cell, chosen, ink, game), pen, at, chosen, ink, aim: None, next_scroll: None }
    }

    /// Under a finger that came down on small cells at this time.
    pub fn magnified(self, now: Duration) -> Self {
        let aim =
            Aim { anchor: self.step.from, looks_until: now + LOOKING, corrected_at: None, may_settle: true };
        Self { pen: Pen::MagnifiedFinger, aim: Some(aim), ..self }
    }

    /// Whether a hold would change what the stroke does.
    pub fn awaits_hold(&self) -> bool {
        matches!(self.pen, Pen::Finger | Pen::MagnifiedFinger) && self.chosen != Tool::Cross
    }

    /// A hold crosses. It never fills, since a slow tap must not cost a life.
    pub fn hold(&mut self, game: &Nonogram) {
        self.chosen = Tool::Cross;
        self.step = Move { to: self.step.to, ..first_step(self.step.from, self.chosen, self.ink, game) };
    }

    /// A stroke keeps to the axis on which it left its first cell, until it returns there.
    pub fn extend(&mut self, at: Point, view: &BoardView, game: &Nonogram, now: Duration) {
        self.at = at;
        let under = view.nearest_cell_in_view(at);
        if !self.take_aim(under, game, now) {
            let from = self.step.from;
            self.step.to =
                if self.is_along_row(view) { Cell::new(under.x, from.y) } else { Cell::new(from.x, under.y) };
        }
    }

    /// One cell on, by the pad. It keeps to its axis likewise.
    pub fn advance(&mut self, direction: Direction, game: &Nonogram) {
        let longer = game.size().step(self.step.to, direction).map(|to| Move { to, ..self.step });
        self.step = longer.filter(Move::is_straight).unwrap_or(self.step);
    }

    /// Brings more of the board under a stroke that is held at the edge of the view.
    pub fn scroll(&mut self, view: &mut BoardView, game: &Nonogram, cx: &Context) {
        let Some(direction) = self.edge_pushed(view) else { return self.next_scroll = None };
        if cx.is_before(*self.next_scroll.get_or_insert(cx.now + EDGE_DELAY)) {
            return;
        }
        let before = view.viewport.origin();
        view.viewport.pan(Point::towards(direction) * -view.viewport.cell_size());
        if view.viewport.origin() != before {
            self.extend(self.at, view, game, cx.now);
            cx.wake_at(*self.next_scroll.insert(cx.now + EDGE_PACE));
        }
    }

    /// Whether the finger is still choosing its first cell.
    fn take_aim(&mut self, under: Cell, game: &Nonogram, now: Duration) -> bool {
        let Some(aim) = &mut self.aim else { return false };
        if aim.may_settle && aim.corrected_at.is_some_and(|time| now >= time + SETTLING) {
            *aim = Aim { anchor: self.step.from, corrected_at: None, may_settle: false, ..*aim };
        }
        let reach = usize::from(now >= aim.looks_until);
        let is_aiming = under.rings_to(aim.anchor) <= reach;
        let first = if is_aiming { under } else { aim.anchor };
        if first != self.step.from {
            aim.corrected_at = Some(now);
            self.step = first_step(first, self.chosen, self.ink, game);
        }
        self.aim.take_if(|_| !is_aiming);
        is_aiming
    }

    fn is_along_row(&self, view: &BoardView) -> bool {
        let Move { from, to, .. } = self.step;
        let moved = self.at - view.viewport.cell_rect(from).centre();
        if from == to { moved.x.abs() >= moved.y.abs() } else { from.y == to.y }
    }

    fn edge_pushed(&self, view: &BoardView) -> Option<Direction> {
        let window = view.window();
        // A finger that merely rests on a cell at the edge is not pushing.
        let reach = if self.step.length() > 1 { EDGE } else { 0.0 };
        let gaps = if self.is_along_row(view) {
            [(Direction::Left, self.at.x - window.x), (Direction::Right, window.x + window.width - self.at.x)]
        } else {
            [(Direction::Up, self.at.y - window.y), (Direction::Down, window.y + window.height - self.at.y)]
        };
        let (direction, _) = gaps.into_iter().find(|&(_, gap)| gap < reach)?;
        (!matches!(self.pen, Pen::Pad(_))).then_some(direction)
    }
}

pub fn first_step(cell: Cell, chosen: Tool, ink: Ink, game: &Nonogram) -> Move {
    let ink = if chosen == Tool::Fill { ink } else { Ink::FIRST };
    Move::tap(cell, game.tool_starting_on(cell, chosen, ink)).with_ink(ink)
}
