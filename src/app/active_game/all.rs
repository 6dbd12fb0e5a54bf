//! The latest game of each kind.

use std::collections::BTreeMap;

use super::any::AnyActiveGame;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::drawing::picture::PictureSource;
use crate::play::GameKind;
use crate::store::PictureId;

const RECENT_PHOTOS: usize = 24;

/// A kind has no game until it is first played.
#[derive(Default)]
pub struct ActiveGames(BTreeMap<GameKind, Box<dyn AnyActiveGame>>);

/// Gives up the latest game of its kind, and shows this one in its place.
pub fn start(game: impl AnyActiveGame) -> Action {
    Action::send(|games: &mut ActiveGames, cx| {
        let kind = game.kind();
        if let Some(old) = games.get_mut(kind) {
            old.abandon(cx);
        }
        games.insert(Box::new(game));
        Action::ShowGame(kind)
    })
}

/// Stores a cropped photo, and forgets the oldest beyond the recent ones that no game shows.
pub fn store_photo(
    encoded: Vec<u8>,
    then: impl FnOnce(PictureId, &mut Context) -> Action + 'static,
) -> Action {
    Action::send(|games: &mut ActiveGames, cx| {
        let id = cx.store.save_picture(encoded);
        for old in cx.store.pictures().into_iter().skip(RECENT_PHOTOS) {
            if old != id && !games.shows_photo(old) {
                cx.store.remove_picture(old);
            }
        }
        then(id, cx)
    })
}

impl ActiveGames {
    pub fn get(&self, kind: GameKind) -> Option<&dyn AnyActiveGame> {
        self.0.get(&kind).map(Box::as_ref)
    }

    pub fn get_mut(&mut self, kind: GameKind) -> Option<&mut dyn AnyActiveGame> {
        self.0.get_mut(&kind).map(Box::as_mut)
    }

    /// The game of that kind, unless it is over.
    pub fn unfinished(&self, kind: GameKind) -> Option<&dyn AnyActiveGame> {
        self.get(kind).filter(|game| !game.is_over())
    }

    pub fn is_in_progress(&self, kind: GameKind) -> bool {
        self.get(kind).is_some_and(AnyActiveGame::is_in_progress)
    }

    pub fn insert(&mut self, game: Box<dyn AnyActiveGame>) {
        self.0.insert(game.kind(), game);
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn AnyActiveGame>> {
        self.0.values_mut()
    }

    fn shows_photo(&self, id: PictureId) -> bool {
        self.0.values().any(|game| game.picture() == Some(PictureSource::Photo(id)))
    }
}
