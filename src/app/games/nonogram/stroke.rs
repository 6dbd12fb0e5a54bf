//! A stroke that is being drawn.

use crate::app::drawing::board_view::BoardView;
use crate::games::nonogram::{Ink, Move, Nonogram, Tool};
use crate::grid::Cell;
use crate::input::{Drag, Point};

#[derive(Clone, Copy)]
pub struct Stroke {
    pub step: Move,
    pub finger: Point,
    /// The tool chosen, before the first cell's mark may have made it an eraser.
    chosen: Tool,
}

impl Stroke {
    pub fn new(cell: Cell, chosen: Tool, ink: Ink, finger: Point, game: &Nonogram) -> Self {
        Self { step: first_step(cell, chosen, ink, game), finger, chosen }
    }

    /// Whether a hold would change what the stroke does.
    pub fn awaits_hold(&self) -> bool {
        self.chosen != Tool::Cross
    }

    /// A hold crosses. It never fills, since a slow tap must not cost a life.
    pub fn hold(&mut self, game: &Nonogram) {
        self.step = Move { to: self.step.to, ..first_step(self.step.from, Tool::Cross, self.step.ink, game) };
    }

    /// A stroke keeps to the axis on which it left its first cell, until it returns there.
    pub fn extend(&mut self, drag: Drag, view: &BoardView) {
        let under = view.nearest_cell_in_view(drag.at);
        let Move { from, to, .. } = self.step;
        let moved = drag.at - drag.origin;
        let is_along_row = if from == to { moved.x.abs() >= moved.y.abs() } else { from.y == to.y };
        self.step.to = if is_along_row { Cell::new(under.x, from.y) } else { Cell::new(from.x, under.y) };
        self.finger = drag.at;
    }
}

pub fn first_step(cell: Cell, chosen: Tool, ink: Ink, game: &Nonogram) -> Move {
    let ink = if chosen == Tool::Fill { ink } else { Ink::FIRST };
    Move::tap(cell, game.tool_starting_on(cell, chosen, ink)).with_ink(ink)
}
