//! Small attempts, results and times.

use std::time::Duration;

use chrono::{DateTime, NaiveDate};

use crate::games::mines::{Board, Minesweeper, Mode, Preset};
use crate::games::nonogram::{self, Bitmap, Colour, Nonogram};
use crate::games::sliding::{self, Sliding, Tiles};
use crate::grid::{Cell, Size};
use crate::play::{Attempt, AttemptId, Category, Moment, Origin, Outcome, Record};

pub const NUMBERS: Category =
    Category::Numbers { size: Size::new(3, 3), difficulty: sliding::Difficulty::Easy };

pub fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

pub fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

/// So many seconds into 2027.
pub fn moment(second: i64) -> Moment {
    let utc = DateTime::from_timestamp(1_798_761_600 + second, 0).unwrap();
    Moment { utc, date: utc.date_naive() }
}

pub fn beginner() -> Category {
    Category::mines(Preset::Beginner.spec(), Mode::NoGuess)
}

/// A ranked Beginner win in 10 seconds, finished `id` seconds into 2027.
pub fn win(id: u64) -> Record {
    Record {
        id: AttemptId(id),
        finished: moment(id as i64),
        category: beginner(),
        outcome: Outcome::Won,
        time: ms(10_000),
        moves: 20,
        par: None,
        par_proved: false,
        three_bv: None,
        cleared_three_bv: None,
        zini: None,
        clicks: None,
        score: None,
        ranked: true,
        assisted: false,
        daily: None,
        late: false,
    }
}

/// 5×5, with mines down the middle column, so that digging (0, 0) and (4, 0) wins.
pub fn mines_attempt(origin: Origin) -> Attempt<Minesweeper> {
    let board = Board::new(Size::new(5, 5), (0..5).map(|y| Cell::new(2, y)), None).unwrap();
    Attempt::new(board, (), None, origin)
}

/// 3×3, won by sliding (1, 2) and then (2, 2).
pub fn sliding_attempt(countdown: Option<Duration>) -> Attempt<Sliding> {
    let tiles = Tiles::new(Size::new(3, 3), &[1, 2, 3, 4, 5, 6, 0, 7, 8]).unwrap();
    Attempt::new(sliding::Puzzle::new(tiles).unwrap(), (), countdown, Origin::Dealt)
}

/// From blue to red.
pub fn palette(colours: usize) -> Vec<Colour> {
    (0..colours as u8).map(|index| Colour([index * 0x11, 0, !(index * 0x11)])).collect()
}

/// 5×5, filled on and below the diagonal.
pub fn nonogram_attempt(lives: u32) -> Attempt<Nonogram> {
    let picture = Bitmap::from_fn(Size::new(5, 5), |cell| cell.x <= cell.y);
    let puzzle = nonogram::Puzzle::proved(picture, None);
    Attempt::new(puzzle, nonogram::Rules { lives: Some(lives), auto_cross: true }, None, Origin::Dealt)
}
