use super::brute_force::{Cells, layouts_of};
use super::{at, board, deal, spec};
use crate::control::Control;
use crate::games::mines::Difficulty::{self, Easy, Expert, Hard, Medium};
use crate::games::mines::{Board, GenerateError, Grade, Mode, Preset, Spec, generate_graded, grade};
use crate::grid::Cell;
use crate::random::Random;

/// Grades a board of up to 64 cells by trying layouts, with no code of the solver's.
struct Examiner<'a> {
    board: &'a Board,
    mines: Cells,
    undecided: Cells,
}

impl Examiner<'_> {
    fn bits(&self, cells: impl IntoIterator<Item = Cell>) -> Cells {
        cells.into_iter().fold(0, |all, cell| all | 1 << self.board.size().index(cell))
    }

    /// For each open number, its undecided cells and how many mines they hold.
    fn sums(&self) -> Vec<(Cells, u32)> {
        let size = self.board.size();
        let open = size.cells().filter(|&cell| self.bits([cell]) & (self.undecided | self.mines) == 0);
        let around = open.map(|cell| self.bits(size.neighbours(cell)) & self.undecided);
        around.filter(|&cells| cells != 0).map(|cells| (cells, (cells & self.mines).count_ones())).collect()
    }

    /// The cells of `among` on which every layout agrees with the real one.
    fn agreed(&self, among: Cells, layouts: &[Cells]) -> Cells {
        layouts.iter().fold(among, |agreed, layout| agreed & !(layout ^ self.mines))
    }

    fn by_one(&self) -> Cells {
        self.sums().into_iter().fold(0, |all, sum| all | self.agreed(sum.0, &layouts_of(&[sum])))
    }

    fn by_two(&self) -> Cells {
        let sums = self.sums();
        let pairs = sums.iter().flat_map(|&a| sums.iter().map(move |&b| (a, b)));
        let linked = pairs.filter(|(a, b)| a.0 < b.0 && a.0 & b.0 != 0);
        linked.fold(0, |all, (a, b)| all | self.agreed(a.0 | b.0, &layouts_of(&[a, b])))
    }

    fn by_all(&self) -> Cells {
        let (mut frontier, mut layouts) = (0, vec![0]);
        for sum in self.sums() {
            let ways = layouts_of(&[sum]);
            let joined = layouts.iter().flat_map(|&layout| {
                let fits = move |way: &&Cells| (layout ^ *way) & frontier & sum.0 == 0;
                ways.iter().filter(fits).map(move |way| layout | way)
            });
            layouts = joined.collect();
            frontier |= sum.0;
        }
        let (inland, left) = (self.undecided & !frontier, (self.undecided & self.mines).count_ones());
        layouts.retain(|layout| (layout.count_ones()..=(layout | inland).count_ones()).contains(&left));
        let is_inland_proved = layouts.iter().all(|layout| layout.count_ones() == left)
            || layouts.iter().all(|layout| (layout | inland).count_ones() == left);
        self.agreed(frontier, &layouts) | if is_inland_proved { inland } else { 0 }
    }
}

fn brute_force_grade(board: &Board) -> Grade {
    let mut examiner = Examiner { board, mines: 0, undecided: 0 };
    examiner.mines = examiner.bits(board.mines());
    examiner.undecided = examiner.bits(board.size().cells()) & !examiner.bits(board.start());
    let (mut needs_two, mut stalls) = (false, 0);
    while examiner.undecided & examiner.mines != 0 && examiner.undecided & !examiner.mines != 0 {
        let mut proved = examiner.by_one();
        if proved == 0 {
            needs_two = true;
            proved = examiner.by_two();
        }
        if proved == 0 {
            stalls += 1;
            proved = examiner.by_all();
        }
        if proved == 0 {
            return Grade::NeedsGuess;
        }
        examiner.undecided &= !proved;
    }
    Grade::NoGuess(match (stalls, needs_two) {
        (0, false) => Easy,
        (0, true) => Medium,
        (1 | 2, _) => Hard,
        _ => Expert,
    })
}

