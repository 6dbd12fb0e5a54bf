//! The complete solver: line logic, then probing, then search.

mod belief;
mod dive;
mod probe;
mod rival;
mod sat;
mod search;

use serde::{Deserialize, Serialize};

use self::dive::Diver;
use self::probe::narrow;
use self::rival::look_near;
use self::sat::Learner;
use self::search::{Search, Stop};
use super::board::Board;
use super::grade::grade;
use super::kind::by_word_and_inks;
use super::word::Word;
use super::{Bitmap, Clues, Difficulty, Ink, Verdict};
use crate::control::{Cancelled, Control};
use crate::grid::Cell;

/// The steps in the first turn of each kind of search.
const FIRST_TURN: u64 = 20_000;
/// With no more unknown cells than this the learner is quick to set up, and has the first turn.
const FEW_UNKNOWN: usize = 500;

/// A limit on the solver's work, in steps that each take about as long as solving one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget(pub u64);

impl Budget {
    /// For a file that someone waits to play: five to ten seconds on a desktop.
    pub const DEFAULT: Self = Self(50_000_000);
    pub(super) const SHORT: Self = Self(5_000_000);
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved {
    pub verdict: Verdict,
    /// One solution. With the verdict `Unknown` there may be one too, not proved to be the only one.
    pub solution: Option<Bitmap>,
    /// A different one, which proves the verdict `Multiple`.
    pub other_solution: Option<Bitmap>,
    /// Only a unique puzzle has a grade. Whatever line logic cannot finish is Expert.
    pub difficulty: Option<Difficulty>,
}

/// Decides whether the clues have one solution, several or none.
pub fn solve(clues: &Clues, budget: Budget, control: &Control) -> Result<Solved, Cancelled> {
    complete(clues, |_| None, budget, control)
}

/// As [`solve`], with some cells given: as an ink, or as `Some(None)` for empty.
pub fn complete(
    clues: &Clues,
    given: impl Fn(Cell) -> Option<Option<Ink>>,
    budget: Budget,
    control: &Control,
) -> Result<Solved, Cancelled> {
    control.check()?;
    by_word_and_inks!(clues, complete_in(clues, given, budget, control))
}

fn complete_in<W: Word, const N: usize>(
    clues: &Clues,
    given: impl Fn(Cell) -> Option<Option<Ink>>,
    budget: Budget,
    control: &Control,
) -> Result<Solved, Cancelled> {
    let size = clues.size();
    let (mut search, mut board) = (Search::new(clues, budget, control), Board::<W, N>::blank(size));
    for cell in size.cells() {
        if let Some(value) = given(cell) {
            board.set(cell, value);
        }
    }
    let Ok(sweeps) = search.logic.settle(&mut board) else {
        return Ok(Solved { verdict: Verdict::None, solution: None, other_solution: None, difficulty: None });
    };
    if board.is_complete() {
        let (solution, difficulty) = (Some(board.to_bitmap(clues.palette())), Some(grade(sweeps, size)));
        return Ok(Solved { verdict: Verdict::Unique, solution, other_solution: None, difficulty });
    }
    let outcome = decide(&mut search, board);
    let verdict = search.verdict(outcome)?;
    let difficulty = (verdict == Verdict::Unique).then_some(Difficulty::Expert);
    let mut answers = search.answers.into_iter();
    Ok(Solved { verdict, solution: answers.next(), other_solution: answers.next(), difficulty })
}

/// The verdict on a picture's own clues. `board` is settled, and holds only what follows from them.
pub(super) fn judge_picture<W: Word, const N: usize>(
    picture: &Bitmap,
    board: Board<W, N>,
    budget: Budget,
    control: &Control,
) -> Result<Verdict, Cancelled> {
    let clues = Clues::of(picture);
    let mut search = Search::new(&clues, budget, control);
    search.answers.push(picture.clone());
    let outcome = look_near(&mut search, &board, picture).and_then(|()| decide(&mut search, board));
    search.verdict(outcome)
}

/// Returns `Ok` once every answer has been found.
fn decide<W: Word, const N: usize>(search: &mut Search<W>, mut board: Board<W, N>) -> Result<(), Stop> {
    if !narrow(search, &mut board)? {
        return Ok(());
    }
    if board.is_complete() {
        return search.record(board.to_bitmap(search.palette));
    }
    // Dives find answers far sooner, but only the learner can prove that none is left. They take turns.
    let (mut diver, mut learner) = (Diver::new(), None);
    let mut turn = FIRST_TURN;
    loop {
        let learner_starts = learner.is_none() && board.unknown_count() <= FEW_UNKNOWN;
        let turn_ends = search.logic.steps + if learner_starts { 0 } else { turn };
        while search.logic.steps < turn_ends {
            diver.dive(search, &board)?;
        }
        let learner = match &mut learner {
            Some(learner) => learner,
            None => learner.insert(Learner::new(search, &board)?),
        };
        if learner.exhaust(search, turn)? {
            return Ok(());
        }
        turn += turn / 2;
    }
}
