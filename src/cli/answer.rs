//! What `solve` found out about one puzzle, and its JSON form.

use std::collections::HashMap;

use serde::Serialize;

use crate::control::{Cancelled, Control};
use crate::formats::Puzzle;
use crate::games::mines::{self, Board, Position, Probabilities};
use crate::games::nonogram::{self, Budget, Credits, Difficulty, Solved, Verdict};
use crate::games::sliding::{self, Solution, Tiles, Unsolvable};
use crate::grid::{Direction, Size};
use crate::jobs::{Failure, Jobs, SolveSliding};

pub(super) enum Answer {
    Mines { board: Board, no_guess: Option<bool> },
    MinesPosition { position: Position, probabilities: Probabilities },
    Nonogram { size: Size, credits: Credits, solved: Solved },
    Sliding { tiles: Tiles, solution: Result<Solution, Unsolvable> },
}

#[derive(Debug, thiserror::Error)]
pub(super) enum NoAnswer {
    #[error(transparent)]
    Mines(#[from] mines::SolveError),
    #[error(transparent)]
    Sliding(#[from] Failure<sliding::SolveError>),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// The keys and their order are a public interface.
#[derive(Serialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
enum Json<'a> {
    Mines {
        width: usize,
        height: usize,
        mines: usize,
        bbbv: usize,
        no_guess: Option<bool>,
    },
    MinesPosition {
        exact: bool,
        probabilities: Vec<&'a [Option<f64>]>,
    },
    Nonogram {
        width: usize,
        height: usize,
        verdict: Verdict,
        difficulty: Option<Difficulty>,
        rows: Option<Vec<String>>,
    },
    Sliding {
        width: usize,
        height: usize,
        solvable: bool,
        optimal: bool,
        length: Option<usize>,
        moves: Option<String>,
    },
}

impl Answer {
    pub fn find(puzzle: Puzzle, jobs: &Jobs, control: &Control) -> Result<Self, NoAnswer> {
        Ok(match puzzle {
            Puzzle::Mines(board) => Self::Mines { no_guess: mines::is_no_guess(&board), board },
            Puzzle::MinesPosition(position) => {
                Self::MinesPosition { probabilities: mines::probabilities(&position, control)?, position }
            }
            Puzzle::Nonogram { clues, credits, given } => {
                let given: HashMap<_, _> = given.into_iter().collect();
                let solved =
                    nonogram::complete(&clues, |cell| given.get(&cell).copied(), Budget::DEFAULT, control)?;
                Self::Nonogram { size: clues.size(), credits, solved }
            }
            Puzzle::Sliding(tiles) => {
                let solution = match tiles.check_solvable() {
                    Ok(()) => {
                        Ok(jobs.run(SolveSliding { tiles: tiles.clone(), wait_for_tables: true }, control)?)
                    }
                    Err(unsolvable) => Err(unsolvable),
                };
                Self::Sliding { tiles, solution }
            }
        })
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(&match self {
            Self::Mines { board, no_guess } => Json::Mines {
                width: board.size().width,
                height: board.size().height,
                mines: board.mine_count(),
                bbbv: board.bbbv(),
                no_guess: *no_guess,
            },
            Self::MinesPosition { position, probabilities } => Json::MinesPosition {
                exact: probabilities.exact,
                probabilities: probabilities.cells.chunks(position.size().width).collect(),
            },
            Self::Nonogram { size, solved, .. } => Json::Nonogram {
                width: size.width,
                height: size.height,
                verdict: solved.verdict,
                difficulty: solved.difficulty,
                rows: solved.solution.as_ref().map(|solution| solution.to_rows('1', '0')),
            },
            Self::Sliding { tiles, solution } => Json::Sliding {
                width: tiles.size().width,
                height: tiles.size().height,
                solvable: solution.is_ok(),
                optimal: solution.as_ref().is_ok_and(|solution| solution.optimal),
                length: solution.as_ref().ok().map(|solution| solution.moves.len()),
                moves: solution.as_ref().ok().map(|solution| letters(&solution.moves)),
            },
        })
    }
}

pub(super) fn letters(moves: &[Direction]) -> String {
    let letter = |direction: &Direction| match direction {
        Direction::Up => 'U',
        Direction::Down => 'D',
        Direction::Left => 'L',
        Direction::Right => 'R',
    };
    moves.iter().map(letter).collect()
}
