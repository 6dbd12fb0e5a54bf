//! Which days' puzzles have been solved.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use chrono::NaiveDate;

use super::entry::Milestone;
use super::{GameKind, Record};

#[derive(Default)]
pub struct Dailies<'a> {
    /// With the first win, unless a reset has erased it.
    done: BTreeMap<(GameKind, NaiveDate), Option<&'a Record>>,
    /// The days that count for the streak.
    kept_up: BTreeSet<NaiveDate>,
}

impl<'a> Dailies<'a> {
    pub(super) fn of(results: &'a [Record], kept: &BTreeSet<Milestone>) -> Self {
        let mut dailies = Self::default();
        for win in results.iter().filter(|record| record.daily.is_some() && record.is_won()) {
            Milestone::of(win).for_each(|milestone| dailies.note(&milestone, Some(win)));
        }
        kept.iter().for_each(|milestone| dailies.note(milestone, None));
        dailies
    }

    pub fn is_done(&self, game: GameKind, date: NaiveDate) -> bool {
        self.done.contains_key(&(game, date))
    }

    pub fn first_win(&self, game: GameKind, date: NaiveDate) -> Option<&'a Record> {
        *self.done.get(&(game, date))?
    }

    /// Days in a row with at least one puzzle won in time. Today does not break it until it is over,
    /// and tomorrow counts too, for a player who won it before travelling west.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let mut ends = [today.succ_opt(), Some(today), today.pred_opt()].into_iter().flatten();
        let last = ends.find(|date| self.kept_up.contains(date));
        iter::successors(last, NaiveDate::pred_opt).take_while(|date| self.kept_up.contains(date)).count()
    }

    fn note(&mut self, milestone: &Milestone, win: Option<&'a Record>) {
        if let Milestone::DailyDone(game, date) | Milestone::DailyDoneLate(game, date) = *milestone {
            self.done.entry((game, date)).or_insert(win);
        }
        if let Milestone::DailyDone(_, date) = *milestone {
            self.kept_up.insert(date);
        }
    }
}
