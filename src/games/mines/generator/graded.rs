//! Deals boards until one has the grade that was asked for.

use super::layout::Layout;
use super::repair::{Aim, Playout};
use super::{GenerateError, board_of, check_start, generate};
use crate::control::Control;
use crate::games::mines::{Board, Difficulty, Grade, Mode, Spec, grade};
use crate::grid::Cell;
use crate::random::Random;

/// The budget, in tries at moving a mine. Laying and grading a board counts as one for each cell.
const TRIES_PER_CELL: usize = 100;
const TRIES_PER_BOARD: usize = 4_000_000;

/// The most cells that are decided freely before each stall. Boards take these in turn: a long respite
/// spreads the stalls over the game, but a small or thin board has room for them only at its start.
const RESPITES: [usize; 4] = [100, 30, 8, 0];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graded {
    pub board: Board,
    pub difficulty: Difficulty,
}

/// A no-guess board of the `wanted` grade, or of the nearest that was found within the budget.
pub fn generate_graded(
    spec: Spec,
    start: Cell,
    wanted: Difficulty,
    random: &mut Random,
    control: &Control,
) -> Result<Graded, GenerateError> {
    check_start(spec, start)?;
    let distance = |graded: &Graded| (graded.difficulty as usize).abs_diff(wanted as usize);
    let mut nearest: Option<Graded> = None;
    let mut tries_left = TRIES_PER_BOARD + TRIES_PER_CELL * spec.size().area();
    let mut respites = RESPITES.into_iter().cycle();
    while tries_left > 0 {
        control.check()?;
        tries_left = tries_left.saturating_sub(spec.size().area());
        let Some(layout) = Layout::new(spec, start, random) else { continue };
        let aim = Aim {
            allows_pairs: wanted > Difficulty::Easy,
            respite: respites.next().filter(|_| wanted > Difficulty::Medium || nearest.is_some()),
            stalls: stalls_for(wanted, random),
        };
        let mines = Playout::new(spec, start, aim, layout, random).finish(&mut tries_left, control)?;
        let Some(graded) = mines.and_then(|mines| with_grade(board_of(spec, start, mines))) else { continue };
        if graded.difficulty == wanted {
            return Ok(graded);
        }
        if nearest.as_ref().is_none_or(|nearest| distance(&graded) < distance(nearest)) {
            nearest = Some(graded);
        }
    }
    match nearest {
        Some(nearest) => Ok(nearest),
        // A board that is too dense for the grade may still be dealt with no grade in mind.
        None => Ok(with_grade(generate(spec, start, Mode::NoGuess, random, control)?)
            .expect("one number or two at a time clear a no-guess deal")),
    }
}

/// The fewest stalls that the grade has, or one more.
fn stalls_for(difficulty: Difficulty, random: &mut Random) -> usize {
    let stalls = difficulty.stalls();
    (stalls.start() + random.below(2)).min(*stalls.end())
}

fn with_grade(board: Board) -> Option<Graded> {
    grade(&board).and_then(Grade::difficulty).map(|difficulty| Graded { board, difficulty })
}
