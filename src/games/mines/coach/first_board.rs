//! A new player's first board.

use super::{Saying, Stage, Step};
use crate::games::coach::{Answer, Deduction, Drill, Sign};
use crate::games::mines::{Board, Mark, Minesweeper, Move};
use crate::grid::{Cell, Size};

const SIZE: Size = Size::new(8, 8);
const MINES: [Cell; 7] = [at(1, 0), at(7, 2), at(0, 4), at(0, 5), at(4, 6), at(7, 6), at(7, 7)];

const fn at(x: usize, y: usize) -> Cell {
    Cell::new(x, y)
}

pub fn stages() -> Vec<Drill<Minesweeper>> {
    let say = |stage| Step::new(Saying::Stage(stage));
    let playing =
        |step: Step, moves: Vec<Move>| (step.with(Sign::Target, moves.iter().map(|step| step.cell())), moves);
    let because = |stage, number| say(stage).with(Sign::Clue, [number]);
    let flag = |cell| vec![Move::Mark(cell, Mark::Flag)];
    let numbers = because(Stage::Numbers, at(1, 4)).with(Sign::Shade, SIZE.neighbours(at(1, 4)));
    let script = [
        playing(say(Stage::Dig), vec![Move::Dig(at(3, 3))]),
        (numbers.with(Sign::Mine, [at(0, 4), at(0, 5)]), Vec::new()),
        playing(because(Stage::Hold, at(2, 1)), flag(at(1, 0))),
        playing(because(Stage::DigSafe, at(1, 1)), vec![Move::Dig(at(0, 0))]),
        playing(because(Stage::Switch, at(3, 5)), flag(at(4, 6))),
        playing(say(Stage::Chord).with(Sign::Shade, [at(5, 6), at(6, 6)]), vec![Move::Chord(at(5, 5))]),
        (say(Stage::Zoom), Vec::new()),
        playing(because(Stage::Finish, at(5, 6)), [4, 5, 6].map(|x| Move::Dig(at(x, 7))).into()),
    ];

    let board = Board::new(SIZE, MINES, None).expect("the mines lie on the board");
    let mut played = Vec::new();
    let stage = |(task, moves): (Step, Vec<Move>)| {
        let setup = played.clone();
        played.extend(&moves);
        let deduction = Deduction { technique: None, steps: vec![task.clone()], moves };
        Drill { puzzle: board.clone(), rules: (), setup, task, deduction }
    };
    script.into_iter().map(stage).collect()
}

/// A move stands if all that it changes is as the stage leaves it.
pub fn judge(stage: &Drill<Minesweeper>, made: &[Move]) -> Answer<Minesweeper> {
    let [before, now, goal] = [&[], made, &stage.deduction.moves].map(|moves| stage.game_after(moves));
    let is_on_the_way = |cell| [before.tile(cell), goal.tile(cell)].contains(&now.tile(cell));
    if SIZE.cells().all(|cell| now.tile(cell) == goal.tile(cell)) {
        Answer::Solved
    } else if SIZE.cells().all(is_on_the_way) {
        Answer::GoOn
    } else {
        Answer::Aside(Step { saying: Saying::FollowStage, signs: stage.task.signs.clone() })
    }
}
