//! Starting a nonogram, dealt or imported.

use super::board::NonogramBoard;
use super::setup::NonogramChoices;
use crate::app::action::Action;
use crate::app::active_game::all::start;
use crate::app::active_game::game::ActiveGame;
use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::drawing::picture::PictureSource;
use crate::app::{problem, ui};
use crate::games::nonogram::{Line, Puzzle, Rules, Verdict};
use crate::jobs::{DealNonogram, ImportNonogram};
use crate::play::{Attempt, Category, GameKind, Origin};

pub fn deal(job: DealNonogram, origin: Origin, cx: &Context) -> Action {
    let DealNonogram { size, difficulty: wanted, .. } = job;
    Action::wait_for(ui::Task::Dealing, job, cx, move |puzzle, cx| {
        let difficulty = puzzle.difficulty().unwrap_or(wanted);
        let play = start_puzzle(puzzle, origin, Category::Nonogram { size, difficulty }, None, cx);
        if difficulty == wanted { play } else { play.then(Action::toast(ui::ToastKind::EasierDeal)) }
    })
}

pub fn import(job: ImportNonogram, file: &str, cx: &Context) -> Action {
    if (0..job.clues.size().height).all(|row| job.clues.runs(Line::Row(row)).is_empty()) {
        return Action::Report(problem::in_file(problem::of(ui::Cause::NothingToFill), file));
    }
    let unsolvable = problem::in_file(problem::of(ui::Cause::NoSolution), file);
    Action::wait_for(ui::Task::Opening, job, cx, |puzzle, cx| {
        if puzzle.verdict() == Verdict::None {
            return Action::Report(unsolvable);
        }
        start_puzzle(puzzle, Origin::Imported, Category::Imported(GameKind::Nonogram), None, cx)
    })
}

/// `photo` is shown once the puzzle is solved.
pub fn start_puzzle(
    puzzle: Puzzle,
    origin: Origin,
    category: Category,
    photo: Option<PictureSource>,
    cx: &Context,
) -> Action {
    let lives = cx.choices::<NonogramChoices>().lives;
    let rules = Rules { lives, auto_cross: cx.settings.preferences.auto_cross };
    let attempt = Attempt::new(puzzle, rules, None, origin);
    start(ActiveGame::<NonogramBoard>::new(PlayState::new(attempt, category, photo)))
}
