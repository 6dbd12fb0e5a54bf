//! A quick try for a second answer, near one that is known. Most differ from it in only a few cells.

use std::collections::VecDeque;

use super::probe::backtrack;
use super::search::{Search, Stop};
use crate::games::nonogram::Bitmap;
use crate::games::nonogram::board::Board;
use crate::games::nonogram::word::Word;

/// Earlier turnings leave too much open to be quick.
const TURNINGS: usize = 64;
/// For each turning off the way to the answer, and for them all.
const STEPS_A_TURNING: u64 = 2_000;
const STEPS_IN_ALL: u64 = 100_000;

/// Follows the answer cell by cell from a settled board. It then tries each turning off that way, from the
/// last, where the fewest cells are open.
pub(super) fn look_near<W: Word, const N: usize>(
    search: &mut Search<W>,
    start: &Board<W, N>,
    answer: &Bitmap,
) -> Result<(), Stop> {
    let (mut board, mut turnings) = (start.clone(), VecDeque::new());
    for cell in start.unknown_cells() {
        if board.get(cell).is_some() {
            continue;
        }
        search.check()?;
        if turnings.len() == TURNINGS {
            turnings.pop_front();
        }
        let mut turning = board.clone();
        turning.rule_out(cell, answer.ink(cell));
        turnings.push_back(turning);
        board.set(cell, answer.ink(cell));
        search.logic.settle(&mut board).expect("an answer fits its clues");
    }
    let until = search.logic.steps + STEPS_IN_ALL;
    while search.logic.steps < until
        && let Some(turning) = turnings.pop_back()
    {
        backtrack(search, turning, STEPS_A_TURNING)?;
    }
    Ok(())
}
