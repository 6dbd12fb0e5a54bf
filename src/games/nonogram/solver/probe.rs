//! What-ifs on every cell.

use super::search::{Search, Stop};
use crate::games::nonogram::board::Board;
use crate::games::nonogram::word::Word;
use crate::grid::Cell;

pub(super) enum Probed {
    Impossible,
    Complete,
    /// No what-if fails. Guessing this cell tells the most either way, and this value tells more.
    Open {
        cell: Cell,
        filled: bool,
    },
}

/// Tries both values of each unknown cell, and keeps one when the other fails, until none does.
pub(super) fn probe<W: Word>(search: &mut Search<W>, board: &mut Board<W>) -> Result<Probed, Stop> {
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
            let mut gains = [0; 2];
            for filled in [false, true] {
                if search.logic.suppose(board, (cell, filled), usize::MAX, &mut trial).is_err() {
                    board.set(cell, !filled);
                    if search.logic.settle(board).is_err() {
                        return Ok(Probed::Impossible);
                    }
                    progressed = true;
                    continue 'cells;
                }
                gains[usize::from(filled)] = cells.len() - trial.unknown_count();
            }
            best = best.max(Some((gains[0] * gains[1], cell, gains[1] > gains[0])));
        }
        if !progressed {
            return Ok(best.map_or(Probed::Complete, |(_, cell, filled)| Probed::Open { cell, filled }));
        }
    }
}

/// Probes and guesses, depth first, for about `steps` steps.
pub(super) fn backtrack<W: Word>(search: &mut Search<W>, board: Board<W>, steps: u64) -> Result<(), Stop> {
    let until = search.logic.steps + steps;
    let mut stack = vec![board];
    while search.logic.steps < until
        && let Some(mut board) = stack.pop()
    {
        match probe(search, &mut board)? {
            Probed::Impossible => {}
            Probed::Complete => search.record(board.to_bitmap())?,
            Probed::Open { cell, filled } => stack.extend([!filled, filled].map(|filled| {
                let mut branch = board.clone();
                branch.set(cell, filled);
                branch
            })),
        }
    }
    Ok(())
}
