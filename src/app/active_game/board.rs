//! What one game adds to the play that all share.

use serde::Serialize;
use serde::de::DeserializeOwned;
use slint::Color;

use super::state::PlayState;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::drawing::board_view::Layout;
use crate::app::files::Export;
use crate::app::ui;
use crate::control::Cancelled;
use crate::games::Game;
use crate::games::coach::{Coached, Deduction};
use crate::grid::Size;
use crate::input::{Gesture, TouchStyle};
use crate::jobs::Job;
use crate::play::{GameKind, Record, Review, SavedAttempt};

pub type PuzzleOf<B> = <<B as Board>::Game as Game>::Puzzle;

pub trait Board: Default + 'static {
    type Game: Coached;
    type HintJob: Job<Output = Option<Deduction<Self::Game>>, Error = Cancelled>
        + for<'a> From<&'a Self::Game>;
    type ReviewJob: Job<Output = Review<Self::Game>, Error = Cancelled> + From<SavedAttempt<Self::Game>>;
    /// What is saved beside the attempt, such as the tool in hand.
    type Kept: Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;

    const KIND: GameKind;
    /// What the names of its saved games begin with.
    const DOCUMENT: &str;
    /// The puzzle is shown whole until the player presses Start.
    const WAITS_FOR_START: bool = false;
    /// Without it, only a fatal move can be taken back.
    const OFFERS_UNDO: bool = true;
    /// A hint is about a goal that takes several moves, so it stays open as they are made.
    const HINT_FOLLOWS_MOVES: bool = false;
    /// It can play its shortest solution for the player.
    const HAS_SHORTEST_WAY: bool = false;
    /// The game's own screen of puzzles or pictures.
    const COLLECTION: Option<ui::Screen> = None;

    fn size(puzzle: &PuzzleOf<Self>) -> Size;

    fn code(puzzle: &PuzzleOf<Self>) -> String;

    /// Row by row, for a miniature. The picture shows through a clear one.
    fn cell_colours(game: &Self::Game, look: &ui::BoardLook) -> Vec<Color>;

    fn export(_puzzle: &PuzzleOf<Self>) -> Option<Export> {
        None
    }

    fn kept(&self) -> Self::Kept {
        Self::Kept::default()
    }

    fn restore(&mut self, _kept: Self::Kept, _state: &PlayState<Self::Game>) {}

    /// The puzzle is begun again: of what was restored, only the tools in hand stay.
    fn start_afresh(&mut self) {}

    /// While this is false the game cannot be shared.
    fn has_puzzle(&self) -> bool {
        true
    }

    /// Where the cells go on a surface of this size.
    fn layout(&mut self, state: &PlayState<Self::Game>, width: f32, height: f32, cx: &Context) -> Layout;

    fn touch_style(&self, _state: &PlayState<Self::Game>) -> TouchStyle {
        TouchStyle::PLAY
    }

    /// Called only in play.
    fn gesture(&mut self, gesture: Gesture, state: &mut PlayState<Self::Game>, cx: &mut Context) -> Action;

    /// Whatever the player is holding must have no further effect.
    fn cancel_input(&mut self);

    /// Whether holding the finger that is down would do something.
    fn awaits_long_press(&self) -> bool {
        false
    }

    fn command(
        &mut self,
        command: ui::Command,
        state: &mut PlayState<Self::Game>,
        cx: &mut Context,
    ) -> Action;

    /// Takes a command before the coach and the attempt can. None if it is theirs.
    fn intercept(
        &mut self,
        _command: ui::Command,
        _state: &mut PlayState<Self::Game>,
        _cx: &Context,
    ) -> Option<Action> {
        None
    }

    fn can_undo(&self, state: &PlayState<Self::Game>) -> bool {
        state.can_undo()
    }

    fn can_redo(&self, state: &PlayState<Self::Game>) -> bool {
        state.can_redo()
    }

    /// Whether a checkpoint is set.
    fn is_trying(&self) -> bool {
        false
    }

    /// A hint that gives nothing away, and so is no help that counts.
    fn opening_hint(&self, _state: &PlayState<Self::Game>) -> Option<Deduction<Self::Game>> {
        None
    }

    fn play_hint(
        &mut self,
        moves: Vec<<Self::Game as Game>::Move>,
        state: &mut PlayState<Self::Game>,
        cx: &mut Context,
    ) -> Action {
        state.play_together(moves, cx.now);
        Action::Nothing
    }

    /// After a loss, what would have avoided it.
    fn proof(&self) -> Option<&Deduction<Self::Game>> {
        None
    }

    fn present_saying(saying: &<Self::Game as Coached>::Saying, cx: &Context);

    /// Whether the solution that is being shown stands still, and the clock with it.
    fn is_solution_paused(&self) -> bool {
        false
    }

    /// Called before the first showing, and after every change of position.
    fn position_changed(&mut self, _state: &mut PlayState<Self::Game>, _cx: &Context) {}

    /// Takes the replies of jobs, and does what falls due.
    fn advance(&mut self, _state: &mut PlayState<Self::Game>, _cx: &Context) -> Result<(), ui::Problem> {
        Ok(())
    }

    fn present(&mut self, state: &PlayState<Self::Game>, cx: &Context);

    /// Fills in what only this game knows of a result.
    fn complete_record(&self, _record: &mut Record, _state: &PlayState<Self::Game>) {}
}
