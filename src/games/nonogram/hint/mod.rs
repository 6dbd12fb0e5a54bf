//! The easiest next step, and why it follows from what the player can see.

mod reasons;

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::board::{Board, Logic};
use super::solver::complete;
use super::word::{Word, runs_of};
use super::{Bitmap, Budget, Clues, Line, Mark, Move, Tool, Verdict};
use crate::control::{Cancelled, Control};
use crate::grid::Cell;

/// Shown in three steps: the line, the reason, the cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub line: Line,
    pub reason: Reason,
    /// The places in the line that the reason speaks of.
    pub focus: Range<usize>,
    /// What to do to which cells, in order along the line. Only a what-if's cell can lie outside it.
    pub cells: Vec<(Cell, Tool)>,
}

/// Listed from the easiest to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// These marks are wrong.
    Mistake,
    /// In a puzzle with no one solution: no answer has all the marks, and one answer lacks these.
    DeadEnd,
    /// The clue is 0.
    EmptyLine,
    /// The runs, with one gap between each two, take up the whole line.
    FullLine,
    /// The filled cells match the clue, so the rest are empty.
    AllRunsPlaced,
    /// These `run` filled cells can be no longer, so the cells at their ends are empty.
    RunComplete { run: usize },
    /// A run of `run` lies within `room` cells, and covers these wherever it starts. When the two
    /// numbers are equal it has one place left.
    Overlap { run: usize, room: usize },
    /// The shortest run that could come here is `run`, and the gap has only `gap` cells.
    GapTooSmall { gap: usize, run: usize },
    /// No run can reach these cells.
    OutOfReach,
    /// Every way to place the runs agrees on these cells.
    LineLogic,
    /// If `cell` were filled (or else empty), line logic would leave no way to finish the hint's line.
    WhatIf { cell: Cell, filled: bool },
    /// No simple reason is left, so a cell is given from the solution, or from one of several.
    Reveal,
}

impl Reason {
    fn rank(self) -> usize {
        match self {
            Self::Mistake | Self::DeadEnd => 0,
            Self::EmptyLine | Self::FullLine => 1,
            Self::AllRunsPlaced => 2,
            Self::RunComplete { .. } => 3,
            Self::Overlap { .. } => 4,
            Self::GapTooSmall { .. } => 5,
            Self::OutOfReach => 6,
            Self::LineLogic => 7,
            Self::WhatIf { .. } | Self::Reveal => 8,
        }
    }
}

impl Hint {
    /// The strokes that carry the hint out. Crosses come first, since a fill may add its own.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::new();
        for &(cell, tool) in &self.cells {
            match moves.last_mut() {
                Some(last) if last.tool == tool && Move { from: last.to, to: cell, tool }.length() == 2 => {
                    last.to = cell;
                }
                _ => moves.push(Move::tap(cell, tool)),
            }
        }
        moves.sort_by_key(|stroke| stroke.tool == Tool::Fill);
        moves
    }
}

