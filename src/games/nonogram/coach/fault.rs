//! What a review holds against a stroke.

use super::hint::by_logic;
use super::study::Study;
use super::{Board, Deduction, Fault, Known};
use crate::control::{Cancelled, Control};
use crate::games::coach::FaultKind;
use crate::games::nonogram::board::Logic;
use crate::games::nonogram::colour::Value;
use crate::games::nonogram::draft::WHAT_IF_SWEEPS;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Budget, Clues, Line, Move, Nonogram};
use crate::grid::Cell;

/// Players skip crosses and work ahead, so what this many sweeps give is no guess.
const SWEEPS_AHEAD: usize = 6;
/// For a what-if that was on offer. A long log may need hundreds.
const WHAT_IF_BUDGET: Budget = Budget(5_000);

pub(super) fn fault<const N: usize>(
    game: &Nonogram,
    stroke: &Move,
    control: &Control,
) -> Result<Option<Fault>, Cancelled> {
    control.check()?;
    let Some(value) = stroke.value() else { return Ok(None) };
    let (clues, solution, cells) = (game.puzzle().clues(), game.puzzle().solution(), game.preview(stroke));
    let wrong = match solution {
        Some(solution) => cells.iter().copied().find(|&cell| solution.ink(cell) != value),
        None => cells
            .iter()
            .copied()
            .find(|&cell| own_lines_give::<N>(game, cell, |bit| Known::ruling_out(bit, value))),
    };
    if let Some(cell) = wrong {
        let better = instead_of_mistake::<N>(game, cell, control)?;
        return Ok(Some(Fault { kind: FaultKind::Mistake, cost: 1, covers: 0, better }));
    }
    if cells.iter().all(|&cell| own_lines_give::<N>(game, cell, |bit| Known::holding(bit, value))) {
        return Ok(None);
    }
    let board = game.board::<N>();
    // After a mistake there is no telling what the player took to be proved.
    if solution.is_some_and(|solution| !board.agrees_with(solution))
        || !is_guess(clues, &board, &cells, value)
    {
        return Ok(None);
    }
    let better = by_logic(clues, &board, solution, WHAT_IF_BUDGET, control)?;
    Ok(better.map(|better| Fault {
        kind: FaultKind::NeedlessGuess,
        cost: 1,
        covers: 0,
        better: Some(better),
    }))
}

/// Whether one of the cell's lines proves these facts about it. A cell that is to be repainted has none.
fn own_lines_give<const N: usize>(game: &Nonogram, cell: Cell, facts: impl Fn(u128) -> Known<N>) -> bool {
    let gives = |line: Line| {
        let study = Study::new(game.puzzle().clues(), line, game.known(line));
        study.is_some_and(|study| study.solved.includes(facts(u128::bit(line.place(cell)))))
    };
    game.ink(cell).is_none() && Line::through(cell).into_iter().any(gives)
}

/// Whether some cell follows neither from a few sweeps nor, where those run dry, from a short what-if.
fn is_guess<const N: usize>(clues: &Clues, board: &Board<N>, cells: &[Cell], value: Value) -> bool {
    let (mut logic, mut board, mut trial) = (Logic::new(clues), board.clone(), board.clone());
    // In colour, the sweeps that only rule values out, before any cell is settled, are not counted.
    let unknown = board.unknown_count();
    while N > 1 && !board.is_settled() && board.unknown_count() == unknown {
        if logic.sweep(&mut board, 2).is_err() {
            return false;
        }
    }
    if logic.sweep(&mut board, SWEEPS_AHEAD).is_err() {
        return false;
    }
    let mut open: Vec<Cell> = cells.iter().copied().filter(|&cell| board.get(cell).is_none()).collect();
    while !open.is_empty() {
        let mut is_proved = |cell| {
            let mut others = board.options(cell).filter(|&other| other != value);
            others.all(|other| logic.suppose(&board, (cell, other), WHAT_IF_SWEEPS, &mut trial).is_err())
        };
        let Some(proved) = open.iter().copied().find(|&cell| board.is_settled() && is_proved(cell)) else {
            return true;
        };
        board.set(proved, value);
        if logic.sweep(&mut board, SWEEPS_AHEAD).is_err() {
            return false;
        }
        open.retain(|&cell| board.get(cell).is_none());
    }
    false
}

/// What the cell's own lines said of it, or else the easiest step, from the marks that were right.
fn instead_of_mistake<const N: usize>(
    game: &Nonogram,
    cell: Cell,
    control: &Control,
) -> Result<Option<Deduction>, Cancelled> {
    let (clues, solution, size) = (game.puzzle().clues(), game.puzzle().solution(), game.size());
    let mut board = game.board::<N>();
    if let Some(solution) = solution.filter(|solution| !board.agrees_with(solution)) {
        board = Board::from_lines(size, |line| {
            let known = game.known(line);
            known.without(known.at_odds_with(solution.known(line)))
        });
    }
    let about_cell = Line::through(cell).into_iter().filter_map(|line| {
        let study = Study::of(clues, &board, line)?;
        Some((study.easiest_about(u128::bit(line.place(cell)))?, study))
    });
    match about_cell.min_by_key(|(finding, _)| finding.rank()) {
        Some((finding, study)) => Ok(Some(study.show(&finding))),
        None => by_logic(clues, &board, solution, WHAT_IF_BUDGET, control),
    }
}
