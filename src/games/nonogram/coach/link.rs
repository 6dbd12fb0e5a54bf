//! What one line adds to an argument that runs through several, and which of it the argument needs.

use super::show::{cells_at, with_ghosts};
use super::{Board, Known, Phrase, Saying, Step};
use crate::games::coach::Sign;
use crate::games::nonogram::known::values;
use crate::games::nonogram::line_solver::LineSolver;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Clues, Line};

#[derive(Clone, Copy)]
pub(super) struct Link<const N: usize> {
    pub line: Line,
    /// What the line held when its turn came.
    pub before: Known<N>,
    pub gives: Known<N>,
}

/// The facts that an argument rests on, gathered from its end back to its start.
pub(super) struct Needs<'a, const N: usize> {
    clues: &'a Clues,
    /// What the player can see, which needs no argument.
    marks: &'a Board<N>,
    solver: LineSolver<u128>,
    pub facts: Board<N>,
}

impl<const N: usize> Link<N> {
    /// The cells that it settles join the ghosts of `so_far`. Those that it only narrows cannot be drawn so.
    pub fn steps(&self, so_far: &mut Step) -> Vec<Step> {
        let (line, settled) = (self.line, self.gives.settled());
        let mut steps = Vec::new();
        if settled.cells() != 0 {
            *so_far = with_ghosts(so_far.clone(), line, settled);
            so_far.saying = Saying::new(Phrase::Then, line).finding(settled);
            steps.push(so_far.clone().with(Sign::Shade, cells_at(line, settled.cells())));
        }
        for mut step in ruling_out(Phrase::RulesOut, line, self.gives.beyond(settled)) {
            step.signs.extend_from_slice(&so_far.signs);
            steps.push(step);
        }
        steps
    }
}

/// A step for each value, which shows it in red where it cannot be.
pub(super) fn ruling_out<const N: usize>(phrase: Phrase, line: Line, facts: Known<N>) -> Vec<Step> {
    let show = |value| {
        let ghosts = Known::<N>::holding(facts.lacking(value), value);
        let step = Step::new(Saying::new(phrase, line).finding(ghosts));
        with_ghosts(step, line, ghosts).with(Sign::Broken, cells_at(line, ghosts.cells()))
    };
    values::<N>().filter(|&value| facts.lacking(value) != 0).map(show).collect()
}

impl<'a, const N: usize> Needs<'a, N> {
    pub fn new(clues: &'a Clues, marks: &'a Board<N>) -> Self {
        Self { clues, marks, solver: LineSolver::default(), facts: Board::blank(marks.size()) }
    }

    /// Adds as few of the line's facts as keep `holds` true of its solution.
    pub fn require(&mut self, line: Line, mut known: Known<N>, holds: impl Fn(Option<Known<N>>) -> bool) {
        let (clue, length) = (self.clues.clue(line), line.length(self.marks.size()));
        let free = self.marks.line(line).with(self.facts.line(line));
        let loose = known.beyond(free);
        let mut try_without = |cells: u128, value| {
            let fewer = known.beyond(Known::ruling_out(cells & loose.lacking(value), value));
            if fewer != known && holds(self.solver.solve(clue, length, fewer)) {
                known = fewer;
            }
        };
        // Most colours have no part in it, and can go all at once.
        values::<N>().filter(|_| N > 1).for_each(|value| try_without(u128::MAX, value));
        for place in loose.touched().ones() {
            for value in values::<N>().filter(|&value| loose.lacking(value).has(place)) {
                try_without(u128::bit(place), value);
            }
        }
        self.facts.add(line, known.beyond(free));
    }

    /// Works back through links, keeping of each what the later ones rest on.
    pub fn prune(&mut self, links: &[Link<N>]) -> Vec<Link<N>> {
        let mut kept = Vec::new();
        for &Link { line, before, gives } in links.iter().rev() {
            let needed = gives.shared_with(self.facts.line(line));
            if needed.touched() == 0 {
                continue;
            }
            // A cell that the link settles is shown whole, whichever fact about it is needed.
            let after = before.with(gives);
            let settled = after.cells() & needed.touched();
            let gives = needed.with(after.without(!settled));
            if N > 1 {
                cells_at(line, settled).for_each(|cell| self.facts.forget(cell));
            }
            self.require(line, before, |solved| solved.is_some_and(|all| all.includes(gives)));
            kept.push(Link { line, before, gives });
        }
        kept.reverse();
        kept
    }
}
