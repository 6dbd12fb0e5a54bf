//! The chances of a mine by a long random walk over layouts. It shares no code with the solver.
//!
//! Each step fills a patch of covered cells afresh, choosing fairly among all the ways that fit. Until every
//! number is met, it chooses among the ways that come nearest.

use fairgrid::internals::games::mines::{Position, Seen};
use fairgrid::internals::random::Random;

const PATCH_CELLS: usize = 14;

struct Walk {
    /// The numbers beside a covered cell, and the covered cells beside a number.
    touching: Vec<Vec<usize>>,
    /// The mines that a number lacks.
    short: Vec<i32>,
    /// How many of a number's cells are yet to be filled.
    room: Vec<i32>,
    is_mine: Vec<bool>,
    /// How many cells touch no number, and the mines left for them.
    inland: i32,
    spare: i32,
    random: Random,
}

/// Among the ways to fill a patch that have been tried.
struct Choice {
    least_error: i32,
    total_weight: f64,
    /// One bit a cell.
    mines: u32,
}

/// Row by row, and 0 for an open cell. A sweep takes as many steps as would fill every cell once.
pub fn chances(position: &Position, sweeps: usize, seed: u64) -> Vec<f64> {
    let size = position.size();
    let number = |index: usize| match position.cells()[index] {
        Seen::Open(number) => Some(i32::from(number)),
        _ => None,
    };
    let touching_of = |index: usize| {
        let around = size.neighbours(size.cell(index)).map(|cell| size.index(cell));
        around.filter(|&next| number(next).is_some() != number(index).is_some()).collect()
    };
    let touching: Vec<Vec<usize>> = (0..size.area()).map(touching_of).collect();
    let covered = (0..size.area()).filter(|&index| number(index).is_none());
    let (inland, frontier): (Vec<usize>, Vec<usize>) = covered.partition(|&index| touching[index].is_empty());
    let mut walk = Walk {
        touching,
        short: (0..size.area()).map(|index| number(index).unwrap_or(0)).collect(),
        room: vec![0; size.area()],
        is_mine: vec![false; size.area()],
        inland: inland.len() as i32,
        spare: position.spec().mines() as i32,
        random: Random::from_seed(seed),
    };
    let (mut sums, mut counted) = (vec![0.0; size.area()], 0);
    while counted < sweeps {
        for _ in 0..frontier.len() / PATCH_CELLS {
            // Two parts, so that mines can move between them where the count is fixed.
            let mut patch = Vec::new();
            for cells in [PATCH_CELLS, PATCH_CELLS + PATCH_CELLS / 2] {
                let centre = frontier[walk.random.below(frontier.len())];
                walk.grow(&mut patch, centre, cells);
            }
            walk.refill(&patch);
        }
        if walk.short.iter().all(|&short| short == 0) && (0..=walk.inland).contains(&walk.spare) {
            counted += 1;
            frontier.iter().for_each(|&index| sums[index] += f64::from(walk.is_mine[index]));
            inland.iter().for_each(|&index| sums[index] += f64::from(walk.spare) / f64::from(walk.inland));
        }
    }
    sums.iter().map(|sum| sum / sweeps as f64).collect()
}

impl Walk {
    fn grow(&mut self, patch: &mut Vec<usize>, centre: usize, cells: usize) {
        let mut edge = vec![centre];
        while patch.len() < cells && !edge.is_empty() {
            let cell = edge.swap_remove(self.random.below(edge.len()));
            if !patch.contains(&cell) {
                patch.push(cell);
                edge.extend(self.touching[cell].iter().flat_map(|&number| &self.touching[number]));
            }
        }
    }

    fn refill(&mut self, patch: &[usize]) {
        let mut error = 0;
        for &cell in patch {
            error += self.change(cell, -1, self.is_mine[cell]);
        }
        // The way that it lay is no worse than this.
        let mut choice = Choice { least_error: -error, total_weight: 0.0, mines: 0 };
        self.try_ways(patch, 0, 0, 1.0, &mut choice);
        for (place, &cell) in patch.iter().enumerate() {
            self.is_mine[cell] = choice.mines >> (patch.len() - 1 - place) & 1 == 1;
            self.change(cell, 1, self.is_mine[cell]);
        }
    }

    fn try_ways(&mut self, patch: &[usize], mines: u32, error: i32, weight: f64, choice: &mut Choice) {
        if error > choice.least_error {
            return;
        }
        let Some((&cell, rest)) = patch.split_first() else {
            if error < choice.least_error {
                (choice.least_error, choice.total_weight) = (error, 0.0);
            }
            choice.total_weight += weight;
            if self.random.bits() as f64 / u64::MAX as f64 * choice.total_weight <= weight {
                choice.mines = mines;
            }
            return;
        };
        for is_mine in [false, true] {
            let weight = if is_mine { weight * self.weight_of_taking_a_mine() } else { weight };
            let more = self.change(cell, 1, is_mine);
            self.try_ways(rest, mines << 1 | u32::from(is_mine), error + more, weight, choice);
            self.change(cell, -1, is_mine);
        }
    }

    /// A count that the inland cannot hold is let through at a low weight, and not counted.
    fn weight_of_taking_a_mine(&self) -> f64 {
        const OUT_OF_RANGE: f64 = 0.1;
        match self.spare {
            ..=0 => OUT_OF_RANGE,
            spare if spare > self.inland => OUT_OF_RANGE.recip(),
            spare => f64::from(spare) / f64::from(self.inland - spare + 1),
        }
    }

    /// Fills a cell, or empties it with a `way` of -1. Returns by how much the numbers are further from being met.
    fn change(&mut self, cell: usize, way: i32, is_mine: bool) -> i32 {
        let error = |short: i32, room: i32| (-short).max(short - room).max(0);
        self.spare -= way * i32::from(is_mine);
        let mut more = 0;
        for &number in &self.touching[cell] {
            more -= error(self.short[number], self.room[number]);
            self.short[number] -= way * i32::from(is_mine);
            self.room[number] -= way;
            more += error(self.short[number], self.room[number]);
        }
        more
    }
}
