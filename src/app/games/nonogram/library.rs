//! "My puzzles": what the player has drawn or opened, a document each.

use std::cmp::Reverse;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::app::active_game::slot::digest;
use crate::app::context::Context;
use crate::formats;
use crate::games::nonogram::{Bitmap, Clues, Credits};
use crate::random::fresh_seed;
use crate::store::Backup;

const PREFIX: &str = "own-nonogram-";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnPuzzle {
    #[serde(skip)]
    pub document: String,
    pub changed: DateTime<Utc>,
    /// Among the puzzles that came in one file.
    #[serde(default)]
    pub place: usize,
    #[serde(default)]
    pub credits: Credits,
    pub contents: Contents,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contents {
    /// With the editor's whole palette.
    Drawn(Bitmap),
    Opened(Clues),
}

impl OwnPuzzle {
    pub fn title(&self) -> &str {
        self.credits.title.as_deref().unwrap_or_default()
    }

    pub fn picture(&self) -> Option<Bitmap> {
        match &self.contents {
            Contents::Drawn(picture) => Some(picture.without_unused_colours()),
            Contents::Opened(_) => None,
        }
    }

    pub fn clues(&self) -> Clues {
        match &self.contents {
            Contents::Drawn(picture) => Clues::of(&picture.without_unused_colours()),
            Contents::Opened(clues) => clues.clone(),
        }
    }

    pub fn save(self, cx: &Context) {
        cx.store.save(&self.document.clone(), self);
    }
}

pub fn new_document() -> String {
    format!("{PREFIX}{:016x}", fresh_seed())
}

/// Newest first.
pub fn all(cx: &Context) -> Vec<OwnPuzzle> {
    let documents = cx.store.documents().into_iter().filter(|document| document.starts_with(PREFIX));
    let load = |document: String| {
        let puzzle: OwnPuzzle = cx.store.load(&document)?;
        Some(OwnPuzzle { document, ..puzzle })
    };
    let mut puzzles: Vec<OwnPuzzle> = documents.filter_map(load).collect();
    puzzles.sort_by_key(|puzzle| (Reverse(puzzle.changed), puzzle.place));
    puzzles
}

/// Of a puzzle that was opened.
pub fn document_of(clues: &Clues) -> String {
    format!("{PREFIX}{}", digest(&formats::nonogram_code(clues)))
}

/// The same clues are kept once. A code has no credits, so it leaves those that a file brought.
pub fn keep_opened(clues: Clues, mut credits: Credits, place: usize, cx: &Context) {
    let document = document_of(&clues);
    if credits.is_empty()
        && let Some(earlier) = cx.store.load::<OwnPuzzle>(&document)
    {
        credits = earlier.credits;
    }
    OwnPuzzle { document, changed: cx.moment.utc, place, credits, contents: Contents::Opened(clues) }
        .save(cx);
}

pub fn remove(document: &str, cx: &Context) {
    cx.store.remove(document);
}

/// Takes the puzzles that are new here. Of a drawing that differs, both are kept, since either may hold work
/// that the other lacks. Returns how many documents held JSON, but no puzzle.
pub fn import(backup: &Backup, cx: &Context) -> usize {
    let mut unusable = 0;
    for mut document in backup.documents().into_iter().filter(|document| document.starts_with(PREFIX)) {
        let Some(theirs) = backup.document::<OwnPuzzle>(&document) else {
            unusable += usize::from(backup.document::<Value>(&document).is_some());
            continue;
        };
        match cx.store.load::<OwnPuzzle>(&document) {
            Some(ours) if ours.contents == theirs.contents => continue,
            Some(_) => document = format!("{PREFIX}{}", digest(&format!("{document}{}", theirs.changed))),
            None => {}
        }
        if cx.store.load::<OwnPuzzle>(&document).is_none() {
            OwnPuzzle { document, ..theirs }.save(cx);
        }
    }
    unusable
}
