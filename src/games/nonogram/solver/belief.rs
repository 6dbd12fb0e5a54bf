//! How likely each cell is to have each ink, by belief propagation between rows and columns.
//!
//! A line counts its placements, weighting each cell by the odds that the crossing line gives it, and
//! answers with odds of its own. Only arithmetic that IEEE 754 fixes is used, so every device agrees.

use crate::games::nonogram::board::{Board, Logic};
use crate::games::nonogram::clues::Clue;
use crate::games::nonogram::colour::Value;
use crate::games::nonogram::known::plane;
use crate::games::nonogram::line_solver::LineSolver;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Line, MAX_SIDE};
use crate::grid::{Cell, Size};
use crate::random::Random;

/// No line is told longer odds than this. It stays open to doubt, and its products stay finite.
const LONGEST_ODDS: f64 = 200.0;
/// A share of the total below this is lost in rounding.
const SMALLEST_SHARE: f64 = 1e-12;
/// Weighing this many places for a run takes about as long as solving a line.
const PLACES_PER_STEP: usize = 16;

/// A number for each place in a line, with room for the gap after its end.
type Places = [f64; MAX_SIDE + 2];

pub(super) struct Beliefs<W, const N: usize> {
    size: Size,
    inks: usize,
    /// The odds on each ink of each cell, against its being empty, according to its row and its column.
    odds: [Vec<f64>; 2],
    /// Slight random odds that both lines are told besides.
    bias: Vec<f64>,
    solver: LineSolver<W>,
    placings: Vec<Placing>,
    weights: Box<[Weights; N]>,
}

/// What is worked out for one ink, along the line in hand.
#[derive(Clone, Copy)]
struct Weights {
    /// The odds that the crossing lines give.
    told: Places,
    /// Of the odds on all the cells before, and 1 over that.
    product: Places,
    inverse: Places,
    /// By how much the weight of the placements that give a cell the ink exceeds the previous cell's.
    changes: Places,
}

/// One run at one place.
#[derive(Clone, Copy, Default)]
struct Placing {
    weight: f64,
    /// Its weight times that of all the ways to place the runs before it.
    with_earlier: f64,
}

impl<W: Word, const N: usize> Beliefs<W, N> {
    pub fn new(size: Size, colours: usize, random: &mut Random) -> Self {
        let inks = colours.max(1);
        let mut draw = || (200 + random.below(100)) as f64;
        let bias: Vec<f64> = (0..size.area() * inks).map(|_| draw() / draw()).collect();
        let odds = [vec![1.0; bias.len()], vec![1.0; bias.len()]];
        let weights = Box::new(
            [Weights { told: [1.0; _], product: [1.0; _], inverse: [1.0; _], changes: [0.0; _] }; N],
        );
        Self { size, inks, odds, bias, solver: LineSolver::default(), placings: Vec::new(), weights }
    }

    /// The likeliest of a cell's options, and the odds on the next likeliest against it.
    pub fn likeliest(&self, cell: Cell, options: impl DoubleEndedIterator<Item = Value>) -> (Value, f64) {
        let (mut best, mut second) = ((None, 0.0), 0.0);
        for value in options.rev() {
            let index = value.map(|ink| self.index(cell, ink.index()));
            let odds =
                index.map_or(1.0, |index| self.odds[0][index] * self.odds[1][index] * self.bias[index]);
            second = f64::max(second, odds.min(best.1));
            if odds > best.1 {
                best = (value, odds);
            }
        }
        (best.0, second / best.1)
    }

    fn inks(&self) -> usize {
        if N == 1 { 1 } else { self.inks }
    }

    fn index(&self, cell: Cell, ink: usize) -> usize {
        self.size.index(cell) * self.inks() + ink
    }

    /// Updates every row and then every column of a settled board.
    pub fn exchange(&mut self, logic: &mut Logic<W>, board: &Board<W, N>) {
        for line in Line::all(self.size).filter(|&line| board.unknown_in(line) != W::ZERO) {
            self.update(line, logic.clue(line.index(self.size)), board);
            logic.steps += (1 + self.inks() + self.placings.len() / PLACES_PER_STEP) as u64;
        }
    }