/// Checks all that a deal promises, but that it has the grade asked for.
fn deal_graded(spec: Spec, wanted: Difficulty, random: &mut Random) -> (Board, Difficulty) {
    let start = spec.size().cell(random.below(spec.size().area()));
    let dealt = generate_graded(spec, start, wanted, random, &Control::default()).unwrap();
    let board = dealt.board;
    assert_eq!((board.spec(), board.start(), board.number(start)), (spec, Some(start), 0));
    assert_eq!(grade(&board), Some(Grade::NoGuess(dealt.difficulty)));
    (board, dealt.difficulty)
}

#[test]
fn brute_force_agrees_on_random_boards() {
    let mut random = Random::from_seed(1);
    let specs = [spec(5, 5, 5), spec(6, 6, 8), spec(8, 8, 10), spec(5, 12, 11)];
    let boards = specs.into_iter().cycle().take(1200).map(|spec| deal(spec, Mode::Classic, &mut random));
    let grades: Vec<Grade> = boards
        .map(|board| {
            let expected = brute_force_grade(&board);
            assert_eq!(grade(&board), Some(expected), "{board:?}");
            expected
        })
        .collect();
    for kind in [Grade::NoGuess(Easy), Grade::NoGuess(Medium), Grade::NoGuess(Hard), Grade::NeedsGuess] {
        assert!(grades.iter().filter(|&&grade| grade == kind).count() > 20, "{kind:?}");
    }
}

#[test]
fn brute_force_agrees_on_dealt_boards_of_every_grade() {
    let mut random = Random::from_seed(2);
    for wanted in Difficulty::ALL.repeat(4) {
        let (board, _) = deal_graded(spec(8, 8, 13), wanted, &mut random);
        assert_eq!(brute_force_grade(&board), Grade::NoGuess(wanted), "{board:?}");
    }
}

#[test]
fn play_ends_when_every_mine_is_proved() {
    // No number touches the corner, so opening it would take the mine count.
    assert_eq!(grade(&board(".*... **... ..... ..... ....S")), Some(Grade::NoGuess(Easy)));
    assert_eq!(grade(&board(".*... **... ..... ..... .....")), None);
}

#[test]
fn every_grade_is_dealt_small_large_thin_and_dense() {
    let mut random = Random::from_seed(3);
    let others = [spec(30, 16, 40), spec(30, 16, 150), spec(100, 100, 2000)];
    for spec in Preset::ALL.map(Preset::spec).into_iter().chain(others) {
        for wanted in Difficulty::ALL {
            assert_eq!(deal_graded(spec, wanted, &mut random).1, wanted, "{spec:?}");
        }
    }
}

#[test]
fn graded_boards_hold_as_much_work_as_others() {
    let (spec, mut random) = (Preset::Expert.spec(), Random::from_seed(4));
    let ungraded: usize = (0..12).map(|_| deal(spec, Mode::NoGuess, &mut random).bbbv()).sum();
    for wanted in Difficulty::ALL {
        let graded: usize = (0..12).map(|_| deal_graded(spec, wanted, &mut random).0.bbbv()).sum();
        assert!(graded.abs_diff(ungraded) < ungraded / 8, "{wanted}: {graded} against {ungraded}");
    }
}

/// If it fails, what `--seed` deals with `--difficulty` has changed.
#[test]
fn a_seed_always_gives_the_same_graded_board() {
    let dealt =
        generate_graded(spec(8, 8, 13), at(4, 4), Expert, &mut Random::from_seed(6), &Control::default());
    assert_eq!(
        dealt.unwrap().board,
        board("........ *.....*. .**.*.*. *....... ..*.S.*. ......*. ........ .**.*...")
    );
}

#[test]
fn what_cannot_be_dealt_in_any_grade_is_reported() {
    let (crowded, control, mut random) = (spec(40, 40, 1100), Control::default(), Random::from_seed(5));
    let mut refusal = |start| generate_graded(crowded, start, Easy, &mut random, &control).unwrap_err();
    assert_eq!(refusal(at(0, 0)), GenerateError::TooDense { spec: crowded, fewer_mines: 560 });
    assert_eq!(refusal(at(40, 0)), GenerateError::StartOffBoard { cell: at(40, 0), size: crowded.size() });
    control.cancel();
    assert_eq!(refusal(at(0, 0)), GenerateError::Cancelled);
}
