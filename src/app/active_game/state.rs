//! An attempt, with everything about its screen that a board may read or change.

use std::time::Duration;

use super::playback::Playback;
use crate::app::coach::guide::Guide;
use crate::app::coach::practice::Practice;
use crate::app::drawing::board_view::BoardView;
use crate::app::drawing::picture::PictureSource;
use crate::app::ui::Phase;
use crate::games::Status;
use crate::games::coach::{Coached, Step};
use crate::grid::Cell;
use crate::play::{Attempt, Category};

pub struct PlayState<G: Coached> {
    pub attempt: Attempt<G>,
    pub category: Category,
    pub picture: Option<PictureSource>,
    pub view: BoardView,
    /// The solution is being played for the player.
    pub shows_solution: bool,
    pub(super) waits_for_start: bool,
    pub(super) is_paused: bool,
    pub(super) playback: Option<Playback<G>>,
    pub(super) guide: Option<Guide<G>>,
    pub(super) practice: Option<Practice<G>>,
    /// In a position that is tried again from a review, how many events led to it.
    pub(super) trial_start: Option<usize>,
    /// The position has changed since the board was last told.
    pub(super) has_moved: bool,
    pub(super) is_unsaved: bool,
}

impl<G: Coached> PlayState<G> {
    pub fn new(attempt: Attempt<G>, category: Category, picture: Option<PictureSource>) -> Self {
        Self {
            attempt,
            category,
            picture,
            view: BoardView::default(),
            shows_solution: false,
            waits_for_start: false,
            is_paused: false,
            playback: None,
            guide: None,
            practice: None,
            trial_start: None,
            has_moved: true,
            is_unsaved: true,
        }
    }

    /// The position on show, which in a replay is not the attempt's last.
    pub fn game(&self) -> &G {
        match &self.playback {
            Some(playback) => playback.replay.game(),
            None => self.attempt.game(),
        }
    }

    /// For moving the view in play, by what is on the board.
    pub fn view_and_game(&mut self) -> (&mut BoardView, &G) {
        (&mut self.view, self.attempt.game())
    }

    pub fn last_move(&self) -> Option<&G::Move> {
        let (step, _) = match &self.playback {
            Some(playback) => playback.replay.last_move()?,
            None => self.attempt.last_move()?,
        };
        Some(step)
    }

    pub fn phase(&self) -> Phase {
        if self.playback.is_some() {
            Phase::Replay
        } else if self.attempt.status() != Status::Playing {
            Phase::Ended
        } else if self.waits_for_start && !self.attempt.is_started() {
            Phase::Ready
        } else if self.is_paused {
            Phase::Paused
        } else if self.shows_solution {
            Phase::Showing
        } else {
            Phase::Playing
        }
    }

    pub fn clock(&self) -> Duration {
        match (&self.playback, self.attempt.time_left()) {
            (Some(playback), _) => playback.replay.position(),
            // Rounded up, so that 0:00 shows only when the time is gone.
            (None, Some(left)) => left + Duration::from_millis(999),
            (None, None) => self.attempt.elapsed(),
        }
    }

    pub fn is_won(&self) -> bool {
        self.phase() == Phase::Ended && self.attempt.status() == Status::Won
    }

    /// A replay, a lesson and the like, which are neither saved nor recorded.
    pub fn is_study(&self) -> bool {
        self.playback.is_some() || self.practice.is_some() || self.trial_start.is_some()
    }

    /// A replay is silent, since it is scrubbed and sped up.
    pub fn is_heard(&self) -> bool {
        self.playback.is_none()
    }

    pub fn can_undo(&self) -> bool {
        self.attempt.can_undo() && self.practice.as_ref().is_none_or(Practice::can_undo)
    }

    pub fn can_redo(&self) -> bool {
        self.attempt.can_redo() && self.practice.is_none()
    }

    /// A lesson or a drill, where every move is judged as it is made.
    pub fn is_practice(&self) -> bool {
        self.practice.is_some()
    }

    /// Starts the clock ahead of the first move.
    pub fn start(&mut self, now: Duration) {
        self.attempt.start(now);
        self.is_unsaved = true;
    }

    /// What the coach is saying about the board.
    pub fn shown_step(&self) -> Option<&Step<G::Saying>> {
        let task = self.practice.as_ref().filter(|practice| !practice.is_solved).map(|it| &it.drill().task);
        self.guide.as_ref().map(Guide::step).or(task)
    }

    /// In a drill, only a right move is played.
    pub fn play(&mut self, step: G::Move, now: Duration) {
        let Some(practice) = &mut self.practice else {
            return self.change(|attempt| attempt.play(step, now));
        };
        let stage = practice.stage;
        match practice.admit(&step) {
            Ok(()) => {
                if practice.stage != stage {
                    self.show(None);
                }
                self.change(|attempt| attempt.play(step, now));
            }
            Err(None) => {}
            Err(objection) => self.show(objection),
        }
    }

    /// Plays moves that one undo takes back, or in a drill one each.
    pub fn play_together(&mut self, steps: Vec<G::Move>, now: Duration) {
        if self.practice.is_some() {
            steps.into_iter().for_each(|step| self.play(step, now));
        } else {
            self.change(|attempt| attempt.play_together(steps, now));
        }
    }

    /// Marks the game as assisted.
    pub fn note_help(&mut self, now: Duration) {
        self.is_unsaved |= self.attempt.hint(now);
    }

    pub(super) fn show(&mut self, guide: Option<Guide<G>>) {
        self.guide = guide;
        self.point_out_step();
    }

    pub(super) fn point_out_step(&mut self) {
        let named: Vec<Cell> = self.shown_step().into_iter().flat_map(Step::cells_named).collect();
        self.view.point_out(named);
    }

    /// Puts the real puzzle in place of a stand-in, and keeps the view as it is.
    pub fn set_puzzle(&mut self, puzzle: G::Puzzle) {
        self.change(|attempt| {
            *attempt = attempt.with_puzzle(puzzle);
            true
        });
    }

    /// `action` says whether it changed anything.
    pub(super) fn change(&mut self, action: impl FnOnce(&mut Attempt<G>) -> bool) {
        if action(&mut self.attempt) {
            self.has_moved = true;
            self.is_unsaved = true;
        }
    }
}
