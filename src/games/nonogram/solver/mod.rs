//! The complete solver: line logic, then probing, then search.

mod probe;

use serde::{Deserialize, Serialize};

use super::board::{Board, Logic};
use super::grade::grade;
use super::word::Word;
use super::{Bitmap, Clues, Difficulty, Verdict};
use crate::control::{Cancelled, Control};
use crate::grid::Cell;

/// A limit on the solver's work, in steps that each take about as long as solving one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget(pub u64);

impl Budget {
    /// For a file that someone waits to play: a few seconds.
    pub const DEFAULT: Self = Self(100_000_000);
    pub(super) const HINT: Self = Self(20_000_000);
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved {
    pub verdict: Verdict,
    /// One solution. With the verdict `Unknown` there may be one too, not proved to be the only one.
    pub solution: Option<Bitmap>,
    /// Only a unique puzzle has a grade. Whatever line logic cannot finish is Expert.
    pub difficulty: Option<Difficulty>,
}

/// Decides whether the clues have one solution, several or none.
pub fn solve(clues: &Clues, budget: Budget, control: &Control) -> Result<Solved, Cancelled> {
    complete(clues, |_| None, budget, control)
}

/// As [`solve`], with some cells given.
pub(super) fn complete(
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
        return Ok(Solved { verdict: Verdict::None, solution: None, difficulty: None });
    };
    if board.is_complete() {
        let (solution, difficulty) = (Some(board.to_bitmap()), Some(grade(sweeps, size)));
        return Ok(Solved { verdict: Verdict::Unique, solution, difficulty });
    }
    let mut found = Vec::new();
    let mut stack = vec![board];
    while found.len() < 2
        && logic.steps < budget.0
        && let Some(mut board) = stack.pop()
    {
        control.check()?;
        match probe::probe(&mut logic, &mut board) {
            Err(_) => {}
            Ok(None) => found.push(board.to_bitmap()),
            Ok(Some((cell, filled))) => {
                for filled in [!filled, filled] {
                    let mut branch = board.clone();
                    branch.set(cell, filled);
                    stack.push(branch);
                }
            }
        }
    }
    let verdict = match (found.len(), stack.is_empty()) {
        (0, true) => Verdict::None,
        (1, true) => Verdict::Unique,
        (0 | 1, false) => Verdict::Unknown,
        _ => Verdict::Multiple,
    };
    let difficulty = (verdict == Verdict::Unique).then_some(Difficulty::Expert);
    Ok(Solved { verdict, solution: found.into_iter().next(), difficulty })
}
