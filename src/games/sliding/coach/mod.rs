//! Teaches the way that people solve: row by row, then the last two rows column by column.

mod drill;
mod fault;
mod first_board;
mod goal;
mod hint;
mod route;
mod saying;
mod search;

#[cfg(test)]
mod tests;

pub use saying::Saying;

use super::rules::{Move, Sliding};
use super::tiles::Tiles;
use crate::control::{Cancelled, Control};
use crate::games::coach::{Answer, Coached, Deduction, Drill, Fault, Technique};
use crate::random::Random;
use route::Route;

impl Coached for Sliding {
    type Position = Tiles;
    type Saying = Saying;

    const COURSE: &[Technique] = &[
        Technique::OneTile,
        Technique::MovingRuns,
        Technique::RowEnd,
        Technique::LastRows,
        Technique::LastSquare,
    ];

    fn coach_position(&self) -> Tiles {
        self.tiles().clone()
    }

    fn deduce(tiles: &Tiles, control: &Control) -> Result<Option<Deduction<Self>>, Cancelled> {
        control.check()?;
        Ok(Route::find(tiles).map(|route| hint::explain(tiles, &route)))
    }

    fn drill(technique: Technique, random: &mut Random) -> Drill<Self> {
        drill::make(technique, random)
    }

    fn first_board() -> Vec<Drill<Self>> {
        first_board::stages()
    }

    fn judge(drill: &Drill<Self>, made: &[Move]) -> Answer<Self> {
        let Some((&last, earlier)) = made.split_last() else { return Answer::GoOn };
        let (before, after) = (drill.game_after(earlier), drill.game_after(made));
        match drill.deduction.technique {
            Some(_) => drill::judge(drill, &before, last, after.tiles()),
            None => first_board::judge(drill, before.tiles(), after.tiles()),
        }
    }

    fn fault(
        &self,
        made: &Move,
        later: &[Move],
        control: &Control,
    ) -> Result<Option<Fault<Self>>, Cancelled> {
        control.check()?;
        Ok(fault::lost_ground(self.tiles(), *made, later))
    }
}
