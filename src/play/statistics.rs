//! Figures about a list of results.

use std::cmp::Reverse;
use std::time::Duration;

use super::Record;

const BEST_TIMES: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Streak {
    #[default]
    None,
    Wins(u32),
    Losses(u32),
}

/// Counts and streaks cover every result given. Bests and averages cover only wins that were ranked
/// and unassisted, and a tie goes to the earlier game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub played: u32,
    pub won: u32,
    pub longest_winning_streak: u32,
    pub longest_losing_streak: u32,
    pub current_streak: Streak,
    /// Up to five, fastest first.
    pub best_times: Vec<Record>,
    pub fewest_moves: Option<Record>,
    pub best_score: Option<Record>,
    /// The mean time of the last five without their best and worst, once there are five.
    pub average_of_5: Option<Duration>,
    pub average_of_12: Option<Duration>,
}

impl Statistics {
    pub(super) fn of<'a>(records: impl Iterator<Item = &'a Record>) -> Self {
        let mut figures = Self::default();
        let mut contenders = Vec::new();
        for record in records {
            figures.count(record.is_won());
            if record.counts_for_bests() {
                contenders.push(record);
            }
        }
        figures.average_of_5 = average_of_last(5, &contenders);
        figures.average_of_12 = average_of_last(12, &contenders);
        figures.fewest_moves = contenders.iter().copied().min_by_key(|record| record.moves).cloned();
        let scored = contenders.iter().copied().filter(|record| record.score.is_some());
        figures.best_score = scored.min_by_key(|record| Reverse(record.score)).cloned();
        figures.best_times = fastest(&contenders);
        figures
    }

    /// From 0 to 1, once a game has been played.
    pub fn win_rate(&self) -> Option<f32> {
        (self.played > 0).then(|| self.won as f32 / self.played as f32)
    }

    fn count(&mut self, won: bool) {
        self.played += 1;
        let length = match (self.current_streak, won) {
            (Streak::Wins(length), true) | (Streak::Losses(length), false) => length + 1,
            _ => 1,
        };
        if won {
            self.won += 1;
            self.current_streak = Streak::Wins(length);
            self.longest_winning_streak = self.longest_winning_streak.max(length);
        } else {
            self.current_streak = Streak::Losses(length);
            self.longest_losing_streak = self.longest_losing_streak.max(length);
        }
    }
}

fn fastest(records: &[&Record]) -> Vec<Record> {
    let mut best: Vec<&Record> = Vec::new();
    for &record in records {
        let place = best.partition_point(|other| other.time <= record.time);
        if place < BEST_TIMES {
            best.insert(place, record);
            best.truncate(BEST_TIMES);
        }
    }
    best.into_iter().cloned().collect()
}

fn average_of_last(count: usize, records: &[&Record]) -> Option<Duration> {
    let last = &records[records.len().checked_sub(count)?..];
    let mut times: Vec<Duration> = last.iter().map(|record| record.time).collect();
    times.sort();
    let middle = &times[1..count - 1];
    Some(middle.iter().sum::<Duration>() / middle.len() as u32)
}
