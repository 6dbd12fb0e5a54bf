//! A game in play, whichever game it is.

use std::any::Any;
use std::time::Duration;

use chrono::NaiveDate;
use slint::Color;

use super::slot::Slot;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::drawing::picture::PictureSource;
use crate::app::ui;
use crate::grid::Size;
use crate::input::{Gesture, TouchStyle};
use crate::play::{Category, GameKind};

pub trait AnyActiveGame: Any {
    fn category(&self) -> &Category;
    fn size(&self) -> Size;
    /// What its clock shows.
    fn clock(&self) -> Duration;
    fn picture(&self) -> Option<PictureSource>;
    /// None where the picture is the answer.
    fn picture_in_play(&self) -> Option<PictureSource>;
    /// Row by row, for a miniature.
    fn cell_colours(&self, cx: &Context) -> Vec<Color>;
    fn daily_date(&self) -> Option<NaiveDate>;
    fn is_in_progress(&self) -> bool;
    fn is_won(&self) -> bool;
    /// Begun and not won. A lost game can still be played on.
    fn is_unfinished(&self) -> bool;
    /// Whether giving it up would add a loss to the totals.
    fn would_count_as_loss(&self, cx: &Context) -> bool;
    /// Input is ignored for a moment after a game ends.
    fn is_frozen(&self, now: Duration) -> bool;
    fn shows_hint(&self) -> bool;
    fn awaits_long_press(&self) -> bool;
    fn touch_style(&self) -> TouchStyle;
    fn replay(&self) -> Option<Box<dyn AnyActiveGame>>;
    /// The position of the remark that its review shows, to be played on.
    fn trial(&self) -> Option<Box<dyn AnyActiveGame>>;

    fn slot(&self) -> Slot;
    fn document(&self) -> &str;
    /// The document of the game that can be taken back until this one's first move.
    fn replaced(&self) -> Option<&str>;
    fn set_replaced(&mut self, document: Option<&str>);
    /// Takes in the moves that another window has made.
    fn catch_up(&mut self, cx: &mut Context);
    /// It becomes the one of its kind that the app opens with.
    fn enter_play(&self, cx: &Context);
    /// Saves it if it is unfinished, and otherwise deletes it.
    fn leave_play(&mut self, cx: &mut Context);
    /// Deletes it, and records it as abandoned if it was in progress.
    fn give_up(&mut self, cx: &mut Context);

    fn gesture(&mut self, gesture: Gesture, cx: &mut Context) -> Action;
    fn command(&mut self, command: ui::Command, cx: &mut Context) -> Action;
    fn cancel_input(&mut self);
    /// The player has looked away: a running clock stops and hides its board, and a replay waits.
    fn pause(&mut self);
    fn seek(&mut self, progress: f32);
    /// Saves and records what has changed. The clock runs only while `in_play`.
    fn advance(&mut self, in_play: bool, cx: &mut Context) -> Result<(), ui::Problem>;
    fn present(&mut self, cx: &Context);

    fn kind(&self) -> GameKind {
        self.category().game()
    }
}
