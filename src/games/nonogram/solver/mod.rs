//! The complete solver: line logic, then probing, then search.

mod belief;
mod dive;
mod probe;
mod sat;
mod search;

use serde::{Deserialize, Serialize};

use self::dive::Diver;
use self::probe::narrow;
use self::sat::Learner;
use self::search::{Search, Stop};
use super::board::{Board, Logic};
use super::grade::grade;
use super::word::Word;
use super::{Bitmap, Clues, Difficulty, Verdict};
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

/// As [`solve`], with some cells given.
pub fn complete(
    clues: &Clues,
    given: impl Fn(Cell) -> Option<bool>,
    budget: Budget,
    control: &Control,
) -> Result<Solved, Cancelled> {
    control.check()?;
    // The line solver needs two spare bits.
    if clues.size().width.max(clues.size().height) + 2 <= u64::BITS as usize {
        complete_in::<u64>(clues, given, budget, control)
    } else {
        complete_in::<u128>(clues, given, budget, control)
    }
}

fn complete_in<W: Word>(
    clues: &Clues,
    given: impl Fn(Cell) -> Option<bool>,
    budget: Budget,
    control: &Control,
) -> Result<Solved, Cancelled> {
    let size = clues.size();
    let (mut logic, mut board) = (Logic::<W>::new(clues), Board::blank(size));
    for cell in size.cells() {
        if let Some(filled) = given(cell) {
            board.set(cell, filled);
        }
    }
    let Ok(sweeps) = logic.settle(&mut board) else {
        return Ok(Solved { verdict: Verdict::None, solution: None, other_solution: None, difficulty: None });
    };
    if board.is_complete() {
        let (solution, difficulty) = (Some(board.to_bitmap()), Some(grade(sweeps, size)));
        return Ok(Solved { verdict: Verdict::Unique, solution, other_solution: None, difficulty });
    }
    let mut search = Search::new(logic, budget, control);
    let verdict = match (decide(&mut search, board), search.answers.len()) {
        (Err(Stop::Cancelled), _) => return Err(Cancelled),
        (_, 2..) => Verdict::Multiple,
        (Err(_), _) => Verdict::Unknown,
        (Ok(()), 1) => Verdict::Unique,
        (Ok(()), _) => Verdict::None,
    };
    let difficulty = (verdict == Verdict::Unique).then_some(Difficulty::Expert);
    let mut answers = search.answers.into_iter();
    Ok(Solved { verdict, solution: answers.next(), other_solution: answers.next(), difficulty })
}

/// Returns `Ok` once every answer has been found.
fn decide<W: Word>(search: &mut Search<W>, mut board: Board<W>) -> Result<(), Stop> {
    if !narrow(search, &mut board)? {
        return Ok(());
    }
    if board.is_complete() {
        return search.record(board.to_bitmap());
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
