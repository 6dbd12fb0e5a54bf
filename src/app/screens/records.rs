//! The records screen.

use std::collections::BTreeSet;
use std::time::Duration;

use slint::{ComponentHandle, SharedString};

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::conversions::precise_clock_text;
use crate::app::files::{Export, Purpose};
use crate::app::games::{self, describe_category};
use crate::app::layer::Screen;
use crate::app::models::{sync_model, to_int, to_usize};
use crate::app::sender::Sender;
use crate::app::ui;
use crate::play::{AttemptId, Category, GameKind, Record, Statistics, Streak};

const FIRST_HISTORY_PAGE: usize = 10;
const LATER_HISTORY_PAGE: usize = 30;
const CHART_BARS: usize = 30;
const NO_FIGURE: &str = "–";

pub struct RecordsScreen {
    game: GameKind,
    /// The levels that can be looked at. Categories that are described alike make one.
    levels: Vec<ui::Setup>,
    level: Option<ui::Setup>,
    history_length: usize,
    with_replay: BTreeSet<AttemptId>,
    /// The rows on show.
    best: Vec<AttemptId>,
    history: Vec<AttemptId>,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::RecordsView>();
    view.on_choose_game(sender.call_with(RecordsScreen::choose_game));
    view.on_choose_category(sender.call_with(RecordsScreen::choose_level));
    view.on_show_more(
        sender.call(|screen: &mut RecordsScreen, _| screen.history_length += LATER_HISTORY_PAGE),
    );
    view.on_watch_best(
        sender.call_with(|screen: &mut RecordsScreen, row, _| screen.watch(&screen.best, row)),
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
        let played_last = cx.store.records().all().last().map(|record| &record.category);
        match in_play.as_ref().or(played_last) {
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
        Self {
            game,
            level: wanted.or_else(|| played().next_back()).or_else(|| levels.first().cloned()),
            levels,
            history_length: FIRST_HISTORY_PAGE,
            with_replay: cx.store.replays(),
            best: Vec::new(),
            history: Vec::new(),
        }
    }

    fn choose_game(&mut self, game: ui::GameKind, cx: &mut Context) {
        *self = Self::at(game.into(), None, cx);
    }

    fn choose_level(&mut self, index: i32, cx: &mut Context) {
        *self = Self::at(self.game, self.levels.get(to_usize(index)).cloned(), cx);
    }

    fn watch(&self, rows: &[AttemptId], row: i32) -> Action {
        match rows.get(to_usize(row)) {
            Some(&attempt) => Action::WatchStoredReplay(self.game, attempt),
            None => Action::Nothing,
        }
    }

    fn export(&mut self, cx: &mut Context) -> Action {
        let backup = Export::new(format!("fairgrid-{}.json", cx.today()), |_, store| store.export());
        Action::ChooseFile(Purpose::Save(backup))
    }

    fn ask_to_reset(&mut self, _: &mut Context) -> Action {
        let then = Box::new(Action::send(Self::reset));
        Action::Confirm { question: ui::Overlay::ConfirmReset, game: self.game, then }
    }

    fn reset(&mut self, cx: &mut Context) -> Action {
        cx.store.reset_records(self.game);
        self.reload(cx);
        Action::toast(ui::ToastKind::RecordsReset)
    }

    fn is_in_level(&self, record: &Record) -> bool {
        record.category.game() == self.game && self.level == Some(describe_category(&record.category))
    }

    fn row(&self, record: &Record) -> ui::RecordRow {
        ui::RecordRow {
            outcome: record.outcome.into(),
            time: precise_clock_text(record.time),
            date: record.finished.date.to_string().into(),
            moves: to_int(record.moves),
            assisted: record.assisted,
            ranked: record.ranked,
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

        // A retry of a dealt board stands in the history, but not in the statistics.
        let is_dealt = self.level.as_ref().is_some_and(|level| level.source == ui::Source::Dealt);
        let statistics =
            records.statistics(|record| self.is_in_level(record) && (record.ranked || !is_dealt));
        view.set_statistics(summarise(&statistics));
        view.set_best(sync_model(
            view.get_best(),
            statistics.best_times.iter().map(|record| self.row(record)),
        ));

        let newest_first = || records.of(self.game).rev().filter(|record| self.is_in_level(record));
        let history: Vec<&Record> = newest_first().take(self.history_length).collect();
        view.set_history(sync_model(view.get_history(), history.iter().map(|record| self.row(record))));
        view.set_more_history(newest_first().nth(self.history_length).is_some());
        let wins = newest_first().filter(|record| record.is_won()).take(CHART_BARS);
        present_chart(&wins.map(|record| record.time).collect::<Vec<_>>(), &view);

        self.history = history.iter().map(|record| record.id).collect();
        self.best = statistics.best_times.iter().map(|record| record.id).collect();
    }

    fn reload(&mut self, cx: &Context) {
        *self = Self::at(self.game, self.level.clone(), cx);
    }
}

fn present_chart(newest_first: &[Duration], view: &ui::RecordsView<'_>) {
    let slowest = newest_first.iter().copied().fold(Duration::from_millis(1), Duration::max);
    let bars = newest_first.iter().rev().map(|time| time.div_duration_f32(slowest));
    view.set_chart(ui::Chart {
        bars: sync_model(view.get_chart().bars, bars),
        fastest: time_or_dash(newest_first.iter().copied().min()),
        slowest: precise_clock_text(slowest),
    });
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
        best_score: best_score.map(|score| slint::format!("{score}")).unwrap_or_default(),
        average_of_5: time_or_dash(statistics.average_of_5),
        average_of_12: time_or_dash(statistics.average_of_12),
    }
}
