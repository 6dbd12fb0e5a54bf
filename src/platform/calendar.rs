//! The system's date and time. They label results and choose the daily puzzle, and never time a game.

use std::time::Duration;

use chrono::{Local, NaiveTime, SubsecRound};

use crate::play::Moment;

pub fn now() -> Moment {
    let now = Local::now();
    Moment { utc: now.to_utc().trunc_subsecs(0), date: now.date_naive() }
}

/// How long to wait before looking at the date again: until midnight, or less, since the clocks may go forward.
pub fn until_next_look(moment: Moment) -> Duration {
    let local_time = moment.utc.with_timezone(&Local).time();
    let since_midnight = (local_time - NaiveTime::MIN).to_std().unwrap_or_default();
    (Duration::from_hours(24) - since_midnight).min(Duration::from_hours(12))
}
