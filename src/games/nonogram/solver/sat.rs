//! Search that learns from its conflicts, for puzzles whose trouble is spread over the board.
//!
//! There is a variable for each ink that an unknown cell may have, and for each "this run starts at `p` or
//! later". A cell has an ink if a run of it starts close enough before, and lacks it between two such runs.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::search::{Search, Stop};
use crate::control::Control;
use crate::games::nonogram::board::Board;
use crate::games::nonogram::clues::Clue;
use crate::games::nonogram::line_solver::LineSolver;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Bitmap, Ink, Line};
use crate::grid::{Cell, Size};

const STEPS_PER_CLAUSE: u64 = 2;
/// A shorter run would be over before it had learnt anything.
const FEWEST_CONFLICTS: u64 = 100;

pub(super) struct Learner {
    solver: Solver<Allowance>,
    size: Size,
    inks: usize,
    /// For each ink of each cell, "it has this ink".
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
    pub fn new<W: Word, const N: usize>(search: &mut Search<W>, board: &Board<W, N>) -> Result<Self, Stop> {
        let allowance = Allowance { conflicts_left: 0, control: search.control.clone() };
        let mut solver = Solver::new(SolverOpts::default(), allowance);
        let always = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![always]);
        let (size, inks) = (board.size(), search.palette.len().max(1));
        let mut learner =
            Self { solver, size, inks, cells: Vec::new(), always, excluded: 0, clause: Vec::new() };
        size.cells().for_each(|cell| learner.declare(cell, board));
        for line in Line::all(size).filter(|&line| board.unknown_in(line) != W::ZERO) {
            let clauses = learner.solver.num_clauses();
            learner.encode(line, search.logic.clue(line.index(size)), board);
            search.logic.steps += (learner.solver.num_clauses() - clauses) * STEPS_PER_CLAUSE;
            search.check()?;
        }
        Ok(learner)
    }

    /// Makes the next cell's variables, of which at most one is true.
    fn declare<W: Word, const N: usize>(&mut self, cell: Cell, board: &Board<W, N>) {
        let (row, first) = (board.line(Line::Row(cell.y)), self.cells.len());
        let is_settled = row.cells().has(cell.x);
        for ink in Ink::all(self.inks) {
            let is_barred = row.lacking(Some(ink)).has(cell.x);
            if is_settled || is_barred {
                self.cells.push(self.always ^ is_barred);
                continue;
            }
            let literal = Lit::new(self.solver.new_var_default(), true);
            (first..self.cells.len()).for_each(|earlier| self.add(&[!self.cells[earlier], !literal]));
            self.cells.push(literal);
        }
        if row.filled.has(cell.x) && !is_settled {
            let some_ink = self.cells[first..].to_vec();
            self.add(&some_ink);
        }
    }

    fn has_ink(&self, cell: Cell, ink: Ink) -> Lit {
        self.cells[self.size.index(cell) * self.inks + ink.index()]
    }

    fn encode<W: Word, const N: usize>(&mut self, line: Line, clue: Clue, board: &Board<W, N>) {
        let length = line.length(self.size);
        let mut line_solver = LineSolver::default();
        line_solver.solve(clue, length, board.line(line));
        let from: Vec<Vec<Lit>> =
            (0..clue.runs.len()).map(|run| self.ladder(line_solver.starts(run), length)).collect();
        // For each ink and place, "the last run so far of that ink reaches the place or lies beyond it".
        let mut beyond = vec![vec![!self.always; length]; self.inks];
        for (index, (from, &run)) in from.iter().zip(clue.runs).enumerate() {
            let ink = clue.ink(index);
            let touching =
                index.checked_sub(1).map(|previous| clue.ink(previous)).filter(|&other| other != ink);
            for place in 0..length {
                let (cell, previous) = (self.has_ink(line.cell(place), ink), beyond[ink.index()][place]);
                let (not_begun, not_ended) = (from[place + 1], from[(place + 1).saturating_sub(run.into())]);
                if let Some(other) = touching {
                    self.add(&[!beyond[other.index()][place], not_begun]);
                }
                self.add(&[!previous, from[place + 2]]);
                self.add(&[previous, !not_begun, !cell]);
                self.add(&[not_begun, !not_ended, cell]);
                beyond[ink.index()][place] = not_ended;
            }
        }
        for (ink, beyond) in Ink::all(self.inks).zip(beyond) {
            for (place, beyond) in beyond.into_iter().enumerate() {
                self.add(&[beyond, !self.has_ink(line.cell(place), ink)]);
            }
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
                let pairs =
                    self.size.cells().flat_map(|cell| Ink::all(self.inks).map(move |ink| (cell, ink)));
                let differs =
                    pairs.map(|(cell, ink)| self.has_ink(cell, ink) ^ (answer.ink(cell) == Some(ink)));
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
                let is_true = |cell, ink| self.solver.value_lit(self.has_ink(cell, ink)) == lbool::TRUE;
                let ink_at = |cell| Ink::all(self.inks).find(|&ink| is_true(cell, ink));
                search.record(Bitmap::from_inks(self.size, search.palette.to_vec(), ink_at))?;
            }
        }
        Ok(false)
    }
}
