//! A stroke that is being drawn.

use crate::app::drawing::board_view::BoardView;
use crate::games::nonogram::{Move, Nonogram, Tool};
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
    pub fn new(cell: Cell, chosen: Tool, finger: Point, game: &Nonogram) -> Self {
        Self { step: Move::tap(cell, chosen.starting_on(game.mark(cell))), finger, chosen }
    }

    /// Whether a hold would change what the stroke does.
    pub fn awaits_hold(&self) -> bool {
        self.chosen != Tool::Cross
    }

    /// A hold crosses. It never fills, since a slow tap must not cost a life.
    pub fn hold(&mut self, game: &Nonogram) {
        self.step.tool = Tool::Cross.starting_on(game.mark(self.step.from));
    }

    /// A stroke keeps to the axis on which it left its first cell, until it returns there.
    pub fn extend(&mut self, drag: Drag, view: &BoardView) {
        let window = view.window();
        // Only cells in view are painted.
        let x = drag.at.x.min(window.x + window.width - 1.0).max(window.x);
        let y = drag.at.y.min(window.y + window.height - 1.0).max(window.y);
        let under = view.viewport.nearest_cell(Point::new(x, y));
        let Move { from, to, .. } = self.step;
        let moved = drag.at - drag.origin;
        let is_along_row = if from == to { moved.x.abs() >= moved.y.abs() } else { from.y == to.y };
        self.step.to = if is_along_row { Cell::new(under.x, from.y) } else { Cell::new(from.x, under.y) };
        self.finger = drag.at;
    }
}
