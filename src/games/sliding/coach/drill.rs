//! Boards at the start of one goal, and the judging of moves on them.

use std::ops::RangeInclusive;

use super::goal::{Goal, Kind};
use super::hint::explain;
use super::route::{Route, Stage};
use super::saying::Saying;
use crate::games::coach::{Answer, Drill, Sign, Step, Technique};
use crate::games::sliding::puzzle::Puzzle;
use crate::games::sliding::rules::{Move, Sliding};
use crate::games::sliding::tiles::Tiles;
use crate::grid::{Cell, Size};
use crate::random::Random;

const SIDES: [usize; 3] = [3, 4, 5];

/// Shuffles until the route suits, which takes a handful of tries.
pub fn make(technique: Technique, random: &mut Random) -> Drill<Sliding> {
    // Long enough to show the trick, and short enough to repeat.
    let (kind, moves): (Kind, RangeInclusive<usize>) = match technique {
        Technique::RowEnd => (Kind::RowEnd, 8..=26),
        Technique::LastRows => (Kind::Column, 8..=26),
        Technique::LastSquare => (Kind::Square, 3..=6),
        _ => (Kind::Tile, 5..=20),
    };
    loop {
        let mut side = || SIDES[random.below(SIDES.len())];
        let goals: Vec<Goal> =
            Goal::all(Size::new(side(), side())).filter(|goal| goal.kind == kind).collect();
        let goal = goals[random.below(goals.len())];
        let puzzle = shuffle_from(goal, random);
        let suits = |route: &Route| {
            route.goal == goal
                && moves.contains(&route.moves.len())
                && (route.technique() == Technique::MovingRuns) == (technique == Technique::MovingRuns)
                && (route.stage == Stage::Park || matches!(kind, Kind::Tile | Kind::Square))
        };
        let Some(route) = Route::find(puzzle.tiles()).filter(suits) else { continue };
        let mut deduction = explain(puzzle.tiles(), &route);
        deduction.moves = route.gestures().map(|gesture| gesture.step).collect();
        let mut task = deduction.steps[0].clone();
        if let (Technique::MovingRuns, Saying::BringTile(tile)) = (technique, task.saying) {
            task.saying = Saying::BringByRuns(tile);
        }
        return Drill { puzzle, rules: (), setup: Vec::new(), task, deduction };
    }
}

/// Any solvable position in which the earlier goals are reached.
pub fn shuffle_from(goal: Goal, random: &mut Random) -> Puzzle {
    let size = goal.size;
    let mut numbers: Vec<usize> = Tiles::solved(size).expect("the size is valid").numbers().collect();
    let free: Vec<usize> = (0..size.area()).filter(|&index| !goal.is_finished(size.cell(index))).collect();
    let mut loose: Vec<usize> = free.iter().map(|&index| numbers[index]).collect();
    loop {
        random.shuffle(&mut loose);
        for (&index, &tile) in free.iter().zip(&loose) {
            numbers[index] = tile;
        }
        if let Ok(puzzle) = Puzzle::new(Tiles::new(size, &numbers).expect("every tile is there once")) {
            return puzzle;
        }
    }
}

pub fn judge(drill: &Drill<Sliding>, before: &Sliding, made: Move, after: &Tiles) -> Answer<Sliding> {
    let (Some(goal), Some(run)) = (Goal::next(drill.puzzle.tiles()), before.run(made.0)) else {
        return Answer::GoOn;
    };
    let tiles = before.tiles();
    if run.cells.iter().any(|&cell| goal.is_in_finished_line(cell)) {
        let step = Step::new(Saying::BreaksFinished).with(Sign::Broken, broken_lines(goal, &run.cells));
        return Answer::Wrong(vec![step]);
    }
    // Some people do shift a row that is begun, so this is no error.
    if let Some(&cell) = run.cells.iter().find(|&&cell| goal.is_finished(cell)) {
        return Answer::Aside(Step::new(Saying::AlreadyHome(tiles.tile_at(cell))).with(Sign::Clue, [cell]));
    }
    if goal.is_reached(after) {
        return Answer::Solved;
    }
    if drill.deduction.technique == Some(Technique::MovingRuns)
        && run.cells.len() == 1
        && let Some(asked) = Route::find(tiles).and_then(|route| before.run(route.first_gesture().step.0))
        && asked.direction == run.direction
        && let [_, .., far] = asked.cells[..]
    {
        let step = Step::new(Saying::SlideAsRun { length: asked.cells.len() });
        return Answer::Aside(step.with(Sign::Clue, asked.cells).with(Sign::Target, [far]));
    }
    Answer::GoOn
}

/// The finished rows and columns that lose a tile if those in these cells slide.
fn broken_lines(goal: Goal, slid: &[Cell]) -> impl Iterator<Item = Cell> {
    let is_in_row = move |cell: Cell| cell.y < goal.home.y;
    let shares_line = move |cell: Cell, other: Cell| {
        if is_in_row(cell) { other.y == cell.y } else { other.x == cell.x && !is_in_row(other) }
    };
    goal.size.cells().filter(move |&cell| {
        goal.is_in_finished_line(cell) && slid.iter().any(|&other| shares_line(cell, other))
    })
}
