//! The shortest way known, kept as one plan for "Show me".
//!
//! Solving afresh for every move could go round in circles where solutions are not optimal. Here a
//! followed move shortens the plan, and a new solution replaces the plan only if it is no longer.

use serde::{Deserialize, Serialize};

use super::puzzle::Solution;
use super::rules::Run;
use super::tiles::Tiles;
use crate::grid::{Cell, Direction};

/// The next tile to slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NextSlide {
    pub tile: usize,
    pub cell: Cell,
    pub direction: Direction,
    /// This move included.
    pub moves_left: usize,
    /// Whether no shorter way exists.
    pub optimal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Slide(NextSlide),
    /// Solve the position, give the result to [`Planner::adopt`], and ask again.
    NeedsSolution,
    Solved,
}

/// Starts with no plan. A deal's solution makes a good first one.
#[derive(Clone, Debug, Default)]
pub struct Planner {
    plan: Option<Plan>,
}

#[derive(Clone, Debug)]
struct Plan {
    tiles: Tiles,
    /// From `tiles` to the goal, the next move last.
    moves: Vec<Direction>,
    /// How many of the next moves only take back the player's own.
    detour: usize,
    /// Whether the moves after the detour are a shortest way.
    optimal: bool,
}

impl Planner {
    /// Offers a solution of the position in play. False, and nothing changes, if it does not solve it.
    pub fn adopt(&mut self, tiles: &Tiles, solution: &Solution) -> bool {
        let mut end = tiles.clone();
        // The game ends at the goal, so the plan does too.
        let before_goal = |&&direction: &&Direction| !end.is_solved() && end.slide(direction);
        let mut moves: Vec<Direction> = solution.moves.iter().take_while(before_goal).copied().collect();
        if !end.is_solved() {
            return false;
        }
        moves.reverse();
        self.follow(tiles);
        match &mut self.plan {
            Some(plan) if plan.moves.len() <= moves.len() => {
                plan.optimal = solution.optimal || (plan.optimal && plan.detour == 0);
                plan.detour = 0;
            }
            plan => *plan = Some(Plan { tiles: tiles.clone(), moves, detour: 0, optimal: solution.optimal }),
        }
        true
    }

    /// Call after each move, undo and redo, so that a player who strays is never sent a longer way
    /// than back. A position that the planner cannot account for makes it drop its plan.
    pub fn follow(&mut self, tiles: &Tiles) {
        self.plan = self.plan.take().and_then(|plan| plan.moved_to(tiles));
    }

    pub fn advise(&mut self, tiles: &Tiles) -> Advice {
        self.follow(tiles);
        if tiles.is_solved() {
            return Advice::Solved;
        }
        let plan = self.plan.as_ref().filter(|plan| plan.detour == 0);
        plan.and_then(Plan::next_slide).map_or(Advice::NeedsSolution, Advice::Slide)
    }
}

impl Plan {
    fn next_slide(&self) -> Option<NextSlide> {
        let direction = *self.moves.last()?;
        let cell = self.tiles.mover(direction)?;
        let tile = self.tiles.tile_at(cell);
        Some(NextSlide { tile, cell, direction, moves_left: self.moves.len(), optimal: self.optimal })
    }

    /// The plan from a position that is one gesture away, or further along it.
    fn moved_to(mut self, tiles: &Tiles) -> Option<Self> {
        if self.tiles == *tiles {
            return Some(self);
        }
        if let Some(run) = Run::from_cell(&self.tiles, tiles.gap()) {
            let mut after = self.clone();
            run.cells.iter().for_each(|_| after.slide(run.direction));
            if after.tiles == *tiles {
                return Some(after);
            }
        }
        while self.tiles != *tiles {
            self.slide(*self.moves.last()?);
        }
        Some(self)
    }

    fn slide(&mut self, direction: Direction) {
        self.tiles.slide(direction);
        if self.moves.last() == Some(&direction) {
            self.moves.pop();
            self.detour = self.detour.saturating_sub(1);
        } else {
            self.moves.push(direction.opposite());
            self.detour += 1;
        }
    }
}
