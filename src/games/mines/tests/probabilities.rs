use proptest::prelude::*;
use proptest::sample::Index;

use super::{brute_force, deal, lattice, partly_open, position, spec};
use crate::control::Control;
use crate::games::mines::{Mode, Position, Probabilities, Seen, SolveError, probabilities};
use crate::grid::{Cell, Size};
use crate::random::Random;
use crate::testing::check;

fn solve(position: &Position) -> Result<Probabilities, SolveError> {
    probabilities(position, &Control::default())
}

/// The chances must add up to each number, and to the mine count.
pub fn assert_adds_up(position: &Position, found: &Probabilities) {
    let size = position.size();
    let (near, overall) = if found.exact { (1e-9, 1e-9) } else { (0.05, 0.005) };
    for cell in size.cells() {
        if let Seen::Open(number) = position.seen(cell) {
            let sum: f64 = size.neighbours(cell).filter_map(|next| found.cells[size.index(next)]).sum();
            assert!((sum - f64::from(number)).abs() < near, "{sum} around the {number} at {cell:?}");
        }
    }
    let total: f64 = found.cells.iter().flatten().sum();
    assert!((total / position.mine_count() as f64 - 1.0).abs() < overall, "{total} mines");
}

#[test]
fn brute_force_agrees_on_small_positions_even_damaged_ones() {
    let mut impossible = 0;
    let inputs = (brute_force::any_small_position(), 0..4, any::<Index>(), 0..4usize);
    check(1500, inputs, |((board, true_position), damage, changed, more_mines)| {
        let (mut cells, mut mines) = (true_position.cells().to_vec(), board.mine_count());
        let changed = changed.index(cells.len());
        match (damage, cells[changed]) {
            (0, _) => mines = mines - 1 + more_mines,
            (1, Seen::Open(number)) => cells[changed] = Seen::Open(number ^ 1),
            (_, Seen::Covered) => cells[changed] = Seen::Flagged,
            _ => {}
        }
        let Ok(position) = Position::new(board.size(), mines, cells) else { return };
        let layouts = brute_force::layouts(&position);
        if layouts.is_empty() {
            assert_eq!(solve(&position), Err(SolveError::NoLayout), "{position:?}");
            impossible += 1;
            return;
        }
        let found = solve(&position).unwrap();
        assert!(found.exact);
        for (cell, chance) in board.size().cells().zip(found.cells) {
            assert_eq!(chance.is_none(), position.seen(cell).is_open());
            let (chance, expected) = (chance.unwrap_or(0.0), brute_force::chance(&position, &layouts, cell));
            let tolerance = if expected.fract() == 0.0 { 0.0 } else { 1e-12 };
            assert!((chance - expected).abs() <= tolerance, "{cell:?} of {position:?}");
        }
    });
    assert!(impossible > 100, "{impossible}");
}

#[test]
fn nothing_overflows_on_the_largest_board() {
    let mut random = Random::from_seed(2);
    for mines in [1, 2000, 5000, 9900] {
        let board = deal(spec(100, 100, mines), Mode::Classic, &mut random);
        let position = partly_open(&board, |_| random.chance(1, 16));
        let found = solve(&position).unwrap();
        assert!(found.exact);
        assert_adds_up(&position, &found);
    }
}

/// Each pair of 1s holds one mine in 3 ways, or two in 25. With a mine for each pair and no more, only
/// the rarest layouts are left: fewer than one in 10⁶⁰⁰ of those that fit the numbers.
#[test]
fn the_mine_count_is_obeyed_however_unlikely_it_is() {
    let size = Size::new(100, 100);
    let is_number = |cell: Cell| cell.y % 3 == 1 && cell.y < 99 && matches!(cell.x % 5, 1 | 3);
    let cells = size.cells().map(|cell| if is_number(cell) { Seen::Open(1) } else { Seen::Covered });
    let found = solve(&Position::new(size, 20 * 33, cells.collect()).unwrap()).unwrap();
    assert!(found.exact);
    for (cell, chance) in size.cells().zip(found.cells) {
        let expected = if cell.x % 5 == 2 && cell.y < 99 { 1.0 / 3.0 } else { 0.0 };
        assert!((chance.unwrap_or(0.0) - expected).abs() < 1e-12, "{cell:?}");
    }
}

#[test]
fn a_tangled_position_gets_an_honest_estimate() {
    let (board, position) = lattice(61, 1200, &mut Random::from_seed(3));
    let found = solve(&position).unwrap();
    assert!(!found.exact);
    assert_adds_up(&position, &found);
    let cells = || board.size().cells().zip(&found.cells).filter_map(|(cell, &chance)| Some((cell, chance?)));
    assert!(cells().all(|(cell, chance)| chance != f64::from(!board.is_mine(cell))), "a false certainty");
    for band in [0.0..0.25, 0.25..0.5, 0.5..1.0] {
        let (mut count, mut surprise) = (0.0, 0.0);
        for (cell, chance) in cells().filter(|(_, chance)| band.contains(chance)) {
            count += 1.0;
            surprise += f64::from(board.is_mine(cell)) - chance;
        }
        assert!(count > 200.0 && (surprise / count).abs() < 0.05, "{band:?}: {surprise} in {count}");
    }
    let too_few_mines = Position::new(position.size(), 200, position.cells().to_vec()).unwrap();
    assert_eq!(solve(&too_few_mines), Err(SolveError::NoLayout));
}

#[test]
fn a_cancelled_job_is_reported() {
    let control = Control::default();
    control.cancel();
    assert_eq!(
        probabilities(&position(3, "1HHHH HHHHH HHHHH HHHHH HHHHH"), &control),
        Err(SolveError::Cancelled)
    );
}

#[test]
fn only_certainty_shows_as_0_or_100() {
    assert_eq!([0.0, 1e-15, 0.5, 0.999, 1.0].map(crate::games::mines::percent), [0, 1, 50, 99, 100]);
}
