//! A new player's first minute: a small house, in stages that each teach one thing.

use super::drill::RULES;
use super::{Answer, Deduction, Drill, Phrase, Saying, Stage, Step};
use crate::games::coach::Sign;
use crate::games::nonogram::{Bitmap, Difficulty, Line, Move, Puzzle, Tool};
use crate::grid::Cell;

#[rustfmt::skip]
const HOUSE: [&str; 5] = [
    "..#..",
    ".###.",
    "#####",
    "##.##",
    "##.##",
];

pub(super) fn stages() -> Vec<Drill> {
    let house = Bitmap::from_rows(&HOUSE).expect("the rows are of one length");
    let puzzle = Puzzle::proved(house, Some(Difficulty::Easy));
    let stroke = |tool, line: Line, from, to| Move::between(line.cell(from), line.cell(to), tool);
    let fill = |line, from, to| stroke(Tool::Fill, line, from, to);
    let cross = |line, from, to| stroke(Tool::Cross, line, from, to);
    let [ridge, roof, eaves, wall, ground] = [0, 1, 2, 3, 4].map(Line::Row);
    let middle = Line::Column(2);
    let script = [
        (Stage::Goal, None, vec![]),
        (Stage::Drag, Some(eaves), vec![fill(eaves, 0, 4)]),
        (Stage::Tap, Some(wall), vec![fill(wall, 0, 1), fill(wall, 3, 4)]),
        (Stage::Hold, Some(wall), vec![cross(wall, 2, 2)]),
        (Stage::Column, Some(middle), vec![fill(middle, 0, 1)]),
        (Stage::Switch, Some(ridge), vec![cross(ridge, 0, 1), cross(ridge, 3, 4)]),
        (Stage::Zoom, None, vec![]),
        (
            Stage::Finish,
            None,
            vec![fill(roof, 1, 1), fill(roof, 3, 3), fill(ground, 0, 1), fill(ground, 3, 4)],
        ),
    ];
    let mut played = Vec::new();
    let to_drill = |(stage, line, moves): (Stage, Option<Line>, Vec<Move>)| {
        let mut saying = Saying::new(Phrase::Stage(stage), line);
        for stroke in &moves {
            *if stroke.tool == Tool::Fill { &mut saying.fills } else { &mut saying.crosses } +=
                stroke.length();
        }
        let task = Step::new(saying).with(Sign::Target, moves.iter().flat_map(Move::cells));
        let setup = played.clone();
        played.extend_from_slice(&moves);
        let deduction = Deduction { technique: None, steps: vec![task.clone()], moves };
        Drill { puzzle: puzzle.clone(), rules: RULES, setup, task, deduction }
    };
    script.into_iter().map(to_drill).collect()
}

/// Any stroke will do that makes some of the stage's changes, and no other.
pub(super) fn judge(stage: &Drill, earlier: &[Move], stroke: &Move) -> Answer {
    let Some(tool) = stage.deduction.moves.first().map(|wanted| wanted.tool) else {
        return Answer::Aside(Step::new(Saying::new(Phrase::OnlyRead, None)));
    };
    let game = stage.game_after(earlier);
    let left: Vec<Cell> = stage.deduction.moves.iter().flat_map(|wanted| game.preview(wanted)).collect();
    let changed = game.preview(stroke);
    if stroke.tool != tool || !changed.iter().all(|cell| left.contains(cell)) {
        let phrase = if tool == Tool::Fill { Phrase::FillMarked } else { Phrase::CrossMarked };
        return Answer::Aside(
            Step::new(Saying::new(phrase, stage.task.saying.line())).with(Sign::Target, left),
        );
    }
    if changed.len() == left.len() { Answer::Solved } else { Answer::GoOn }
}