    fn update(&mut self, line: Line, clue: Clue, board: &Board<W, N>) {
        let (length, known, unknown) = (line.length(self.size), board.line(line), board.unknown_in(line));
        let axis = usize::from(matches!(line, Line::Column(_)));
        for ink in 0..self.inks() {
            self.weights[ink].told[..length].fill(1.0);
            for place in unknown.ones() {
                let index = self.index(line.cell(place), ink);
                self.weights[ink].told[place] =
                    (self.odds[1 - axis][index] * self.bias[index]).clamp(1.0 / LONGEST_ODDS, LONGEST_ODDS);
            }
            self.weights[ink].begin(length);
        }
        let mut may_skip: Places = [1.0; _];
        known.filled.ones().for_each(|place| may_skip[place] = 0.0);

        self.solver.solve(clue, length, known);
        let shifts = length + 2 - clue.packed_length();
        self.weigh_forward(clue, shifts, &may_skip);
        let total = self.weigh_backward(clue, shifts, length, &may_skip);
        let (mut inked, least) = ([0.0; N], total * SMALLEST_SHARE);
        for place in 0..length {
            let mut empty = total;
            for (inked, weights) in inked.iter_mut().zip(self.weights.iter()).take(self.inks()) {
                *inked += weights.changes[place];
                empty -= *inked;
            }
            // Where a cell cannot be empty, only the inks' odds against each other matter.
            let against = if N > 1 && known.filled.has(place) { total } else { f64::max(empty, least) };
            for (ink, &inked) in inked.iter().enumerate().take(self.inks()) {
                // What the line was told about a cell is divided out, or it would hear its own echo.
                let index = self.index(line.cell(place), ink);
                self.odds[axis][index] = f64::max(inked, least) / (against * self.weights[ink].told[place]);
            }
        }
    }

    /// Each run has `shifts` places, counted from where it is when all runs are packed to the left.
    fn weigh_forward(&mut self, clue: Clue, shifts: usize, may_skip: &Places) {
        self.placings.resize(clue.runs.len() * shifts, Placing::default());
        let mut earlier: Places = [0.0; _];
        earlier[0] = 1.0;
        let mut first = 0;
        for (index, placings) in self.placings.chunks_exact_mut(shifts).enumerate() {
            let (run, starts) = (usize::from(clue.runs[index]), self.solver.starts(index));
            let Weights { product, inverse, .. } = &self.weights[plane::<N>(clue.ink(index))];
            let mut carried = 0.0;
            for (shift, placing) in placings.iter_mut().enumerate() {
                let start = first + shift;
                let weight = product[start + run] * inverse[start] * f64::from(u8::from(starts.has(start)));
                carried += earlier[shift];
                earlier[shift] = carried * weight;
                *placing = Placing { weight, with_earlier: earlier[shift] };
                carried *= may_skip[start];
            }
            first += run + usize::from(N == 1 || clue.has_gap_after(index));
        }
    }

    /// Sets each ink's changes, and returns the weight of all placements.
    fn weigh_backward(&mut self, clue: Clue, shifts: usize, length: usize, may_skip: &Places) -> f64 {
        let mut later: Places = [0.0; _];
        later[shifts - 1] = 1.0;
        let (mut first, mut total) = (length + 2 - shifts, 0.0);
        for (index, placings) in self.placings.chunks_exact(shifts).enumerate().rev() {
            let run = usize::from(clue.runs[index]);
            let with_gap = run + usize::from(N == 1 || clue.has_gap_after(index));
            let changes = &mut self.weights[plane::<N>(clue.ink(index))].changes;
            first -= with_gap;
            total = 0.0;
            let mut carried = 0.0;
            for (shift, placing) in placings.iter().enumerate().rev() {
                let start = first + shift;
                carried = carried * may_skip[start + with_gap] + later[shift];
                later[shift] = carried * placing.weight;
                let share = carried * placing.with_earlier;
                changes[start] += share;
                changes[start + run] -= share;
                total += share;
            }
        }
        total
    }
}

impl Weights {
    /// Readies the rest, once the odds are told.
    fn begin(&mut self, length: usize) {
        for place in 0..length {
            self.product[place + 1] = self.product[place] * self.told[place];
            self.inverse[place + 1] = 1.0 / self.product[place + 1];
        }
        self.changes[..=length].fill(0.0);
    }
}
