use super::{at, board, deal, follow, hint_for, opened};
use crate::control::Control;
use crate::games::coach::{Coached, Fault, FaultKind, Technique};
use crate::games::mines::{Mark, Minesweeper, Mode, Move, Preset, Tile};
use crate::games::{Game, Status};
use crate::grid::Cell;
use crate::random::Random;

/// A coin toss at the top left, and at the bottom a wall whose mines are the third and the sixth cells.
const BOARD: &str = "*.*..... ..*..... ........ ....S... ........ ..*..*..";
const TOSS: &str = "*.*.. ..*.. ..... ..... ....S";

fn after(drawing: &str, moves: &[Move]) -> Minesweeper {
    let mut game = opened(&board(drawing));
    assert!(moves.iter().all(|step| game.apply(step).is_some()));
    game
}

fn flag(cell: Cell) -> Move {
    Move::Mark(cell, Mark::Flag)
}

fn fault(game: &Minesweeper, made: Move, later: &[Move]) -> Option<Fault<Minesweeper>> {
    game.fault(&made, later, &Control::default()).unwrap()
}

fn kind(game: &Minesweeper, made: Move) -> Option<FaultKind> {
    fault(game, made, &[]).map(|fault| fault.kind)
}

#[test]
fn digging_a_provable_mine_or_flagging_a_provably_safe_cell_is_a_mistake() {
    let game = after(BOARD, &[]);
    let dug = fault(&game, Move::Dig(at(2, 1)), &[]).unwrap();
    assert!(dug.kind == FaultKind::Mistake && dug.better.unwrap().moves.contains(&flag(at(2, 1))));
    let flagged = fault(&game, flag(at(3, 5)), &[]).unwrap();
    assert_eq!(flagged.kind, FaultKind::Mistake);
    assert!(flagged.better.unwrap().moves.contains(&Move::Dig(at(3, 5))));
}

#[test]
fn a_chord_on_a_wrong_flag_is_a_mistake_even_where_the_flag_was_a_fair_guess() {
    let mut game = after(TOSS, &[]);
    for step in [Move::Dig(at(0, 1)), Move::Dig(at(1, 1)), flag(at(1, 0))] {
        game.apply(&step);
    }
    assert_eq!(kind(&game, Move::Chord(at(0, 1))), Some(FaultKind::Mistake));
}

#[test]
fn a_guess_is_needless_only_while_some_cell_is_provably_safe() {
    let mut game = after(BOARD, &[]);
    let found = fault(&game, Move::Dig(at(1, 0)), &[]).unwrap();
    assert_eq!(found.kind, FaultKind::NeedlessGuess);
    assert!(matches!(found.better.unwrap().moves[0], Move::Dig(cell) if !game.board().is_mine(cell)));
    loop {
        let hint = hint_for(&game.position());
        if hint.technique == Some(Technique::Guessing) {
            break;
        }
        follow(&mut game, &hint);
    }
    assert_eq!([at(0, 0), at(1, 0)].map(|cell| kind(&game, Move::Dig(cell))), [None, None]);
}

#[test]
fn the_first_dig_is_no_guess() {
    let game = Minesweeper::start(&board(BOARD), &());
    assert_eq!([at(4, 3), at(1, 1)].map(|cell| kind(&game, Move::Dig(cell))), [None, None]);
    assert_eq!(kind(&game, Move::Dig(at(0, 0))), Some(FaultKind::Mistake));
}

#[test]
fn clicks_are_wasted_on_digs_that_a_chord_would_do_and_on_a_flag_that_comes_off() {
    let game = after("..... ..S.. ..... ..... .*.*. .....", &[flag(at(1, 4))]);
    let digs = [at(0, 4), at(2, 4)].map(Move::Dig);
    let found = fault(&game, digs[0], &digs[1..]).unwrap();
    assert_eq!((found.kind, found.cost), (FaultKind::WastedClicks, 1));
    assert_eq!(found.better.unwrap().moves, [Move::Chord(at(1, 3))]);
    assert!(kind(&game, digs[0]).is_none() && kind(&game, Move::Chord(at(1, 3))).is_none());

    let taken_off = fault(&game, flag(at(3, 4)), &[digs[0], Move::Mark(at(3, 4), Mark::None)]).unwrap();
    assert_eq!((taken_off.kind, taken_off.cost), (FaultKind::WastedClicks, 2));
    assert_eq!(kind(&game, flag(at(3, 4))), None);
}

#[test]
fn following_hints_is_faultless_with_their_flags_or_without() {
    let mut random = Random::from_seed(2);
    for mode in [Mode::NoGuess, Mode::Classic, Mode::Classic, Mode::Classic] {
        let mut game = opened(&deal(Preset::Expert.spec(), mode, &mut random));
        let mut flagless = game.clone();
        while game.status() == Status::Playing {
            for step in hint_for(&game.position()).moves {
                assert_eq!(kind(&game, step), None);
                let Some(undo) = game.apply(&step) else { continue };
                for cell in undo.cells().filter(|&cell| matches!(game.tile(cell), Tile::Open(_))) {
                    // An empty area is dug from the cell that began it, which comes first.
                    assert_eq!(kind(&flagless, Move::Dig(cell)), None);
                    flagless.apply(&Move::Dig(cell));
                }
            }
        }
    }
}
