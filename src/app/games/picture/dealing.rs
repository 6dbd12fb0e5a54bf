//! Shuffling a picture.

use super::faces::PictureTiles;
use super::setup::{PictureChoices, countdown};
use crate::app::action::Action;
use crate::app::active_game::all::ActiveGames;
use crate::app::active_game::any::AnyActiveGame;
use crate::app::active_game::slot::Slot;
use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::drawing::picture::PictureSource;
use crate::app::games::sliding::dealing::deal;
use crate::grid::Size;
use crate::jobs::DealSliding;
use crate::play::{Attempt, Category, GameKind, Origin};

/// Carries on with the picture if it has been begun at this level, and otherwise deals it.
pub fn play(choices: PictureChoices) -> Action {
    let PictureChoices { difficulty, timed, source, .. } = choices;
    let level = Category::Picture { size: Size::new(choices.side, choices.side), difficulty, timed };
    Action::send(move |active: &mut ActiveGames, cx| {
        let is_at_level = |game: &dyn AnyActiveGame| *game.category() == level;
        if active.resume_slot(GameKind::Picture, &Slot::Dealt(Some(source)), is_at_level, cx) {
            cx.keep_offered_choices();
            Action::ShowGame(GameKind::Picture)
        } else {
            Action::Deal(GameKind::Picture, cx.settings.choices.with(&choices))
        }
    })
}

pub fn shuffle(job: DealSliding, origin: Origin, source: PictureSource, timed: bool, cx: &Context) -> Action {
    let size = job.size;
    deal::<PictureTiles>(job, cx, move |puzzle, difficulty| {
        let attempt = Attempt::new(puzzle, (), timed.then(|| countdown(size.width)), origin);
        PlayState::new(attempt, Category::Picture { size, difficulty, timed }, Some(source))
    })
}
