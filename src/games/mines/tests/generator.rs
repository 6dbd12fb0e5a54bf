use proptest::sample::select;

use super::{at, board, brute_force, deal, is_no_guess, opened, spec};
use crate::control::Control;
use crate::games::mines::generator::sure_no_guess_mines;
use crate::games::mines::{Board, GenerateError, Mode, Move, Preset, Seen, Spec, generate};
use crate::games::{Game, Status};
use crate::grid::{Cell, Size};
use crate::random::Random;
use crate::testing::{any_random, check};

fn assert_fair(spec: Spec, start: Cell, random: &mut Random) {
    let board = generate(spec, start, Mode::NoGuess, random, &Control::default()).unwrap();
    assert_eq!((board.spec(), board.start(), board.number(start)), (spec, Some(start), 0));
    assert_eq!(is_no_guess(&board), Some(true), "{board:?}");
}

fn densest(size: Size) -> Spec {
    Spec::new(size, sure_no_guess_mines(size)).unwrap()
}

#[test]
fn the_densest_small_boards_open_from_every_cell() {
    let mut random = Random::from_seed(1);
    for size in [Size::new(5, 5), Size::new(9, 9), Size::new(30, 16)] {
        size.cells().for_each(|start| assert_fair(densest(size), start, &mut random));
    }
}

#[test]
fn boards_of_any_shape_take_35_percent_from_a_corner() {
    assert_eq!(sure_no_guess_mines(Size::new(100, 100)), 3500);
    let mut random = Random::from_seed(2);
    let sides = [5, 9, 10, 23, 64, 100];
    for size in sides.iter().flat_map(|&width| sides.map(|height| Size::new(width, height))) {
        for start in [at(0, 0), at(size.width - 1, size.height - 1), size.centre()] {
            assert_fair(densest(size), start, &mut random);
        }
    }
}

/// Digs whatever is safe in every layout that fits.
fn brute_force_clears(board: &Board) -> bool {
    let mut game = opened(board);
    while game.status() == Status::Playing {
        let position = game.position();
        let layouts = brute_force::layouts(&position);
        let is_safe = |&cell: &Cell| {
            position.seen(cell) == Seen::Covered && brute_force::chance(&position, &layouts, cell) == 0.0
        };
        if board.size().cells().filter(is_safe).filter_map(|cell| game.apply(&Move::Dig(cell))).count() == 0 {
            return false;
        }
    }
    true
}

#[test]
fn brute_force_agrees_on_which_boards_need_a_guess() {
    let mut unfair = 0;
    let mode = select(&[Mode::NoGuess, Mode::Classic, Mode::Classic]);
    check(200, (3..10usize, mode, any_random()), |(mines, mode, mut random)| {
        let board = generate(spec(5, 5, mines), at(1, 2), mode, &mut random, &Control::default()).unwrap();
        let is_fair = brute_force_clears(&board);
        assert_eq!(is_no_guess(&board), Some(is_fair), "{board:?}");
        assert!(is_fair || mode == Mode::Classic);
        unfair += usize::from(!is_fair);
    });
    assert!((20..120).contains(&unfair), "{unfair}");
}

#[test]
fn the_mine_count_is_part_of_logic_and_a_start_cell_is_needed() {
    assert_eq!(is_no_guess(&board(".*... **... ..... ..... ....S")), Some(true));
    assert_eq!(is_no_guess(&board(".*... **... ..... ..... .....")), None);
}

#[test]
fn a_hopeless_density_is_refused_with_a_count_that_works() {
    let (crowded, mut random) = (spec(40, 40, 1100), Random::from_seed(4));
    let refusal = generate(crowded, at(0, 0), Mode::NoGuess, &mut random, &Control::default());
    assert_eq!(refusal, Err(GenerateError::TooDense { spec: crowded, fewer_mines: 560 }));
    assert_fair(spec(40, 40, 560), at(0, 0), &mut random);
}

#[test]
fn a_bad_start_and_a_cancelled_job_are_reported() {
    let (spec, control, mut random) = (spec(9, 9, 10), Control::default(), Random::from_seed(5));
    let off_board = GenerateError::StartOffBoard { cell: at(9, 0), size: spec.size() };
    assert_eq!(generate(spec, at(9, 0), Mode::Classic, &mut random, &control), Err(off_board));
    control.cancel();
    assert_eq!(generate(spec, at(0, 0), Mode::NoGuess, &mut random, &control), Err(GenerateError::Cancelled));
}

#[test]
fn classic_mines_fall_evenly_everywhere_but_around_the_start() {
    let (mut random, control) = (Random::from_seed(6), Control::default());
    let mut classic =
        |mines| generate(spec(5, 5, mines), at(2, 2), Mode::Classic, &mut random, &control).unwrap();
    assert_eq!(classic(16), board("***** *...* *.S.* *...* *****"));
    let boards: Vec<Board> = (0..2000).map(|_| classic(4)).collect();
    for cell in Size::new(5, 5).cells() {
        let hits = boards.iter().filter(|board| board.is_mine(cell)).count();
        let expected = if cell.x % 4 == 0 || cell.y % 4 == 0 { 420..580 } else { 0..1 };
        assert!(expected.contains(&hits), "{cell:?}: {hits}");
    }
}

#[test]
fn no_guess_mines_huddle_hardly_more_than_random_ones() {
    let mut random = Random::from_seed(7);
    for spec in [Preset::Expert.spec(), spec(30, 16, 168)] {
        let [no_guess, classic] = [Mode::NoGuess, Mode::Classic].map(|mode| {
            let touching =
                |board: Board| board.mines().map(|cell| f64::from(board.number(cell))).sum::<f64>();
            (0..200).map(|_| touching(deal(spec, mode, &mut random))).sum::<f64>()
        });
        assert!(no_guess < 1.06 * classic, "{no_guess} against {classic}");
    }
}

/// Daily deals rest on this. If it fails, every seed's board has changed.
#[test]
fn a_seed_always_gives_the_same_board() {
    let dealt = deal(spec(9, 9, 28), Mode::NoGuess, &mut Random::from_seed(8));
    assert_eq!(
        dealt,
        board("..*....** *.*....** *.....*** ***.S.*.. **......* .*....... ..*.**..* ...*..... ..**..**.")
    );
}
