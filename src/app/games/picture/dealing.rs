//! Shuffling a picture.

use super::faces::PictureTiles;
use super::setup::countdown;
use crate::app::action::Action;
use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::drawing::picture::PictureSource;
use crate::app::games::sliding::dealing::deal;
use crate::jobs::DealSliding;
use crate::play::{Attempt, Category, Origin};

pub fn shuffle(job: DealSliding, origin: Origin, source: PictureSource, timed: bool, cx: &Context) -> Action {
    let size = job.size;
    deal::<PictureTiles>(job, cx, move |puzzle, difficulty| {
        let attempt = Attempt::new(puzzle, (), timed.then(|| countdown(size.width)), origin);
        PlayState::new(attempt, Category::Picture { size, difficulty, timed }, Some(source))
    })
}
