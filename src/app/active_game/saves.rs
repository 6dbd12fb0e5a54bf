//! One game's saves, for code that does not know which game it is.

use std::marker::PhantomData;

use serde_json::Value;

use super::any::AnyActiveGame;
use super::board::Board;
use super::game::ActiveGame;
use super::slot;
use crate::app::context::Context;
use crate::play::AttemptId;
use crate::store::{Backup, Loss};

type Loaded = Option<Box<dyn AnyActiveGame>>;

pub trait Saves {
    /// The names of the games that are saved, the one in play among them.
    fn documents(&self, cx: &Context) -> Vec<String>;

    fn load(&self, document: &str, cx: &mut Context) -> Loaded;

    /// The game that was in play last.
    fn load_latest(&self, cx: &mut Context) -> Loaded;

    fn replay(&self, attempt: AttemptId, cx: &Context) -> Loaded;

    /// Stores those of a backup's unfinished games that are new here, or have been played further.
    fn import(&self, backup: &Backup, cx: &Context) -> ImportedGames;
}

#[derive(Default)]
pub struct ImportedGames {
    /// The one that was in play comes first.
    pub documents: Vec<String>,
    /// The moves that they lost to damage.
    pub losses: Vec<Loss>,
    /// Documents that hold JSON, but no game.
    pub unusable: usize,
}

pub fn of<B: Board>() -> &'static dyn Saves {
    &SavesOf::<B>(PhantomData)
}

struct SavesOf<B>(PhantomData<B>);

impl<B: Board> SavesOf<B> {
    /// Format version 1 had one save a game, under the game's name alone.
    fn refile_old_save(cx: &Context) {
        let Some(mut game) = cx.store.load_mended(B::DOCUMENT, ActiveGame::<B>::from_saved) else { return };
        game.note_as_latest(cx);
        if game.against_stored(cx).is_none() {
            game.save(cx);
        }
        if cx.store.flush() {
            cx.store.remove(B::DOCUMENT);
        }
    }
}

impl<B: Board> Saves for SavesOf<B> {
    fn documents(&self, cx: &Context) -> Vec<String> {
        let mut documents = cx.store.documents();
        documents.retain(|document| slot::is_of_game(document, B::DOCUMENT));
        documents
    }

    fn load(&self, document: &str, cx: &mut Context) -> Loaded {
        Some(Box::new(ActiveGame::<B>::load(document, cx)?))
    }

    fn load_latest(&self, cx: &mut Context) -> Loaded {
        Self::refile_old_save(cx);
        let latest: String = cx.store.load(&slot::latest_of(B::DOCUMENT))?;
        if self.documents(cx).contains(&latest) { self.load(&latest, cx) } else { None }
    }

    fn replay(&self, attempt: AttemptId, cx: &Context) -> Loaded {
        let (game, _) = cx.store.replay(attempt, |saved| ActiveGame::<B>::from_saved(saved).ok_or(()))?;
        Some(Box::new(game.into_replay()))
    }

    fn import(&self, backup: &Backup, cx: &Context) -> ImportedGames {
        let mut imported = ImportedGames::default();
        let mut names = backup.documents();
        names.retain(|name| name == B::DOCUMENT || slot::is_of_game(name, B::DOCUMENT));
        let latest: Option<String> = backup.document(&slot::latest_of(B::DOCUMENT));
        names.sort_by_key(|name| Some(name) != latest.as_ref());
        for name in names {
            match backup.document(&name).and_then(ActiveGame::<B>::from_saved) {
                Some((mut game, loss)) if game.is_unfinished() && game.is_news(cx) => {
                    game.save(cx);
                    imported.documents.push(game.document);
                    imported.losses.extend(loss);
                }
                Some(_) => {}
                None => imported.unusable += usize::from(backup.document::<Value>(&name).is_some()),
            }
        }
        imported
    }
}
