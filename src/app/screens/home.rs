//! The home screen.

use std::time::Duration;

use slint::{ComponentHandle, Model};

use super::daily;
use crate::app::action::Action;
use crate::app::active_game::all::ActiveGames;
use crate::app::active_game::any::AnyActiveGame;
use crate::app::context::Context;
use crate::app::drawing::miniature::Miniature;
use crate::app::drawing::picture::Thumbnails;
use crate::app::drawing::sketch;
use crate::app::models::{sync_model, to_int};
use crate::app::sender::Sender;
use crate::app::text::clock_text;
use crate::app::{games, ui};
use crate::play::{GameKind, Records};

#[derive(Default)]
pub struct Home {
    miniature: Miniature,
    pictures: Thumbnails,
    /// With the records' revision, since counting them reads every result.
    tallies: Option<(u64, [Tally; GameKind::ALL.len()])>,
}

#[derive(Clone, Copy)]
struct Tally {
    won: usize,
    best_time: Option<Duration>,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::HomeView>();
    view.on_play(sender.call_with(play));
    view.on_resume(sender.ask_with(|game: ui::GameKind| Action::ShowGame(game.into())));
}

/// Shows the game in play, or a random deal that was left for another puzzle, or else starts one.
fn play(active: &mut ActiveGames, game: ui::GameKind, cx: &mut Context) -> Action {
    let game = GameKind::from(game);
    active.catch_up(game, cx);
    if behind_card(game, active, cx).is_some() || active.resume_deal(game, cx) {
        Action::ShowGame(game)
    } else {
        let first_choice = games::definition(game).first_choice(cx);
        first_choice.unwrap_or_else(|| Action::Deal(game, cx.settings.choices.clone()))
    }
}

/// The game in play, unless it is won or is today's puzzle, which has a button of its own.
fn behind_card<'a>(game: GameKind, active: &'a ActiveGames, cx: &Context) -> Option<&'a dyn AnyActiveGame> {
    active.get(game).filter(|game| !game.is_won() && game.daily_date() != Some(cx.today()))
}

impl Home {
    pub fn present(&mut self, active: &ActiveGames, cx: &Context) {
        let records = cx.store.records();
        self.tallies.take_if(|(revision, _)| *revision != records.revision());
        let count = || (records.revision(), GameKind::ALL.map(|game| Tally::of(game, records)));
        present_cards(active, &self.tallies.get_or_insert_with(count).1, cx);
        daily::present_day(cx.today(), &records.dailies(), cx);
        let mut by_preference = cx.settings.latest_game.into_iter().chain(GameKind::ALL);
        let latest =
            by_preference.find(|&game| active.is_in_progress(game)).and_then(|game| active.get(game));
        cx.view::<ui::HomeView>().set_can_continue(latest.is_some());
        if let Some(game) = latest {
            self.present_latest(game, cx);
        }
    }

    fn present_latest(&mut self, game: &dyn AnyActiveGame, cx: &Context) {
        let view = cx.view::<ui::HomeView>();
        view.set_latest(games::describe_game(game, cx));
        view.set_latest_clock(clock_text(game.clock()));
        let side = (cx.thumbnail_side * cx.scale_factor()) as usize;
        view.set_latest_board(self.miniature.image(game.size(), game.cell_colours(cx), side));
        let picture = game.picture_in_play();
        self.pictures.keep(|source| Some(source) == picture);
        view.set_latest_has_picture(picture.is_some());
        if let Some(source) = picture {
            view.set_latest_picture(self.pictures.image(source, 0.0, cx));
        }
    }
}

fn present_cards(active: &ActiveGames, tallies: &[Tally], cx: &Context) {
    let view = cx.view::<ui::HomeView>();
    let cards = GameKind::ALL.into_iter().enumerate().map(|(slot, game)| ui::GameCard {
        game: game.into(),
        // A sketch parsed anew would be another model, and so redraw its card.
        sketch: match view.get_cards().row_data(slot) {
            Some(card) => card.sketch,
            None => sketch::parse(games::definition(game).home_sketch()),
        },
        unfinished: match behind_card(game, active, cx) {
            Some(in_play) => in_play.is_unfinished(),
            None => active.has_waiting_deal(game, cx),
        },
        won: to_int(tallies[slot].won),
        best_time: tallies[slot].best_time.map(clock_text).unwrap_or_default(),
    });
    view.set_cards(sync_model(view.get_cards(), cards));
}

impl Tally {
    /// Times compare only within a level, so the best is that of the one played last.
    fn of(game: GameKind, records: &Records) -> Self {
        let wins: Vec<_> = records.of(game).filter(|record| record.is_won()).collect();
        let contenders = wins.iter().filter(|win| win.counts_for_bests());
        let level = contenders.clone().next_back().map(|win| &win.category);
        let best_time = contenders.filter(|win| Some(&win.category) == level).map(|win| win.time).min();
        Self { won: wins.len(), best_time }
    }
}
