//! What the rest of the window may ask of a game, outside play itself.

use chrono::NaiveDate;
use slint::SharedString;

use super::new_game::Draft;
use super::photo::PhotoPuzzle;
use crate::app::action::Action;
use crate::app::active_game::all::ActiveGames;
use crate::app::active_game::any::AnyActiveGame;
use crate::app::active_game::coaching::course::Course;
use crate::app::active_game::saves::Saves;
use crate::app::context::Context;
use crate::app::drawing::sketch::Sketch;
use crate::app::layer::Screen;
use crate::app::sender::Sender;
use crate::app::settings::AllChoices;
use crate::app::ui;
use crate::formats;
use crate::play::{Category, Origin};
use crate::store::Backup;

pub trait GameDefinition {
    /// Joins the callbacks of the game's own markup.
    fn connect(&self, _window: &ui::AppWindow, _sender: &Sender) {}

    fn saves(&self) -> &'static dyn Saves;

    fn course(&self) -> &'static dyn Course;

    /// Enough to name one of its categories.
    fn describe(&self, category: &Category) -> ui::Setup;

    /// What tells a puzzle from the others that are described alike.
    fn puzzle_name(&self, _category: &Category, _cx: &Context) -> SharedString {
        SharedString::new()
    }

    fn are_valid_choices(&self, choices: &AllChoices) -> bool;

    /// The new-game sheet's contents, filled with the choices made last time.
    fn draft(&self, cx: &Context) -> Box<dyn Draft>;

    /// What its card on the home screen opens when nothing is begun. None leaves it to a deal.
    fn first_choice(&self, _cx: &Context) -> Option<Action> {
        None
    }

    /// Deals by the context's choices.
    fn deal(&self, seed: u64, cx: &Context) -> Action;

    fn deal_daily(&self, date: NaiveDate, origin: Origin, cx: &Context) -> Action;

    /// What Play again leads to. None leaves it to the choices made last time.
    fn another_like(&self, last: &dyn AnyActiveGame, cx: &Context) -> Option<Action>;

    /// None if the puzzle is another game's. `file` is empty for a code.
    fn open(&self, _entry: &formats::Entry, _file: &str, _cx: &Context) -> Option<Action> {
        None
    }

    /// None unless the entry is a recording of this game.
    fn replay_of(&self, _entry: &formats::Entry, _cx: &Context) -> Option<Box<dyn AnyActiveGame>> {
        None
    }

    /// For a file that holds several. None unless the game keeps them all.
    fn open_all(&self, _entries: &[formats::Entry], _cx: &Context) -> Option<Action> {
        None
    }

    /// Opens the puzzle with its rows and columns swapped. None if that would be the same puzzle to play.
    fn flipped(&self, _game: &dyn AnyActiveGame, _cx: &Context) -> Option<Action> {
        None
    }

    /// Takes in what else a backup holds for it. Returns how many of its documents were of no use.
    fn import(&self, _backup: &Backup, _cx: &Context) -> usize {
        0
    }

    fn photo_puzzle(&self) -> Option<Box<dyn PhotoPuzzle>> {
        None
    }

    /// None unless the screen is this game's own.
    fn screen(
        &self,
        _screen: ui::Screen,
        _active: &ActiveGames,
        _cx: &mut Context,
    ) -> Option<Box<dyn Screen>> {
        None
    }

    /// The levels that the records list even before they are played.
    fn standard_levels(&self) -> Vec<Category> {
        Vec::new()
    }

    fn home_sketch(&self) -> Sketch {
        &[]
    }
}
