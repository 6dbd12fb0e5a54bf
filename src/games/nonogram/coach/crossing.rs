//! A cell can hold only what both its row and its column can put there.
//!
//! Marks cannot record that a cell lacks a colour, so each hint works that out afresh, and shows it.

use std::cmp::Reverse;

use super::link::{Link, Needs, ruling_out};
use super::rules::{Finding, Rule};
use super::show::{cells_at, conclude, marking, say};
use super::study::Study;
use super::{Board, Deduction, Known, Phrase, Step};
use crate::games::coach::{Sign, Technique};
use crate::games::nonogram::known::values;
use crate::games::nonogram::line_solver::LineSolver;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Clues, Line};

/// Of the cells that are settled soonest, so many are traced to find the shortest argument.
const TRACED: usize = 24;
const TRACED_IN_A_LINE: usize = 3;

/// Cells of a line that have one choice left, once the lines across them have ruled out the same others.
pub(super) struct Crossing<const N: usize> {
    pub line: Line,
    pub cells: Known<N>,
    ruled_out: Known<N>,
}

/// What the lines rule out in turn, from the marks on, up to the point where a cell is settled.
pub(super) struct Groundwork<const N: usize> {
    pub board: Board<N>,
    pub links: Vec<Link<N>>,
    /// The lines that then settle a cell.
    settling: Vec<Link<N>>,
}

/// Those that neither of a cell's lines settles alone. `studies` are of the board's open lines.
pub(super) fn crossings<const N: usize>(marks: &Board<N>, studies: &[Study<N>]) -> Vec<Crossing<N>> {
    let (mut both, mut alone) = (marks.clone(), marks.clone());
    for study in studies {
        both.add(study.line, study.solved);
        alone.add(study.line, study.new);
    }
    let mut crossings = Vec::new();
    for study in studies {
        let (line, known) = (study.line, both.line(study.line));
        let across = known.beyond(study.solved);
        let mut left = known.cells() & alone.unknown_in(line);
        while left != 0 {
            let like_first = |cells: u128| if cells.has(left.lowest()) { cells } else { !cells };
            let alike = values::<N>().fold(left, |alike, value| alike & like_first(across.lacking(value)));
            // Where the marks are wrong, a cell may have no choice at all.
            if alike.ones().all(|place| known.get(place).is_some()) {
                crossings.push(Crossing {
                    line,
                    cells: known.without(!alike),
                    ruled_out: across.without(!alike),
                });
            }
            left &= !alike;
        }
    }
    crossings
}

impl<const N: usize> Crossing<N> {
    /// The least has the fewest steps, and then the most cells.
    pub fn rank(&self) -> (usize, Reverse<usize>) {
        let steps = values::<N>().filter(|&value| self.ruled_out.lacking(value) != 0).count();
        (steps, Reverse(self.cells.cells().count()))
    }

    pub fn show(&self) -> Deduction {
        let mut steps = ruling_out(Phrase::NotAcross, self.line, self.ruled_out);
        steps.push(conclude(Phrase::OnlyChoice, self.line, self.cells));
        deduction(self.line, steps, self.cells)
    }
}

impl<const N: usize> Groundwork<N> {
    /// `None` if some line does not fit. Rows and columns are solved at once, so that no argument is
    /// longer than it must be.
    pub fn lay(clues: &Clues, marks: &Board<N>) -> Option<Self> {
        let (size, mut solver) = (marks.size(), LineSolver::default());
        let mut work = Self { board: marks.clone(), links: Vec::new(), settling: Vec::new() };
        // What each line has said. It can work that out again, so no argument need cite it to the line.
        let mut said = vec![Known::default(); size.width + size.height];
        loop {
            let (start, links_before) = (work.board.clone(), work.links.len());
            for line in Line::all(size).filter(|&line| marks.unknown_in(line) != 0) {
                let before = start.line(line).beyond(said[line.index(size)]);
                let after = solver.solve(clues.clue(line), line.length(size), before)?;
                let settled = after.settled().without(marks.line(line).cells());
                let gives = after.beyond(work.board.line(line));
                if settled.cells() != 0 {
                    work.settling.push(Link { line, before, gives: settled });
                } else if gives.touched() != 0 {
                    work.board.add(line, gives);
                    said[line.index(size)] = said[line.index(size)].with(gives);
                    work.links.push(Link { line, before, gives });
                }
            }
            if !work.settling.is_empty() || work.links.len() == links_before {
                work.links.truncate(links_before);
                return Some(work);
            }
        }
    }

    /// The shortest argument found for a cell, if the lines settle any.
    pub fn deduce(&self, clues: &Clues, marks: &Board<N>) -> Option<Deduction> {
        let cells = self.settling.iter().flat_map(|link| {
            link.gives.cells().ones().take(TRACED_IN_A_LINE).map(move |place| (link, place))
        });
        let arguments = cells.take(TRACED).filter_map(|(link, place)| self.argue(clues, marks, link, place));
        let effort = |hint: &Deduction| {
            (hint.steps.iter().any(|step| step.saying.phrase == Phrase::EveryWay), hint.steps.len())
        };
        arguments.min_by_key(effort)
    }

    fn argue(&self, clues: &Clues, marks: &Board<N>, last: &Link<N>, place: usize) -> Option<Deduction> {
        let (line, cell) = (last.line, u128::bit(place));
        let mut needs = Needs::new(clues, marks);
        needs.require(line, last.before, |solved| solved.is_some_and(|all| all.cells().has(place)));
        let facts = needs.facts.line(line);
        let mut steps = show_groundwork(&needs.prune(&self.links), marks, line);

        let study = Study::new(clues, line, marks.line(line).with(facts))?;
        if facts.touched() == cell {
            let settled = study.solved.without(!cell);
            steps.push(conclude(Phrase::OnlyChoice, line, settled));
            return Some(deduction(line, steps, settled));
        }
        let overlap = study.indices().map(|index| (Rule::Overlap, index, study.shared(index)));
        let others = [(Rule::OutOfReach, 0, !study.reach_of_all()), (Rule::EveryWay, 0, cell)];
        let (rule, index, cells) = overlap.chain(others).find(|&(.., cells)| cells & cell != 0)?;
        let cells = study.solved.without(!cells | marks.line(line).cells()).settled();
        let mut reasoning = study.reasoning(&Finding { rule, focus: 0, index, cells, touches: false });
        let conclusion = reasoning.pop();
        steps.extend(
            reasoning.into_iter().map(|step| step.with(Sign::Broken, cells_at(line, facts.touched()))),
        );
        steps.extend(conclusion);
        Some(deduction(line, steps, cells))
    }
}

/// What the lines across `line` say of it from the marks alone comes first, all together.
pub(super) fn show_groundwork<const N: usize>(links: &[Link<N>], marks: &Board<N>, line: Line) -> Vec<Step> {
    let mut across = Board::blank(marks.size());
    let mut later = Vec::new();
    for link in links {
        let is_across =
            link.line != line && cells_at(link.line, link.gives.touched()).all(|cell| line.contains(cell));
        if is_across && link.before == marks.line(link.line) {
            across.add(link.line, link.gives);
        } else {
            later.extend(ruling_out(Phrase::RulesOut, link.line, link.gives));
        }
    }
    [ruling_out::<N>(Phrase::NotAcross, line, across.line(line)), later].concat()
}

fn deduction<const N: usize>(line: Line, reasoning: Vec<Step>, cells: Known<N>) -> Deduction {
    let steps = [say(Phrase::Look, line)].into_iter().chain(reasoning).collect();
    Deduction { technique: Some(Technique::ColourCrossing), steps, moves: marking(line, cells) }
}
