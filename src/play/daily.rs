//! Today's puzzles: the same for everyone on one calendar date.
//!
//! Changing anything here, the daily pictures, or what a generator makes of a seed, changes every day's puzzles.

use chrono::{Datelike, NaiveDate};

use super::GameKind;
use crate::games::nonogram::gallery;
use crate::games::{mines, sliding};
use crate::grid::{Cell, Size};
use crate::picture::Illustration;

pub const MINES_SPEC: mines::Spec = mines::Preset::Intermediate.spec();
pub const MINES_MODE: mines::Mode = mines::Mode::NoGuess;
/// Mines are laid round the first tap, so everyone must start from the same cell.
pub const MINES_START: Cell = MINES_SPEC.size().centre();
pub const NUMBERS_SIZE: Size = Size::new(4, 4);
pub const NUMBERS_DIFFICULTY: sliding::Difficulty = sliding::Difficulty::Medium;
/// Played against the usual countdown.
pub const PICTURE_SIZE: Size = Size::new(3, 3);
pub const PICTURE_DIFFICULTY: sliding::Difficulty = sliding::Difficulty::Medium;

pub fn seed(game: GameKind, date: NaiveDate) -> u64 {
    let stream: u64 = match game {
        GameKind::Mines => 1,
        GameKind::Nonogram => 2,
        GameKind::Numbers => 3,
        GameKind::Picture => 4,
    };
    stream << 32 | u64::from(day_number(date))
}

pub fn nonogram(date: NaiveDate) -> gallery::Entry {
    let pictures = gallery::dailies();
    pictures[day_number(date) as usize % pictures.len()]
}

/// The illustrations take turns.
pub fn illustration(date: NaiveDate) -> Illustration {
    Illustration::ALL[day_number(date) as usize % Illustration::ALL.len()]
}

fn day_number(date: NaiveDate) -> u32 {
    date.num_days_from_ce().cast_unsigned()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{GameKind, seed};
    use crate::testing::date;

    #[test]
    fn every_game_and_date_has_a_seed_of_its_own() {
        let days = date("2026-01-01").iter_days().take(1000);
        let seeds: HashSet<u64> = days.flat_map(|day| GameKind::ALL.map(|game| seed(game, day))).collect();
        assert_eq!(seeds.len(), 4000);
        assert_eq!(seed(GameKind::Nonogram, date("2027-01-01")), (2 << 32) + 739_982);
    }
}
