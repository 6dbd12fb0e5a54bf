//! Which deduction comes next.

use std::cmp::Reverse;

use super::crossing::{Crossing, Groundwork, crossings};
use super::rules::Rule;
use super::show::{cells_at, conclude, inked_strokes, marking, say, strokes};
use super::study::Study;
use super::what_if::what_if;
use super::{Board, Deduction, Phrase, Position};
use crate::control::{Cancelled, Control};
use crate::games::coach::Sign;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Bitmap, Budget, Clues, Line, Mark, Tool, Verdict, complete};

/// The next step from the marks, of which pencil marks count as blank. There is none if the
/// puzzle is finished or has no solution, or if it is beyond the solver and no simple step is left.
pub(super) fn hint<const N: usize>(
    Position { puzzle, marks, inks }: &Position,
    control: &Control,
) -> Result<Option<Deduction>, Cancelled> {
    control.check()?;
    let (clues, size) = (puzzle.clues(), puzzle.size());
    let mut board = Board::<N>::blank(size);
    for ((cell, mark), &ink) in size.cells().zip(marks).zip(inks) {
        match mark {
            Mark::Filled => board.set(cell, Some(ink)),
            Mark::Crossed | Mark::Mistake => board.set(cell, None),
            Mark::Empty | Mark::Pencil => {}
        }
    }
    if Line::all(size).all(|line| clues.clue(line).is_met_by(board.line(line).painted())) {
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
fn without_solution<const N: usize>(
    clues: &Clues,
    board: &Board<N>,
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

fn next_step<const N: usize>(
    clues: &Clues,
    board: &Board<N>,
    answer: Option<&Bitmap>,
    control: &Control,
) -> Result<Option<Deduction>, Cancelled> {
    Ok(by_logic(clues, board, answer, Budget(u64::MAX), control)?.or_else(|| reveal(board, answer?)))
}

/// The budget limits only the search for a what-if.
pub(super) fn by_logic<const N: usize>(
    clues: &Clues,
    board: &Board<N>,
    answer: Option<&Bitmap>,
    budget: Budget,
    control: &Control,
) -> Result<Option<Deduction>, Cancelled> {
    let open = || Line::all(board.size()).filter(|&line| board.unknown_in(line) != 0);
    let studies = || open().filter_map(|line| Study::of(clues, board, line));
    let easiest = studies()
        .filter_map(|study| Some((study.easiest()?, study)))
        .min_by_key(|(finding, _)| finding.rank());
    // Looking across is easier than telling runs apart.
    if N > 1
        && easiest.as_ref().is_none_or(|(finding, _)| finding.rule >= Rule::WhichRun)
        && let Some(crossing) =
            crossings(board, &studies().collect::<Vec<_>>()).into_iter().min_by_key(Crossing::rank)
    {
        return Ok(Some(crossing.show()));
    }
    if let Some((finding, study)) = easiest {
        return Ok(Some(study.show(&finding)));
    }
    let groundwork = if N > 1 { Groundwork::lay(clues, board) } else { None };
    match groundwork.as_ref().and_then(|groundwork| groundwork.deduce(clues, board)) {
        Some(deduction) => Ok(Some(deduction)),
        None => what_if(clues, board, groundwork.as_ref(), answer, budget, control),
    }
}

/// Wrong fills come before wrong crosses, which they may have caused.
fn wrong_marks<const N: usize>(board: &Board<N>, answer: &Bitmap, phrase: Phrase) -> Option<Deduction> {
    if board.agrees_with(answer) {
        return None;
    }
    [Tool::EraseFill, Tool::EraseCross].into_iter().find_map(|tool| {
        let wrong_in = |line: Line| {
            let known = board.line(line);
            let marked = if tool == Tool::EraseFill { known.inked() } else { known.empty() };
            (line, marked & known.at_odds_with(answer.known(line)))
        };
        let lines = Line::all(board.size()).map(wrong_in).filter(|&(_, wrong)| wrong != 0);
        let (line, wrong) = lines.min_by_key(|&(_, wrong)| Reverse(wrong.count()))?;
        let steps = vec![
            say(Phrase::LookForMistake, line),
            say(phrase, line).with(Sign::Broken, cells_at(line, wrong)),
        ];
        let moves = match tool {
            Tool::EraseFill => inked_strokes(line, board.line(line).without(!wrong), tool).collect(),
            _ => strokes(line, wrong, tool).collect(),
        };
        Some(Deduction { technique: None, steps, moves })
    })
}

fn reveal<const N: usize>(board: &Board<N>, answer: &Bitmap) -> Option<Deduction> {
    let cell = board.unknown_cells().find(|&cell| answer.get(cell))?;
    let line = Line::Row(cell.y);
    let given = line.holding::<N>(cell, answer.ink(cell));
    let steps = vec![say(Phrase::Look, line), conclude(Phrase::Reveal, line, given)];
    Some(Deduction { technique: None, steps, moves: marking(line, given) })
}
