//! Search that learns from its conflicts, for puzzles whose trouble is spread over the board.
//!
//! There is a variable for each unknown cell, and for each "this run starts at `p` or later". A cell is
//! filled if a run starts close enough before it, and empty if it lies between two runs.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::search::{Search, Stop};
use crate::control::Control;
use crate::games::nonogram::board::Board;
use crate::games::nonogram::line::LineSolver;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Bitmap, Line};
use crate::grid::Size;

const STEPS_PER_CLAUSE: u64 = 2;
/// A shorter run would be over before it had learnt anything.
const FEWEST_CONFLICTS: u64 = 100;

pub(super) struct Learner {
    solver: Solver<Allowance>,
    size: Size,
    /// For each cell, "it is filled".
    cells: Vec<Lit>,
    always: Lit,
    /// How many of the answers have been ruled out.
    excluded: usize,
    clause: Vec<Lit>,
}

struct Allowance {
    conflicts_left: u64,
    control: Control,
}

impl Callbacks for Allowance {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.conflicts_left = self.conflicts_left.saturating_sub(1);
        }
    }

    fn stop(&self) -> bool {
        self.conflicts_left == 0 || self.control.is_cancelled()
    }
}

impl Learner {
    /// `board` must be settled.
    pub fn new<W: Word>(search: &mut Search<W>, board: &Board<W>) -> Result<Self, Stop> {
        let allowance = Allowance { conflicts_left: 0, control: search.control.clone() };
        let mut solver = Solver::new(SolverOpts::default(), allowance);
        let always = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![always]);
        let size = board.size();
        let literal = |cell| match board.get(cell) {
            Some(filled) => always ^ !filled,
            None => Lit::new(solver.new_var_default(), true),
        };
        let cells = size.cells().map(literal).collect();
        let mut learner = Self { solver, size, cells, always, excluded: 0, clause: Vec::new() };
        for line in Line::all(size).filter(|&line| board.unknown_in(line) != W::ZERO) {
            let clauses = learner.solver.num_clauses();
            learner.encode(line, &search.logic.runs[line.index(size)], board);
            search.logic.steps += (learner.solver.num_clauses() - clauses) * STEPS_PER_CLAUSE;
            search.check()?;
        }
        Ok(learner)
    }

    fn encode<W: Word>(&mut self, line: Line, runs: &[u8], board: &Board<W>) {
        let length = line.length(self.size);
        let mut line_solver = LineSolver::new();
        line_solver.solve(runs, length, board.line(line));
        let from: Vec<Vec<Lit>> =
            (0..runs.len()).map(|run| self.ladder(line_solver.starts(run), length)).collect();
        // For each place, "the run before this one ends after it".
        let mut previous_beyond = vec![!self.always; length];
        for (from, &run) in from.iter().zip(runs) {
            for (place, beyond) in previous_beyond.iter_mut().enumerate() {
                let cell = self.cells[self.size.index(line.cell(place))];
                let (not_begun, not_ended) = (from[place + 1], from[(place + 1).saturating_sub(run.into())]);
                self.add(&[!*beyond, from[place + 2]]);
                self.add(&[*beyond, !not_begun, !cell]);
                self.add(&[not_begun, !not_ended, cell]);
                *beyond = not_ended;
            }
        }
        for (place, beyond) in previous_beyond.into_iter().enumerate() {
            self.add(&[beyond, !self.cells[self.size.index(line.cell(place))]]);
        }
    }

    /// For each place, and two past the end, "the run starts here or later". A place where it cannot
    /// start shares the next one's variable.
    fn ladder<W: Word>(&mut self, starts: W, length: usize) -> Vec<Lit> {
        let mut from = vec![!self.always; length + 2];
        for place in (0..length).rev() {
            from[place] = if place <= starts.lowest() {
                self.always
            } else if starts.has(place) {
                let here = Lit::new(self.solver.new_var_default(), true);
                self.add(&[!from[place + 1], here]);
                here
            } else {
                from[place + 1]
            };
        }
        from
    }

    fn add(&mut self, literals: &[Lit]) {
        if !literals.contains(&self.always) {
            self.clause.clear();
            self.clause.extend_from_slice(literals);
            self.solver.add_clause_reuse(&mut self.clause);
        }
    }

    /// Looks for new answers for about `steps` steps. Returns whether it proved that none is left.
    pub fn exhaust<W: Word>(&mut self, search: &mut Search<W>, steps: u64) -> Result<bool, Stop> {
        let turn_ends = search.logic.steps + steps;
        while search.logic.steps < turn_ends {
            search.check()?;
            for answer in &search.answers[self.excluded..] {
                let differs =
                    self.size.cells().zip(&self.cells).map(|(cell, &filled)| filled ^ answer.get(cell));
                self.add(&differs.collect::<Vec<_>>());
            }
            self.excluded = search.answers.len();

            // The solver can be stopped by its conflicts only, so steps are converted at the rate so far.
            let (propagations, conflicts) = (self.solver.num_propagations(), self.solver.num_conflicts());
            let steps_left = (turn_ends - search.logic.steps).min(search.steps_left());
            let affordable = steps_left / (propagations / conflicts.max(1)).max(1);
            self.solver.cb_mut().conflicts_left = affordable.min(conflicts * 4) + FEWEST_CONFLICTS;
            let outcome = self.solver.solve_limited(&[]);
            search.logic.steps += self.solver.num_propagations() - propagations + 1;
            if outcome == lbool::FALSE {
                return Ok(true);
            }
            if outcome == lbool::TRUE {
                let is_filled =
                    |cell| self.solver.value_lit(self.cells[self.size.index(cell)]) == lbool::TRUE;
                search.record(Bitmap::from_fn(self.size, is_filled))?;
            }
        }
        Ok(false)
    }
}
