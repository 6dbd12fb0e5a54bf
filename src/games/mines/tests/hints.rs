use proptest::bool::weighted;
use proptest::collection::vec;

use super::brute_force::{self, Cells, bits, layouts_of, sum_at};
use super::{any_board, at, deal, follow, hint_for, lattice, opened, position, spec};
use crate::control::Control;
use crate::games::mines::hint::{Clue, Odds};
use crate::games::mines::{
    Action, Hint, Mark, Mode, Move, Position, Preset, Proof, Reason, Seen, SolveError, hint,
};
use crate::games::{Game, Status};
use crate::random::Random;
use crate::testing::check;

#[test]
fn a_mine_is_flagged_before_a_reason_leans_on_it() {
    let first = hint_for(&position(1, "HH100 11100 00000 00000 00000"));
    assert_eq!((first.action, &first.targets), (Action::Flag, &vec![at(1, 0)]));
    assert_eq!(first.reason, Reason::Certain(Proof::JustEnough { number: 1 }));
    let second = Hint {
        look_at: vec![at(0, 1)],
        known_mines: vec![at(1, 0)],
        targets: vec![at(0, 0)],
        action: Action::Dig,
        reason: Reason::Certain(Proof::Satisfied { number: 1 }),
    };
    assert_eq!(hint_for(&position(1, "HF100 11100 00000 00000 00000")), second);
}

#[test]
fn two_numbers_give_the_bounds_on_their_shared_cells() {
    let found = hint_for(&position(2, "HHHHH 11211 00000 00000 00000"));
    let clue = |x| Clue { cell: at(x, 1), number: 1, needs: 1 };
    let shared = vec![at(0, 0), at(1, 0)];
    let proof = Proof::Pair { first: clue(0), second: clue(1), shared, at_least: 1, at_most: 1 };
    assert_eq!((found.targets, found.reason), (vec![at(2, 0)], Reason::Certain(proof)));
}

#[test]
fn the_mine_count_comes_last() {
    let found = hint_for(&position(3, "HF200 FF200 22100 00000 00000"));
    let proof = Proof::MineCount { left: 0, at_least: 0, at_most: 0, inland: 1 };
    assert_eq!((found.targets, found.reason), (vec![at(0, 0)], Reason::Certain(proof)));
}

#[test]
fn a_wrong_flag_is_pointed_out_before_anything_else() {
    let found = hint_for(&position(2, "H1000 11000 00000 11100 FF100"));
    assert_eq!(
        (found.action, found.targets, found.known_mines),
        (Action::Unflag, vec![at(0, 4)], vec![at(1, 4)])
    );
    assert_eq!(found.reason, Reason::WrongFlag(Proof::Satisfied { number: 1 }));
}

#[test]
fn a_guess_comes_with_its_odds_and_spares_a_flag_if_it_can() {
    let even = Odds { mine: 0.5, exact: true };
    let guess = |top: &str| {
        let found = hint_for(&position(3, &format!("{top}F20 13F20 01110 00000 00000")));
        (found.action, found.targets, found.reason)
    };
    assert_eq!(guess("HH"), (Action::Dig, vec![at(0, 0)], Reason::Guess(even)));
    assert_eq!(guess("FH"), (Action::Dig, vec![at(1, 0)], Reason::Guess(even)));
    assert_eq!(guess("FF"), (Action::Unflag, vec![at(0, 0)], Reason::UnprovenFlag(even)));
}

#[test]
fn a_cleared_board_has_no_hint_and_an_impossible_one_is_refused() {
    let control = Control::default();
    assert_eq!(hint(&position(1, "H1000 11000 00000 00000 00000"), &control), Ok(None));
    assert_eq!(hint(&position(1, "H1000 10000 00000 00000 0000H"), &control), Err(SolveError::NoLayout));
}

/// The cells, known mines aside, on which every layout that fits `sums` agrees.
fn settled_by(sums: &[(Cells, u32)], known_mines: Cells) -> Cells {
    let beyond_known =
        |&(cells, count): &(Cells, u32)| (cells & !known_mines, count - (cells & known_mines).count_ones());
    let sums: Vec<_> = sums.iter().map(beyond_known).collect();
    let layouts = layouts_of(&sums);
    let touched = sums.iter().fold(0, |all, sum| all | sum.0);
    layouts.iter().fold(touched, |agreed, layout| agreed & !(layout ^ layouts[0]))
}

