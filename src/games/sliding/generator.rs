//! Deals puzzles by their distance from the goal.
//!
//! A shuffle is kept only once its true distance is proved to lie in the band. The proof uses
//! neither the tables nor the beam search, so neither can change what a seed deals.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::conflicts::Conflicts;
use super::exact::{self, Finding, Limits};
use super::patterns::Tables;
use super::puzzle::{Difficulty, Puzzle, Solution};
use super::solver::{Budget, solve_solvable};
use super::tiles::{Tiles, TilesError};
use crate::control::{Cancelled, Control};
use crate::grid::{Direction, Size};
use crate::random::Random;

/// For proving one shuffle far enough from the goal.
const PROOF_NODES: u64 = 100_000;

/// No position of this size is further than six moves from the goal.
const ONLY_EASY: Size = Size::new(2, 2);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// With its par and difficulty.
    pub puzzle: Puzzle,
    /// As long as the par.
    pub solution: Solution,
    /// The grade reached, which on a tiny board may be below the one asked for.
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GenerateError {
    #[error(transparent)]
    Size(#[from] TilesError),
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for GenerateError {
    fn from(Cancelled: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// A shuffle before it has a par.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffle {
    pub tiles: Tiles,
    /// The grade reached.
    pub difficulty: Difficulty,
    /// The shuffling undone, if it was done by sliding.
    way_back: Option<Vec<Direction>>,
}

impl Difficulty {
    /// The pars of this grade on a board of a valid size. Hard has no upper end.
    pub fn band(self, size: Size) -> RangeInclusive<usize> {
        let Size { width, height } = size;
        // The mean Manhattan distance of a random position.
        let mean = (size.area() - 1).pow(2) * (width + height) / (3 * size.area());
        let hardest_medium = mean * 3 / 4 + 8;
        match self {
            Self::Easy => mean / 4 + 5..=mean * 3 / 8 + 6,
            Self::Medium => mean / 2 + 7..=hardest_medium,
            Self::Hard => hardest_medium + 1..=usize::MAX,
        }
    }
}

/// Shuffles, then finds the par. `tables` may improve the par, but never change the tiles.
pub fn generate(
    size: Size,
    difficulty: Difficulty,
    random: &mut Random,
    tables: Option<&Tables>,
    control: &Control,
) -> Result<Deal, GenerateError> {
    let Shuffle { tiles, difficulty, way_back } = shuffle(size, difficulty, random, control)?;
    let (mut solution, _) = solve_solvable(&tiles, tables, Budget::default(), control)?;
    if let Some(moves) = way_back.filter(|moves| moves.len() < solution.moves.len()) {
        solution = Solution { optimal: moves.len() == tiles.manhattan(), moves };
    }
    let puzzle = Puzzle::new(tiles).expect("shuffles are solvable");
    Ok(Deal { puzzle: puzzle.with_par(solution.par()).with_difficulty(difficulty), solution, difficulty })
}

/// The tiles that [`generate`] deals, for when no par is wanted. This takes far less time.
pub fn shuffle(
    size: Size,
    difficulty: Difficulty,
    random: &mut Random,
    control: &Control,
) -> Result<Shuffle, GenerateError> {
    let goal = Tiles::solved(size)?;
    let difficulty = if size == ONLY_EASY { Difficulty::Easy } else { difficulty };
    let (fewest, most) = difficulty.band(size).into_inner();
    loop {
        control.check()?;
        let (tiles, way_back) = if difficulty == Difficulty::Hard {
            (draw(&goal, random), None)
        } else {
            let (tiles, way_back) = wander(&goal, most - random.below((most - fewest) / 2 + 2), random);
            (tiles, Some(way_back))
        };
        let limits = Limits { moves: fewest - 1, nodes: PROOF_NODES };
        let board = Board::new(&tiles);
        let proof = exact::search(&board, Conflicts::new(&board), limits, control)?;
        if matches!(proof.finding, Finding::AtLeast(moves) if moves >= fewest) {
            return Ok(Shuffle { tiles, difficulty, way_back });
        }
    }
}

/// Any solvable position, each as likely as the next.
fn draw(goal: &Tiles, random: &mut Random) -> Tiles {
    let mut numbers: Vec<usize> = goal.numbers().collect();
    loop {
        random.shuffle(&mut numbers);
        if let Some(tiles) = Tiles::new(goal.size(), &numbers).ok().filter(Tiles::is_solvable) {
            return tiles;
        }
    }
}

/// Slides at random, and returns the way back too. A plain random walk soon undoes as much as it
/// does, so this one mostly takes tiles further from home.
fn wander(goal: &Tiles, length: usize, random: &mut Random) -> (Tiles, Vec<Direction>) {
    let mut tiles = goal.clone();
    let mut way_back: Vec<Direction> = Vec::new();
    for _ in 0..length {
        let (mut any, mut outwards) = (Vec::new(), Vec::new());
        for direction in Direction::ALL.into_iter().filter(|direction| way_back.last() != Some(direction)) {
            let Some(cell) = tiles.mover(direction) else { continue };
            let home = tiles.home_of(tiles.tile_at(cell));
            any.push(direction);
            if tiles.gap().steps_to(home) > cell.steps_to(home) {
                outwards.push(direction);
            }
        }
        let choices = if outwards.is_empty() || random.chance(1, 16) { any } else { outwards };
        let direction = choices[random.below(choices.len())];
        tiles.slide(direction);
        way_back.push(direction.opposite());
    }
    way_back.reverse();
    (tiles, way_back)
}
