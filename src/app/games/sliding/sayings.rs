//! The coach's sayings, as the markup words them.

use crate::app::models::to_int;
use crate::app::ui::{self, SlidingPhrase as Phrase};
use crate::games::sliding::Saying;

pub fn describe(saying: &Saying) -> ui::SlidingSaying {
    match *saying {
        Saying::BringTile(tile) => naming(Phrase::BringTile, &[tile]),
        Saying::BringPair(tiles) => naming(Phrase::BringPair, &tiles),
        Saying::BringLastThree(tiles) => naming(Phrase::BringLastThree, &tiles),
        Saying::BringByRuns(tile) => naming(Phrase::BringByRuns, &[tile]),
        Saying::Steer(tile) => naming(Phrase::Steer, &[tile]),
        Saying::TakeRuns => naming(Phrase::TakeRuns, &[]),
        Saying::ParkRowEnd(tiles) => naming(Phrase::ParkRowEnd, &tiles),
        Saying::TurnRowEnd(tiles) => naming(Phrase::TurnRowEnd, &tiles),
        Saying::ParkColumn(tiles) => naming(Phrase::ParkColumn, &tiles),
        Saying::TurnColumn(tiles) => naming(Phrase::TurnColumn, &tiles),
        Saying::InTheWay(tiles) => naming(Phrase::InTheWay, &tiles),
        Saying::LinedUp(tiles) => naming(Phrase::LinedUp, &tiles),
        Saying::Circle { clockwise: true } => naming(Phrase::CircleClockwise, &[]),
        Saying::Circle { clockwise: false } => naming(Phrase::CircleAnticlockwise, &[]),
        Saying::Slide { tile, direction, length, moves_left } => ui::SlidingSaying {
            direction: direction.into(),
            length: to_int(length),
            moves_left: to_int(moves_left),
            ..naming(Phrase::Slide, &[tile])
        },
        Saying::BreaksFinished => naming(Phrase::BreaksFinished, &[]),
        Saying::AlreadyHome(tile) => naming(Phrase::AlreadyHome, &[tile]),
        Saying::SlideAsRun { length } => {
            ui::SlidingSaying { length: to_int(length), ..naming(Phrase::SlideAsRun, &[]) }
        }
        Saying::Order => naming(Phrase::Order, &[]),
        Saying::Gap => naming(Phrase::Gap, &[]),
        Saying::Tap(tile) => naming(Phrase::Tap, &[tile]),
        Saying::Swipe(tile) => naming(Phrase::Swipe, &[tile]),
        Saying::TapRun(tile) => naming(Phrase::TapRun, &[tile]),
        Saying::FinishTopRow(tile) => naming(Phrase::FinishTopRow, &[tile]),
        Saying::FinishMiddleRow(tiles) => naming(Phrase::FinishMiddleRow, &tiles),
        Saying::FinishBoard => naming(Phrase::FinishBoard, &[]),
        Saying::NotThatTile => naming(Phrase::NotThatTile, &[]),
    }
}

fn naming(phrase: Phrase, tiles: &[usize]) -> ui::SlidingSaying {
    let tile = |index: usize| tiles.get(index).map_or(0, |&tile| to_int(tile));
    ui::SlidingSaying { phrase, first: tile(0), second: tile(1), third: tile(2), ..Default::default() }
}
