//! One game's puzzles that were begun and left.

use slint::ComponentHandle;

use crate::app::action::{Action, Question};
use crate::app::active_game::all::ActiveGames;
use crate::app::active_game::any::AnyActiveGame;
use crate::app::context::Context;
use crate::app::drawing::picture::Thumbnails;
use crate::app::layer::Screen;
use crate::app::lists::{in_view, sync_list};
use crate::app::models::to_usize;
use crate::app::sender::Sender;
use crate::app::text::clock_text;
use crate::app::{games, ui};
use crate::play::GameKind;

const THUMBNAIL_CORNER: f32 = 8.0;

pub struct UnfinishedScreen {
    kind: GameKind,
    games: Vec<Box<dyn AnyActiveGame>>,
    thumbnails: Thumbnails,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::UnfinishedView>();
    view.on_resume(sender.call_with(UnfinishedScreen::resume));
    view.on_give_up(sender.call_with(UnfinishedScreen::ask_to_give_up));
}

impl UnfinishedScreen {
    pub fn new(kind: GameKind, active: &ActiveGames, cx: &mut Context) -> Self {
        let documents = active.waiting(kind, cx);
        let games = documents.iter().filter_map(|document| games::saves(kind).load(document, cx)).collect();
        Self { kind, games, thumbnails: Thumbnails::default() }
    }

    fn resume(&mut self, index: i32, _: &mut Context) -> Action {
        let Some(game) = self.games.get(to_usize(index)) else { return Action::Nothing };
        let kind = self.kind;
        let document = game.document().to_owned();
        Action::send(move |active: &mut ActiveGames, cx| {
            active.resume(kind, &document, cx);
            Action::ShowGame(kind)
        })
    }

    fn ask_to_give_up(&mut self, index: i32, cx: &mut Context) -> Action {
        let index = to_usize(index);
        let Some(game) = self.games.get(index) else { return Action::Nothing };
        let (kind, document) = (self.kind, game.document().to_owned());
        let give_up = Action::send(move |screen: &mut Self, cx| screen.games.remove(index).give_up(cx))
            .then(Action::send(move |active: &mut ActiveGames, _| active.forget(kind, &document)));
        Action::Confirm(Question::GiveUp { is_loss: game.would_count_as_loss(cx) }, Box::new(give_up))
    }
}

impl Screen for UnfinishedScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Unfinished
    }

    fn game(&self) -> Option<GameKind> {
        Some(self.kind)
    }

    fn present(&mut self, cx: &Context) {
        let view = cx.view::<ui::UnfinishedView>();
        let shown = &self.games[in_view(self.games.len(), cx)];
        self.thumbnails.keep(|source| shown.iter().any(|game| game.picture() == Some(source)));
        let row = |index: usize| {
            let game = self.games[index].as_ref();
            // Even a nonogram's photo shows here, since nothing else tells two of them apart.
            let thumbnail = game.picture().map(|source| self.thumbnails.image(source, THUMBNAIL_CORNER, cx));
            ui::UnfinishedGame {
                setup: games::describe_game(game, cx),
                name: games::definition(self.kind).puzzle_name(game.category(), cx),
                clock: clock_text(game.clock()),
                lost: game.is_unfinished() && !game.is_in_progress(),
                has_picture: thumbnail.is_some(),
                picture: thumbnail.unwrap_or_default(),
            }
        };
        view.set_games(sync_list(view.get_games(), self.games.len(), cx, row));
    }
}
