//! Shows what surrounds every board: the clock, the phase and the result.

use std::time::Duration;

use super::seat::FREEZE;
use super::{Board, Seat, Table};
use crate::app::context::Context;
use crate::app::models::{int, synced};
use crate::app::{naming, ui};
use crate::games::Status;
use crate::play::{Category, Record, Statistics};

const SECOND: Duration = Duration::from_secs(1);
const HURRY: Duration = Duration::from_secs(10);
const CELEBRATION: Duration = Duration::from_millis(1200);

/// The statistics of the table's category, worked out again only when the records change.
#[derive(Default)]
pub(super) struct Standings {
    record_count: Option<usize>,
    statistics: Statistics,
}

impl Standings {
    fn of(&mut self, category: &Category, cx: &Context) -> &Statistics {
        let records = cx.store.records();
        if self.record_count.replace(records.all().len()) != Some(records.all().len()) {
            self.statistics = records.statistics(|record| record.category == *category);
        }
        &self.statistics
    }
}

impl<B: Board> Seat<B> {
    pub(super) fn present_frame(&mut self, cx: &Context) {
        let (view, sitting) = (cx.view::<ui::PlayView>(), &self.sitting);
        let (attempt, playing) = (&sitting.attempt, sitting.phase() == ui::Phase::Playing);
        view.set_setup(self.setup());
        view.set_phase(sitting.phase());
        view.set_clock_held(attempt.is_in_progress() && !attempt.is_running());
        view.set_has_puzzle(!sitting.provisional);
        view.set_can_undo(playing && attempt.can_undo());
        view.set_can_redo(playing && attempt.can_redo());
        view.set_hint_step(sitting.hint_step);
        self.present_clock(cx);
        self.present_result(cx);
        let best =
            self.standings.of(&self.sitting.category, cx).best_times.iter().map(|record| ui::BestTime {
                time: naming::precise_clock(record.time),
                date: record.finished.date.to_string().into(),
            });
        view.set_best_times(synced(view.get_best_times(), best));
    }

    fn present_clock(&self, cx: &Context) {
        let (view, attempt) = (cx.view::<ui::PlayView>(), &self.sitting.attempt);
        let playback = self.sitting.playback.as_ref();
        let left = attempt.time_left().filter(|_| playback.is_none());
        let shown = match (playback, left) {
            (Some(playback), _) => playback.replay.position(),
            // Rounded up, so that 0:00 shows only when the time is gone.
            (None, Some(left)) => left + SECOND - Duration::from_millis(1),
            (None, None) => attempt.elapsed(),
        };
        view.set_clock(naming::clock(shown));
        view.set_counting_down(left.is_some());
        view.set_hurry(left.is_some_and(|left| left <= HURRY));
        if let Some(playback) = playback {
            playback.present(cx);
        } else if attempt.is_running() {
            cx.wake_at(cx.now + SECOND - Duration::from_millis(attempt.elapsed().subsec_millis().into()));
        }
    }

    fn present_result(&mut self, cx: &Context) {
        let (view, attempt) = (cx.view::<ui::PlayView>(), &self.sitting.attempt);
        let won = attempt.status() == Status::Won;
        let within =
            |time| self.ending.as_ref().and_then(|end| end.at).is_some_and(|at| cx.is_before(at + time));
        view.set_celebrating(won && !cx.settings.preferences.reduced_motion && within(CELEBRATION));
        view.set_result_shown(self.ending.as_ref().is_some_and(|end| !end.result_hidden) && !within(FREEZE));
        if self.ending.is_none() {
            return;
        }
        let statistics = self.standings.of(&self.sitting.category, cx);
        let is_this = |record: Option<&Record>| record.is_some_and(|record| record.id == attempt.id());
        let distinction = if attempt.is_assisted() {
            ui::Distinction::Assisted
        } else if !attempt.is_ranked() {
            ui::Distinction::Unranked
        } else if is_this(statistics.best_times.first()) {
            ui::Distinction::BestTime
        } else if is_this(statistics.fewest_moves.as_ref()) {
            ui::Distinction::FewestMoves
        } else {
            ui::Distinction::None
        };
        view.set_outcome(ui::Outcome {
            ending: match (won, attempt.is_timed_out()) {
                (true, _) => ui::Ending::Won,
                (false, true) => ui::Ending::OutOfTime,
                (false, false) => ui::Ending::Lost,
            },
            distinction,
            time: naming::precise_clock(attempt.elapsed()),
            moves: int(attempt.moves_made()),
            score: int(attempt.time_left().unwrap_or_default().as_secs()),
        });
    }
}
