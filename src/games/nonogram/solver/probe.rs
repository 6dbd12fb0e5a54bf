//! What-ifs on every cell.

use crate::games::nonogram::board::{Board, Contradiction, Logic};
use crate::games::nonogram::word::Word;
use crate::grid::Cell;

/// Tries both values of each unknown cell, and keeps one when the other fails, until none does.
/// Returns the most telling guess, or `None` if the board is complete.
pub(super) fn probe<W: Word>(
    logic: &mut Logic<W>,
    board: &mut Board<W>,
) -> Result<Option<(Cell, bool)>, Contradiction> {
    logic.settle(board)?;
    let mut trial = board.clone();
    loop {
        let cells: Vec<Cell> = board.unknown_cells().collect();
        let (mut best, mut progressed) = (None, false);
        'cells: for &cell in &cells {
            if board.get(cell).is_some() {
                continue;
            }
            let mut gains = [0; 2];
            for filled in [false, true] {
                if logic.suppose(board, (cell, filled), usize::MAX, &mut trial).is_err() {
                    board.set(cell, !filled);
                    logic.settle(board)?;
                    progressed = true;
                    continue 'cells;
                }
                gains[usize::from(filled)] = cells.len() - trial.unknown_count();
            }
            best = best.max(Some((gains[0] * gains[1], cell, gains[1] > gains[0])));
        }
        if !progressed {
            return Ok(best.map(|(_, cell, filled)| (cell, filled)));
        }
    }
}
