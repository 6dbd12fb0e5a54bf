use proptest::prelude::*;

use super::steps::check_steps;
use super::{at, brute_force, partly_open, position, sayings};
use crate::control::Control;
use crate::games::coach::Sign;
use crate::games::mines::{Board, Mark, Move, Odds, Position, Saying, SolveError, Verdict, verdict};
use crate::grid::Cell;
use crate::testing::check;

fn judge(before: &Position, fatal: Cell) -> Result<Verdict, SolveError> {
    verdict(before, fatal, &Control::default())
}

#[test]
fn a_lost_coin_toss_is_nobodys_fault() {
    let even = Odds { mine: 0.5, exact: true };
    let found = judge(&position(3, "HHH20 13H20 01110 00000 00000"), at(1, 0));
    assert_eq!(found, Ok(Verdict::HadToGuess { odds: even, safest: at(1, 0), safest_odds: even }));
}

#[test]
fn a_safe_cell_comes_with_just_the_steps_that_lead_to_it() {
    let before = position(4, "HHH20 13H20 01110 11100 HH100");
    let Ok(Verdict::SafeElsewhere { odds, proof }) = judge(&before, at(0, 0)) else { panic!() };
    assert_eq!((odds.mine, &proof.moves[..]), (0.5, &[Move::Dig(at(0, 4))][..]));
    let expected = [
        Saying::LookAtNumber { number: 1 },
        Saying::JustEnough { number: 1 },
        Saying::Mines { cells: 1 },
        Saying::Satisfied { number: 1 },
        Saying::Safe { cells: 1 },
    ];
    assert_eq!(sayings(&proof), expected);
    assert_eq!(proof.steps[3].cells(Sign::Mine), [at(1, 4)]);
}

#[test]
fn a_cell_that_cannot_have_been_fatal_is_refused() {
    let before = position(1, "HH100 11100 00000 00000 00000");
    for cell in [at(0, 0), at(4, 4), at(7, 7)] {
        assert_eq!(judge(&before, cell), Err(SolveError::NoLayout));
    }
}

fn played_until_stuck(board: &Board, position: Position) -> Position {
    let layouts = brute_force::layouts(&position);
    let next = partly_open(board, |cell| brute_force::chance(&position, &layouts, cell) == 0.0);
    if next == position { position } else { played_until_stuck(board, next) }
}

#[test]
fn brute_force_agrees_with_every_verdict() {
    let mut kinds = [0; 3];
    check(800, (brute_force::any_small_position(), any::<bool>()), |((board, mut before), plays_on)| {
        if plays_on {
            before = played_until_stuck(&board, before);
        }
        let layouts = brute_force::layouts(&before);
        let chance = |cell| brute_force::chance(&before, &layouts, cell);
        let covered = board.size().cells().filter(|&cell| !before.seen(cell).is_open());
        let lowest = covered.map(chance).fold(1.0, f64::min);
        for fatal in board.mines() {
            let is_right = |odds: Odds, cell| odds.exact && (odds.mine - chance(cell)).abs() < 1e-12;
            match judge(&before, fatal).unwrap() {
                Verdict::ProvablyMine { proof } => {
                    assert!(chance(fatal) == 1.0 && proof.moves.contains(&Move::Mark(fatal, Mark::Flag)));
                    check_steps(&before, &proof);
                    kinds[0] += 1;
                }
                Verdict::SafeElsewhere { odds, proof } => {
                    assert!(
                        matches!(proof.moves[0], Move::Dig(_))
                            && chance(fatal) < 1.0
                            && is_right(odds, fatal)
                    );
                    check_steps(&before, &proof);
                    kinds[1] += 1;
                }
                Verdict::HadToGuess { odds, safest, safest_odds } => {
                    assert!(lowest > 0.0 && chance(fatal) < 1.0 && chance(safest) == lowest);
                    assert!(is_right(odds, fatal) && is_right(safest_odds, safest));
                    kinds[2] += 1;
                }
            }
        }
    });
    assert!(kinds.iter().all(|&count| count >= 20), "{kinds:?}");
}
