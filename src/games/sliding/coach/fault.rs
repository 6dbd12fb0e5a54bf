//! Finds the stretches of a game that gained no ground.
//!
//! The method scatters the tiles that it is not working on, and the shortest way finishes no row
//! until late. So no move is judged alone, and a stretch only when it is useless to both.

use super::goal::Goal;
use super::hint::explain;
use super::route::Route;
use crate::games::coach::{Fault, FaultKind};
use crate::games::sliding::rules::{Move, Run, Sliding};
use crate::games::sliding::tiles::Tiles;

/// How many gestures ahead a return to the position is looked for, once ground has been gained.
const HORIZON: usize = 60;

/// With more cells left than this, solving them all is too slow for a review, and the solver could
/// prove no way the shortest either.
const MOST_CELLS_TO_SOLVE: usize = 32;

/// Moves that begin with the one in question.
#[derive(Clone, Copy, Default)]
struct Stretch {
    /// In single tiles.
    moves: usize,
    /// The gestures after the first.
    later: usize,
}

pub fn lost_ground(tiles: &Tiles, made: Move, later: &[Move]) -> Option<Fault<Sliding>> {
    let goal = Goal::next(tiles)?;
    let gestures = || [made].into_iter().chain(later.iter().copied());
    let (circle, idle) = look_ahead(tiles, goal, gestures());

    // People take longer than the method does, and have tricks of their own.
    let allowance = |needed: usize| 2 * (needed + goal.size.width + goal.size.height);
    // The gap needs two moves or more to get ahead of a tile again. This spares most moves a search.
    let farthest = goal.tiles().map(|tile| tiles.cell_of(tile).steps_to(tiles.home_of(tile))).max()?;
    if circle.moves == 0 && idle.moves <= allowance((3 * farthest).saturating_sub(2)) {
        return None;
    }
    let route = Route::find(tiles)?;
    if Run::from_cell(tiles, made.0)?.direction == route.moves[0] {
        return None;
    }
    let needed = route.moves.len();
    let has_wandered = idle.moves > allowance(needed)
        && idle.moves - needed > circle.moves
        && !may_be_shortest(tiles, goal, gestures());
    let (cost, covers) =
        if has_wandered { (idle.moves - needed, idle.later) } else { (circle.moves, circle.later) };
    (cost > 0).then(|| Fault {
        kind: FaultKind::LostGround,
        cost,
        covers,
        better: Some(explain(tiles, &route)),
    })
}

/// The longest stretch that comes back to the start, and the stretch until ground is gained: until
/// the goal is reached, or the tiles' distances from home add up to less than at the start.
fn look_ahead(start: &Tiles, goal: Goal, gestures: impl Iterator<Item = Move>) -> (Stretch, Stretch) {
    let mut tiles = start.clone();
    let (mut circle, mut idle) = (Stretch::default(), Stretch::default());
    let (mut moves, mut towards_home, mut has_gained) = (0, 0, false);
    for (later, Move(cell)) in gestures.enumerate() {
        if has_gained && later >= HORIZON {
            break;
        }
        let Some(run) = Run::from_cell(&tiles, cell) else { break };
        for from in run.cells {
            let to = tiles.gap();
            tiles.slide(run.direction);
            moves += 1;
            if tiles.gap() == start.gap() && tiles == *start {
                circle = Stretch { moves, later };
            }
            if !has_gained {
                let home = tiles.home_of(tiles.tile_at(to));
                towards_home += usize::from(to.steps_to(home) < from.steps_to(home));
                has_gained = 2 * towards_home > moves || (to == home && goal.is_reached(&tiles));
                idle = Stretch { moves, later };
            }
        }
    }
    (circle, idle)
}

/// A shortest way can go long without gaining ground, but it is never longer than the method's.
fn may_be_shortest(start: &Tiles, goal: Goal, gestures: impl Iterator<Item = Move>) -> bool {
    if goal.size.cells().filter(|&cell| !goal.is_finished(cell)).count() > MOST_CELLS_TO_SOLVE {
        return false;
    }
    let (mut tiles, mut by_method) = (start.clone(), 0);
    while let Some(route) = Route::find(&tiles) {
        by_method += route.moves.len();
        for direction in route.moves {
            tiles.slide(direction);
        }
    }
    let (mut tiles, mut played) = (start.clone(), 0);
    for Move(cell) in gestures.take(by_method + 1) {
        let Some(run) = Run::from_cell(&tiles, cell) else { break };
        played += run.cells.len();
        for _ in run.cells {
            tiles.slide(run.direction);
        }
    }
    played + tiles.manhattan() <= by_method
}
