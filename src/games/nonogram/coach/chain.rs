//! A supposition, and the lines that lead from it to one that breaks.

use super::crossing::{Groundwork, show_groundwork};
use super::link::{Link, Needs};
use super::show::{conclude, marking, say, with_ghosts};
use super::{Board, Deduction, Known, Phrase, Saying, Step};
use crate::games::coach::{Sign, Technique};
use crate::games::nonogram::colour::Value;
use crate::games::nonogram::line_solver::LineSolver;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Clues, Line};
use crate::grid::Cell;

/// A cell, and what it is taken to hold.
pub(super) type Supposition = (Cell, Value);

pub(super) struct Chain<const N: usize> {
    pub supposition: Supposition,
    /// What the cell holds instead.
    pub proved: Value,
    /// In colour, what must be ruled out before the supposition.
    groundwork: Vec<Link<N>>,
    links: Vec<Link<N>>,
    broken: Line,
}

/// Follows suppositions from one board, on which no line has more to give.
pub(super) struct Tracer<'a, const N: usize> {
    clues: &'a Clues,
    marks: &'a Board<N>,
    /// The marks, and what the groundwork rules out.
    pub board: &'a Board<N>,
    groundwork: &'a [Link<N>],
    solver: LineSolver<u128>,
}

impl<'a, const N: usize> Tracer<'a, N> {
    pub fn new(clues: &'a Clues, marks: &'a Board<N>, groundwork: Option<&'a Groundwork<N>>) -> Self {
        let (board, groundwork) = groundwork.map_or((marks, &[][..]), |work| (&work.board, &work.links));
        Self { clues, marks, board, groundwork, solver: LineSolver::default() }
    }

    /// Solves these lines in turn. If one breaks, returns just the links that this needs. The cell must have
    /// one other option, or nothing would be proved.
    pub fn follow(
        &mut self,
        supposition: Supposition,
        lines: impl Iterator<Item = Line>,
    ) -> Option<Chain<N>> {
        let (cell, value) = supposition;
        let proved = self.board.only_other_option(cell, value)?;
        let mut trial = self.board.clone();
        trial.set(cell, value);
        let mut links = Vec::new();
        for line in lines {
            let before = trial.line(line);
            if before == self.board.line(line) {
                continue;
            }
            let Some(after) = self.solver.solve(self.clues.clue(line), line.length(trial.size()), before)
            else {
                let chain = Chain { supposition, proved, groundwork: Vec::new(), links, broken: line };
                return Some(self.prune(chain, before));
            };
            let gives = after.beyond(before);
            if gives.touched() != 0 {
                trial.add(line, gives);
                links.push(Link { line, before, gives });
            }
        }
        None
    }

    /// Drops each link that the others can do without, by giving more than they did.
    pub fn shorten(&mut self, mut chain: Chain<N>) -> Chain<N> {
        let mut spared = 0;
        while spared < chain.links.len() {
            let others = chain.links.iter().enumerate().filter(|&(index, _)| index != spared);
            let lines = others.map(|(_, link)| link.line).chain([chain.broken]);
            match self.follow(chain.supposition, lines) {
                Some(shorter) => chain = shorter,
                None => spared += 1,
            }
        }
        chain
    }

    /// Works back from the broken line, which holds `last`, keeping the facts that a later link rests on.
    fn prune(&self, mut chain: Chain<N>, last: Known<N>) -> Chain<N> {
        let (cell, value) = chain.supposition;
        let mut needs = Needs::new(self.clues, self.marks);
        needs.facts.set(cell, value);
        needs.require(chain.broken, last, |solved| solved.is_none());
        chain.links = needs.prune(&chain.links);
        if N > 1 {
            // It remains to show that the cell has only one other choice.
            let (line, place) = (chain.first_line(), chain.first_line().place(cell));
            let refuted = Known::ruling_out(u128::bit(place), value);
            needs.facts.forget(cell);
            needs.facts.add(line, refuted);
            let known = self.board.line(line).with(refuted);
            needs.require(line, known, |solved| solved.is_some_and(|all| all.cells().has(place)));
            chain.groundwork = needs.prune(self.groundwork);
        }
        chain
    }
}

impl<const N: usize> Chain<N> {
    /// The links, and then the cells to keep in mind.
    pub fn effort(&self) -> (usize, usize) {
        let links = || self.groundwork.iter().chain(&self.links);
        (links().count(), links().map(|link| link.gives.touched().count()).sum())
    }

    /// The line in which the chain begins.
    pub fn first_line(&self) -> Line {
        self.links.first().map_or(self.broken, |link| link.line)
    }

    /// The groundwork, and then from the supposition to the line that breaks, each with the ghosts so far.
    pub fn steps(&self, board: &Board<N>) -> Vec<Step> {
        let ((cell, value), first) = (self.supposition, self.first_line());
        let filled = value.is_some();
        let suppose = if N > 1 && filled { Phrase::SupposeColour } else { Phrase::Suppose { filled } };
        let mut so_far =
            with_ghosts(say(suppose, first), first, first.holding::<N>(cell, value)).with(Sign::Clue, [cell]);
        let mut steps = show_groundwork(&self.groundwork, board, first);
        steps.push(so_far.clone());
        steps.extend(self.links.iter().flat_map(|link| link.steps(&mut so_far)));
        so_far.saying = Saying::new(Phrase::Breaks, self.broken);
        steps.push(so_far.with(Sign::Broken, self.broken.cells(board.size())));
        steps
    }

    pub fn show(&self, technique: Technique, board: &Board<N>) -> Deduction {
        let ((cell, _), line) = (self.supposition, self.first_line());
        let look = if technique == Technique::EdgeLogic { Phrase::LookAtEdge } else { Phrase::LookForWhatIf };
        let proved = line.holding::<N>(cell, self.proved);
        let mut steps = vec![say(look, line)];
        steps.extend(self.steps(board));
        steps.push(conclude(if N == 1 { Phrase::So } else { Phrase::OnlyChoice }, line, proved));
        Deduction { technique: Some(technique), steps, moves: marking(line, proved) }
    }
}
