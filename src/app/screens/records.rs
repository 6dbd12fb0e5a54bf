//! The records screen.

use std::collections::BTreeSet;
use std::time::Duration;

use slint::{ComponentHandle, SharedString};

use crate::app::action::{Action, Question};
use crate::app::context::Context;
use crate::app::files::{Export, Purpose};
use crate::app::games::{self, describe_category};
use crate::app::layer::Screen;
use crate::app::lists::sync_list;
use crate::app::models::{sync_model, to_int, to_usize};
use crate::app::sender::Sender;
use crate::app::text::{figure_text, measure_text, precise_clock_text};
use crate::app::ui;
use crate::play::{AttemptId, Category, GameKind, Measure, Record, Statistics, Streak};

const SHORT_HISTORY: usize = 10;
const CHART_BARS: usize = 30;
const NO_FIGURE: &str = "–";

pub struct RecordsScreen {
    game: GameKind,
    /// The levels that can be looked at. Categories that are described alike make one.
    levels: Vec<ui::Setup>,
    level: Option<ui::Setup>,
    /// The level's results, newest first.
    history: Vec<Record>,
    shows_all_history: bool,
    statistics: Statistics,
    /// For each measure that has enough of them, its latest values, oldest first.
    series: Vec<(Measure, Vec<f64>)>,
    charted: Measure,
    with_replay: BTreeSet<AttemptId>,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::RecordsView>();
    view.on_choose_game(sender.call_with(RecordsScreen::choose_game));
    view.on_choose_category(sender.call_with(RecordsScreen::choose_level));
    view.on_choose_measure(sender.call_with(|screen: &mut RecordsScreen, index, _| {
        screen.charted = screen.series.get(to_usize(index)).map_or(Measure::Time, |&(measure, _)| measure);
    }));
    view.on_show_all(sender.call(|screen: &mut RecordsScreen, _| screen.shows_all_history = true));
    view.on_watch_best(
        sender
            .call_with(|screen: &mut RecordsScreen, row, _| screen.watch(&screen.statistics.best_times, row)),
    );
    view.on_watch_recent(
        sender.call_with(|screen: &mut RecordsScreen, row, _| screen.watch(&screen.history, row)),
    );
    view.on_export(sender.call(RecordsScreen::export));
    view.on_import(sender.ask(|| Action::ChooseFile(Purpose::Backup)));
    view.on_reset(sender.call(RecordsScreen::ask_to_reset));
}

impl RecordsScreen {
    /// Opens on the category in play, or else on the one played last.
    pub fn new(in_play: Option<Category>, cx: &mut Context) -> Self {
        cx.store.refresh_records();
        Self::at_category(in_play.as_ref(), cx)
    }

    fn at_category(wanted: Option<&Category>, cx: &Context) -> Self {
        let played_last = cx.store.records().all().last().map(|record| &record.category);
        match wanted.or(played_last) {
            Some(category) => Self::at(category.game(), Some(describe_category(category)), cx),
            None => Self::at(GameKind::ALL[0], None, cx),
        }
    }

    fn at(game: GameKind, wanted: Option<ui::Setup>, cx: &Context) -> Self {
        let played = || cx.store.records().of(game).map(|record| describe_category(&record.category));
        let mut levels: Vec<ui::Setup> =
            games::definition(game).standard_levels().iter().map(describe_category).collect();
        let standard = levels.len();
        for level in played().chain(wanted.clone()) {
            if !levels.contains(&level) {
                levels.push(level);
            }
        }
        levels[standard..].sort_by_key(|level| {
            (level.source as u8, level.width * level.height, level.grade as u8, level.mines, level.timed)
        });
        let level = wanted.or_else(|| played().next_back()).or_else(|| levels.first().cloned());
        let is_in_level = |record: &Record| level == Some(describe_category(&record.category));
        let records = cx.store.records();
        let history: Vec<Record> =
            records.of(game).rev().filter(|record| is_in_level(record)).cloned().collect();
        Self {
            game,
            series: Measure::all_of(game).iter().filter_map(|&measure| series(measure, &history)).collect(),
            charted: Measure::Time,
            history,
            shows_all_history: false,
            statistics: records.statistics(|record| is_in_level(record) && record.counts_in_totals()),
            with_replay: cx.store.replays(),
            level,
            levels,
        }
    }

    fn choose_game(&mut self, game: ui::GameKind, cx: &mut Context) {
        *self = Self::at(game.into(), None, cx);
    }

    fn choose_level(&mut self, index: i32, cx: &mut Context) {
        *self = Self {
            charted: self.charted,
            ..Self::at(self.game, self.levels.get(to_usize(index)).cloned(), cx)
        };
    }

    fn watch(&self, rows: &[Record], row: i32) -> Action {
        match rows.get(to_usize(row)) {
            Some(record) => Action::WatchStoredReplay(self.game, record.id),
            None => Action::Nothing,
        }
    }

