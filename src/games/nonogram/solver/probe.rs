//! What-ifs on every cell.

use super::search::{Search, Stop};
use crate::games::nonogram::Line;
use crate::games::nonogram::board::Board;
use crate::games::nonogram::colour::Value;
use crate::games::nonogram::known::Known;
use crate::games::nonogram::word::Word;
use crate::grid::Cell;

enum Probed {
    Impossible,
    Complete,
    /// No what-if fails. Guessing this cell tells the most whatever it holds, and this value tells most.
    Open {
        cell: Cell,
        value: Value,
    },
}

/// Tries each value of each unknown cell, and rules out those that fail, until none does.
/// Returns false if some cell can take none. The board must be settled.
pub(super) fn narrow<W: Word, const N: usize>(
    search: &mut Search<W>,
    board: &mut Board<W, N>,
) -> Result<bool, Stop> {
    let (mut trial, mut progressed) = (board.clone(), true);
    while std::mem::take(&mut progressed) {
        // By row. A value that follows from one which did not fail cannot fail either, so it is ruled
        // out of those to try.
        let mut to_try = vec![Known::<W, N>::default(); board.size().height];
        let cells: Vec<Cell> = board.unknown_cells().collect();
        for cell in cells {
            for value in board.options(cell) {
                let row = board.line(Line::Row(cell.y));
                if (row.cells() | row.lacking(value) | to_try[cell.y].lacking(value)).has(cell.x) {
                    continue;
                }
                search.check()?;
                if search.logic.suppose(board, (cell, value), usize::MAX, &mut trial).is_ok() {
                    for (y, row) in to_try.iter_mut().enumerate() {
                        *row = row.with(trial.line(Line::Row(y)).held());
                    }
                } else {
                    board.rule_out(cell, value);
                    progressed = true;
                    if search.logic.settle(board).is_err() {
                        return Ok(false);
                    }
                }
            }
        }
    }
    Ok(true)
}

/// As [`narrow`], but it skips no what-if, since it also weighs them all for the best guess.
fn probe<W: Word, const N: usize>(search: &mut Search<W>, board: &mut Board<W, N>) -> Result<Probed, Stop> {
    if search.logic.settle(board).is_err() {
        return Ok(Probed::Impossible);
    }
    let mut trial = board.clone();
    loop {
        let cells: Vec<Cell> = board.unknown_cells().collect();
        let (mut best, mut progressed) = (None, false);
        'cells: for &cell in &cells {
            if board.get(cell).is_some() {
                continue;
            }
            search.check()?;
            let (mut least_gain, mut telling) = (usize::MAX, (0, None));
            for value in board.options(cell).rev() {
                if search.logic.suppose(board, (cell, value), usize::MAX, &mut trial).is_err() {
                    board.rule_out(cell, value);
                    if search.logic.settle(board).is_err() {
                        return Ok(Probed::Impossible);
                    }
                    progressed = true;
                    continue 'cells;
                }
                let gain = cells.len() - trial.unknown_count();
                least_gain = least_gain.min(gain);
                if gain > telling.0 {
                    telling = (gain, value);
                }
            }
            best = best.max(Some((least_gain * telling.0, cell, telling.1)));
        }
        if !progressed {
            return Ok(best.map_or(Probed::Complete, |(_, cell, value)| Probed::Open { cell, value }));
        }
    }
}

/// Probes and guesses, depth first, for about `steps` steps.
pub(super) fn backtrack<W: Word, const N: usize>(
    search: &mut Search<W>,
    board: Board<W, N>,
    steps: u64,
) -> Result<(), Stop> {
    let until = search.logic.steps + steps;
    let mut stack = vec![board];
    while search.logic.steps < until
        && let Some(mut board) = stack.pop()
    {
        match probe(search, &mut board)? {
            Probed::Impossible => {}
            Probed::Complete => search.record(board.to_bitmap(search.palette))?,
            Probed::Open { cell, value } => {
                let mut otherwise = board.clone();
                otherwise.rule_out(cell, value);
                board.set(cell, value);
                stack.extend([otherwise, board]);
            }
        }
    }
    Ok(())
}
