use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::mem::discriminant;

use proptest::bool::weighted;
use proptest::collection::vec;

use super::brute_force::{self, Cells, bits, layouts_of, sum_at};
use super::steps::check_steps;
use super::{
    Hint, any_board, at, board, conclusion, deal, follow, hint, hint_for, lattice, opened, position, sayings,
    spec,
};
use crate::control::Control;
use crate::games::coach::{Coached, Sign, Technique};
use crate::games::mines::{
    Limit, Mark, Minesweeper, Mode, Move, Odds, Position, Preset, Saying, Seen, first_dig,
};
use crate::games::{Game, Status};
use crate::grid::Cell;
use crate::random::Random;
use crate::testing::check;

fn is_bare(hint: &Hint) -> bool {
    sayings(hint).iter().any(|saying| matches!(saying, Saying::EveryWay { .. } | Saying::EveryCount { .. }))
}

#[test]
fn a_mine_is_flagged_before_a_reason_leans_on_it() {
    let first = hint_for(&position(1, "HH100 11100 00000 00000 00000"));
    assert_eq!(
        (first.technique, first.moves),
        (Some(Technique::JustEnough), vec![Move::Mark(at(1, 0), Mark::Flag)])
    );
    let second = hint_for(&position(1, "HF100 11100 00000 00000 00000"));
    assert_eq!((second.technique, second.moves), (Some(Technique::Satisfied), vec![Move::Dig(at(0, 0))]));
}

#[test]
fn a_number_that_frees_several_cells_is_chorded() {
    let found = hint_for(&position(1, "HFH00 11100 00000 00000 00000"));
    assert_eq!((found.technique, found.moves), (Some(Technique::Chording), vec![Move::Chord(at(1, 1))]));
}

#[test]
fn two_numbers_give_the_limit_on_their_shared_cells() {
    let found = hint_for(&position(2, "HHHHH 11211 00000 00000 00000"));
    let expected = [
        Saying::LookAtPair { first: 1, second: 1 },
        Saying::Holds { number: 1, limit: Limit::AtLeast(1), dotted: false },
        Saying::GetsAll { number: 1, needs: 1 },
        Saying::Safe { cells: 1 },
    ];
    assert_eq!(sayings(&found), expected);
    assert_eq!(found.steps[1].cells(Sign::Shade), [at(0, 0), at(1, 0)]);
    assert_eq!((found.technique, found.moves), (Some(Technique::OneOne), vec![Move::Dig(at(2, 0))]));
}

#[test]
fn a_wall_is_named_for_the_longest_pattern_along_it() {
    let named = |mines, numbers: &str| {
        let (wall, empty) = ("H".repeat(numbers.len()), "0".repeat(numbers.len()));
        let found = hint_for(&position(mines, &format!("{wall} {numbers} {empty} {empty} {empty}")));
        (found.technique.unwrap(), found.moves.iter().map(|step| step.cell().x).collect::<BTreeSet<_>>())
    };
    assert_eq!(named(3, "12121"), (Technique::OneTwoOne, [0, 2].into()));
    assert_eq!(named(4, "12211221"), (Technique::OneTwoTwoOne, [1, 2].into()));
    assert_eq!(named(4, "1222221"), (Technique::OneTwo, [2].into()));
}

#[test]
fn the_mine_count_comes_last() {
    let found = hint_for(&position(3, "HF200 FF200 22100 00000 00000"));
    assert_eq!(sayings(&found)[1], Saying::CountUsed { left: 0 });
    assert_eq!((found.technique, found.moves), (Some(Technique::MineCount), vec![Move::Dig(at(0, 0))]));
}

#[test]
fn a_wrong_flag_is_mended_before_anything_else() {
    let found = hint_for(&position(2, "H1000 11000 00000 11100 FF100"));
    let expected =
        [Saying::LookForWrongFlag, Saying::Satisfied { number: 1 }, Saying::WrongFlags { cells: 1 }];
    assert_eq!((sayings(&found), found.moves), (expected.into(), vec![Move::Mark(at(0, 4), Mark::None)]));
    let after_an_unflagged_mine = hint_for(&position(2, "H1000 11000 00000 11100 FH100"));
    assert_eq!(after_an_unflagged_mine.moves, [Move::Mark(at(0, 4), Mark::None)]);
}

