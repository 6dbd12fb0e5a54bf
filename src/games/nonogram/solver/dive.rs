//! A quick try for an answer: fix the likeliest cells, think again, and repeat.

use super::belief::Beliefs;
use super::probe::backtrack;
use super::search::{Search, Stop};
use crate::games::nonogram::board::Board;
use crate::games::nonogram::word::Word;
use crate::random::Random;

/// Exchanges of beliefs before each round. Most puzzles need few, so dives start hasty and grow patient.
const FEWEST_EXCHANGES: usize = 2;
const MOST_EXCHANGES: usize = 6;
/// Beliefs start from nothing, so the first round has this many times more.
const FIRST_ROUND_FACTOR: usize = 5;
/// A round fixes one in so many of the unknown cells.
const UNKNOWN_PER_FIX: usize = 12;
/// The last cells are left to backtracking, which mends late errors and finds an answer's near twins.
const ENDGAME_CELLS: usize = 200;
const ENDGAME_STEPS: u64 = 50_000;

pub(super) struct Diver {
    /// Makes each dive differ. The seed is fixed, so that a puzzle always gets the same answer.
    random: Random,
    dives: usize,
}

impl Diver {
    pub fn new() -> Self {
        Self { random: Random::from_seed(0), dives: 0 }
    }

    /// `start` must be settled.
    pub fn dive<W: Word, const N: usize>(
        &mut self,
        search: &mut Search<W>,
        start: &Board<W, N>,
    ) -> Result<(), Stop> {
        let mut beliefs = Beliefs::new(start.size(), search.palette.len(), &mut self.random);
        let (mut board, mut next) = (start.clone(), start.clone());
        let patience = (FEWEST_EXCHANGES + self.dives / 2).min(MOST_EXCHANGES);
        self.dives += 1;
        let mut exchanges = patience * FIRST_ROUND_FACTOR;
        loop {
            for _ in 0..exchanges {
                search.check()?;
                beliefs.exchange(&mut search.logic, &board);
            }
            exchanges = patience;
            if !fix_likeliest(search, &beliefs, &mut next) || next.unknown_count() < ENDGAME_CELLS {
                return backtrack(search, board, ENDGAME_STEPS);
            }
            board.clone_from(&next);
        }
    }
}

/// Returns false at a cell that can take no value.
fn fix_likeliest<W: Word, const N: usize>(
    search: &mut Search<W>,
    beliefs: &Beliefs<W, N>,
    board: &mut Board<W, N>,
) -> bool {
    let mut guesses: Vec<_> = board
        .unknown_cells()
        .map(|cell| {
            let (likeliest, doubt) = beliefs.likeliest(cell, board.options(cell));
            (doubt, cell, likeliest)
        })
        .collect();
    guesses.sort_by(|a, b| a.0.total_cmp(&b.0));
    guesses.truncate(guesses.len().div_ceil(UNKNOWN_PER_FIX));
    let mut trial = board.clone();
    guesses.into_iter().all(|(_, cell, likeliest)| {
        if board.get(cell).is_some() {
            return true;
        }
        let (first, others) = (board.options(cell).find(|&value| value == likeliest), board.options(cell));
        let mut values = first.into_iter().chain(others.filter(|&value| value != likeliest));
        let fitted =
            values.any(|value| search.logic.suppose(board, (cell, value), usize::MAX, &mut trial).is_ok());
        std::mem::swap(board, &mut trial);
        fitted
    })
}
