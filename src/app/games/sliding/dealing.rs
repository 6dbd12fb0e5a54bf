//! Shuffling, and the grades of a shuffle.

use super::board::SlidingBoard;
use super::faces::{State, TileFaces};
use crate::app::action::Action;
use crate::app::active_game::all::start;
use crate::app::active_game::game::ActiveGame;
use crate::app::context::Context;
use crate::app::ui;
use crate::games::sliding::{Deal, Difficulty, Puzzle};
use crate::jobs::DealSliding;

/// `make_state` gets the difficulty that was reached, which a small board may keep below the one wanted.
pub fn deal<F: TileFaces>(
    job: DealSliding,
    cx: &Context,
    make_state: impl FnOnce(Puzzle, Difficulty) -> State + 'static,
) -> Action {
    let wanted = job.difficulty;
    Action::wait_for(ui::Task::Dealing, job, cx, move |Deal { puzzle, solution, difficulty }, _| {
        let mut game = ActiveGame::<SlidingBoard<F>>::new(make_state(puzzle, difficulty));
        game.board.adopt_solution(game.state.game().tiles(), &solution);
        let play = start(game);
        if difficulty == wanted { play } else { play.then(Action::toast(ui::ToastKind::EasierDeal)) }
    })
}

pub fn grade_of(difficulty: Difficulty) -> ui::Grade {
    match difficulty {
        Difficulty::Easy => ui::Grade::Easy,
        Difficulty::Medium => ui::Grade::Medium,
        Difficulty::Hard => ui::Grade::Hard,
    }
}

pub fn difficulty_of(grade: ui::Grade) -> Option<Difficulty> {
    Difficulty::ALL.into_iter().find(|&difficulty| grade_of(difficulty) == grade)
}
