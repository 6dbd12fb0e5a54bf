//! The search for a hint.

use crate::jobs::{Job, Ticket};

pub enum Hinting<J: Job> {
    Idle,
    /// A guide that is on show meanwhile is about the position before.
    Thinking(Option<Ticket<J>>),
    FoundNothing,
}
