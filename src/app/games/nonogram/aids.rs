//! What helps a hand on a large board: the magnifier and the ruler.

use super::stroke::{Pen, Stroke};
use crate::app::models::to_int;
use crate::app::ui;
use crate::games::nonogram::{Mark, Nonogram};
use crate::grid::{Cell, Direction};

/// Shorter lines are counted at a glance.
const SHORTEST_RULED: usize = 10;

/// The cells that the magnifier shows: the one that the finger will take, and those round it.
pub fn magnified(stroke: Option<Stroke>, game: &Nonogram) -> Vec<Cell> {
    let target = stroke.filter(|stroke| stroke.pen == Pen::MagnifiedFinger).map(|stroke| stroke.step.to);
    target.into_iter().flat_map(|cell| game.size().neighbours(cell).chain([cell])).collect()
}

/// How long the run or the gap is that the cell lies in, across and down.
pub fn stretches(cell: Cell, game: &Nonogram) -> [usize; 2] {
    [Direction::Left, Direction::Up]
        .map(|back| 1 + alike(cell, back, game).count() + alike(cell, back.opposite(), game).count())
}

/// Each length stands on a neighbour within its stretch, where it hides nothing that the cell does not tell.
pub fn ruler(cell: Cell, game: &Nonogram) -> Vec<ui::RulerMark> {
    let size = game.size();
    let sides = [(Direction::Left, size.width), (Direction::Up, size.height)];
    let mark = |((back, side), length): ((Direction, usize), usize)| {
        let place = alike(cell, back, game).chain(alike(cell, back.opposite(), game)).next()?;
        (side >= SHORTEST_RULED && length < side)
            .then(|| ui::RulerMark { cell: place.into(), length: to_int(length) })
    };
    sides.into_iter().zip(stretches(cell, game)).filter_map(mark).collect()
}

/// The cells that follow it, for as long as they hold the same.
fn alike(cell: Cell, direction: Direction, game: &Nonogram) -> impl Iterator<Item = Cell> {
    let holds = |cell| (game.ink(cell), matches!(game.mark(cell), Mark::Crossed | Mark::Mistake));
    let onwards = std::iter::successors(Some(cell), move |&last| game.size().step(last, direction));
    onwards.skip(1).take_while(move |&next| holds(next) == holds(cell))
}
