//! What-ifs on every cell.

use super::search::{Search, Stop};
use crate::games::nonogram::Line;
use crate::games::nonogram::board::Board;
use crate::games::nonogram::line::Known;
use crate::games::nonogram::word::Word;
use crate::grid::Cell;

enum Probed {
    Impossible,
    Complete,
    /// No what-if fails. Guessing this cell tells the most either way, and this value tells more.
    Open {
        cell: Cell,
        filled: bool,
    },
}

/// Tries both values of each unknown cell, and keeps one when the other fails, until none does.
/// Returns false if some cell can take neither. The board must be settled.
pub(super) fn narrow<W: Word>(search: &mut Search<W>, board: &mut Board<W>) -> Result<bool, Stop> {
    let (mut trial, mut progressed) = (board.clone(), true);
    while std::mem::take(&mut progressed) {
        // By row: the values that follow from one which did not fail, and so cannot fail either.
        let mut harmless = vec![Known::<W>::default(); board.size().height];
        let cells: Vec<Cell> = board.unknown_cells().collect();
        for (cell, filled) in cells.into_iter().flat_map(|cell| [(cell, true), (cell, false)]) {
            let row = harmless[cell.y];
            if board.get(cell).is_some() || if filled { row.filled } else { row.empty }.has(cell.x) {
                continue;
            }
            search.check()?;
            if search.logic.suppose(board, (cell, filled), usize::MAX, &mut trial).is_ok() {
                for (y, row) in harmless.iter_mut().enumerate() {
                    let followed = trial.line(Line::Row(y));
                    *row = Known { filled: row.filled | followed.filled, empty: row.empty | followed.empty };
                }
            } else {
                board.set(cell, !filled);
                progressed = true;
                if search.logic.settle(board).is_err() {
                    return Ok(false);
                }
            }
        }
    }
    Ok(true)
}

/// As [`narrow`], but it skips no what-if, since it also weighs them all for the best guess.
fn probe<W: Word>(search: &mut Search<W>, board: &mut Board<W>) -> Result<Probed, Stop> {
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
