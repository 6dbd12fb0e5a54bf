//! A supposition, and the lines that lead from it to one that breaks.

use super::show::{cells_at, conclude, marking, say, with_ghosts};
use super::{Board, Deduction, Known, Phrase, Saying, Step};
use crate::games::coach::{Sign, Technique};
use crate::games::nonogram::line::LineSolver;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Clues, Line};
use crate::grid::Cell;

/// A cell, and whether it is taken to be filled.
pub(super) type Supposition = (Cell, bool);

#[derive(Clone, Copy)]
struct Link {
    line: Line,
    /// What the line held when its turn came.
    before: Known,
    gives: Known,
}

pub(super) struct Chain {
    pub supposition: Supposition,
    links: Vec<Link>,
    broken: Line,
}

/// Follows suppositions from one board, on which no line has more to give.
pub(super) struct Tracer<'a> {
    clues: &'a Clues,
    board: &'a Board,
    solver: LineSolver<u128>,
}

impl<'a> Tracer<'a> {
    pub fn new(clues: &'a Clues, board: &'a Board) -> Self {
        Self { clues, board, solver: LineSolver::new() }
    }

    /// Solves these lines in turn. If one breaks, returns just the links that this needs.
    pub fn follow(&mut self, supposition: Supposition, lines: impl Iterator<Item = Line>) -> Option<Chain> {
        let mut trial = self.board.clone();
        trial.set(supposition.0, supposition.1);
        let mut links = Vec::new();
        for line in lines {
            let before = trial.line(line);
            if before == self.board.line(line) {
                continue;
            }
            let Some(after) = self.solve(line, before) else {
                return Some(self.prune(Chain { supposition, links, broken: line }, before));
            };
            let gives = after.without(before.cells());
            if gives.cells() != 0 {
                trial.set_in(line, gives);
                links.push(Link { line, before, gives });
            }
        }
        None
    }

    /// Drops each link that the others can do without, by giving more than they did.
    pub fn shorten(&mut self, mut chain: Chain) -> Chain {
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

    fn solve(&mut self, line: Line, known: Known) -> Option<Known> {
        self.solver.solve(self.clues.runs(line), line.length(self.board.size()), known)
    }

    /// Works back from the broken line, which holds `last`, keeping the cells that a later link rests on.
    fn prune(&mut self, mut chain: Chain, last: Known) -> Chain {
        let mut needed = Board::blank(self.board.size());
        needed.set(chain.supposition.0, chain.supposition.1);
        self.require(&mut needed, chain.broken, last, |solved| solved.is_none());
        for link in chain.links.iter_mut().rev() {
            let gives = link.gives.shared_with(needed.line(link.line));
            link.gives = gives;
            if gives.cells() != 0 {
                let still_gives =
                    |solved: Option<Known>| solved.is_some_and(|all| all.shared_with(gives) == gives);
                self.require(&mut needed, link.line, link.before, still_gives);
            }
        }
        chain.links.retain(|link| link.gives.cells() != 0);
        chain
    }

    /// Adds to `needed` as few of the line's supposed cells as keep `holds` true.
    fn require(
        &mut self,
        needed: &mut Board,
        line: Line,
        mut known: Known,
        holds: impl Fn(Option<Known>) -> bool,
    ) {
        let free = self.board.line(line).cells() | needed.line(line).cells();
        for place in (known.cells() & !free).ones() {
            let fewer = known.without(u128::bit(place));
            if holds(self.solve(line, fewer)) {
                known = fewer;
            }
        }
        needed.set_in(line, known.without(free));
    }
}

impl Chain {
    /// The links, and then the cells to keep in mind.
    pub fn effort(&self) -> (usize, usize) {
        (self.links.len(), self.links.iter().map(|link| link.gives.cells().count()).sum())
    }

    /// The line in which the chain begins.
    pub fn first_line(&self) -> Line {
        self.links.first().map_or(self.broken, |link| link.line)
    }

    /// From the supposition to the line that breaks, each with the ghosts so far.
    pub fn steps(&self, board: &Board) -> Vec<Step> {
        let ((cell, filled), first) = (self.supposition, self.first_line());
        let mut so_far =
            with_ghosts(say(Phrase::Suppose { filled }, first), first, first.holding(cell, filled))
                .with(Sign::Clue, [cell]);
        let mut steps = vec![so_far.clone()];
        for &Link { line, gives, .. } in &self.links {
            so_far = with_ghosts(so_far, line, gives);
            so_far.saying = Saying::new(Phrase::Then, line).finding(gives);
            steps.push(so_far.clone().with(Sign::Shade, cells_at(line, gives.cells())));
        }
        so_far.saying = Saying::new(Phrase::Breaks, self.broken);
        steps.push(so_far.with(Sign::Broken, self.broken.cells(board.size())));
        steps
    }

    pub fn show(&self, technique: Technique, board: &Board) -> Deduction {
        let ((cell, filled), line) = (self.supposition, self.first_line());
        let look = if technique == Technique::EdgeLogic { Phrase::LookAtEdge } else { Phrase::LookForWhatIf };
        let proved = line.holding(cell, !filled);
        let mut steps = vec![say(look, line)];
        steps.extend(self.steps(board));
        steps.push(conclude(Phrase::So, line, proved));
        Deduction { technique: Some(technique), steps, moves: marking(line, proved) }
    }
}
