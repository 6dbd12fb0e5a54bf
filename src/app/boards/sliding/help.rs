//! The par, hints, and "Show me".

use std::time::Duration;

use crate::app::boards::redeem;
use crate::app::context::Context;
use crate::app::models::int;
use crate::app::table::Sitting;
use crate::app::ui::{self, Command, HintStep};
use crate::games::sliding::{Advice, Coach, Hint, Move, Par, Sliding, Solution, Tables, Tiles};
use crate::jobs::{SolveSliding, Ticket};

const SHOWING_PACE: Duration = Duration::from_millis(420);

#[derive(Default)]
pub struct Help {
    coach: Coach,
    hint: Option<Hint>,
    solving: Option<Ticket<SolveSliding>>,
    /// When "Show me" makes its next move, unless it is paused.
    next_shown_move: Option<Duration>,
    has_sought_par: bool,
    proving: Option<Ticket<SolveSliding>>,
    better_par: Option<Par>,
}

impl Help {
    pub fn adopt(&mut self, tiles: &Tiles, solution: &Solution) {
        self.coach.adopt(tiles, solution);
    }

    pub fn follow(&mut self, tiles: &Tiles) {
        self.coach.follow(tiles);
    }

    pub fn par(&self, sitting: &Sitting<Sliding>) -> Option<Par> {
        self.better_par.or(sitting.attempt.puzzle().par())
    }

    pub fn lit_tile(&self) -> Option<usize> {
        self.hint.as_ref().map(|hint| hint.tile)
    }

    pub fn command(&mut self, command: Command, sitting: &mut Sitting<Sliding>, cx: &Context) {
        match (sitting.showing, command) {
            (false, Command::Hint) if sitting.hint_step == HintStep::Why => {
                self.make_hinted_move(sitting, cx)
            }
            (false, Command::Hint) => {
                sitting.note_help(cx.now);
                sitting.hint_step = HintStep::Thinking;
            }
            (false, Command::ShowMe) => {
                sitting.note_help(cx.now);
                (sitting.showing, sitting.hint_step) = (true, HintStep::None);
                self.next_shown_move = Some(cx.now + SHOWING_PACE);
            }
            (true, Command::TogglePlayback | Command::TogglePause | Command::Primary) => {
                self.next_shown_move = self.next_shown_move.xor(Some(cx.now));
            }
            (true, Command::StepPlayback | Command::Right) => {
                self.next_shown_move = None;
                self.make_hinted_move(sitting, cx);
            }
            (true, Command::StopPlayback) => sitting.showing = false,
            _ => {}
        }
    }

    fn make_hinted_move(&mut self, sitting: &mut Sitting<Sliding>, cx: &Context) {
        if let Some(hint) = self.hint.take() {
            sitting.play(Move(hint.cell), cx.now);
            self.follow(sitting.game().tiles());
        }
    }

    pub fn position_changed(&mut self, sitting: &mut Sitting<Sliding>, cx: &Context) {
        self.follow(sitting.game().tiles());
        (self.hint, self.solving) = (None, None);
        self.advise(sitting, cx);
        // A 4×4 deal never waits for the tables, so its par may be proved only afterwards.
        let puzzle = sitting.attempt.puzzle();
        let can_improve =
            puzzle.par().is_none_or(|par| !par.optimal && Tables::needed_for(puzzle.tiles().size()));
        if !std::mem::replace(&mut self.has_sought_par, true) && can_improve {
            self.proving =
                Some(cx.jobs.start(SolveSliding { tiles: puzzle.tiles().clone(), wait_for_tables: true }));
        }
    }

    pub fn advance(&mut self, sitting: &mut Sitting<Sliding>, cx: &mut Context) {
        if let Some(Some(solution)) = redeem(&mut self.proving, cx) {
            let is_better = |par: Par| solution.optimal || solution.moves.len() < par.moves;
            self.better_par = Some(solution.par()).filter(|_| self.par(sitting).is_none_or(is_better));
            // It is ignored unless the tiles are still as they were dealt.
            self.adopt(sitting.game().tiles(), &solution);
        }
        match redeem(&mut self.solving, cx) {
            Some(Some(solution)) => self.adopt(sitting.game().tiles(), &solution),
            Some(None) => (sitting.showing, sitting.hint_step) = (false, HintStep::None),
            None => {}
        }
        self.advise(sitting, cx);
        if sitting.showing && self.hint.is_some() && self.next_shown_move.is_some_and(|time| cx.now >= time) {
            self.next_shown_move = Some(cx.now + SHOWING_PACE);
            self.make_hinted_move(sitting, cx);
        }
    }

    /// Keeps the hint up to date for as long as one is wanted.
    fn advise(&mut self, sitting: &mut Sitting<Sliding>, cx: &Context) {
        let hinting = sitting.hint_step != HintStep::None;
        self.hint = None;
        if !hinting && !sitting.showing {
            return self.solving = None;
        }
        let tiles = sitting.game().tiles();
        match self.coach.advise(tiles) {
            Advice::Slide(hint) => self.hint = Some(hint),
            Advice::NeedsSolution if self.solving.is_none() => {
                self.solving =
                    Some(cx.jobs.start(SolveSliding { tiles: tiles.clone(), wait_for_tables: false }));
            }
            Advice::NeedsSolution | Advice::Solved => {}
        }
        if hinting {
            sitting.hint_step = if self.hint.is_some() { HintStep::Why } else { HintStep::Thinking };
        }
    }

    pub fn present(&self, sitting: &Sitting<Sliding>, cx: &Context) {
        let (view, par) = (cx.view::<ui::SlidingView>(), self.par(sitting));
        view.set_par(par.map_or(0, |par| int(par.moves)));
        view.set_par_state(match par {
            None => ui::ParState::Unknown,
            Some(Par { optimal: false, .. }) => ui::ParState::Good,
            Some(Par { optimal: true, .. }) => ui::ParState::Best,
        });
        if let Some(hint) = &self.hint {
            view.set_hint(ui::SlidingHint {
                // A picture's tiles may show no numbers.
                tile: if sitting.picture.is_some() { 0 } else { int(hint.tile) },
                way: hint.direction.into(),
                moves_left: int(hint.moves_left),
            });
        }
        if sitting.showing {
            let playback = ui::Playback { running: self.next_shown_move.is_some(), ..Default::default() };
            cx.view::<ui::PlayView>().set_playback(playback);
            self.next_shown_move.filter(|&time| time > cx.now).into_iter().for_each(|time| cx.wake_at(time));
        }
    }
}
