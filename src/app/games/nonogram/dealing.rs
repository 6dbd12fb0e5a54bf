//! Starting a nonogram, dealt or imported.

use super::board::NonogramBoard;
use super::library::{self, OwnPuzzle};
use super::progress::{Progress, category_of};
use super::setup::NonogramChoices;
use crate::app::action::Action;
use crate::app::active_game::all::start;
use crate::app::active_game::game::ActiveGame;
use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::drawing::picture::PictureSource;
use crate::app::{problem, ui};
use crate::games::nonogram::gallery::Entry;
use crate::games::nonogram::{Nonogram, Puzzle, Rules, Verdict};
use crate::jobs::{DealNonogram, ImportNonogram};
use crate::play::{Attempt, Category, GameKind, Origin};

pub fn deal(job: DealNonogram, cx: &Context) -> Action {
    let DealNonogram { size, difficulty: wanted, colours, .. } = job;
    Action::wait_for(ui::Task::Dealing, job, cx, move |puzzle, cx| {
        let difficulty = puzzle.difficulty().unwrap_or(wanted);
        let play =
            start_puzzle(puzzle, Origin::Dealt, Category::Nonogram { size, difficulty, colours }, None, cx);
        if difficulty == wanted { play } else { play.then(Action::toast(ui::ToastKind::EasierDeal)) }
    })
}

/// A puzzle that can be played is kept among the player's own.
pub fn open(job: ImportNonogram, file: &str, cx: &Context) -> Action {
    check_and_start(job, file, cx, |puzzle, cx| {
        library::keep_opened(puzzle.clues().clone(), puzzle.credits().clone(), 0, cx);
    })
}

/// The same clues with rows and columns swapped. If it was not begun, they take its place among the player's own.
pub fn flip(state: &PlayState<Nonogram>, cx: &Context) -> Action {
    let puzzle = state.attempt.puzzle();
    let (clues, credits) = (puzzle.clues().transposed(), puzzle.credits().clone());
    library::keep_opened(clues.clone(), credits.clone(), 0, cx);
    if !state.attempt.is_started() && clues != *puzzle.clues() {
        library::remove(&library::document_of(puzzle.clues()), cx);
    }
    check_and_start(ImportNonogram { clues, credits }, "", cx, |_, _| {})
}

pub fn play_own(puzzle: &OwnPuzzle, cx: &Context) -> Action {
    check_and_start(
        ImportNonogram { clues: puzzle.clues(), credits: puzzle.credits.clone() },
        "",
        cx,
        |_, _| {},
    )
}

pub fn play_picture(entry: Entry, cx: &Context) -> Action {
    let category = category_of(entry);
    let was_tried = Progress::of(cx).is_solved(entry)
        || cx.store.records().all().iter().any(|record| record.category == category);
    let origin = if was_tried { Origin::Retried } else { Origin::Dealt };
    start_puzzle(entry.puzzle(), origin, category, None, cx)
}

fn check_and_start(job: ImportNonogram, file: &str, cx: &Context, keep: fn(&Puzzle, &Context)) -> Action {
    if job.clues.filled_count() == 0 {
        return Action::Report(problem::in_file(problem::of(ui::Cause::NothingToFill), file));
    }
    let unsolvable = problem::in_file(problem::of(ui::Cause::NoSolution), file);
    Action::wait_for(ui::Task::Opening, job, cx, move |puzzle, cx| {
        if puzzle.verdict() == Verdict::None {
            return Action::Report(unsolvable);
        }
        keep(&puzzle, cx);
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
