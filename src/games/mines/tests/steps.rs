//! Checks a deduction a step at a time, from only its words and signs, by trying every layout.

use super::brute_force::{Cells, bits, covered, layouts_of, sum_at};
use crate::control::Control;
use crate::games::coach::{Deduction, Sign, Step};
use crate::games::mines::{Limit, Mark, Minesweeper, Move, Position, Saying, Seen, probabilities};
use crate::grid::Cell;

/// The longest run of cells whose layouts are all tried.
const MOST_CELLS: u32 = 16;

#[derive(Clone, Copy, Default)]
struct Known {
    mines: Cells,
    safe: Cells,
}

struct Reader<'a> {
    position: &'a Position,
    known: Known,
    /// What the latest reasons prove, which a conclusion may claim.
    proved: Known,
    /// What holds once the supposition in hand has broken.
    outside: Option<(Known, Known)>,
    regions: Vec<(Cells, Limit)>,
}

fn count(cells: Cells) -> usize {
    cells.count_ones() as usize
}

fn obeys(layout: Cells, (cells, limit): (Cells, Limit)) -> bool {
    match limit {
        Limit::AtLeast(least) => count(layout & cells) >= least,
        Limit::AtMost(most) => count(layout & cells) <= most,
    }
}

/// For a board of at most 64 cells.
pub fn check_steps(position: &Position, deduction: &Deduction<Minesweeper>) {
    let size = position.size();
    let chances = probabilities(position, &Control::default()).unwrap().cells;
    let with_chance =
        |chance| bits(position, size.cells().filter(|&cell| chances[size.index(cell)] == Some(chance)));
    let flags = bits(position, size.cells().filter(|&cell| position.seen(cell) == Seen::Flagged));
    let known = Known { mines: flags & with_chance(1.0), safe: 0 };
    let mut reader = Reader { position, known, proved: Known::default(), outside: None, regions: Vec::new() };
    let gives_nothing_away = deduction.steps[0].signs.iter().all(|&(_, sign)| sign == Sign::Clue);
    assert!(gives_nothing_away && !deduction.moves.is_empty(), "{deduction:?}");
    deduction.steps.iter().for_each(|step| reader.read(step));
    let Known { mines, safe } = reader.known;
    assert!(reader.outside.is_none() && mines & !with_chance(1.0) == 0 && safe & !with_chance(0.0) == 0);

    let is_guess = matches!(deduction.steps[0].saying, Saying::LookAtOdds { .. });
    for &step in deduction.moves.iter().filter(|_| !is_guess) {
        let cell = bits(position, [step.cell()]);
        let unproved = match step {
            Move::Dig(_) => cell & !(safe & !flags),
            Move::Mark(_, Mark::Flag) => cell & !(mines & !flags),
            Move::Mark(..) => cell & !(safe & flags),
            Move::Chord(number) => sum_at(position, number).0 & !(safe ^ flags),
        };
        assert_eq!(unproved, 0, "{deduction:?}");
    }
}

