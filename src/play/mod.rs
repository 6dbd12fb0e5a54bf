//! One attempt at a puzzle, records and the daily deal.

mod attempt;
mod clock;
mod dailies;
pub mod daily;
mod entry;
mod id;
mod kept_replays;
mod log;
mod measure;
mod progress;
mod record;
mod records;
mod replay;
mod review;
mod saved;
mod skill;
mod statistics;

#[cfg(test)]
mod tests;

pub use attempt::{Attempt, DamagedLog};
pub use dailies::Dailies;
pub use entry::{Entry, Reset};
pub use id::AttemptId;
pub use measure::Measure;
pub use record::{Category, GameKind, Moment, Outcome, Record, Standing};
pub use records::Records;
pub use replay::Replay;
pub use review::{Remark, RemarkKind, Review};
pub use saved::{Origin, SavedAttempt};
pub use skill::{Skill, Try, TryOutcome};
pub use statistics::{Statistics, Streak};
