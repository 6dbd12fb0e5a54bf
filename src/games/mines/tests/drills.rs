use std::collections::HashSet;

use super::steps::check_steps;
use super::{at, hint_for};
use crate::control::Control;
use crate::games::coach::{Answer, Coached, Drill, Sign, Step, Technique};
use crate::games::mines::{Mark, Minesweeper, Move, Position, Saying, Seen, Tile, probabilities};
use crate::games::{Game, Status};
use crate::grid::Cell;
use crate::random::Random;

fn drills(technique: Technique, count: usize) -> impl Iterator<Item = Drill<Minesweeper>> {
    let mut random = Random::from_seed(7);
    (0..count).map(move |_| Minesweeper::drill(technique, &mut random))
}

/// Plays `moves` as the window does, and says whether they solve the drill.
fn solves(drill: &Drill<Minesweeper>, moves: &[Move]) -> bool {
    for made in 1..=moves.len() {
        match Minesweeper::judge(drill, &moves[..made]) {
            Answer::GoOn => {}
            answer => return answer == Answer::Solved,
        }
    }
    false
}

#[test]
fn every_drill_is_new_is_named_by_the_hint_and_is_solved_by_its_answer() {
    for &technique in Minesweeper::COURSE {
        let mut boards = HashSet::new();
        for drill in drills(technique, 40) {
            let game = drill.game_after(&[]);
            assert_eq!((game.status(), game.covered_start()), (Status::Playing, None));
            assert_eq!(hint_for(&game.position()), drill.deduction);
            assert_eq!(drill.deduction.technique, Some(technique));
            check_steps(&game.position(), &drill.deduction);
            assert!(solves(&drill, &drill.deduction.moves), "{:?}", drill.deduction);
            assert_ne!(drill.game_after(&drill.deduction.moves).status(), Status::Lost);
            assert!(boards.insert(drill.puzzle.mines().collect::<Vec<_>>()), "{technique:?} repeats");
        }
    }
}

#[test]
fn a_planted_wall_faces_every_way() {
    let facing = |drill: Drill<Minesweeper>| {
        let (number, mine) = (drill.deduction.steps[0].cells(Sign::Clue), drill.deduction.moves[0].cell());
        if number[0].y == number[1].y { (true, mine.y < number[0].y) } else { (false, mine.x < number[0].x) }
    };
    assert_eq!(drills(Technique::OneTwoOne, 40).map(facing).collect::<HashSet<_>>().len(), 4);
}

