//! What a saved game is filed under, so that each puzzle keeps its own progress.

use std::fmt;

use chrono::NaiveDate;

use crate::app::drawing::picture::PictureSource;
use crate::play::{AttemptId, Category};

const DEALT: &str = "dealt";
const DIGEST_LENGTH: usize = 16;

/// A game's document is named `GAME-SLOT-ATTEMPT`, so that no two attempts, from whichever window
/// or device, share one.
#[derive(Clone, Debug, PartialEq)]
pub enum Slot {
    /// A random deal, on this picture if it has one.
    Dealt(Option<PictureSource>),
    Daily(NaiveDate),
    /// One from a gallery, a photo, a code or a file, by its digest.
    Puzzle(String),
}

impl Slot {
    pub fn of_puzzle(category: &Category, code: &str) -> Self {
        let category = serde_json::to_string(category).expect("a category is plain data");
        Self::Puzzle(digest(&(category + code)))
    }

    pub fn is_dealt(&self) -> bool {
        matches!(self, Self::Dealt(_))
    }

    pub fn document(&self, game: &str, attempt: AttemptId) -> String {
        format!("{game}-{self}-{attempt}")
    }

    pub fn holds(&self, document: &str) -> bool {
        slot_in(document) == Some(&self.to_string())
    }
}

/// Short enough to be part of a document's name.
pub fn digest(text: &str) -> String {
    let mut digest = sha1_smol::Sha1::from(text).digest().to_string();
    digest.truncate(DIGEST_LENGTH);
    digest
}

pub fn is_of_game(document: &str, game: &str) -> bool {
    slot_in(document).is_some() && document.split('-').next() == Some(game)
}

pub fn is_dealt(document: &str) -> bool {
    slot_in(document).is_some_and(|slot| slot.starts_with(DEALT))
}

/// The document that names the one which a game had in play last.
pub fn latest_of(game: &str) -> String {
    format!("latest-{game}")
}

fn slot_in(document: &str) -> Option<&str> {
    let (_game, rest) = document.split_once('-')?;
    let (slot, attempt) = rest.rsplit_once('-')?;
    attempt.parse::<AttemptId>().is_ok().then_some(slot)
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dealt(None) => f.write_str(DEALT),
            Self::Dealt(Some(PictureSource::Illustration(drawing))) => {
                write!(f, "{DEALT}-{}", format!("{drawing:?}").to_lowercase())
            }
            Self::Dealt(Some(PictureSource::Photo(id))) => write!(f, "{DEALT}-{id}"),
            // A year of five digits is written with a sign, which no document's name may have.
            Self::Daily(date) => write!(f, "daily-{}", date.to_string().trim_start_matches('+')),
            Self::Puzzle(digest) => write!(f, "puzzle-{digest}"),
        }
    }
}
