//! The par, and "Show me", which plays the shortest way that is known.

use std::time::Duration;

use super::faces::State;
use crate::app::context::Context;
use crate::app::models::to_int;
use crate::app::ui::{self, Command};
use crate::app::waiting::take_reply;
use crate::games::sliding::{Advice, Move, NextSlide, Par, Planner, Solution, Tables, Tiles};
use crate::jobs::{SolveSliding, Ticket};

const SHOWING_PACE: Duration = Duration::from_millis(420);

#[derive(Default)]
pub struct ShortestWay {
    planner: Planner,
    next: Option<NextSlide>,
    plan_job: Option<Ticket<SolveSliding>>,
    /// When "Show me" makes its next move, unless it is paused.
    next_shown_move: Option<Duration>,
    has_sought_par: bool,
    par_job: Option<Ticket<SolveSliding>>,
    better_par: Option<Par>,
}

impl ShortestWay {
    /// It is ignored unless it solves these tiles.
    pub fn adopt(&mut self, tiles: &Tiles, solution: &Solution) {
        self.planner.adopt(tiles, solution);
    }

    /// The planner must see every position, also when one event makes several moves.
    pub fn slide(&mut self, step: Move, state: &mut State, cx: &Context) {
        state.play(step, cx.now);
        self.planner.follow(state.game().tiles());
    }

    pub fn par(&self, state: &State) -> Option<Par> {
        self.better_par.or(state.attempt.puzzle().par())
    }

    pub fn is_paused(&self) -> bool {
        self.next_shown_move.is_none()
    }

    pub fn lit_tile(&self) -> Option<usize> {
        self.next.as_ref().map(|next| next.tile)
    }

    pub fn show(&mut self, state: &mut State, cx: &Context) {
        state.note_help(cx.now);
        state.shows_solution = true;
        self.next_shown_move = Some(cx.now + SHOWING_PACE);
    }

    pub fn command_while_showing(&mut self, command: Command, state: &mut State, cx: &Context) {
        match command {
            Command::TogglePlayback | Command::TogglePause | Command::Primary => {
                self.next_shown_move = if self.next_shown_move.is_some() { None } else { Some(cx.now) };
            }
            Command::StepPlayback | Command::Right => {
                self.next_shown_move = None;
                self.make_next_move(state, cx);
            }
            Command::StopPlayback => state.shows_solution = false,
            _ => {}
        }
    }

    pub fn position_changed(&mut self, state: &mut State, cx: &Context) {
        self.planner.follow(state.game().tiles());
        self.plan_job = None;
        self.update_plan(state, cx);
        if !self.has_sought_par && !state.is_study() {
            self.has_sought_par = true;
            self.seek_better_par(state, cx);
        }
    }

    pub fn advance(&mut self, state: &mut State, cx: &Context) -> Result<(), ui::Problem> {
        if let Some(solution) = take_reply(&mut self.par_job)? {
            let is_shorter = self.par(state).is_none_or(|par| solution.moves.len() < par.moves);
            if solution.optimal || is_shorter {
                self.better_par = Some(solution.par());
            }
            self.adopt(state.game().tiles(), &solution);
        }
        if let Some(solution) = take_reply(&mut self.plan_job)? {
            self.adopt(state.game().tiles(), &solution);
        }
        self.update_plan(state, cx);
        let is_move_due = self.next_shown_move.is_some_and(|time| cx.now >= time);
        if state.shows_solution && self.next.is_some() && is_move_due {
            self.next_shown_move = Some(cx.now + SHOWING_PACE);
            self.make_next_move(state, cx);
        }
        Ok(())
    }

    pub fn present(&self, state: &State, cx: &Context) {
        let view = cx.view::<ui::SlidingView>();
        let par = self.par(state);
        view.set_par(par.map_or(0, |par| to_int(par.moves)));
        view.set_par_state(match par {
            None => ui::ParState::Unknown,
            Some(Par { optimal: false, .. }) => ui::ParState::Good,
            Some(Par { optimal: true, .. }) => ui::ParState::Best,
        });
        if state.shows_solution {
            let playback = ui::Playback { running: !self.is_paused(), ..Default::default() };
            cx.view::<ui::PlayView>().set_playback(playback);
            if let Some(time) = self.next_shown_move
                && time > cx.now
            {
                cx.wake_at(time);
            }
        }
    }

    fn make_next_move(&mut self, state: &mut State, cx: &Context) {
        if let Some(next) = self.next.take() {
            self.slide(Move(next.cell), state, cx);
        }
    }

    /// A 4×4 deal never waits for the tables, so its par may be proved only afterwards.
    fn seek_better_par(&mut self, state: &State, cx: &Context) {
        let puzzle = state.attempt.puzzle();
        let has_tables = Tables::needed_for(puzzle.tiles().size());
        if puzzle.par().is_none_or(|par| has_tables && !par.optimal) {
            let job = SolveSliding { tiles: puzzle.tiles().clone(), wait_for_tables: true };
            self.par_job = Some(cx.jobs.start(job));
        }
    }

    /// Keeps the next move up to date for as long as the solution is shown.
    fn update_plan(&mut self, state: &State, cx: &Context) {
        self.next = None;
        if !state.shows_solution {
            self.plan_job = None;
            return;
        }
        let tiles = state.game().tiles();
        match self.planner.advise(tiles) {
            Advice::Slide(next) => self.next = Some(next),
            Advice::NeedsSolution if self.plan_job.is_none() => {
                let job = SolveSliding { tiles: tiles.clone(), wait_for_tables: false };
                self.plan_job = Some(cx.jobs.start(job));
            }
            Advice::NeedsSolution | Advice::Solved => {}
        }
    }
}
