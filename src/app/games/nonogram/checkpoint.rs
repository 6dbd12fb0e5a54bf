//! Where a stroke goes: into the game, or into the trial that runs from a checkpoint.

use std::time::Duration;

use crate::app::action::Action;
use crate::app::active_game::state::PlayState;
use crate::app::ui::{Command, ToastKind};
use crate::games::nonogram::{Move, Nonogram, Trial};
use crate::games::{Game, Status};

type State = PlayState<Nonogram>;

#[derive(Default)]
pub struct Checkpoint {
    trial: Option<Trial>,
    /// The strokes of the trial that was just left. Until the next stroke, Redo brings it back.
    left: Option<Vec<Move>>,
}

impl Checkpoint {
    pub fn restored(strokes: Option<&[Move]>, state: &State) -> Self {
        let strokes = strokes.filter(|_| state.game().status() == Status::Playing);
        Self { trial: strokes.map(|strokes| Trial::new(state.game(), strokes)), left: None }
    }

    pub fn strokes(&self) -> Option<Vec<Move>> {
        self.trial.as_ref().map(Trial::strokes)
    }

    pub fn tried(&self) -> Option<&Nonogram> {
        self.trial.as_ref().map(Trial::game)
    }

    /// The position on show.
    pub fn game<'a>(&'a self, state: &'a State) -> &'a Nonogram {
        self.tried().unwrap_or(state.game())
    }

    pub fn can_undo(&self, state: &State) -> bool {
        self.trial.as_ref().map_or(state.can_undo(), Trial::can_undo)
    }

    pub fn can_redo(&self, state: &State) -> bool {
        self.trial.as_ref().map_or(self.left.is_some() || state.can_redo(), Trial::can_redo)
    }

    pub fn play(&mut self, stroke: Move, state: &mut State, now: Duration) {
        self.left = None;
        let Some(trial) = &mut self.trial else { return state.play(stroke, now) };
        state.start(now);
        trial.play(stroke);
        if trial.game().status() == Status::Won {
            self.keep(state, now);
        }
    }

    /// None for a command that goes to the game as usual.
    pub fn command(&mut self, command: Command, state: &mut State, now: Duration) -> Option<Action> {
        match (command, &mut self.trial) {
            (Command::Checkpoint, None) if !state.is_practice() => {
                *self = Self::restored(Some(&[]), state);
                return Some(Action::toast(ToastKind::CheckpointSet));
            }
            (Command::Redo, None) if self.left.is_some() => {
                *self = Self::restored(self.left.as_deref(), state)
            }
            (Command::Undo, None) => {
                self.left = None;
                return None;
            }
            (Command::Checkpoint, Some(_)) => self.keep(state, now),
            (Command::BackToCheckpoint, Some(_)) => self.leave(),
            (Command::Undo, Some(trial)) => trial.undo(),
            (Command::Redo, Some(trial)) => trial.redo(),
            // A hint is about the real position, which is not the one on show.
            (Command::Hint, Some(_)) => return Some(Action::toast(ToastKind::NoHintInTrial)),
            _ => return None,
        }
        Some(Action::Nothing)
    }

    fn keep(&mut self, state: &mut State, now: Duration) {
        let Some(trial) = &self.trial else { return };
        let mistakes_before = state.game().mistakes();
        state.play_together(trial.kept(state.game()), now);
        self.leave();
        // What came after a mistake was not played, and may still be wanted.
        self.left.take_if(|_| state.game().mistakes() == mistakes_before);
    }

    fn leave(&mut self) {
        self.left = self.trial.take().map(|trial| trial.strokes()).filter(|strokes| !strokes.is_empty());
    }
}
