//! The screens and sheets that belong to no one game.

mod about;
pub mod confirm;
pub mod crop;
mod daily;
pub mod files;
pub mod home;
mod learn;
mod menu;
pub mod open;
pub mod play;
mod readings;
mod records;
mod settings;
mod unfinished;

use slint::{CloseRequestResponse, ComponentHandle};

use self::about::AboutScreen;
use self::daily::CalendarScreen;
use self::learn::LearnScreen;
use self::menu::MenuSheet;
use self::open::OpenSheet;
use self::records::RecordsScreen;
use self::settings::SettingsScreen;
use self::unfinished::UnfinishedScreen;
use super::action::Action;
use super::active_game::all::ActiveGames;
use super::context::Context;
use super::files::Purpose;
use super::games::new_game::NewGameSheet;
use super::layer::{Screen, Sheet};
use super::sender::Sender;
use super::{games, ui};
use crate::play::{Category, GameKind};

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let shell = window.global::<ui::Shell>();
    shell.on_go(sender.ask_with(Action::Go));
    shell.on_show(sender.ask_with(Action::Show));
    shell.on_back(sender.ask(|| Action::Back));
    shell.on_escape(sender.ask(|| Action::Escape));
    shell.on_open_file(sender.ask(|| Action::ChooseFile(Purpose::Anything)));
    shell.on_toggle_sound(sender.ask(|| Action::ToggleSound));
    shell.on_paste(sender.ask(|| Action::Paste));
    let app = sender.clone();
    shell.on_wake(move || app.notify(Action::Nothing));
    let app = sender.clone();
    shell.on_thumbnails_resized(move |side| app.notify(Action::ThumbnailsResized(side)));
    let app = sender.clone();
    window.window().on_close_requested(move || {
        app.notify(Action::AskToQuit);
        CloseRequestResponse::KeepWindowShown
    });

    about::connect(window, sender);
    confirm::connect(window, sender);
    crop::connect(window, sender);
    daily::connect(window, sender);
    files::connect(window, sender);
    home::connect(window, sender);
    learn::connect(window, sender);
    open::connect(window, sender);
    play::connect(window, sender);
    readings::connect(window, sender);
    records::connect(window, sender);
    settings::connect(window, sender);
    unfinished::connect(window, sender);
}

/// None for the screens that are reached by choosing a game, a photo or a file.
pub fn open(
    screen: ui::Screen,
    in_play: Option<Category>,
    active: &ActiveGames,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    match screen {
        ui::Screen::Records => Some(Box::new(RecordsScreen::new(in_play, cx))),
        ui::Screen::Settings => Some(Box::new(SettingsScreen::default())),
        ui::Screen::Unfinished => Some(Box::new(UnfinishedScreen::new(in_play?.game(), active, cx))),
        ui::Screen::Learn => {
            let game = in_play.map(|category| category.game()).or(cx.settings.latest_game);
            Some(Box::new(LearnScreen::new(game.unwrap_or(GameKind::ALL[0]))))
        }
        ui::Screen::Calendar => Some(Box::new(CalendarScreen { chosen: cx.today() })),
        ui::Screen::About => Some(Box::new(AboutScreen::default())),
        _ => games::all().find_map(|game| game.screen(screen, active, cx)),
    }
}

/// None for the sheets that only the code which has their data can open.
pub fn sheet(
    overlay: ui::Overlay,
    game: GameKind,
    active: &ActiveGames,
    cx: &Context,
) -> Option<Box<dyn Sheet>> {
    match overlay {
        ui::Overlay::Menu => Some(Box::new(MenuSheet { waiting_games: active.waiting(game, cx).len() })),
        ui::Overlay::Shortcuts | ui::Overlay::Figures => Some(Box::new(overlay)),
        ui::Overlay::NewGame => {
            Some(Box::new(NewGameSheet { game, draft: games::definition(game).draft(cx) }))
        }
        ui::Overlay::Open => Some(Box::new(OpenSheet)),
        _ => None,
    }
}
