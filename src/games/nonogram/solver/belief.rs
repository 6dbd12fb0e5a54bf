//! How likely each cell is to be filled, by belief propagation between rows and columns.
//!
//! A line counts its placements, weighting each cell by the odds that the crossing line gives it, and
//! answers with odds of its own. Only arithmetic that IEEE 754 fixes is used, so every device agrees.

use crate::games::nonogram::board::{Board, Logic};
use crate::games::nonogram::line::LineSolver;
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

pub(super) struct Beliefs<W> {
    size: Size,
    /// The odds on each cell according to its row, and according to its column.
    odds: [Vec<f64>; 2],
    /// Slight random odds that both lines are told besides.
    bias: Vec<f64>,
    solver: LineSolver<W>,
    placings: Vec<Placing>,
}

/// One run at one place.
#[derive(Clone, Copy, Default)]
struct Placing {
    weight: f64,
    /// Its weight times that of all the ways to place the runs before it.
    with_earlier: f64,
}

impl<W: Word> Beliefs<W> {
    pub fn new(size: Size, random: &mut Random) -> Self {
        let mut draw = || (200 + random.below(100)) as f64;
        let bias = (0..size.area()).map(|_| draw() / draw()).collect();
        let odds = [vec![1.0; size.area()], vec![1.0; size.area()]];
        Self { size, odds, bias, solver: LineSolver::new(), placings: Vec::new() }
    }

    pub fn odds(&self, cell: Cell) -> f64 {
        let index = self.size.index(cell);
        self.odds[0][index] * self.odds[1][index] * self.bias[index]
    }

    /// Updates every row and then every column of a settled board.
    pub fn exchange(&mut self, logic: &mut Logic<W>, board: &Board<W>) {
        for (line, runs) in Line::all(self.size).zip(&logic.runs) {
            if board.unknown_in(line) != W::ZERO {
                self.update(line, runs, board);
                logic.steps += (2 + self.placings.len() / PLACES_PER_STEP) as u64;
            }
        }
    }

    fn update(&mut self, line: Line, runs: &[u8], board: &Board<W>) {
        let (length, known, unknown) = (line.length(self.size), board.line(line), board.unknown_in(line));
        let axis = usize::from(matches!(line, Line::Column(_)));
        let mut told: Places = [1.0; _];
        for place in unknown.ones() {
            let index = self.size.index(line.cell(place));
            told[place] =
                (self.odds[1 - axis][index] * self.bias[index]).clamp(1.0 / LONGEST_ODDS, LONGEST_ODDS);
        }
        let mut may_skip: Places = [1.0; _];
        known.filled.ones().for_each(|place| may_skip[place] = 0.0);

        self.solver.solve(runs, length, known);
        let shifts = length + 2 - runs.iter().map(|&run| usize::from(run) + 1).sum::<usize>();
        self.weigh_forward(runs, shifts, &told[..length], &may_skip);
        let (changes, total) = self.weigh_backward(runs, shifts, length, &may_skip);
        let (mut filled, least) = (0.0, total * SMALLEST_SHARE);
        for place in 0..length {
            filled += changes[place];
            // What the line was told about a cell is divided out, or it would hear its own echo.
            let odds = f64::max(filled, least) / (f64::max(total - filled, least) * told[place]);
            self.odds[axis][self.size.index(line.cell(place))] = odds;
        }
    }

    /// Each run has `shifts` places, counted from where it is when all runs are packed to the left.
    fn weigh_forward(&mut self, runs: &[u8], shifts: usize, told: &[f64], may_skip: &Places) {
        let (mut product, mut inverse): (Places, Places) = ([1.0; _], [1.0; _]);
        for (place, odds) in told.iter().enumerate() {
            product[place + 1] = product[place] * odds;
            inverse[place + 1] = 1.0 / product[place + 1];
        }
        self.placings.resize(runs.len() * shifts, Placing::default());
        let mut earlier: Places = [0.0; _];
        earlier[0] = 1.0;
        let mut first = 0;
        for (index, placings) in self.placings.chunks_exact_mut(shifts).enumerate() {
            let (run, starts) = (usize::from(runs[index]), self.solver.starts(index));
            let mut carried = 0.0;
            for (shift, placing) in placings.iter_mut().enumerate() {
                let start = first + shift;
                let weight = product[start + run] * inverse[start] * f64::from(u8::from(starts.has(start)));
                carried += earlier[shift];
                earlier[shift] = carried * weight;
                *placing = Placing { weight, with_earlier: earlier[shift] };
                carried *= may_skip[start];
            }
            first += run + 1;
        }
    }

    /// Returns by how much the weight of the placements that fill a cell exceeds the previous cell's,
    /// and the weight of all placements.
    fn weigh_backward(&self, runs: &[u8], shifts: usize, length: usize, may_skip: &Places) -> (Places, f64) {
        let (mut changes, mut later): (Places, Places) = ([0.0; _], [0.0; _]);
        later[shifts - 1] = 1.0;
        let (mut first, mut total) = (length + 2 - shifts, 0.0);
        for (placings, &run) in self.placings.chunks_exact(shifts).zip(runs).rev() {
            let run = usize::from(run);
            first -= run + 1;
            total = 0.0;
            let mut carried = 0.0;
            for (shift, placing) in placings.iter().enumerate().rev() {
                let start = first + shift;
                carried = carried * may_skip[start + run + 1] + later[shift];
                later[shift] = carried * placing.weight;
                let share = carried * placing.with_earlier;
                changes[start] += share;
                changes[start + run] -= share;
                total += share;
            }
        }
        (changes, total)
    }
}