impl Reader<'_> {
    fn undecided(&self) -> Cells {
        covered(self.position) & !self.known.mines & !self.known.safe
    }

    /// A number's undecided cells and their mines. A broken one gets more mines than any cells could hold.
    fn sum(&self, number: Cell) -> (Cells, u32) {
        let (cells, shown) = sum_at(self.position, number);
        (
            cells & self.undecided(),
            shown.checked_sub((cells & self.known.mines).count_ones()).unwrap_or(u32::MAX),
        )
    }

    /// Takes the latest regions that make up `cells`, which must not overlap.
    fn take(&mut self, mut cells: Cells) -> Vec<(Cells, Limit)> {
        let mut taken = Vec::new();
        while cells != 0 {
            let region = self.regions.pop().unwrap();
            assert_eq!(region.0 & !cells, 0);
            cells &= !region.0;
            taken.push(region);
        }
        taken
    }

    /// Records what every layout agrees on, and returns the layouts.
    fn solve(&mut self, sums: &[(Cells, u32)], regions: &[(Cells, Limit)]) -> Vec<Cells> {
        let mut layouts = layouts_of(sums);
        layouts.retain(|&layout| regions.iter().all(|&region| obeys(layout, region)));
        let all = sums.iter().fold(0, |all, sum| all | sum.0);
        self.proved.mines |= layouts.iter().copied().reduce(|a, b| a & b).unwrap_or(0);
        self.proved.safe |= layouts.iter().map(|layout| all & !layout).reduce(|a, b| a & b).unwrap_or(0);
        layouts
    }

    fn claim(&mut self, mines: Cells, safe: Cells) {
        assert!(mines | safe != 0 && mines & !self.proved.mines == 0 && safe & !self.proved.safe == 0);
        self.known = Known { mines: self.known.mines | mines, safe: self.known.safe | safe };
    }

    fn end_supposition(&mut self) {
        (self.known, self.proved) = self.outside.take().unwrap();
    }

    fn read(&mut self, step: &Step<Saying>) {
        let position = self.position;
        let signed = |sign| bits(position, step.cells(sign));
        let (shade, dots, target) = (signed(Sign::Shade), signed(Sign::Dots), signed(Sign::Target));
        let numbers = [step.cells(Sign::Clue), step.cells(Sign::Broken)].concat();
        let sums: Vec<_> = numbers.iter().map(|&number| self.sum(number)).collect();
        let shows = |number| assert!(numbers.len() == 1 && position.seen(numbers[0]) == Seen::Open(number));
        let total = |regions: &[(Cells, Limit)]| regions.iter().map(|region| region.1.mines()).sum::<usize>();
        let unfound =
            position.mine_count() - count(self.outside.map_or(self.known, |outside| outside.0).mines);
        let supposed = self.outside.map_or(0, |outside| count(self.known.mines & !outside.0.mines));
        let elsewhere = self.undecided() & !(shade | dots);
        for (&number, sum) in numbers.iter().zip(&sums) {
            // The other end of a pattern is argued afresh, without the mine that the first end gave.
            let ignored = if step.saying == Saying::Mirror { signed(Sign::Mine) } else { 0 };
            let needed = sum.1.saturating_add((sum_at(position, number).0 & ignored).count_ones());
            let is_wrong = |&(cell, sign): &(Cell, Sign)| {
                cell == number && matches!(sign, Sign::Label(needs) if u32::from(needs) != needed)
            };
            assert!(!step.signs.iter().any(is_wrong), "{step:?}");
        }
        match step.saying {
            Saying::Satisfied { number } | Saying::JustEnough { number } => {
                shows(number);
                let is_satisfied = matches!(step.saying, Saying::Satisfied { .. });
                assert_eq!(self.solve(&sums, &[]), [if is_satisfied { 0 } else { sums[0].0 }]);
            }
            Saying::Holds { number, limit, dotted } | Saying::Passes { number, limit, dotted, .. } => {
                shows(number);
                let (own, other) = if dotted { (dots, shade) } else { (shade, dots) };
                let mut layouts = layouts_of(&sums);
                if let Saying::Passes { given, .. } = step.saying {
                    let regions = self.take(other);
                    assert!(regions.iter().all(|region| is_least(region.1) == is_least(given)));
                    assert_eq!(total(&regions), given.mines());
                    layouts.retain(|&layout| obeys(layout, (other, given)));
                }
                assert!(own & !sums[0].0 == 0 && layouts.iter().all(|&layout| obeys(layout, (own, limit))));
                self.regions.push((own, limit));
            }
            Saying::GetsAll { number, needs } | Saying::FallsShort { number, needs, .. } => {
                shows(number);
                let regions = self.take(shade);
                let most = if let Saying::FallsShort { most, .. } = step.saying { most } else { needs };
                assert_eq!((needs, most, shade & !sums[0].0), (sums[0].1 as usize, total(&regions), 0));
                self.solve(&sums, &regions);
            }
            Saying::Mirror => drop(self.solve(&sums, &[])),
            Saying::EveryWay { numbers } => {
                assert_eq!(numbers, sums.len());
                self.trust_or_solve(&sums);
            }
            Saying::EveryCount { left } => {
                assert_eq!(left, unfound);
                self.trust_or_solve(&[&sums[..], &[(self.undecided(), left as u32)]].concat());
            }
            Saying::CountUsed { left } => {
                let regions = self.take(shade | dots);
                assert!(left == unfound && total(&regions) == left && regions.iter().all(|r| is_least(r.1)));
                self.proved.safe |= elsewhere;
            }
            Saying::CountShort { most, left } => {
                let regions = self.take(shade | dots);
                assert_eq!((most, left, left), (total(&regions), unfound, most + count(elsewhere)));
                assert!(regions.iter().all(|region| !is_least(region.1)));
                self.proved.mines |= elsewhere;
            }
            Saying::Suppose { is_mine } => {
                let (mines, safe) = if is_mine { (target, 0) } else { (0, target) };
                self.outside = Some((self.known, Known { mines: safe, safe: mines }));
                self.proved = Known { mines, safe };
                self.claim(mines, safe);
            }
            Saying::ThenSafe { number } | Saying::ThenMines { number } => {
                shows(number);
                let (regions, rest) = (self.take(shade), sums[0].0 & !shade);
                self.solve(&sums, &regions);
                let is_safe = matches!(step.saying, Saying::ThenSafe { .. });
                if is_safe { self.claim(0, rest) } else { self.claim(rest, 0) }
            }
            Saying::TooMany { number } | Saying::TooFew { number } => {
                shows(number);
                let regions = self.take(shade);
                assert_eq!(self.solve(&sums, &regions), [0; 0]);
                let around = sum_at(position, numbers[0]).0;
                let has_too_many = count(around & self.known.mines) + total(&regions) > number.into();
                assert_eq!(has_too_many, matches!(step.saying, Saying::TooMany { .. }));
                self.end_supposition();
            }
            Saying::CountExceeded { least, left } => {
                let regions = self.take(shade | dots);
                assert_eq!((least, left), (supposed + total(&regions), unfound));
                assert!(least > left && regions.iter().all(|region| is_least(region.1)));
                self.end_supposition();
            }
            Saying::CountUnmet { most, left } => {
                let regions = self.take(shade | dots);
                assert_eq!((most, left), (supposed + total(&regions) + count(elsewhere), unfound));
                assert!(most < left && regions.iter().all(|region| !is_least(region.1)));
                self.end_supposition();
            }
            Saying::Safe { cells } | Saying::WrongFlags { cells } | Saying::Mines { cells } => {
                assert_eq!(cells, count(target));
                let is_mine = matches!(step.saying, Saying::Mines { .. });
                if is_mine { self.claim(target, 0) } else { self.claim(0, target) }
            }
            Saying::Chord { .. } => self.claim(0, signed(Sign::Safe) & !self.known.safe),
            Saying::LookAtCount { left } => assert_eq!(left, unfound),
            _ => {}
        }
        let is_broken = matches!(
            step.saying,
            Saying::TooMany { .. }
                | Saying::TooFew { .. }
                | Saying::CountExceeded { .. }
                | Saying::CountUnmet { .. }
        );
        let unearned = signed(Sign::Mine) & !self.known.mines | signed(Sign::Safe) & !self.known.safe;
        assert!(is_broken || unearned == 0, "{step:?}");
    }

    /// What is too large to try is still compared with the odds at the end.
    fn trust_or_solve(&mut self, sums: &[(Cells, u32)]) {
        let all = sums.iter().fold(0, |all, sum| all | sum.0);
        if all.count_ones() > MOST_CELLS {
            self.proved = Known { mines: all, safe: all };
        } else {
            self.solve(sums, &[]);
        }
    }
}

fn is_least(limit: Limit) -> bool {
    matches!(limit, Limit::AtLeast(_))
}
