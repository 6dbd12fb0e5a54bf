//! What to make of a stroke in a drill. Only a cell that the solution contradicts is wrong.

use super::chain::Tracer;
use super::crossing::crossings;
use super::rules::Rule;
use super::show::{say, with_ghosts};
use super::study::Study;
use super::what_if::{edge_chains, sweeping};
use super::{Answer, Board, Drill, Known, Phrase, Saying, Step};
use crate::games::coach::{Sign, Technique};
use crate::games::nonogram::colour::Value;
use crate::games::nonogram::draft::WHAT_IF_SWEEPS;
use crate::games::nonogram::known::Painted;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Clues, Line, Move, Tool};
use crate::games::{Game, Status};
use crate::grid::Cell;

/// Cells of one line that solve the drill once they are all marked.
struct Goal<const N: usize> {
    line: Line,
    cells: Known<N>,
}

pub(super) fn judge<const N: usize>(
    drill: &Drill,
    technique: Technique,
    earlier: &[Move],
    stroke: &Move,
) -> Answer {
    let Some(line) = drill.deduction.steps.first().and_then(|step| step.saying.line()) else {
        return Answer::GoOn;
    };
    let keep_marks = || Answer::Aside(Step::new(Saying::new(Phrase::KeepMarks, drill.task.saying.line())));
    let value = match stroke.tool {
        Tool::Fill => Some(stroke.ink),
        Tool::Cross => None,
        Tool::Pencil | Tool::ErasePencil => return Answer::GoOn,
        Tool::EraseFill | Tool::EraseCross => return keep_marks(),
    };
    let mut game = drill.game_after(earlier);
    let (clues, board, cells) = (drill.puzzle.clues(), game.board::<N>(), game.preview(stroke));
    if cells.iter().any(|&cell| game.ink(cell).is_some()) {
        return keep_marks();
    }
    if let Some(steps) = refute(drill, technique, &board, &cells, value) {
        return Answer::Wrong(steps);
    }

    let goals = goals::<N>(drill, technique, line);
    let Some(goal) = goals.iter().find(|goal| cells.iter().all(|&cell| goal.line.contains(cell))) else {
        return Answer::Aside(Step { signs: drill.task.signs.clone(), ..say(Phrase::Elsewhere, line) });
    };
    let is_proved = |cell: Cell| {
        let is_in = |line: Line, cells: Known<N>| line.contains(cell) && cells.cells().has(line.place(cell));
        let follows_in = |line| Study::of(clues, &board, line).is_some_and(|study| is_in(line, study.new));
        goals.iter().any(|goal| is_in(goal.line, goal.cells))
            || Line::through(cell).into_iter().any(follows_in)
    };
    let unproved = cells.iter().filter(|&&cell| !is_proved(cell));
    if let Some(step) =
        unproved.filter_map(|&cell| other_layout(clues, &board, goal.line, cell, value)).next()
    {
        return Answer::Aside(step);
    }

    game.apply(stroke);
    let is_reached = |goal: &Goal<N>| game.known(goal.line).includes(goal.cells);
    if goals.iter().any(is_reached) || game.status() == Status::Won { Answer::Solved } else { Answer::GoOn }
}

/// Every use of the technique that the task allows, and not only the one that the drill would show.
fn goals<const N: usize>(drill: &Drill, technique: Technique, shown: Line) -> Vec<Goal<N>> {
    let (clues, board) = (drill.puzzle.clues(), drill.game_after(&[]).board());
    let one_cell = |cell, value| Goal { line: shown, cells: shown.holding(cell, value) };
    match technique {
        Technique::WhatIf => {
            drill.deduction.moves.iter().filter_map(|tap| Some(one_cell(tap.from, tap.value()?))).collect()
        }
        Technique::EdgeLogic => {
            let chains = edge_chains(&mut Tracer::new(clues, &board, None), None).into_iter();
            let in_line = chains.filter(|chain| shown.contains(chain.supposition.0));
            in_line.map(|chain| one_cell(chain.supposition.0, chain.proved)).collect()
        }
        Technique::ColourCrossing => {
            let studies: Vec<_> =
                Line::all(board.size()).filter_map(|line| Study::of(clues, &board, line)).collect();
            let in_line = crossings(&board, &studies).into_iter().filter(|crossing| crossing.line == shown);
            in_line.map(|crossing| Goal { line: shown, cells: crossing.cells }).collect()
        }
        _ => {
            let named = drill.task.saying.line();
            let lines = Line::all(board.size()).filter(|&line| named.is_none_or(|named| named == line));
            let mut goals = Vec::new();
            for study in lines.filter_map(|line| Study::of(clues, &board, line)) {
                let findings = Rule::ALL.into_iter().flat_map(|rule| study.findings(rule));
                let findings = findings.filter(|finding| finding.technique() == technique);
                goals.extend(findings.map(|finding| Goal { line: study.line, cells: finding.cells }));
            }
            goals
        }
    }
}

/// If the stroke is wrong: the clue that it breaks, a what-if in a drill about those, or the line as it is.
fn refute<const N: usize>(
    drill: &Drill,
    technique: Technique,
    board: &Board<N>,
    cells: &[Cell],
    value: Value,
) -> Option<Vec<Step>> {
    let (clues, solution, size) = (drill.puzzle.clues(), drill.puzzle.solution()?, board.size());
    let wrong = cells.iter().copied().find(|&cell| solution.ink(cell) != value)?;
    let mut lines = Line::through(wrong);
    // The line that the player had in mind comes first.
    let shown = drill.deduction.steps.first()?.saying.line();
    lines.sort_by_key(|&line| (!cells.iter().all(|&cell| line.contains(cell)), Some(line) != shown));

    let mut after = board.clone();
    cells.iter().for_each(|&cell| after.set(cell, value));
    if let Some(&line) = lines.iter().find(|&&line| Study::of(clues, &after, line).is_none()) {
        let stroke = after.line(line).without(board.line(line).cells());
        let step = with_ghosts(say(Phrase::StrokeBreaks, line), line, stroke);
        return Some(vec![step.with(Sign::Broken, line.cells(size))]);
    }
    if matches!(technique, Technique::EdgeLogic | Technique::WhatIf) {
        let mut tracer = Tracer::new(clues, board, None);
        if let Some(chain) = tracer.follow((wrong, value), sweeping(size, WHAT_IF_SWEEPS)) {
            return Some(tracer.shorten(chain).steps(board));
        }
    }
    Some(vec![could_lie(board, lines[0], solution.painted(lines[0]), wrong)])
}

/// A way for the line to lie in which the cell is not as the player marked it.
fn other_layout<const N: usize>(
    clues: &Clues,
    board: &Board<N>,
    line: Line,
    cell: Cell,
    value: Value,
) -> Option<Step> {
    let mut other = board.clone();
    other.rule_out(cell, value);
    let study = Study::of(clues, &other, line)?;
    Some(could_lie(board, line, study.layout(Study::earliest), cell))
}

fn could_lie<const N: usize>(
    board: &Board<N>,
    line: Line,
    layout: Painted<u128, N>,
    differing: Cell,
) -> Step {
    let ghosts = Known::showing(layout, board.unknown_in(line));
    with_ghosts(say(Phrase::CouldLie, line), line, ghosts).with(Sign::Clue, [differing])
}
