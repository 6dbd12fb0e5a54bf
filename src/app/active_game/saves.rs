//! Reading one game's saves back, for code that does not know which game it is.

use super::any::AnyActiveGame;
use super::board::Board;
use super::game::ActiveGame;
use super::state::{PlayState, SavedGame};
use crate::app::context::Context;
use crate::play::AttemptId;
use crate::store::Backup;

type Loaded = Option<Box<dyn AnyActiveGame>>;

pub struct Saves {
    pub document: &'static str,
    pub restore: fn(&mut Context) -> Loaded,
    pub replay: fn(AttemptId, &Context) -> Loaded,
    /// Whether a backup has a game that can be carried on here.
    pub is_in_progress_in: fn(&Backup, &Context) -> bool,
}

impl Saves {
    pub fn of<B: Board>() -> Self {
        Self {
            document: B::DOCUMENT,
            restore: restore::<B>,
            replay: replay::<B>,
            is_in_progress_in: is_in_progress_in::<B>,
        }
    }
}

fn restore<B: Board>(cx: &mut Context) -> Loaded {
    let state = cx.store.load_with(B::DOCUMENT, |saved| checked::<B>(saved).ok_or(()))?;
    Some(Box::new(ActiveGame::<B>::resumed(state, cx)))
}

fn replay<B: Board>(attempt: AttemptId, cx: &Context) -> Loaded {
    let state = cx.store.replay(attempt, PlayState::restore)?;
    Some(Box::new(ActiveGame::<B>::replaying(state)?))
}

fn is_in_progress_in<B: Board>(backup: &Backup, cx: &Context) -> bool {
    let Some(state) = backup.document(B::DOCUMENT).and_then(checked::<B>) else { return false };
    state.attempt.is_in_progress() && !cx.store.records().knows(state.attempt.id())
}

fn checked<B: Board>(saved: SavedGame<B::Game>) -> Option<PlayState<B::Game>> {
    PlayState::restore(saved).ok().filter(|state| state.category.game() == B::KIND)
}