fn check_refutation(position: &Position, steps: &[Step<Saying>], cell: Cell, claims_mine: bool) {
    let size = position.size();
    let mines = steps[0].cells(Sign::Mine);
    let is_mine = |next: &Cell| position.seen(*next) == Seen::Flagged || mines.contains(next);
    let around = |number| size.neighbours(number).filter(is_mine).count();
    match steps[0].saying {
        Saying::CouldBe { is_mine } => {
            assert!(is_mine != claims_mine && mines.contains(&cell) == is_mine);
            let mut numbers = size.cells().filter(|&number| position.seen(number).is_open());
            assert!(numbers.all(|number| position.seen(number) == Seen::Open(around(number) as u8)));
        }
        Saying::Suppose { is_mine } => {
            let red = steps[1].cells(Sign::Broken)[0];
            let room = size.neighbours(red).filter(|&next| next != cell && !position.seen(next).is_open());
            assert_eq!(is_mine, claims_mine);
            match steps[1].saying {
                Saying::TooMany { number } => assert!(around(red) > number.into()),
                Saying::TooFew { number } => assert!(room.count() < number.into()),
                other => panic!("{other:?}"),
            }
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_move_is_wrong_just_when_nothing_proves_it_and_is_then_refuted() {
    for &technique in Minesweeper::COURSE.iter().filter(|&&technique| technique != Technique::Guessing) {
        for drill in drills(technique, 3) {
            let position = drill.game_after(&[]).position();
            let chances = probabilities(&position, &Control::default()).unwrap().cells;
            for cell in position.size().cells().filter(|&cell| position.seen(cell) == Seen::Covered) {
                for (step, is_mine) in [(Move::Dig(cell), false), (Move::Mark(cell, Mark::Flag), true)] {
                    let is_proved = chances[position.size().index(cell)] == Some(f64::from(is_mine));
                    let answer = Minesweeper::judge(&drill, &[step]);
                    assert_eq!(matches!(answer, Answer::Wrong(_)), !is_proved);
                    if let Answer::Wrong(steps) = answer {
                        check_refutation(&position, &steps, cell, is_mine);
                    }
                }
            }
        }
    }
}

#[test]
fn a_chording_drill_takes_no_single_dig() {
    for drill in drills(Technique::Chording, 10) {
        let shaded = drill.task.cells(Sign::Shade);
        assert!(shaded.len() > 2);
        assert_eq!(
            Minesweeper::judge(&drill, &[Move::Dig(shaded[0])]),
            Answer::Aside(Step::new(Saying::MoreClicks))
        );
    }
}

#[test]
fn a_guessing_drill_goes_by_the_odds_and_not_by_luck() {
    for drill in drills(Technique::Guessing, 5) {
        let position = drill.game_after(&[]).position();
        let chances = probabilities(&position, &Control::default()).unwrap().cells;
        let chance = |cell| chances[position.size().index(cell)].unwrap();
        let best = drill.deduction.moves[0].cell();
        assert!(chance(best) > 0.0 && !drill.puzzle.is_mine(best));
        for cell in
            position.size().cells().filter(|&cell| position.seen(cell) == Seen::Covered && cell != best)
        {
            assert!(chance(cell) > chance(best) + 0.08);
            let Answer::Wrong(steps) = Minesweeper::judge(&drill, &[Move::Dig(cell)]) else { panic!() };
            check_refutation(&position, &steps, cell, false);
        }
    }
}

#[test]
fn each_stage_of_the_first_board_begins_where_the_last_ends_however_it_was_done() {
    let (stages, mut random) = (Minesweeper::first_board(), Random::from_seed(3));
    for (place, stage) in stages.iter().enumerate() {
        assert_eq!(stage.deduction.steps, std::slice::from_ref(&stage.task));
        assert!(stage.deduction.moves.is_empty() || solves(stage, &stage.deduction.moves));
        let cells = || stage.puzzle.size().cells();
        let ways = |cell| {
            [Move::Dig(cell), Move::Chord(cell), Move::Mark(cell, Mark::Flag), Move::Mark(cell, Mark::None)]
        };
        let all: Vec<Move> = cells().flat_map(ways).collect();
        for _ in 0..5 {
            let (mut made, mut is_done) = (Vec::new(), stage.deduction.moves.is_empty());
            while !is_done {
                let step = *random.pick(&all).unwrap();
                if stage.game_after(&made).apply(&step).is_some() {
                    made.push(step);
                    match Minesweeper::judge(stage, &made) {
                        Answer::Aside(_) => drop(made.pop()),
                        Answer::Wrong(steps) => panic!("{steps:?}"),
                        answer => is_done = answer == Answer::Solved,
                    }
                }
            }
            match stages.get(place + 1) {
                Some(next) => assert_eq!(stage.game_after(&made), next.game_after(&[])),
                None => assert_eq!(stage.game_after(&made).status(), Status::Won),
            }
        }
    }
}

#[test]
fn the_first_board_shows_what_its_words_say() {
    let stages = Minesweeper::first_board();
    assert_eq!(stages[1].game_after(&[]).tile(at(1, 4)), Tile::Open(2));
    for stage in &stages[2..] {
        let game = stage.game_after(&[]);
        for number in stage.task.cells(Sign::Clue) {
            assert_eq!(game.tile(number), Tile::Open(1));
            let is_covered = |&cell: &Cell| game.tile(cell) == Tile::Covered;
            let covered: Vec<Cell> = stage.puzzle.size().neighbours(number).filter(is_covered).collect();
            assert_eq!(covered, stage.task.cells(Sign::Target));
            assert_eq!(game.is_satisfied(number), matches!(stage.deduction.moves[0], Move::Dig(_)));
        }
    }
}
