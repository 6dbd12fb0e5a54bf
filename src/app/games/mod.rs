//! The list of the games, and what is asked of all of them at once.

pub mod definition;
mod mines;
pub mod new_game;
mod nonogram;
mod numbers;
pub mod photo;
mod picture;
mod sliding;

use self::definition::GameDefinition;
use self::photo::PhotoPuzzle;
use super::action::Action;
use super::active_game::any::AnyActiveGame;
use super::active_game::coaching::course::Course;
use super::active_game::saves::Saves;
use super::context::Context;
use super::conversions::{plain_setup, with_size};
use super::sender::Sender;
use super::settings::Settings;
use super::{problem, ui};
use crate::formats;
use crate::play::{Category, GameKind};

/// The one place that registers a game.
pub fn definition(game: GameKind) -> &'static dyn GameDefinition {
    match game {
        GameKind::Mines => &mines::Mines,
        GameKind::Nonogram => &nonogram::Nonograms,
        GameKind::Numbers => &numbers::Numbers,
        GameKind::Picture => &picture::Picture,
    }
}

pub fn all() -> impl Iterator<Item = &'static dyn GameDefinition> {
    GameKind::ALL.into_iter().map(definition)
}

/// What a photo is made into. A game that takes none leaves it to Picture.
pub fn photo_puzzle(game: GameKind) -> Box<dyn PhotoPuzzle> {
    definition(game).photo_puzzle().unwrap_or_else(picture::photo::puzzle)
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    new_game::connect(window, sender);
    for game in all() {
        game.connect(window, sender);
    }
}

pub fn are_valid_settings(settings: &Settings) -> bool {
    all().all(|game| game.are_valid_choices(&settings.choices))
}

pub fn saves(game: GameKind) -> &'static dyn Saves {
    definition(game).saves()
}

pub fn course(game: GameKind) -> &'static dyn Course {
    definition(game).course()
}

/// Each once, though games may share one.
pub fn courses() -> impl Iterator<Item = &'static dyn Course> {
    GameKind::ALL.into_iter().filter(|&game| course(game).game() == game).map(course)
}

/// `file` is empty for a code.
pub fn open_entry(entry: &formats::Entry, file: &str, cx: &Context) -> Action {
    let opened = all().find_map(|game| game.open(entry, file, cx));
    opened.unwrap_or_else(|| Action::Report(problem::of(ui::Cause::Unrecognised)))
}

/// What a file holds, which is one puzzle at least. Also gives what to remark on where there are several.
pub fn open_entries(entries: &[formats::Entry], file: &str, cx: &Context) -> (Action, ui::ToastKind) {
    match entries {
        [] => (Action::Report(problem::of(ui::Cause::Unrecognised)), ui::ToastKind::None),
        [only] => (open_entry(only, file, cx), ui::ToastKind::None),
        [first, ..] => match all().find_map(|game| game.open_all(entries, cx)) {
            Some(keeping) => (keeping, ui::ToastKind::PuzzlesAdded),
            None => (open_entry(first, file, cx), ui::ToastKind::FirstOfSeveral),
        },
    }
}

pub fn describe_category(category: &Category) -> ui::Setup {
    match category {
        Category::Imported(game) => ui::Setup { source: ui::Source::Imported, ..plain_setup(*game) },
        _ => definition(category.game()).describe(category),
    }
}

pub fn describe_game(game: &dyn AnyActiveGame, cx: &Context) -> ui::Setup {
    let mut setup = with_size(describe_category(game.category()), game.size());
    if let Some(date) = game.daily_date() {
        setup.source = if date == cx.today() { ui::Source::Daily } else { ui::Source::EarlierDaily };
        setup.date = date.to_string().into();
    }
    setup
}
