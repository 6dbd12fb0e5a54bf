//! Each game's controls, hints and drawing.

mod mines;
mod nonogram;
mod sliding;

pub use mines::MinesBoard;
pub use nonogram::NonogramBoard;
pub use sliding::SlidingBoard;

use super::context::Context;
use super::{problem, ui};
use crate::grid::Direction;
use crate::jobs::{Failure, Job, Ticket};

fn direction_of(command: ui::Command) -> Option<Direction> {
    match command {
        ui::Command::Up => Some(Direction::Up),
        ui::Command::Down => Some(Direction::Down),
        ui::Command::Left => Some(Direction::Left),
        ui::Command::Right => Some(Direction::Right),
        _ => None,
    }
}

/// The reply in `slot`, once it has come. The inner value is `None`, and the player is told, if the
/// job failed, which on a position reached by play it never should.
fn redeem<J: Job>(slot: &mut Option<Ticket<J>>, cx: &mut Context) -> Option<Option<J::Output>>
where
    J::Error: std::error::Error,
{
    let failed = |failure: Failure<J::Error>| cx.report(problem::internal(failure));
    Some(Ticket::redeem(slot)?.map_err(failed).ok())
}
