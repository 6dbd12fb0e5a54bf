//! ZiNi, and the guesses in a recorded game.

use std::time::Duration;

use super::{at, board, brute_force, deal, lattice, spec};
use crate::control::Control;
use crate::games::mines::{Board, Clicks, Mark, Minesweeper, Mode, Move, Recording, Seen, generate, zini};
use crate::games::{Game, Status};
use crate::random::Random;

fn guesses(board: &Board, moves: Vec<Move>) -> Option<usize> {
    let recording = Recording {
        board: board.clone(),
        moves,
        timeline: Default::default(),
        duration: Duration::ZERO,
        clicks: Clicks::default(),
    };
    recording.guesses(&Control::default()).unwrap()
}

#[test]
fn zini_chords_only_where_that_costs_no_more() {
    let sparse = board("*..... ...*.. ...... ...... .....*");
    assert_eq!((sparse.bbbv(), zini(&sparse)), (5, 4));
    assert_eq!(zini(&board("*.... ..... ..... ..... .....")), 1);
    let mut random = Random::from_seed(1);
    for mines in [5, 30, 60, 100] {
        let board = deal(spec(16, 12, mines), Mode::Classic, &mut random);
        assert!((board.bbbv() / 3..=board.bbbv()).contains(&zini(&board)), "{board:?}");
    }
}

#[test]
fn brute_force_counts_the_same_guesses() {
    let (mut random, start) = (Random::from_seed(2), at(1, 2));
    let (mut all_digs, mut all_guesses) = (0, 0);
    for _ in 0..40 {
        let board = generate(spec(5, 5, 6), start, Mode::Classic, &mut random, &Control::default()).unwrap();
        let mut game = Minesweeper::start(&board, &());
        let (mut moves, mut expected) = (vec![Move::Dig(start)], 0);
        game.apply(&moves[0]);
        while game.status() == Status::Playing {
            let (position, cell) = (game.position(), board.size().cell(random.below(25)));
            if position.seen(cell) == Seen::Covered && (!board.is_mine(cell) || random.chance(1, 8)) {
                let chance = brute_force::chance(&position, &brute_force::layouts(&position), cell);
                expected += usize::from(chance > 0.0);
                moves.push(Move::Dig(cell));
                game.apply(&Move::Dig(cell));
            }
        }
        all_digs += moves.len();
        all_guesses += expected;
        assert_eq!(guesses(&board, moves), Some(expected), "{board:?}");
    }
    assert!((20..all_digs / 2).contains(&all_guesses), "{all_guesses} of {all_digs}");
}

#[test]
fn a_chord_on_an_unproved_flag_is_one_guess() {
    let open = board("*.... ..... ..... ..... ...**");
    let chord_from = |first| vec![Move::Dig(first), Move::Mark(at(0, 0), Mark::Flag), Move::Chord(first)];
    assert_eq!(guesses(&open, chord_from(at(1, 1))), Some(1));

    let wall = board("..*.. ..*.. ..*.. ..... .....");
    let proved = vec![Move::Dig(at(0, 0)), Move::Mark(at(2, 2), Mark::Flag), Move::Chord(at(1, 3))];
    assert_eq!(guesses(&wall, proved), Some(0));
}

#[test]
fn guesses_in_a_tangled_game_are_not_made_up() {
    let (board, position) = lattice(40, 400, &mut Random::from_seed(3));
    let numbers = board.size().cells().filter(|&cell| position.seen(cell).is_open());
    assert_eq!(guesses(&board, numbers.map(Move::Dig).collect()), None);
}