#[test]
fn a_guess_comes_with_its_odds_and_spares_a_flag_if_it_can() {
    let even = Odds { mine: 0.5, exact: true };
    let guess = |top: &str| {
        let found = hint_for(&position(3, &format!("{top}F20 13F20 01110 00000 00000")));
        assert_eq!(found.steps[1].cells(Sign::Label(50)).len(), 2);
        (conclusion(&found), found.moves)
    };
    assert_eq!(guess("HH"), (Saying::Guess(even), vec![Move::Dig(at(0, 0))]));
    assert_eq!(guess("FH"), (Saying::Guess(even), vec![Move::Dig(at(1, 0))]));
    assert_eq!(guess("FF"), (Saying::UnprovenFlag(even), vec![Move::Mark(at(0, 0), Mark::None)]));
}

#[test]
fn a_covered_start_is_dug_first_even_under_a_flag() {
    let mut game = Minesweeper::start(&board("*.... ..... ..S.. ..... .*..."), &());
    game.apply(&Move::Mark(at(2, 2), Mark::Flag));
    let found = Minesweeper::deduce(&game.coach_position(), &Control::default()).unwrap().unwrap();
    assert_eq!(sayings(&found), [Saying::MarkedStart]);
    follow(&mut game, &found);
    assert_eq!(game.covered_start(), None);
    assert_eq!(first_dig(at(1, 2)).moves, [Move::Dig(at(1, 2))]);
}

#[test]
fn a_cleared_board_has_no_hint_and_nor_has_an_impossible_one() {
    assert_eq!(hint(&position(1, "H1000 11000 00000 00000 00000")), None);
    assert_eq!(hint(&position(1, "H1000 10000 00000 00000 0000H")), None);
}

/// Whether every layout that fits `sums` agrees on no cell but the known mines.
fn is_barren(sums: &[(Cells, u32)], known_mines: Cells) -> bool {
    let beyond_known =
        |&(cells, count): &(Cells, u32)| (cells & !known_mines, count - (cells & known_mines).count_ones());
    let sums: Vec<_> = sums.iter().map(beyond_known).collect();
    let layouts = layouts_of(&sums);
    let touched = sums.iter().fold(0, |all, sum| all | sum.0);
    layouts.iter().fold(touched, |agreed, layout| agreed & !(layout ^ layouts[0])) == 0
}

/// Checks that nothing easier was to be had. The way to a wrong flag may jump the queue.
fn check_is_easiest(position: &Position, technique: Technique, layouts: &[Cells]) {
    let (always, ever) =
        layouts.iter().fold((Cells::MAX, 0), |(all, any), layout| (all & layout, any | layout));
    let flags = bits(position, position.size().cells().filter(|&cell| position.seen(cell) == Seen::Flagged));
    if flags & !ever == 0 {
        let all: Vec<_> =
            brute_force::numbers(position).into_iter().map(|cell| sum_at(position, cell)).collect();
        let is_barren = |sums: &[(Cells, u32)]| is_barren(sums, always & flags);
        assert!(technique < Technique::OneOne || all.iter().all(|&a| is_barren(&[a])));
        let has_no_pair = || all.iter().all(|&a| all.iter().all(|&b| a.0 & b.0 == 0 || is_barren(&[a, b])));
        assert!(technique < Technique::Chain || has_no_pair());
        assert!(technique < Technique::Guessing || ever == brute_force::covered(position));
    }
}

/// Each layout with a mine in `cell` has one without, which shows the same on every cell that is safe in both.
fn check_has_twins(position: &Position, layouts: &[Cells], cell: Cell) {
    let (size, bit) = (position.size(), brute_force::bits(position, [cell]));
    for &layout in layouts.iter().filter(|&layout| layout & bit != 0) {
        let is_twin = |&other: &Cells| {
            let mut safe = size.cells().filter(|&cell| (layout | other) >> size.index(cell) & 1 == 0);
            let around = |cell| brute_force::bits(position, size.neighbours(cell));
            safe.all(|cell| (layout & around(cell)).count_ones() == (other & around(cell)).count_ones())
        };
        assert!(layouts.iter().filter(|&other| other & bit == 0).any(is_twin), "{cell:?} of {position:?}");
    }
}

