//! The screen of a game, a replay, a lesson or a drill.

use slint::ComponentHandle;

use super::daily;
use crate::app::action::Action;
use crate::app::active_game::any::AnyActiveGame;
use crate::app::context::Context;
use crate::app::sender::Sender;
use crate::app::{games, ui};

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::PlayView>();
    view.on_command(sender.ask_with(Action::Command));
    view.on_seek(sender.ask_with(Action::Seek));
}

pub fn present(game: &mut dyn AnyActiveGame, cx: &Context) {
    cx.view::<ui::PlayView>().set_setup(games::describe_game(game, cx));
    if let Some(date) = game.daily_date().filter(|_| game.is_won()) {
        daily::present_day(date, &cx.store.records().dailies(), cx);
    }
    game.present(cx);
}