/// Checks that the cells named in the hint prove it by themselves, and that no easier kind of deduction
/// was to be had. Returns its kind, from 0 for one number to 3 for the mine count.
fn check_proof(position: &Position, hint: &Hint, proof: &Proof, layouts: &[Cells]) -> usize {
    let (always, ever) =
        layouts.iter().fold((Cells::MAX, 0), |(all, any), layout| (all & layout, any | layout));
    let flags = bits(position, position.size().cells().filter(|&cell| position.seen(cell) == Seen::Flagged));
    let (targets, known) = (bits(position, hint.targets.clone()), bits(position, hint.known_mines.clone()));
    let allowed = match hint.action {
        Action::Dig => !ever & !flags,
        Action::Flag => always & !flags,
        Action::Unflag => !ever & flags,
    };
    assert_eq!((targets & !allowed, known & !(always & flags)), (0, 0));

    let mut sums: Vec<_> = hint.look_at.iter().map(|&cell| sum_at(position, cell)).collect();
    let kind = match *proof {
        Proof::Satisfied { number } | Proof::JustEnough { number } => {
            assert_eq!((sums.len(), sums[0].1), (1, number.into()));
            0
        }
        Proof::Pair { second, ref shared, at_least, at_most, .. } => {
            assert_eq!(bits(position, shared.clone()), sums[0].0 & sums[1].0 & !known);
            let own = (sums[1].0 & !sums[0].0 & !known).count_ones() as u8;
            assert_eq!(second.needs, if hint.action == Action::Flag { at_most + own } else { at_least });
            1
        }
        Proof::Group { numbers } => {
            assert!(numbers == sums.len() && numbers > 2);
            2
        }
        Proof::MineCount { left, .. } => {
            assert_eq!(left, position.mine_count() - hint.known_mines.len());
            sums.push((brute_force::covered(position), position.mine_count() as u32));
            3
        }
    };
    assert_eq!(targets & !settled_by(&sums, known), 0);

    // A wrong flag may jump the queue.
    if hint.action != Action::Unflag {
        let all: Vec<_> =
            brute_force::numbers(position).into_iter().map(|cell| sum_at(position, cell)).collect();
        let is_barren = |sums: &[(Cells, u32)]| settled_by(sums, always & flags) == 0;
        assert!(kind < 1 || all.iter().all(|&a| is_barren(&[a])));
        assert!(kind < 2 || all.iter().all(|&a| all.iter().all(|&b| a.0 & b.0 == 0 || is_barren(&[a, b]))));
        assert!(kind < 3 || is_barren(&all));
    }
    kind
}

#[test]
fn brute_force_confirms_every_reason_whatever_the_flags() {
    let (mut kinds, mut guesses, mut wrong_flags) = ([0; 4], 0, 0);
    let flags = vec(weighted(1.0 / 6.0), Cells::BITS as usize);
    check(1200, (brute_force::any_small_position(), flags), |((board, start), flags)| {
        let size = board.size();
        let flag_some =
            |(&seen, flag): (&Seen, bool)| if flag && !seen.is_open() { Seen::Flagged } else { seen };
        let mut cells: Vec<Seen> = start.cells().iter().zip(flags).map(flag_some).collect();
        loop {
            let position = Position::new(size, board.mine_count(), cells.clone()).unwrap();
            let Some(hint) = hint(&position, &Control::default()).unwrap() else { break };
            let layouts = brute_force::layouts(&position);
            match &hint.reason {
                Reason::Certain(proof) | Reason::WrongFlag(proof) => {
                    kinds[check_proof(&position, &hint, proof, &layouts)] += 1;
                    wrong_flags += usize::from(hint.action == Action::Unflag);
                }
                Reason::Guess(odds) | Reason::UnprovenFlag(odds) => {
                    assert_eq!(
                        layouts.iter().fold(0, |any, layout| any | layout),
                        brute_force::covered(&position)
                    );
                    assert!(
                        (odds.mine - brute_force::chance(&position, &layouts, hint.targets[0])).abs() < 1e-12
                    );
                    guesses += 1;
                }
            }
            if hint.action == Action::Dig && board.is_mine(hint.targets[0]) {
                break;
            }
            for &cell in &hint.targets {
                cells[size.index(cell)] = match hint.action {
                    Action::Dig => Seen::Open(board.number(cell)),
                    Action::Flag => Seen::Flagged,
                    Action::Unflag => Seen::Covered,
                };
            }
        }
    });
    // Boards this small seldom need a larger group, so those have a test of their own.
    let [singles, pairs, _, counts] = kinds;
    assert!([singles, pairs, counts, guesses, wrong_flags].iter().all(|&count| count >= 20), "{kinds:?}");
}