#[test]
fn brute_force_confirms_every_step_whatever_the_flags() {
    let (mut techniques, mut wrong_flags, mut tosses) = (BTreeMap::<Technique, usize>::new(), 0, 0);
    let flags = vec(weighted(1.0 / 6.0), Cells::BITS as usize);
    check(800, (brute_force::any_small_position(), flags), |((board, start), flags)| {
        let size = board.size();
        let flag_some =
            |(&seen, flag): (&Seen, bool)| if flag && !seen.is_open() { Seen::Flagged } else { seen };
        let mut cells: Vec<Seen> = start.cells().iter().zip(flags).map(flag_some).collect();
        loop {
            let position = Position::new(size, board.mine_count(), cells.clone()).unwrap();
            let Some(hint) = hint(&position) else { break };
            let (technique, layouts) = (hint.technique.unwrap(), brute_force::layouts(&position));
            check_steps(&position, &hint);
            check_is_easiest(&position, technique, &layouts);
            *techniques.entry(technique).or_default() += 1;
            wrong_flags += usize::from(matches!(conclusion(&hint), Saying::WrongFlags { .. }));
            if let Saying::Guess(odds) | Saying::UnprovenFlag(odds) = conclusion(&hint) {
                let cell = hint.moves[0].cell();
                assert!((odds.mine - brute_force::chance(&position, &layouts, cell)).abs() < 1e-12);
                if sayings(&hint).contains(&Saying::Toss) {
                    check_has_twins(&position, &layouts, cell);
                    tosses += 1;
                }
                if board.is_mine(cell) {
                    break;
                }
            }
            for step in hint.moves {
                let dug: Vec<_> = match step {
                    Move::Dig(cell) => vec![cell],
                    Move::Chord(cell) => {
                        size.neighbours(cell).filter(|&next| position.seen(next) == Seen::Covered).collect()
                    }
                    Move::Mark(cell, mark) => {
                        cells[size.index(cell)] =
                            if mark == Mark::Flag { Seen::Flagged } else { Seen::Covered };
                        continue;
                    }
                };
                for cell in dug {
                    assert!(!board.is_mine(cell));
                    cells[size.index(cell)] = Seen::Open(board.number(cell));
                }
            }
        }
    });
    assert!(tosses > 10, "{tosses}");
    let common = [Technique::Chording, Technique::HolesAndCorners, Technique::MineCount, Technique::Guessing];
    assert!(
        wrong_flags >= 20 && common.iter().all(|technique| techniques[technique] >= 20),
        "{techniques:?}"
    );
}

/// Boards as small as those above seldom need a chain or a supposition.
#[test]
fn brute_force_confirms_the_longer_proofs() {
    let (mut said, mut hard, mut bare) = (HashSet::new(), 0, 0);
    check(1500, any_board(spec(8, 8, 17), Mode::Classic), |board| {
        let mut game = opened(&board);
        while game.status() == Status::Playing {
            let position = game.position();
            let hint = hint_for(&position);
            if (Technique::OneOne..Technique::Guessing).contains(&hint.technique.unwrap()) {
                check_steps(&position, &hint);
                said.extend(sayings(&hint).iter().map(discriminant));
                hard += usize::from(hint.technique >= Some(Technique::Chain));
                bare += usize::from(is_bare(&hint));
            }
            follow(&mut game, &hint);
        }
    });
    let limit = Limit::AtMost(0);
    for saying in [
        Saying::Mirror,
        Saying::Passes { number: 0, given: limit, limit, dotted: false },
        Saying::CountUsed { left: 0 },
        Saying::CountShort { most: 0, left: 0 },
        Saying::ThenSafe { number: 0 },
        Saying::ThenMines { number: 0 },
        Saying::TooMany { number: 0 },
        Saying::TooFew { number: 0 },
        Saying::CountExceeded { least: 0, left: 0 },
        Saying::CountUnmet { most: 0, left: 0 },
    ] {
        assert!(said.contains(&discriminant(&saying)), "{saying:?} was never checked");
    }
    assert!(bare * 20 <= hard, "{bare} of {hard}");
}

#[test]
fn hints_alone_win_a_thousand_expert_boards() {
    let (mut hints, mut bare) = (0, 0);
    check(1000, any_board(Preset::Expert.spec(), Mode::NoGuess), |board| {
        let mut game = opened(&board);
        while game.status() == Status::Playing {
            let hint = hint_for(&game.position());
            assert!(hint.technique.is_some_and(|technique| technique != Technique::Guessing), "{hint:?}");
            (hints, bare) = (hints + 1, bare + usize::from(is_bare(&hint)));
            follow(&mut game, &hint);
        }
        assert_eq!(game.status(), Status::Won);
    });
    assert!(bare * 50 <= hints, "{bare} of {hints}");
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
            assert_ne!(hint.technique, Some(Technique::Guessing));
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
            match conclusion(&hint) {
                Saying::Guess(odds) => expected += odds.mine,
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
    assert!(matches!(conclusion(&found), Saying::Guess(Odds { exact: false, mine: ..0.3 })), "{found:?}");
}
