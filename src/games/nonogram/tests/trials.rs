use super::{RELAXED, imported, noise};
use crate::games::nonogram::{Mark, Move, Nonogram, Rules, Tool, Trial};
use crate::games::{Game, Status};
use crate::grid::{Cell, Size};
use crate::random::Random;
use crate::testing::{any_random, check};

const SIZE: Size = Size::new(6, 6);

fn any_stroke(game: &Nonogram, random: &mut Random) -> Move {
    let from = SIZE.cell(random.below(SIZE.area()));
    let along = random.below(SIZE.width);
    let to = if random.chance(1, 2) { Cell::new(along, from.y) } else { Cell::new(from.x, along) };
    let tool = [Tool::Fill, Tool::Cross, Tool::Pencil][random.below(3)];
    Move::between(from, to, tool.starting_on(game.mark(from)))
}

/// Some strokes are played, others are tried, and those are kept. Returns the game and the trial.
fn kept(rules: Rules, random: &mut Random) -> (Nonogram, Trial, u32) {
    let mut game = Nonogram::start(&imported(&noise(SIZE, 70, random)), &rules);
    (0..6).for_each(|_| _ = game.apply(&any_stroke(&game, random)));
    let mut trial = Trial::new(&game, &[]);
    (0..12).for_each(|_| trial.play(any_stroke(trial.game(), random)));
    let mistakes_before = game.mistakes();
    trial.kept(&game).iter().for_each(|stroke| assert!(game.apply(stroke).is_some()));
    let new_mistakes = game.mistakes() - mistakes_before;
    (game, trial, new_mistakes)
}

#[test]
fn keeping_leaves_just_the_marks_that_were_tried() {
    check(300, any_random(), |mut random| {
        let (game, trial, _) = kept(RELAXED, &mut random);
        assert!(game.marks() == trial.game().marks() || game.status() == Status::Won);
    });
}

#[test]
fn keeping_costs_one_life_if_a_wrong_fill_still_stands_and_otherwise_none() {
    let mut costs = [0; 2];
    check(400, any_random(), |mut random| {
        let (game, trial, new_mistakes) = kept(Rules { lives: Some(99), auto_cross: false }, &mut random);
        let Some(solution) = game.puzzle().solution() else { return };
        let is_wrong =
            SIZE.cells().any(|cell| trial.game().mark(cell) == Mark::Filled && !solution.get(cell));
        assert_eq!(new_mistakes, u32::from(is_wrong));
        costs[usize::from(is_wrong)] += 1;
    });
    assert!(costs.iter().all(|&count| count > 20), "{costs:?}");
}
