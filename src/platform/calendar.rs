//! The system's date and time. They label results and choose the daily puzzle, and never time a game.

use chrono::{Local, NaiveDate, SubsecRound};

use crate::play::Moment;

pub fn now() -> Moment {
    let now = Local::now();
    Moment { utc: now.to_utc().trunc_subsecs(0), date: now.date_naive() }
}

pub fn today() -> NaiveDate {
    now().date
}
