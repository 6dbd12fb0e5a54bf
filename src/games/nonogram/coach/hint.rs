//! Which deduction comes next.

use std::cmp::Reverse;

use super::show::{cells_at, conclude, marking, say, strokes};
use super::study::Study;
use super::what_if::what_if;
use super::{Board, Deduction, Phrase};
use crate::control::{Cancelled, Control};
use crate::games::coach::Sign;
use crate::games::nonogram::word::{Word, runs_of};
use crate::games::nonogram::{Bitmap, Budget, Clues, Line, Mark, Puzzle, Tool, Verdict, complete};

/// The next step from `marks`, which are row by row; pencil marks count as blank. There is none if the
/// puzzle is finished or has no solution, or if it is beyond the solver and no simple step is left.
pub(super) fn hint(
    puzzle: &Puzzle,
    marks: &[Mark],
    control: &Control,
) -> Result<Option<Deduction>, Cancelled> {
    control.check()?;
    let (clues, size) = (puzzle.clues(), puzzle.size());
    let mut board = Board::blank(size);
    for (cell, mark) in size.cells().zip(marks) {
        match mark {
            Mark::Filled => board.set(cell, true),
            Mark::Crossed | Mark::Mistake => board.set(cell, false),
            Mark::Empty | Mark::Pencil => {}
        }
    }
    if Line::all(size).all(|line| runs_of(board.line(line).filled).eq(clues.runs(line).iter().copied())) {
        return Ok(None);
    }
    if let Some(solution) = puzzle.solution() {
        return match wrong_marks(&board, solution, Phrase::Mistake) {
            Some(mistake) => Ok(Some(mistake)),
            None => next_step(clues, &board, Some(solution), control),
        };
    }
    // Most hints need no long search, so a short one is tried first.
    match without_solution(clues, &board, Budget::SHORT, control)? {
        None => without_solution(clues, &board, Budget::DEFAULT, control),
        found => Ok(found),
    }
}

/// Any answer that keeps the player's marks stands in for the solution.
fn without_solution(
    clues: &Clues,
    board: &Board,
    budget: Budget,
    control: &Control,
) -> Result<Option<Deduction>, Cancelled> {
    let from_here = complete(clues, |cell| board.get(cell), budget, control)?;
    if from_here.verdict != Verdict::None {
        return next_step(clues, board, from_here.solution.as_ref(), control);
    }
    let afresh = complete(clues, |_| None, budget, control)?;
    Ok(afresh.solution.and_then(|answer| wrong_marks(board, &answer, Phrase::DeadEnd)))
}

fn next_step(
    clues: &Clues,
    board: &Board,
    answer: Option<&Bitmap>,
    control: &Control,
) -> Result<Option<Deduction>, Cancelled> {
    Ok(by_logic(clues, board, answer, Budget(u64::MAX), control)?.or_else(|| reveal(board, answer?)))
}

/// The budget limits only the search for a what-if.
pub(super) fn by_logic(
    clues: &Clues,
    board: &Board,
    answer: Option<&Bitmap>,
    budget: Budget,
    control: &Control,
) -> Result<Option<Deduction>, Cancelled> {
    let easiest = Line::all(board.size())
        .filter(|&line| board.unknown_in(line) != 0)
        .filter_map(|line| Study::of(clues, board, line))
        .filter_map(|study| Some((study.easiest()?, study)))
        .min_by_key(|(finding, _)| finding.rank());
    match easiest {
        Some((finding, study)) => Ok(Some(study.show(&finding))),
        None => what_if(clues, board, answer, budget, control),
    }
}

/// Wrong fills come before wrong crosses, which they may have caused.
fn wrong_marks(board: &Board, answer: &Bitmap, phrase: Phrase) -> Option<Deduction> {
    if board.agrees_with(answer) {
        return None;
    }
    [Tool::EraseFill, Tool::EraseCross].into_iter().find_map(|tool| {
        let wrong_in = |line: Line| {
            let (known, right) = (board.line(line), answer.bits(line));
            (line, if tool == Tool::EraseFill { known.filled & !right } else { known.empty & right })
        };
        let lines = Line::all(board.size()).map(wrong_in).filter(|&(_, wrong)| wrong != 0);
        let (line, wrong) = lines.min_by_key(|&(_, wrong)| Reverse(wrong.count()))?;
        let steps = vec![
            say(Phrase::LookForMistake, line),
            say(phrase, line).with(Sign::Broken, cells_at(line, wrong)),
        ];
        Some(Deduction { technique: None, steps, moves: strokes(line, wrong, tool).collect() })
    })
}

fn reveal(board: &Board, answer: &Bitmap) -> Option<Deduction> {
    let cell = board.unknown_cells().find(|&cell| answer.get(cell))?;
    let line = Line::Row(cell.y);
    let given = line.holding(cell, true);
    let steps = vec![say(Phrase::Look, line), conclude(Phrase::Reveal, line, given)];
    Some(Deduction { technique: None, steps, moves: marking(line, given) })
}
