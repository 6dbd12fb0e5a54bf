//! Slow work, as requests and replies.
//!
//! A request is plain data that implements [`Job`]. [`Jobs::start`] runs it off the UI thread, and
//! the reply can be had only from its [`Ticket`]. Dropping or replacing the ticket cancels the job,
//! so a reply meant for an earlier game has no way to reach the present one.

mod coach;
mod mines;
mod nonogram;
mod picture;
mod request;
#[cfg_attr(target_arch = "wasm32", path = "browser/runner.rs")]
mod runner;
mod sliding;
#[cfg_attr(target_arch = "wasm32", path = "browser/tables.rs")]
mod tables;

#[cfg(test)]
mod tests;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use coach::{MinesHint, MinesReview, NonogramHint, NonogramReview, SlidingHint, SlidingReview};
pub use mines::{DealGradedMines, DealMines, ExplainPosition, MinesProbabilities, MinesVerdict};
pub use nonogram::{Candidate, DealNonogram, ImportNonogram, InspectNonogram, MendNonogram, TracePhoto};
#[cfg(feature = "gui")]
pub use picture::RenderIllustration;
pub use picture::{CropPhoto, Cropped, DecodeError, DecodePhoto, FindLookAlikes, FrameSubject, ResizePhoto};
use request::Request;
pub use runner::{Jobs, Ticket};
pub use sliding::{DealSliding, SolveSliding};
use tables::TablesCache;

use crate::control::Control;

const TABLES_FILE: &str = "sliding-tables.bin";

/// Requests and replies are serialisable, so that they can travel to a browser's worker.
///
/// A new job must be listed in `request.rs`, which converts it into a [`Request`].
pub trait Job: Into<Request> + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;
    type Error: Serialize + DeserializeOwned + Send + 'static;

    fn run(self, context: &Context) -> Result<Self::Output, Self::Error>;
}

pub type Reply<J> = Result<<J as Job>::Output, Failure<<J as Job>::Error>>;

/// What a job may use while it runs.
pub struct Context {
    pub control: Control,
    tables: TablesCache,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure<E> {
    /// The job's own error. Never its "cancelled", since a cancelled job has no ticket to reply to.
    #[error(transparent)]
    Refused(E),
    /// A panic, or no thread to run on.
    #[error("internal error: {message}")]
    Crashed { message: String },
}

impl<J: Job> Ticket<J> {
    /// Takes the reply of the ticket in `slot`, if it has come, and then empties the slot.
    pub fn redeem(slot: &mut Option<Self>) -> Option<Reply<J>> {
        let reply = slot.as_ref()?.take()?;
        *slot = None;
        Some(reply)
    }
}
