//! What surrounds every board: the clock, the phase, the best times and the result.

use std::time::Duration;

use slint::SharedString;

use super::state::PlayState;
use crate::app::context::Context;
use crate::app::models::{sync_model, to_int};
use crate::app::text::{clock_text, figure_text, measure_text, precise_clock_text};
use crate::app::ui;
use crate::games::coach::Coached;
use crate::games::{Game, Status};
use crate::play::{Attempt, AttemptId, Category, Measure, Record, Standing, Statistics};
use crate::sound::Cue;

const SECOND: Duration = Duration::from_secs(1);
const HURRY: Duration = Duration::from_secs(10);
/// After a game ends, input is ignored and the result held back for this long.
const FREEZE: Duration = Duration::from_millis(500);
const FLOURISH: Duration = Duration::from_millis(1600);

#[derive(Default)]
pub struct Frame {
    pub ending: Option<Ending>,
    /// Of a replay from a file, which the records never hold.
    pub outside_result: Option<Record>,
    statistics: Statistics,
    /// The records' revision and the category that the statistics were worked out for.
    counted: Option<(u64, Category)>,
}

pub struct Ending {
    /// None for a game that was over before this run.
    pub at: Option<Duration>,
    /// As it is recorded, which is an earlier loss if the player went on after one.
    pub result: Record,
    pub shows_result: bool,
}

impl Frame {
    pub fn is_frozen(&self, now: Duration) -> bool {
        self.ended_at().is_some_and(|at| now < at + FREEZE)
    }

    pub fn end<G: Coached>(&mut self, ending: Ending, state: &PlayState<G>, cx: &Context) {
        let is_new = ending.at.is_some();
        self.ending = Some(ending);
        if is_new {
            self.update_statistics(&state.category, cx);
            cx.cue(match self.flourish(&state.attempt) {
                ui::Flourish::Record => Cue::Record,
                ui::Flourish::Win => Cue::Win,
                ui::Flourish::Loss => Cue::Loss,
                ui::Flourish::None => Cue::Done,
            });
        }
    }

    pub fn show_result(&mut self, shown: bool) {
        if let Some(ending) = &mut self.ending {
            ending.shows_result = shown;
        }
    }

    pub fn present<G: Coached>(&mut self, state: &PlayState<G>, cx: &Context) {
        let view = cx.view::<ui::PlayView>();
        let attempt = &state.attempt;
        view.set_phase(state.phase());
        view.set_clock_held(attempt.is_in_progress() && !attempt.is_running());
        present_clock(state, cx);

        self.update_statistics(&state.category, cx);
        self.present_result(attempt, cx);
        if matches!(state.phase(), ui::Phase::Ended | ui::Phase::Replay) {
            self.present_figures(attempt.id(), cx);
        }
        let best_times = self.statistics.best_times.iter().map(|record| ui::BestTime {
            time: precise_clock_text(record.time),
            date: record.finished.date.to_string().into(),
        });
        view.set_keeps_best_times(state.category.is_level());
        view.set_best_times(sync_model(view.get_best_times(), best_times));
    }

    fn ended_at(&self) -> Option<Duration> {
        self.ending.as_ref()?.at
    }

    fn update_statistics(&mut self, category: &Category, cx: &Context) {
        let records = cx.store.records();
        let counted = Some((records.revision(), category.clone()));
        if self.counted != counted {
            self.counted = counted;
            self.statistics = records.statistics(|record| record.category == *category);
        }
    }

    fn present_result<G: Game>(&self, attempt: &Attempt<G>, cx: &Context) {
        let view = cx.view::<ui::PlayView>();
        let ended_within = |time| self.ended_at().is_some_and(|at| cx.is_before(at + time));
        let is_won = attempt.status() == Status::Won;
        let is_moving = !cx.settings.preferences.reduced_motion && ended_within(FLOURISH);
        view.set_flourish(if is_moving { self.flourish(attempt) } else { ui::Flourish::None });
        let Some(Ending { result, shows_result, .. }) = &self.ending else {
            return view.set_result_shown(false);
        };
        view.set_result_shown(*shows_result && !ended_within(FREEZE));
        let ending = if is_won {
            ui::Ending::Won
        } else if attempt.is_timed_out() {
            ui::Ending::OutOfTime
        } else {
            ui::Ending::Lost
        };
        view.set_outcome(ui::Outcome {
            ending,
            distinction: self.distinction(result, attempt.elapsed()),
            gap: self.gap_to_best(result, attempt.elapsed()).map(gap_text).unwrap_or_default(),
            time: precise_clock_text(attempt.elapsed()),
            moves: to_int(attempt.moves_made()),
            score: figure_text(result.earned_score()),
        });
    }

