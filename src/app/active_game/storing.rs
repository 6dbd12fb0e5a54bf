//! One game's document: writing it, reading it back, and its result.

use std::cmp::Ordering;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::board::Board;
use super::game::ActiveGame;
use super::slot::{self, Slot};
use super::state::PlayState;
use crate::app::context::Context;
use crate::app::drawing::board_view::Zoom;
use crate::app::drawing::picture::PictureSource;
use crate::play::{Attempt, Category, DamagedLog, Outcome, Record, SavedAttempt};
use crate::store::Loss;

/// The stored form of a game in progress, and of a replay.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SavedGame<B: Board> {
    category: Category,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture: Option<PictureSource>,
    attempt: SavedAttempt<B::Game>,
    #[serde(default, deserialize_with = "or_default")]
    board: B::Kept,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    zoom: Option<Zoom>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    replaces: Option<String>,
}

/// For what is not worth losing a game over.
fn or_default<'de, D: Deserializer<'de>, T: Default + DeserializeOwned>(stored: D) -> Result<T, D::Error> {
    Ok(T::deserialize(Value::deserialize(stored)?).unwrap_or_default())
}

impl<B: Board> ActiveGame<B> {
    /// None for another game's document. A damaged log is kept as far as it is sound.
    pub(super) fn from_saved(saved: SavedGame<B>) -> Option<(Self, Option<Loss>)> {
        let SavedGame { category, picture, attempt, board, zoom, replaces } = saved;
        if category.game() != B::KIND {
            return None;
        }
        let (attempt, loss) = match Attempt::restore(attempt) {
            Ok(attempt) => (attempt, None),
            Err(DamagedLog { sound, lost_events }) => (*sound, Some(Loss::Moves(lost_events))),
        };
        let mut game = Self::new(PlayState::new(attempt, category, picture));
        // A countdown must not start running before the player has had a look.
        game.state.is_paused =
            game.state.attempt.is_in_progress() && game.state.attempt.time_left().is_some();
        game.state.is_unsaved = loss.is_some();
        game.state.view.first_zoom = zoom;
        game.replaces = replaces.filter(|document| slot::is_of_game(document, B::DOCUMENT));
        game.board.restore(board, &game.state);
        game.note_saved();
        Some((game, loss))
    }

    pub(super) fn load(document: &str, cx: &mut Context) -> Option<Self> {
        let mut game = cx.store.load_mended(document, Self::from_saved)?;
        game.document = document.into();
        if game.state.is_unsaved {
            game.save(cx);
        }
        // The program may have died between saving the game and saving its result.
        game.note_ending(None, cx);
        Some(game)
    }

    pub(super) fn saved(&self) -> SavedGame<B> {
        SavedGame {
            category: self.state.category.clone(),
            picture: self.state.picture,
            attempt: self.state.attempt.saved(),
            board: self.board.kept(),
            zoom: self.state.view.current_zoom(),
            replaces: self.replaces.clone(),
        }
    }

    pub(super) fn save(&mut self, cx: &Context) {
        cx.store.save(&self.document, self.saved());
        self.state.is_unsaved = false;
        self.note_saved();
    }

    /// The zoom changes with every frame of a pan, so it waits until the player looks away.
    pub(super) fn save_if_changed(&mut self, in_play: bool, cx: &Context) {
        let has_zoomed = !in_play && self.state.view.current_zoom() != self.last_save.zoom;
        if self.state.is_unsaved || has_zoomed || self.board.kept() != self.last_save.kept {
            self.save(cx);
        }
    }

    /// How far it has been played, against its document. None if there is no such document.
    pub(super) fn against_stored(&self, cx: &Context) -> Option<Ordering> {
        let stored: SavedGame<B> = cx.store.load(&self.document)?;
        Some(self.state.attempt.event_count().cmp(&stored.attempt.event_count()))
    }

    /// Becomes the stored game if another window, or an import, has played that further.
    pub(super) fn reload_if_behind(&mut self, cx: &mut Context) {
        if self.against_stored(cx) == Some(Ordering::Less)
            && let Some(game) = Self::load(&self.document, cx)
        {
            *self = game;
        }
    }

    /// Whether a game from another device is new here, or has been played further than here.
    pub(super) fn is_news(&self, cx: &Context) -> bool {
        let attempt = &self.state.attempt;
        let records = cx.store.records();
        match (self.against_stored(cx), records.get(attempt.id())) {
            (Some(order), _) => order == Ordering::Greater,
            (None, Some(result)) => result.outcome == Outcome::Abandoned && attempt.elapsed() > result.time,
            (None, None) => !records.knows(attempt.id()),
        }
    }

    pub(super) fn note_as_latest(&self, cx: &Context) {
        cx.store.save(&slot::latest_of(B::DOCUMENT), self.document.clone());
    }

    /// What would be recorded now. None before the game has begun.
    pub(super) fn result(&self, cx: &Context) -> Option<Record> {
        let record = self.state.attempt.result(self.state.category.clone(), cx.moment)?;
        Some(self.completed(record))
    }

    pub(super) fn record(&self, cx: &mut Context) {
        let late_win = self.state.attempt.late_daily_win(self.state.category.clone(), cx.moment);
        for record in self.result(cx).into_iter().chain(late_win.map(|win| self.completed(win))) {
            cx.store.record(record, self.saved());
        }
    }

    /// Records the game as abandoned, unless it has ended or never began, and deletes it.
    pub(super) fn record_and_delete(&mut self, cx: &mut Context) {
        self.state.attempt.pause(cx.now);
        self.record(cx);
        cx.store.remove(&self.document);
    }

    /// From the first move on, the game that this one replaced cannot be taken back.
    pub(super) fn give_up_replaced(&mut self, cx: &mut Context) {
        if self.state.attempt.is_started()
            && let Some(document) = self.replaces.take()
        {
            self.state.is_unsaved = true;
            if let Some(mut replaced) = Self::load(&document, cx) {
                replaced.record_and_delete(cx);
            }
        }
    }

    pub(super) fn slot_of(state: &PlayState<B::Game>) -> Slot {
        match state.attempt.origin().daily_date() {
            Some(date) => Slot::Daily(date),
            None if state.category.is_level() => Slot::Dealt(state.picture),
            None => Slot::of_puzzle(&state.category, &B::code(state.attempt.puzzle())),
        }
    }

    fn completed(&self, mut record: Record) -> Record {
        self.board.complete_record(&mut record, &self.state);
        record
    }

    fn note_saved(&mut self) {
        self.last_save.time = self.state.attempt.elapsed();
        self.last_save.kept = self.board.kept();
        self.last_save.zoom = self.state.view.current_zoom();
    }
}
