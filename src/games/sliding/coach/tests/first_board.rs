use crate::games::coach::{Answer, Coached, Drill, Sign};
use crate::games::sliding::{Move, Sliding, Tiles};

/// Tries every move, and returns the position at the end of each accepted way.
fn endings(stage: &Drill<Sliding>, made: &[Move]) -> Vec<Tiles> {
    let game = stage.game_after(made);
    let mut found = Vec::new();
    for cell in game.tiles().size().cells().filter(|&cell| game.run(cell).is_some()) {
        let made = [made, &[Move(cell)]].concat();
        match Sliding::judge(stage, &made) {
            Answer::Solved => found.push(stage.game_after(&made).coach_position()),
            Answer::GoOn => found.extend(endings(stage, &made)),
            Answer::Aside(step) => {
                assert!(step.cells(Sign::Target).iter().all(|&cell| game.run(cell).is_some()));
            }
            Answer::Wrong(_) => panic!("nothing is wrong on a first board"),
        }
    }
    found
}

#[test]
fn each_stage_begins_where_the_last_ends_however_it_was_done() {
    let stages = Sliding::first_board();
    let mut tiles = stages[0].puzzle.tiles().clone();
    let mut ways = Vec::new();
    for stage in &stages {
        assert_eq!(stage.game_after(&[]).coach_position(), tiles);
        assert_eq!(stage.deduction.technique, None);
        assert_eq!(stage.deduction.steps, std::slice::from_ref(&stage.task));
        let marked: Vec<Move> = stage.task.cells(Sign::Target).into_iter().map(Move).collect();
        assert_eq!(marked, stage.deduction.moves);
        tiles = stage.game_after(&marked).coach_position();
        let endings = endings(stage, &[]);
        assert!(endings.iter().all(|ending| *ending == tiles));
        ways.push(endings.len());
    }
    assert!(tiles.is_solved());
    // Two stages are only read, and each run can also be slid a tile at a time.
    assert_eq!(ways, [0, 0, 1, 1, 2, 1, 2, 2]);
}