    fn export(&mut self, cx: &mut Context) -> Action {
        let backup = Export::backup(cx.today());
        Action::ChooseFile(Purpose::Save(backup))
    }

    fn ask_to_reset(&mut self, _: &mut Context) -> Action {
        Action::Confirm(Question::Reset, Box::new(Action::send(Self::reset)))
    }

    fn reset(&mut self, cx: &mut Context) -> Action {
        cx.store.reset_records(self.game);
        *self = Self::at(self.game, self.level.clone(), cx);
        Action::toast(ui::ToastKind::RecordsReset)
    }

    fn present_chart(&self, view: &ui::RecordsView<'_>) {
        let index = self.series.iter().position(|&(measure, _)| measure == self.charted).unwrap_or(0);
        let Some((measure, values)) = self.series.get(index) else {
            return view.set_chart(ui::Chart::default());
        };
        let lowest = values.iter().copied().fold(f64::INFINITY, f64::min);
        let highest = values.iter().copied().fold(lowest, f64::max);
        let base = lowest.min(0.0);
        let bars = values.iter().map(|value| ((value - base) / (highest - base).max(f64::EPSILON)) as f32);
        view.set_chart(ui::Chart {
            measure: (*measure).into(),
            index: to_int(index),
            count: to_int(self.series.len()),
            bars: sync_model(view.get_chart().bars, bars),
            lowest: measure_text(*measure, lowest),
            highest: measure_text(*measure, highest),
        });
    }

    fn row(&self, record: &Record, cx: &Context) -> ui::RecordRow {
        ui::RecordRow {
            outcome: record.outcome.into(),
            time: precise_clock_text(record.time),
            date: record.finished.date.to_string().into(),
            moves: to_int(record.moves),
            name: games::definition(self.game).puzzle_name(&record.category, cx),
            par: figure_text(record.par),
            par_proved: record.par_proved,
            score: figure_text(record.earned_score()),
            standing: record.standing().into(),
            has_replay: self.with_replay.contains(&record.id),
        }
    }
}

impl Screen for RecordsScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Records
    }

    fn game(&self) -> Option<GameKind> {
        Some(self.game)
    }

    fn present(&mut self, cx: &Context) {
        let view = cx.view::<ui::RecordsView>();
        let records = cx.store.records();
        view.set_game(self.game.into());
        view.set_any_played(records.of(self.game).next().is_some());
        view.set_categories(sync_model(view.get_categories(), self.levels.iter().cloned()));
        let chosen = self.levels.iter().position(|level| Some(level) == self.level.as_ref());
        view.set_category(chosen.map_or(0, to_int));

        view.set_statistics(summarise(&self.statistics));
        let best = self.statistics.best_times.iter().map(|record| self.row(record, cx));
        view.set_best(sync_model(view.get_best(), best));

        let listed =
            if self.shows_all_history { self.history.len() } else { self.history.len().min(SHORT_HISTORY) };
        view.set_history(sync_list(view.get_history(), listed, cx, |index| {
            self.row(&self.history[index], cx)
        }));
        view.set_more_history(listed < self.history.len());
        self.present_chart(&view);
    }

    fn reload(&mut self, cx: &Context) {
        *self = Self::at(self.game, self.level.clone(), cx);
        // An import must not look as if it had brought nothing.
        if self.history.is_empty() {
            *self = Self::at_category(None, cx);
        }
    }
}

fn series(measure: Measure, newest_first: &[Record]) -> Option<(Measure, Vec<f64>)> {
    let mut values: Vec<f64> =
        newest_first.iter().filter_map(|record| measure.charted(record)).take(CHART_BARS).collect();
    values.reverse();
    (values.len() > 1).then_some((measure, values))
}

fn time_or_dash(time: Option<Duration>) -> SharedString {
    time.map_or_else(|| NO_FIGURE.into(), precise_clock_text)
}

fn summarise(statistics: &Statistics) -> ui::Statistics {
    let fewest_moves = statistics.fewest_moves.as_ref().map(|record| record.moves);
    let best_score = statistics.best_score.as_ref().and_then(|record| record.score);
    ui::Statistics {
        played: to_int(statistics.played),
        won: to_int(statistics.won),
        win_percent: statistics.win_rate().map_or(0, |rate| (rate * 100.0).round() as i32),
        longest_wins: to_int(statistics.longest_winning_streak),
        longest_losses: to_int(statistics.longest_losing_streak),
        streak: match statistics.current_streak {
            Streak::None => 0,
            Streak::Wins(wins) => to_int(wins),
            Streak::Losses(losses) => -to_int(losses),
        },
        fewest_moves: fewest_moves.map_or_else(|| NO_FIGURE.into(), |moves| slint::format!("{moves}")),
        best_score: figure_text(best_score),
        average_of_5: time_or_dash(statistics.average_of_5),
        average_of_12: time_or_dash(statistics.average_of_12),
    }
}
