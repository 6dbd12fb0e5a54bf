//! The records screen.

use std::collections::BTreeSet;
use std::time::Duration;

use slint::{ComponentHandle, SharedString};

use crate::app::context::Context;
use crate::app::handle::{Link, on};
use crate::app::models::{count, int, synced};
use crate::app::opening::{Export, Purpose};
use crate::app::{App, naming, ui};
use crate::games::mines::{Mode, Preset};
use crate::play::{AttemptId, Category, GameKind, Record, Statistics, Streak};

const HISTORY_PAGE: usize = 10;
const CHART_BARS: usize = 30;

pub struct RecordsScreen {
    pub game: GameKind,
    /// The levels that can be looked at. All the gallery's pictures make one.
    levels: Vec<ui::Setup>,
    level: Option<ui::Setup>,
    history_length: usize,
    replays: BTreeSet<AttemptId>,
    best: Vec<AttemptId>,
    history: Vec<AttemptId>,
}

impl Default for RecordsScreen {
    fn default() -> Self {
        Self {
            game: GameKind::Mines,
            levels: Vec::new(),
            level: None,
            history_length: HISTORY_PAGE,
            replays: BTreeSet::new(),
            best: Vec::new(),
            history: Vec::new(),
        }
    }
}

pub fn connect(window: &ui::AppWindow, link: &Link) {
    let view = window.global::<ui::RecordsView>();
    view.on_choose_game(on!(link, |app, game| app.screens.records.choose(
        GameKind::from(game),
        None,
        &app.cx
    )));
    view.on_choose_category(on!(link, |app, index| {
        let screen = &mut app.screens.records;
        screen.choose(screen.game, screen.levels.get(count(index)).cloned(), &app.cx);
    }));
    view.on_show_more(on!(link, |app| app.screens.records.history_length += 3 * HISTORY_PAGE));
    view.on_watch_best(on!(link, |app, index| watch(
        app,
        app.screens.records.best.get(count(index)).copied()
    )));
    view.on_watch_recent(on!(link, |app, index| watch(
        app,
        app.screens.records.history.get(count(index)).copied()
    )));
    view.on_export(on!(link, |app| app.choose_file(Purpose::Save(Export::Everything))));
    view.on_import(on!(link, |app| app.choose_file(Purpose::Backup)));
}

fn watch(app: &mut App, attempt: Option<AttemptId>) {
    attempt.into_iter().for_each(|attempt| app.watch(app.screens.records.game, attempt));
}

pub fn reset(app: &mut App) {
    app.cx.store.reset_records(app.screens.records.game);
    app.screens.records.reload(&app.cx);
    app.show(ui::Overlay::None);
    app.toast(ui::Toast::RecordsReset, 0);
}

impl RecordsScreen {
    /// Opens on the category in play, or else on the one played last.
    pub fn open(&mut self, cx: &mut Context, in_play: Option<Category>) {
        cx.store.refresh_records();
        let category = in_play.as_ref().or(cx.store.records().all().last().map(|record| &record.category));
        self.choose(category.map_or(GameKind::Mines, Category::game), category.map(Into::into), cx);
    }

    pub fn reload(&mut self, cx: &Context) {
        self.choose(self.game, self.level.clone(), cx);
    }

    fn choose(&mut self, game: GameKind, level: Option<ui::Setup>, cx: &Context) {
        let played = || cx.store.records().of(game).map(|record| ui::Setup::from(&record.category));
        let presets = [Mode::NoGuess, Mode::Classic].into_iter().filter(|_| game == GameKind::Mines);
        let presets =
            presets.flat_map(|mode| Preset::ALL.map(|it| ui::Setup::from(&Category::mines(it.spec(), mode))));
        let mut levels: Vec<ui::Setup> = presets.collect();
        let fixed = levels.len();
        for level in played().chain(level.clone()) {
            if !levels.contains(&level) {
                levels.push(level);
            }
        }
        levels[fixed..]
            .sort_by_key(|it| (it.source as u8, it.width * it.height, it.grade as u8, it.mines, it.timed));
        let level = level.or_else(|| played().next_back()).or_else(|| levels.first().cloned());
        *self = Self { game, levels, level, replays: cx.store.replays(), ..Self::default() };
    }

    pub fn present(&mut self, cx: &Context) {
        let (view, records) = (cx.view::<ui::RecordsView>(), cx.store.records());
        let in_level = |record: &Record| Some(ui::Setup::from(&record.category)) == self.level;
        // A retry of a dealt board stands in the history, but not in the statistics.
        let is_dealt = self.level.as_ref().is_some_and(|level| level.source == ui::Source::Dealt);
        let statistics = records.statistics(|record| in_level(record) && (record.ranked || !is_dealt));
        let newest_first = || records.of(self.game).rev().filter(|record| in_level(record));
        let history: Vec<&Record> = newest_first().take(self.history_length).collect();
        let wins: Vec<Duration> =
            newest_first().filter(|it| it.is_won()).take(CHART_BARS).map(|it| it.time).collect();

        view.set_game(self.game.into());
        view.set_categories(synced(view.get_categories(), self.levels.iter().cloned()));
        view.set_category(
            self.levels.iter().position(|level| Some(level) == self.level.as_ref()).map_or(0, int),
        );
        view.set_any_played(records.of(self.game).next().is_some());
        view.set_statistics(summarise(&statistics));
        view.set_best(synced(view.get_best(), statistics.best_times.iter().map(|record| self.row(record))));
        view.set_history(synced(view.get_history(), history.iter().map(|record| self.row(record))));
        view.set_more_history(newest_first().nth(self.history_length).is_some());
        let slowest = wins.iter().copied().max().unwrap_or_default().max(Duration::from_millis(1));
        view.set_chart(ui::Chart {
            bars: synced(view.get_chart().bars, wins.iter().rev().map(|time| time.div_duration_f32(slowest))),
            fastest: or_dash(wins.iter().copied().min().map(naming::precise_clock)),
            slowest: naming::precise_clock(slowest),
        });
        self.history = history.iter().map(|record| record.id).collect();
        self.best = statistics.best_times.iter().map(|record| record.id).collect();
    }

    fn row(&self, record: &Record) -> ui::RecordRow {
        ui::RecordRow {
            outcome: record.outcome.into(),
            time: naming::precise_clock(record.time),
            date: record.finished.date.to_string().into(),
            moves: int(record.moves),
            assisted: record.assisted,
            ranked: record.ranked,
            has_replay: self.replays.contains(&record.id),
        }
    }
}

fn or_dash(text: Option<SharedString>) -> SharedString {
    text.unwrap_or_else(|| "–".into())
}

fn summarise(statistics: &Statistics) -> ui::Statistics {
    let number = |number: u32| slint::format!("{number}");
    ui::Statistics {
        played: int(statistics.played),
        won: int(statistics.won),
        win_percent: statistics.win_rate().map_or(0, |rate| (rate * 100.0).round() as i32),
        longest_wins: int(statistics.longest_winning_streak),
        longest_losses: int(statistics.longest_losing_streak),
        streak: match statistics.current_streak {
            Streak::None => 0,
            Streak::Wins(wins) => int(wins),
            Streak::Losses(losses) => -int(losses),
        },
        fewest_moves: or_dash(statistics.fewest_moves.as_ref().map(|record| number(record.moves))),
        best_score: statistics
            .best_score
            .as_ref()
            .and_then(|record| record.score)
            .map(number)
            .unwrap_or_default(),
        average_of_5: or_dash(statistics.average_of_5.map(naming::precise_clock)),
        average_of_12: or_dash(statistics.average_of_12.map(naming::precise_clock)),
    }
}
