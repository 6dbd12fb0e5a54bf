//! The game of each kind that is in play. The other unfinished ones wait in the store.

use std::collections::BTreeMap;

use super::any::AnyActiveGame;
use super::saves::Saves;
use super::slot::{self, Slot};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::play::{Category, GameKind};

pub struct ActiveGames {
    /// A kind has no game until it is first played.
    in_play: BTreeMap<GameKind, Box<dyn AnyActiveGame>>,
    saves: fn(GameKind) -> &'static dyn Saves,
}

/// Shows a new game, or carries on with its puzzle if that has been begun.
pub fn start(game: impl AnyActiveGame) -> Action {
    Action::send(|games: &mut ActiveGames, cx| {
        let kind = game.kind();
        cx.keep_offered_choices();
        games.start(Box::new(game), cx);
        Action::ShowGame(kind)
    })
}

impl ActiveGames {
    pub fn restore(saves: fn(GameKind) -> &'static dyn Saves, cx: &mut Context) -> Self {
        let latest = |kind| Some((kind, saves(kind).load_latest(cx)?));
        Self { in_play: GameKind::ALL.into_iter().filter_map(latest).collect(), saves }
    }

    pub fn get(&self, kind: GameKind) -> Option<&dyn AnyActiveGame> {
        self.in_play.get(&kind).map(Box::as_ref)
    }

    pub fn get_mut(&mut self, kind: GameKind) -> Option<&mut dyn AnyActiveGame> {
        self.in_play.get_mut(&kind).map(Box::as_mut)
    }

    pub fn is_in_progress(&self, kind: GameKind) -> bool {
        self.get(kind).is_some_and(AnyActiveGame::is_in_progress)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn AnyActiveGame>> {
        self.in_play.values_mut()
    }

    /// The documents of the games that wait.
    pub fn waiting(&self, kind: GameKind, cx: &Context) -> Vec<String> {
        let mut documents = (self.saves)(kind).documents(cx);
        documents.retain(|document| self.get(kind).is_none_or(|game| game.document() != document));
        documents
    }

    /// What has been begun and not won, in play or waiting.
    pub fn begun(&self, kind: GameKind, cx: &mut Context) -> Vec<Category> {
        let documents = self.waiting(kind, cx);
        let waiting: Vec<_> =
            documents.iter().filter_map(|document| (self.saves)(kind).load(document, cx)).collect();
        let games = waiting.iter().chain(self.in_play.get(&kind));
        games.filter(|game| game.is_unfinished()).map(|game| game.category().clone()).collect()
    }

    pub fn has_waiting_deal(&self, kind: GameKind, cx: &Context) -> bool {
        self.waiting(kind, cx).iter().any(|document| slot::is_dealt(document))
    }

    /// Takes in the moves that another window has made.
    pub fn catch_up(&mut self, kind: GameKind, cx: &mut Context) {
        if let Some(game) = self.get_mut(kind) {
            game.catch_up(cx);
        }
    }

    /// Puts in play the unfinished game in this slot, if there is one that `fits`.
    pub fn resume_slot(
        &mut self,
        kind: GameKind,
        slot: &Slot,
        fits: impl Fn(&dyn AnyActiveGame) -> bool,
        cx: &mut Context,
    ) -> bool {
        self.catch_up(kind, cx);
        let is_wanted = |game: &dyn AnyActiveGame| game.is_unfinished() && fits(game);
        self.get(kind).is_some_and(|game| slot.holds(game.document()) && is_wanted(game))
            || self.resume_first(kind, |document| slot.holds(document), is_wanted, cx)
    }

    pub fn resume_deal(&mut self, kind: GameKind, cx: &mut Context) -> bool {
        self.resume_first(kind, slot::is_dealt, |game| !game.is_won(), cx)
    }

    pub fn resume(&mut self, kind: GameKind, document: &str, cx: &mut Context) -> bool {
        self.resume_first(kind, |waiting| waiting == document, |_| true, cx)
    }

    /// The game in play can no longer be taken back to this one.
    pub fn forget(&mut self, kind: GameKind, document: &str) {
        if let Some(game) = self.get_mut(kind).filter(|game| game.replaced() == Some(document)) {
            game.set_replaced(None);
        }
    }

    fn resume_first(
        &mut self,
        kind: GameKind,
        is_candidate: impl Fn(&str) -> bool,
        is_wanted: impl Fn(&dyn AnyActiveGame) -> bool,
        cx: &mut Context,
    ) -> bool {
        for document in self.waiting(kind, cx) {
            if is_candidate(&document)
                && let Some(game) = (self.saves)(kind).load(&document, cx)
                && is_wanted(game.as_ref())
            {
                self.put_in_play(game, cx);
                return true;
            }
        }
        false
    }

    fn start(&mut self, mut game: Box<dyn AnyActiveGame>, cx: &mut Context) {
        let kind = game.kind();
        let slot = game.slot();
        if slot.is_dealt() {
            self.catch_up(kind, cx);
            match self.get(kind).filter(|old| slot.holds(old.document())) {
                Some(old) if old.is_unfinished() => game.set_replaced(Some(old.document())),
                Some(old) => game.set_replaced(old.replaced()),
                None => {}
            }
        } else if self.resume_slot(kind, &slot, |_| true, cx) {
            return;
        }
        self.put_in_play(game, cx);
    }

    fn put_in_play(&mut self, game: Box<dyn AnyActiveGame>, cx: &mut Context) {
        game.enter_play(cx);
        if let Some(mut old) = self.in_play.insert(game.kind(), game) {
            old.leave_play(cx);
        }
    }
}
