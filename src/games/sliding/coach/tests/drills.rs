use std::collections::HashSet;

use super::super::Saying;
use super::{hint, touching};
use crate::games::coach::{Answer, Coached, Drill, Sign, Step, Technique};
use crate::games::sliding::tests::scramble;
use crate::games::sliding::{Puzzle, Sliding};
use crate::grid::Cell;
use crate::random::Random;

/// Judges touching these tiles in a drill of this position.
fn answer(text: &str, touched: &[usize]) -> Answer<Sliding> {
    let tiles = scramble(text);
    let (made, deduction) = (touching(&tiles, touched), hint(&tiles).unwrap());
    let (puzzle, task) = (Puzzle::new(tiles).unwrap(), deduction.steps[0].clone());
    Sliding::judge(&Drill { puzzle, rules: (), setup: Vec::new(), task, deduction }, &made)
}

#[test]
fn drills_are_varied_name_their_technique_and_are_solved_by_their_moves() {
    let mut random = Random::from_seed(0);
    for &technique in Sliding::COURSE {
        let (mut boards, mut sizes) = (HashSet::new(), HashSet::new());
        for _ in 0..100 {
            let drill = Sliding::drill(technique, &mut random);
            let tiles = drill.game_after(&[]).coach_position();
            let hint = hint(&tiles).unwrap();
            assert_eq!(hint.technique, Some(technique));
            assert_eq!(hint.steps, drill.deduction.steps);
            assert_eq!(drill.task.cells(Sign::Target), []);
            let moves = &drill.deduction.moves;
            for made in 1..moves.len() {
                assert_eq!(Sliding::judge(&drill, &moves[..made]), Answer::GoOn, "{tiles:?}");
            }
            assert_eq!(Sliding::judge(&drill, moves), Answer::Solved);
            sizes.insert(tiles.size());
            boards.insert(tiles);
        }
        assert!(boards.len() >= 40, "{technique:?} has {} boards", boards.len());
        assert!(sizes.len() >= 7);
        assert!(sizes.iter().all(|size| (3..=5).contains(&size.width) && (3..=5).contains(&size.height)));
    }
}

#[test]
fn any_way_to_the_goal_solves_a_drill() {
    let long_way = [5, 6, 8, 5, 6, 8, 5, 6, 8, 5, 6];
    assert_eq!(answer("1 2 3/4 5 6/7 0 8", &long_way[..10]), Answer::GoOn);
    assert_eq!(answer("1 2 3/4 5 6/7 0 8", &long_way), Answer::Solved);
}

#[test]
fn breaking_a_finished_row_or_column_is_wrong() {
    let wrong = |cells: &[(usize, usize)]| {
        let cells = cells.iter().map(|&cell| Cell::from(cell));
        Answer::Wrong(vec![Step::new(Saying::BreaksFinished).with(Sign::Broken, cells)])
    };
    assert_eq!(answer("1 2 3/4 5 6/7 0 8", &[2]), wrong(&[(0, 0), (1, 0), (2, 0)]));
    assert_eq!(answer("1 2 3/4 5 6/7 0 8", &[7]), wrong(&[(0, 1), (0, 2)]));
}

#[test]
fn moving_a_tile_of_the_row_in_hand_is_set_aside() {
    let step = Step::new(Saying::AlreadyHome(1)).with(Sign::Clue, [Cell::new(0, 0)]);
    assert_eq!(answer("1 0 3/4 2 5/7 8 6", &[1]), Answer::Aside(step));
}

#[test]
fn only_a_drill_of_runs_refuses_a_run_slid_singly() {
    let mut random = Random::from_seed(1);
    for technique in [Technique::MovingRuns, Technique::OneTile] {
        let mut runs = 0;
        for _ in 0..20 {
            let drill = Sliding::drill(technique, &mut random);
            let (game, asked) = (drill.game_after(&[]), drill.deduction.moves[0].0);
            let Some(run) = game.run(asked).filter(|run| run.cells.len() > 1) else { continue };
            runs += 1;
            match Sliding::judge(&drill, &[game.move_towards(run.direction).unwrap()]) {
                Answer::Aside(step) if technique == Technique::MovingRuns => {
                    assert_eq!(step.saying, Saying::SlideAsRun { length: run.cells.len() });
                    assert_eq!(step.cells(Sign::Target), [asked]);
                }
                answer => assert_eq!((technique, answer), (Technique::OneTile, Answer::GoOn)),
            }
        }
        assert!(runs > 0);
    }
}
