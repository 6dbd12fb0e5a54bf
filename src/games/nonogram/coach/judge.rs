//! What to make of a stroke in a drill. Only a cell that the solution contradicts is wrong.

use super::chain::Tracer;
use super::rules::Rule;
use super::show::{say, with_ghosts};
use super::study::Study;
use super::what_if::{edge_chains, sweeping};
use super::{Answer, Board, Drill, Known, Phrase, Saying, Step};
use crate::games::coach::{Sign, Technique};
use crate::games::nonogram::draft::WHAT_IF_SWEEPS;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Clues, Line, Move, Tool};
use crate::games::{Game, Status};
use crate::grid::Cell;

/// Cells of one line that solve the drill once they are all marked.
struct Goal {
    line: Line,
    cells: Known,
}

pub(super) fn judge(drill: &Drill, technique: Technique, earlier: &[Move], stroke: &Move) -> Answer {
    let Some(line) = drill.deduction.steps.first().and_then(|step| step.saying.line()) else {
        return Answer::GoOn;
    };
    let filled = match stroke.tool {
        Tool::Fill => true,
        Tool::Cross => false,
        Tool::Pencil | Tool::ErasePencil => return Answer::GoOn,
        Tool::EraseFill | Tool::EraseCross => {
            return Answer::Aside(Step::new(Saying::new(Phrase::KeepMarks, drill.task.saying.line())));
        }
    };
    let mut game = drill.game_after(earlier);
    let (clues, board, cells) = (drill.puzzle.clues(), game.board(), game.preview(stroke));
    if let Some(steps) = refute(drill, technique, &board, &cells, filled) {
        return Answer::Wrong(steps);
    }

    let goals = goals(drill, technique, line);
    let Some(goal) = goals.iter().find(|goal| cells.iter().all(|&cell| goal.line.contains(cell))) else {
        return Answer::Aside(Step { signs: drill.task.signs.clone(), ..say(Phrase::Elsewhere, line) });
    };
    let is_proved = |cell: Cell| {
        let is_in = |line: Line, cells: Known| line.contains(cell) && cells.cells().has(line.place(cell));
        let follows_in = |line| Study::of(clues, &board, line).is_some_and(|study| is_in(line, study.new));
        goals.iter().any(|goal| is_in(goal.line, goal.cells))
            || Line::through(cell).into_iter().any(follows_in)
    };
    let unproved = cells.iter().filter(|&&cell| !is_proved(cell));
    if let Some(step) =
        unproved.filter_map(|&cell| other_layout(clues, &board, goal.line, cell, filled)).next()
    {
        return Answer::Aside(step);
    }

    game.apply(stroke);
    let is_reached = |goal: &Goal| game.known(goal.line).shared_with(goal.cells) == goal.cells;
    if goals.iter().any(is_reached) || game.status() == Status::Won { Answer::Solved } else { Answer::GoOn }
}

/// Every use of the technique that the task allows, and not only the one that the drill would show.
fn goals(drill: &Drill, technique: Technique, shown: Line) -> Vec<Goal> {
    let (clues, board) = (drill.puzzle.clues(), drill.game_after(&[]).board());
    let one_cell = |cell, filled| Goal { line: shown, cells: shown.holding(cell, filled) };
    match technique {
        Technique::WhatIf => {
            drill.deduction.moves.iter().map(|tap| one_cell(tap.from, tap.tool == Tool::Fill)).collect()
        }
        Technique::EdgeLogic => {
            let cells = edge_chains(clues, &board, None).into_iter().map(|chain| chain.supposition.0);
            cells.filter(|&cell| shown.contains(cell)).map(|cell| one_cell(cell, false)).collect()
        }
        _ => {
            let named = drill.task.saying.line();
            let lines = Line::all(board.size()).filter(|&line| named.is_none_or(|named| named == line));
            let mut goals = Vec::new();
            for study in lines.filter_map(|line| Study::of(clues, &board, line)) {
                let rules = Rule::ALL.into_iter().filter(|rule| rule.technique() == technique);
                let findings = rules.flat_map(|rule| study.findings(rule));
                goals.extend(findings.map(|finding| Goal { line: study.line, cells: finding.cells }));
            }
            goals
        }
    }
}

/// If the stroke is wrong: the clue that it breaks, a what-if in a drill about those, or the line as it is.
fn refute(
    drill: &Drill,
    technique: Technique,
    board: &Board,
    cells: &[Cell],
    filled: bool,
) -> Option<Vec<Step>> {
    let (clues, solution, size) = (drill.puzzle.clues(), drill.puzzle.solution()?, board.size());
    let wrong = cells.iter().copied().find(|&cell| solution.get(cell) != filled)?;
    let mut lines = Line::through(wrong);
    // The line that the player had in mind comes first.
    let shown = drill.deduction.steps.first()?.saying.line();
    lines.sort_by_key(|&line| (!cells.iter().all(|&cell| line.contains(cell)), Some(line) != shown));

    let mut after = board.clone();
    cells.iter().for_each(|&cell| after.set(cell, filled));
    if let Some(&line) = lines.iter().find(|&&line| Study::of(clues, &after, line).is_none()) {
        let stroke = after.line(line).without(board.line(line).cells());
        let step = with_ghosts(say(Phrase::StrokeBreaks, line), line, stroke);
        return Some(vec![step.with(Sign::Broken, line.cells(size))]);
    }
    if matches!(technique, Technique::EdgeLogic | Technique::WhatIf) {
        let mut tracer = Tracer::new(clues, board);
        if let Some(chain) = tracer.follow((wrong, filled), sweeping(size, WHAT_IF_SWEEPS)) {
            return Some(tracer.shorten(chain).steps(board));
        }
    }
    Some(vec![could_lie(board, lines[0], solution.bits(lines[0]), wrong)])
}

/// A way for the line to lie in which the cell is not as the player marked it.
fn other_layout(clues: &Clues, board: &Board, line: Line, cell: Cell, filled: bool) -> Option<Step> {
    let mut other = board.clone();
    other.set(cell, !filled);
    let study = Study::of(clues, &other, line)?;
    Some(could_lie(board, line, study.indices().fold(0, |all, index| all | study.earliest(index)), cell))
}

fn could_lie(board: &Board, line: Line, filled: u128, differing: Cell) -> Step {
    let open = board.unknown_in(line);
    let ghosts = Known { filled: open & filled, empty: open & !filled };
    with_ghosts(say(Phrase::CouldLie, line), line, ghosts).with(Sign::Clue, [differing])
}