#[test]
fn a_group_proves_its_targets_and_has_no_number_to_spare() {
    let mut groups = 0;
    check(500, any_board(spec(8, 8, 15), Mode::Classic), |board| {
        let mut game = opened(&board);
        while game.status() == Status::Playing {
            let position = game.position();
            let hint = hint_for(&position);
            if let Reason::Certain(Proof::Group { numbers }) = hint.reason {
                let sums: Vec<_> = hint.look_at.iter().map(|&cell| sum_at(&position, cell)).collect();
                let known = bits(&position, hint.known_mines.clone());
                assert_eq!(bits(&position, hint.targets.clone()) & !settled_by(&sums, known), 0);
                assert!(
                    hint.targets
                        .iter()
                        .all(|&cell| game.board().is_mine(cell) == (hint.action == Action::Flag))
                );
                for spared in 0..numbers {
                    assert_eq!(settled_by(&[&sums[..spared], &sums[spared + 1..]].concat(), known), 0);
                }
                groups += 1;
            }
            follow(&mut game, &hint);
        }
    });
    assert!(groups >= 20, "{groups}");
}

#[test]
fn hints_alone_win_a_thousand_expert_boards() {
    check(1000, any_board(Preset::Expert.spec(), Mode::NoGuess), |board| {
        let mut game = opened(&board);
        while game.status() == Status::Playing {
            let hint = hint_for(&game.position());
            assert!(matches!(hint.reason, Reason::Certain(_)), "{hint:?}");
            follow(&mut game, &hint);
        }
        assert_eq!(game.status(), Status::Won);
    });
}

#[test]
fn hints_win_through_a_litter_of_random_flags() {
    let flags = vec(weighted(0.25), 16 * 16);
    check(30, (any_board(spec(16, 16, 70), Mode::NoGuess), flags), |(board, flags)| {
        let mut game = opened(&board);
        for cell in board.size().cells().filter(|&cell| flags[board.size().index(cell)]) {
            game.apply(&Move::Mark(cell, Mark::Flag));
        }
        while game.status() == Status::Playing {
            let hint = hint_for(&game.position());
            assert!(matches!(hint.reason, Reason::Certain(_) | Reason::WrongFlag(_)), "{hint:?}");
            follow(&mut game, &hint);
        }
        assert_eq!(game.status(), Status::Won);
    });
}

#[test]
fn classic_games_are_lost_only_on_a_guess_and_as_often_as_the_odds_say() {
    let mut random = Random::from_seed(4);
    let (mut losses, mut expected) = (0.0, 0.0);
    for _ in 0..300 {
        let mut game = opened(&deal(spec(12, 12, 32), Mode::Classic, &mut random));
        while game.status() == Status::Playing {
            let hint = hint_for(&game.position());
            follow(&mut game, &hint);
            match hint.reason {
                Reason::Guess(odds) => expected += odds.mine,
                _ => assert_ne!(game.status(), Status::Lost),
            }
        }
        losses += f64::from(game.status() == Status::Lost);
    }
    assert!(expected > 50.0 && (losses - expected).abs() < 3.0 * f64::sqrt(expected), "{losses} {expected}");
}

#[test]
fn a_guess_in_a_tangled_position_says_that_its_odds_are_estimated() {
    let (board, web) = lattice(41, 600, &mut Random::from_seed(5));
    let is_decisive = |seen: Seen| matches!(seen, Seen::Open(0 | 1 | 6..));
    let cells =
        web.cells().iter().map(|&seen| if is_decisive(seen) { Seen::Covered } else { seen }).collect();
    let found = hint_for(&Position::new(board.size(), board.mine_count(), cells).unwrap());
    assert!(matches!(found.reason, Reason::Guess(Odds { exact: false, mine: ..0.3 })), "{found:?}");
}
