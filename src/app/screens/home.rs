//! The home screen.

use slint::{ComponentHandle, Model};

use super::sketches;
use crate::app::handle::{Link, on};
use crate::app::models::{int, synced};
use crate::app::{App, naming, ui};
use crate::platform;
use crate::play::GameKind;

pub fn connect(window: &ui::AppWindow, link: &Link) {
    let view = window.global::<ui::HomeView>();
    view.on_play(on!(link, |app, game| app.play(GameKind::from(game))));
    view.on_play_daily(on!(link, |app, game| app.play_daily(GameKind::from(game))));
}

pub fn present(app: &App) {
    let (view, records, today) = (app.cx.view::<ui::HomeView>(), app.cx.store.records(), platform::today());
    let cards = GameKind::ALL.into_iter().enumerate().map(|(slot, game)| {
        // Times compare only within a level, so the card shows the best of the one played last.
        let level =
            records.of(game).rev().find(|record| record.counts_for_bests()).map(|record| &record.category);
        let rivals =
            records.of(game).filter(|record| record.counts_for_bests() && Some(&record.category) == level);
        ui::GameCard {
            game: game.into(),
            sketch: view.get_cards().row_data(slot).map_or_else(|| sketches::card(game), |card| card.sketch),
            in_progress: app.tables.is_in_progress(game),
            won: int(records.of(game).filter(|record| record.is_won()).count()),
            best_time: rivals.map(|record| record.time).min().map(naming::clock).unwrap_or_default(),
            daily_done: records.daily_done(game, today),
        }
    });
    view.set_cards(synced(view.get_cards(), cards));
    view.set_streak(int(records.daily_streak(today)));

    let mut games = app.cx.settings.latest_game.into_iter().chain(GameKind::ALL);
    let latest = games.find_map(|game| app.tables.of(game).filter(|table| table.is_in_progress()));
    view.set_can_continue(latest.is_some());
    if let Some(table) = latest {
        view.set_latest(table.setup());
        view.set_latest_clock(naming::clock(table.elapsed()));
    }
}
