//! A new player's first board.

use super::goal::owner;
use super::saying::Saying;
use crate::games::Game;
use crate::games::coach::{Answer, Deduction, Drill, Sign, Step};
use crate::games::sliding::puzzle::Puzzle;
use crate::games::sliding::rules::{Move, Run, Sliding};
use crate::games::sliding::tiles::{GAP, Tiles};
use crate::grid::{Cell, Size};

const SIZE: Size = Size::new(3, 3);
const START: [usize; 9] = [5, 1, 2, 6, GAP, 3, 4, 7, 8];

/// What each stage says, and the tiles to touch in it.
const STAGES: [(Saying, &[usize]); 8] = [
    (Saying::Order, &[]),
    (Saying::Gap, &[]),
    (Saying::Tap(6), &[6]),
    (Saying::Swipe(5), &[5]),
    (Saying::TapRun(2), &[2]),
    (Saying::FinishTopRow(3), &[3]),
    (Saying::FinishMiddleRow([5, 4]), &[5, 4]),
    (Saying::FinishBoard, &[8]),
];

pub fn stages() -> Vec<Drill<Sliding>> {
    let tiles = Tiles::new(SIZE, &START).expect("the first board has every tile once");
    let puzzle = Puzzle::new(tiles).expect("the first board is solvable");
    let mut game = Sliding::start(&puzzle, &());
    let mut setup = Vec::new();
    let mut stages = Vec::new();
    for (saying, touched) in STAGES {
        let targets = touched.iter().map(|&tile| game.tiles().cell_of(tile));
        let task = illustrate(saying, game.tiles()).with(Sign::Target, targets);
        let mut moves = Vec::new();
        for &tile in touched {
            let step = Move(game.tiles().cell_of(tile));
            game.apply(&step);
            moves.push(step);
        }
        let deduction = Deduction { technique: None, steps: vec![task.clone()], moves: moves.clone() };
        stages.push(Drill { puzzle: puzzle.clone(), rules: (), setup: setup.clone(), task, deduction });
        setup.extend(moves);
    }
    stages
}

fn illustrate(saying: Saying, tiles: &Tiles) -> Step<Saying> {
    let step = Step::new(saying);
    match saying {
        Saying::Order => SIZE
            .cells()
            .filter(|&cell| cell != tiles.home_of(GAP))
            .fold(step, |step, cell| step.with(Sign::Label(owner(SIZE, cell) as u8), [cell])),
        Saying::Gap => step.with(Sign::Shade, [tiles.gap()]),
        Saying::FinishMiddleRow(_) => step.with(Sign::Shade, (0..SIZE.width).map(|x| Cell::new(x, 0))),
        _ => step,
    }
}

/// A run may be slid a tile at a time, as the arrow keys do.
pub fn judge(stage: &Drill<Sliding>, before: &Tiles, after: &Tiles) -> Answer<Sliding> {
    let mut tiles = stage.game_after(&[]).tiles().clone();
    // Each position on the way, with the cell to touch in it.
    let mut way = Vec::new();
    for &Move(cell) in &stage.deduction.moves {
        while let Some(run) = Run::from_cell(&tiles, cell) {
            way.push((tiles.clone(), cell));
            tiles.slide(run.direction);
        }
    }
    let mut ahead = way.iter().skip_while(|(position, _)| position != before);
    let Some(&(_, target)) = ahead.next() else { return Answer::Aside(stage.task.clone()) };
    if *after == tiles {
        Answer::Solved
    } else if ahead.any(|(position, _)| position == after) {
        Answer::GoOn
    } else {
        Answer::Aside(Step::new(Saying::NotThatTile).with(Sign::Target, [target]))
    }
}