    /// Finishing after a loss earns none.
    fn flourish<G: Game>(&self, attempt: &Attempt<G>) -> ui::Flourish {
        let Some(Ending { result, .. }) = &self.ending else { return ui::Flourish::None };
        match self.distinction(result, attempt.elapsed()) {
            _ if attempt.status() != Status::Won => ui::Flourish::Loss,
            ui::Distinction::AfterLoss => ui::Flourish::None,
            ui::Distinction::BestTime | ui::Distinction::FewestMoves => ui::Flourish::Record,
            _ => ui::Flourish::Win,
        }
    }

    fn present_figures(&self, attempt: AttemptId, cx: &Context) {
        let view = cx.view::<ui::PlayView>();
        let own = self.ending.as_ref().map(|ending| &ending.result).or(self.outside_result.as_ref());
        let figures = own.or_else(|| cx.store.records().get(attempt)).into_iter().flat_map(|result| {
            Measure::all_of(result.category.game()).iter().filter_map(|&measure| {
                Some(ui::MeasuredValue {
                    measure: measure.into(),
                    value: measure_text(measure, measure.of(result)?),
                })
            })
        });
        view.set_figures(sync_model(view.get_figures(), figures));
    }

    /// Against the best of the level's other wins, in hundredths of a second, as the two times are shown.
    fn gap_to_best(&self, result: &Record, time: Duration) -> Option<i64> {
        let best = self.statistics.best_times.iter().find(|best| best.id != result.id)?;
        let hundredths = |time: Duration| (time.as_millis() / 10) as i64;
        (result.counts_for_bests() && result.time == time).then(|| hundredths(time) - hundredths(best.time))
    }

    fn distinction(&self, result: &Record, time: Duration) -> ui::Distinction {
        let is_this = |best: Option<&Record>| best.is_some_and(|best| best.id == result.id);
        match result.standing() {
            _ if !result.is_won() => ui::Distinction::AfterLoss,
            Standing::Assisted => ui::Distinction::Assisted,
            Standing::Unranked => ui::Distinction::Unranked,
            // It was won on another device first.
            Standing::Ranked if result.time != time => ui::Distinction::Unranked,
            Standing::Ranked if is_this(self.statistics.best_times.first()) => ui::Distinction::BestTime,
            Standing::Ranked if is_this(self.statistics.fewest_moves.as_ref()) => {
                ui::Distinction::FewestMoves
            }
            Standing::Ranked => ui::Distinction::None,
        }
    }
}

/// "+1.23", or "−0.40".
fn gap_text(hundredths: i64) -> SharedString {
    let sign = if hundredths < 0 { '−' } else { '+' };
    slint::format!("{sign}{}.{:02}", hundredths.abs() / 100, hundredths.abs() % 100)
}

fn present_clock<G: Coached>(state: &PlayState<G>, cx: &Context) {
    let view = cx.view::<ui::PlayView>();
    let attempt = &state.attempt;
    let time_left = attempt.time_left().filter(|_| state.playback.is_none());
    view.set_counting_down(time_left.is_some());
    let is_hidden = cx.settings.preferences.controls.hide_clock;
    view.set_clock_hidden(is_hidden && time_left.is_none());
    view.set_hurry(time_left.is_some_and(|left| left <= HURRY));
    view.set_clock(clock_text(state.clock()));
    if let Some(playback) = &state.playback {
        playback.present(cx);
    } else if attempt.is_running() {
        let into_second = Duration::from_millis(attempt.elapsed().subsec_millis().into());
        cx.wake_at(cx.now + SECOND - into_second);
    }
}
