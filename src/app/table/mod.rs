//! One game on its screen.
//!
//! A [`Seat`] does what all the games share: clock, pause, undo, zoom, saving, results and replays.
//! Its [`Board`] adds one game's controls, hints and drawing.

mod playback;
mod seat;
mod sitting;
mod stage;
mod view;

use std::time::Duration;

use chrono::NaiveDate;

pub use seat::Seat;
pub use sitting::Sitting;
pub use stage::{Layout, Stage};

use super::context::Context;
use super::drawing::PictureSource;
use super::opening::Export;
use super::ui;
use crate::games::Game;
use crate::grid::Size;
use crate::input::Gesture;
use crate::play::{Category, GameKind, Record};

/// What one game adds to a [`Seat`].
pub trait Board: Default + 'static {
    type Game: Game;

    fn size(puzzle: &<Self::Game as Game>::Puzzle) -> Size;

    /// Where the cells go on a surface of this size.
    fn layout(&mut self, sitting: &Sitting<Self::Game>, width: f32, height: f32, cx: &Context) -> Layout;

    /// Called only in play, apart from `Discard`.
    fn gesture(&mut self, gesture: Gesture, sitting: &mut Sitting<Self::Game>, cx: &mut Context);

    fn command(&mut self, command: ui::Command, sitting: &mut Sitting<Self::Game>, cx: &mut Context);

    /// Called before the first showing, and after every change of position.
    fn position_changed(&mut self, sitting: &mut Sitting<Self::Game>, cx: &mut Context);

    /// Takes the replies of jobs.
    fn advance(&mut self, sitting: &mut Sitting<Self::Game>, cx: &mut Context);

    fn present(&mut self, sitting: &Sitting<Self::Game>, cx: &Context);

    /// Fills in what only this game knows of a result.
    fn complete(&self, _record: &mut Record, _sitting: &Sitting<Self::Game>) {}

    /// Whether holding the finger that is down would do something.
    fn awaits_long_press(&self) -> bool {
        false
    }

    fn code(puzzle: &<Self::Game as Game>::Puzzle) -> String;

    fn export(_puzzle: &<Self::Game as Game>::Puzzle) -> Option<Export> {
        None
    }
}

/// A [`Seat`] at any game.
pub trait Table {
    fn category(&self) -> &Category;
    fn setup(&self) -> ui::Setup;
    fn elapsed(&self) -> Duration;
    fn picture(&self) -> Option<PictureSource>;
    fn is_in_progress(&self) -> bool;
    fn is_over(&self) -> bool;
    fn daily_date(&self) -> Option<NaiveDate>;
    /// Input is ignored for a moment after a game ends.
    fn is_frozen(&self, now: Duration) -> bool;
    fn awaits_long_press(&self) -> bool;
    fn code(&self) -> Option<String>;
    fn export(&self) -> Option<Export>;
    fn replay(&self) -> Option<Box<dyn Table>>;

    fn gesture(&mut self, gesture: Gesture, cx: &mut Context);
    fn command(&mut self, command: ui::Command, cx: &mut Context);
    /// Does nothing unless the clock is running.
    fn pause(&mut self);
    fn seek(&mut self, progress: f32);
    /// Records a started game as given up.
    fn abandon(&mut self, cx: &mut Context);
    fn restart(&mut self, cx: &mut Context);
    /// The clock runs only while `in_play`.
    fn advance(&mut self, in_play: bool, cx: &mut Context);
    fn present(&mut self, cx: &Context);

    fn game_kind(&self) -> GameKind {
        self.category().game()
    }
}
