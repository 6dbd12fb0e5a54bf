//! What `solve` found out about one puzzle, and its JSON form.

use std::collections::HashMap;

use serde::Serialize;

use crate::control::{Cancelled, Control};
use crate::formats::{Entry, Puzzle, mines_code};
use crate::games::mines::{self, Board, Grade, Minesweeper, Position, Probabilities, Recording};
use crate::games::nonogram::{self, Budget, Colour, Credits, Difficulty, Ink, Solved, Verdict};
use crate::games::sliding::{self, Solution, Tiles, Unsolvable};
use crate::games::{Game, Status};
use crate::grid::{Direction, Size};
use crate::jobs::{Failure, Jobs, SolveSliding};

pub(super) enum Answer {
    Mines { board: Board, grade: Option<Grade> },
    MinesPosition { position: Position, probabilities: Probabilities },
    MinesReplay { recording: Box<Recording>, end: Minesweeper, guesses: Option<usize> },
    Nonogram { size: Size, palette: Vec<Colour>, credits: Credits, solved: Solved },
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
        difficulty: Option<mines::Difficulty>,
        zini: usize,
    },
    MinesReplay {
        width: usize,
        height: usize,
        mines: usize,
        code: String,
        won: bool,
        seconds: f64,
        bbbv: usize,
        solved_bbbv: usize,
        left: usize,
        right: usize,
        double: usize,
        guesses: Option<usize>,
        zini: usize,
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
        colours: &'a [Colour],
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
    pub fn find(entry: Entry, jobs: &Jobs, control: &Control) -> Result<Self, NoAnswer> {
        if let Some(recording) = entry.recording {
            return Ok(Self::MinesReplay {
                end: recording.end(),
                guesses: recording.guesses(control)?,
                recording,
            });
        }
        Ok(match entry.puzzle {
            Puzzle::Mines(board) => Self::Mines { grade: mines::grade(&board), board },
            Puzzle::MinesPosition(position) => {
                Self::MinesPosition { probabilities: mines::probabilities(&position, control)?, position }
            }
            Puzzle::Nonogram { clues, credits, given } => {
                let given: HashMap<_, _> =
                    given.into_iter().map(|(cell, filled)| (cell, filled.then_some(Ink::FIRST))).collect();
                let solved =
                    nonogram::complete(&clues, |cell| given.get(&cell).copied(), Budget::DEFAULT, control)?;
                Self::Nonogram { size: clues.size(), palette: clues.palette().to_vec(), credits, solved }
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
            Self::Mines { board, grade } => Json::Mines {
                width: board.size().width,
                height: board.size().height,
                mines: board.mine_count(),
                bbbv: board.bbbv(),
                no_guess: grade.and_then(Grade::is_no_guess),
                difficulty: grade.and_then(Grade::difficulty),
                zini: mines::zini(board),
            },
            Self::MinesReplay { recording, end, guesses } => {
                let Recording { board, clicks, .. } = recording.as_ref();
                Json::MinesReplay {
                    width: board.size().width,
                    height: board.size().height,
                    mines: board.mine_count(),
                    code: mines_code(board),
                    won: end.status() == Status::Won,
                    // One division prints as the decimal that was meant, where `as_secs_f64` may not.
                    seconds: recording.duration.as_millis() as f64 / 1000.0,
                    bbbv: board.bbbv(),
                    solved_bbbv: end.solved_bbbv(),
                    left: clicks.left,
                    right: clicks.right,
                    double: clicks.double,
                    guesses: *guesses,
                    zini: mines::zini(board),
                }
            }
            Self::MinesPosition { position, probabilities } => Json::MinesPosition {
                exact: probabilities.exact,
                probabilities: probabilities.cells.chunks(position.size().width).collect(),
            },
            Self::Nonogram { size, palette, solved, .. } => Json::Nonogram {
                width: size.width,
                height: size.height,
                verdict: solved.verdict,
                difficulty: solved.difficulty,
                rows: solved.solution.as_ref().map(|solution| solution.to_rows_by(digit, '0')),
                colours: palette,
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

/// `1` to `f`.
pub(super) fn digit(ink: Ink) -> char {
    char::from_digit(ink.index() as u32 + 1, 16).expect("there are at most 15 inks")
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