/// The next step from `marks`, which are row by row; pencil marks count as blank. There is none if the
/// puzzle is finished or has no solution, or if it is beyond the solver and no simple step is left.
pub fn hint(
    clues: &Clues,
    marks: &[Mark],
    solution: Option<&Bitmap>,
    control: &Control,
) -> Result<Option<Hint>, Cancelled> {
    let size = clues.size();
    let mut board = Board::<u128>::blank(size);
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
    if let Some(solution) = solution {
        return match wrong_marks(&board, solution, Reason::Mistake) {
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
    board: &Board<u128>,
    budget: Budget,
    control: &Control,
) -> Result<Option<Hint>, Cancelled> {
    let from_here = complete(clues, |cell| board.get(cell), budget, control)?;
    if from_here.verdict != Verdict::None {
        return next_step(clues, board, from_here.solution.as_ref(), control);
    }
    let afresh = complete(clues, |_| None, budget, control)?;
    Ok(afresh.solution.and_then(|answer| wrong_marks(board, &answer, Reason::DeadEnd)))
}

fn next_step(
    clues: &Clues,
    board: &Board<u128>,
    answer: Option<&Bitmap>,
    control: &Control,
) -> Result<Option<Hint>, Cancelled> {
    if let Some(hint) = easiest_line(clues, board) {
        return Ok(Some(hint));
    }
    Ok(shortest_what_if(clues, board, answer, control)?.or_else(|| reveal(board, answer?)))
}

/// Wrong fills come before wrong crosses, which they may have caused.
fn wrong_marks(board: &Board<u128>, answer: &Bitmap, reason: Reason) -> Option<Hint> {
    let size = board.size();
    [(true, Tool::EraseFill), (false, Tool::EraseCross)].into_iter().find_map(|(filled, tool)| {
        let is_wrong = |&cell: &Cell| board.get(cell) == Some(filled) && answer.get(cell) != filled;
        let lines = Line::all(size).map(|line| {
            let cells = line.cells(size).filter(is_wrong).map(|cell| (cell, tool)).collect();
            Hint { line, reason, focus: 0..line.length(size), cells }
        });
        lines.filter(|hint| !hint.cells.is_empty()).min_by_key(|hint| Reverse(hint.cells.len()))
    })
}

/// Among lines with equally easy reasons, the one that gives the most cells.
fn easiest_line(clues: &Clues, board: &Board<u128>) -> Option<Hint> {
    let size = board.size();
    let (line, finding) = Line::all(size)
        .filter(|&line| board.unknown_in(line) != 0)
        .filter_map(|line| {
            Some((line, reasons::explain(clues.runs(line), line.length(size), board.line(line))?))
        })
        .min_by_key(|(_, finding)| (finding.reason.rank(), Reverse(finding.count())))?;
    let places = (finding.cells.filled | finding.cells.empty).ones();
    let cells = places.map(|place| (line.cell(place), tool_for(finding.cells.filled.has(place)))).collect();
    Some(Hint { line, reason: finding.reason, focus: finding.focus, cells })
}

/// The supposition that fails in the fewest sweeps, and then with the fewest cells to keep in mind.
fn shortest_what_if(
    clues: &Clues,
    board: &Board<u128>,
    answer: Option<&Bitmap>,
    control: &Control,
) -> Result<Option<Hint>, Cancelled> {
    let mut logic = Logic::new(clues);
    let mut board = board.clone();
    // This finds no cell, but spares each what-if from solving every line again.
    if logic.settle(&mut board).is_err() {
        return Ok(None);
    }
    let mut trial = board.clone();
    let (mut shortest, mut best) = ((usize::MAX, Reverse(0)), None);
    for cell in board.unknown_cells() {
        control.check()?;
        for filled in [true, false] {
            if answer.is_none_or(|answer| answer.get(cell) != filled)
                && let Err(contradiction) = logic.suppose(&board, (cell, filled), shortest.0, &mut trial)
                && (contradiction.sweeps, Reverse(trial.unknown_count())) < shortest
            {
                shortest = (contradiction.sweeps, Reverse(trial.unknown_count()));
                best = Some((contradiction.line, cell, filled));
            }
        }
    }
    Ok(best.map(|(line, cell, filled)| Hint {
        line,
        reason: Reason::WhatIf { cell, filled },
        focus: 0..line.length(board.size()),
        cells: vec![(cell, tool_for(!filled))],
    }))
}

fn reveal(board: &Board<u128>, answer: &Bitmap) -> Option<Hint> {
    let cell = board.unknown_cells().find(|&cell| answer.get(cell))?;
    let (line, focus) = (Line::Row(cell.y), cell.x..cell.x + 1);
    Some(Hint { line, reason: Reason::Reveal, focus, cells: vec![(cell, Tool::Fill)] })
}

fn tool_for(filled: bool) -> Tool {
    if filled { Tool::Fill } else { Tool::Cross }
}
