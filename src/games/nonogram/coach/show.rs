//! Turns what one line gives into steps on the board, and into strokes.

use std::collections::BTreeMap;

use super::rules::{Finding, Rule};
use super::study::{Block, Cover, Study};
use super::{Deduction, Known, Phrase, Saying, Step};
use crate::games::coach::Sign;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Ink, Line, Move, Tool};
use crate::grid::Cell;

pub(super) fn cells_at(line: Line, places: u128) -> impl Iterator<Item = Cell> {
    places.ones().map(move |place| line.cell(place))
}

pub(super) fn say(phrase: Phrase, line: Line) -> Step {
    Step::new(Saying::new(phrase, line))
}

pub(super) fn with_ghosts<const N: usize>(step: Step, line: Line, cells: Known<N>) -> Step {
    let ghost = |ink: Ink| if N == 1 { Sign::Filled } else { Sign::Ink(ink.into()) };
    let painted = cells.painted().by_ink();
    let step = painted.fold(step, |step, (ink, inked)| step.with(ghost(ink), cells_at(line, inked)));
    step.with(Sign::Crossed, cells_at(line, cells.empty()))
}

pub(super) fn conclude<const N: usize>(phrase: Phrase, line: Line, cells: Known<N>) -> Step {
    let step = Step::new(Saying::new(phrase, line).finding(cells));
    with_ghosts(step, line, cells).with(Sign::Target, cells_at(line, cells.cells()))
}

pub(super) fn strokes(line: Line, places: u128, tool: Tool) -> impl Iterator<Item = Move> {
    Block::all(places).map(move |block| Move::between(line.cell(block.start), line.cell(block.end - 1), tool))
}

/// With each cell's own ink.
pub(super) fn inked_strokes<const N: usize>(
    line: Line,
    cells: Known<N>,
    tool: Tool,
) -> impl Iterator<Item = Move> {
    let of_ink = move |(ink, inked)| strokes(line, inked, tool).map(move |stroke| stroke.with_ink(ink));
    cells.painted().by_ink().flat_map(of_ink)
}

/// Crosses come first, since a fill may add its own.
pub(super) fn marking<const N: usize>(line: Line, cells: Known<N>) -> Vec<Move> {
    strokes(line, cells.empty(), Tool::Cross).chain(inked_strokes(line, cells, Tool::Fill)).collect()
}

impl<const N: usize> Study<'_, N> {
    pub fn show(&self, finding: &Finding<N>) -> Deduction {
        let mut steps = vec![say(Phrase::Look, self.line)];
        steps.extend(self.reasoning(finding));
        Deduction { technique: Some(finding.technique()), steps, moves: marking(self.line, finding.cells) }
    }

    pub fn reasoning(&self, finding: &Finding<N>) -> Vec<Step> {
        let &Finding { rule, focus, index, cells, touches } = finding;
        let (line, run) = (self.line, self.clue.runs.get(index).map_or(0, |&run| run.into()));
        let outlined = |step: Step| step.with(Sign::Clue, cells_at(line, focus));
        let so = conclude(Phrase::So, line, cells);
        match rule {
            Rule::FullLine => {
                let phrase = match self.clue.runs.len() {
                    0 => Phrase::ZeroClue,
                    1 => Phrase::WholeLine { run },
                    _ if touches => Phrase::TouchingFit { length: self.length },
                    _ => Phrase::ExactFit { length: self.length },
                };
                vec![self.show_layout(phrase, Self::earliest), so]
            }
            Rule::AllPlaced => vec![outlined(say(Phrase::AllPlaced, line)), outlined(so)],
            Rule::Anchored => vec![outlined(say(Phrase::Anchored { run }, line)), outlined(so)],
            Rule::Complete => vec![outlined(say(Phrase::Complete { run }, line)), outlined(so)],
            Rule::Overlap if touches => {
                [vec![say(Phrase::MayTouch, line)], self.overlap(index, cells)].concat()
            }
            Rule::Overlap => self.overlap(index, cells),
            Rule::SmallGap => {
                let gap = say(Phrase::SmallGap { gap: focus.count(), run }, line);
                vec![gap.with(Sign::Shade, cells_at(line, focus)), so]
            }
            Rule::OutOfReach => self.extremes(
                conclude(Phrase::Unreached, line, cells)
                    .with(Sign::Shade, cells_at(line, self.reach_of_all())),
            ),
            Rule::Join => vec![outlined(say(Phrase::Join { run }, line)), outlined(so)],
            Rule::Split => {
                let split = say(Phrase::Split { joined: focus.count() + 1, run }, line);
                vec![outlined(split).with(Sign::Broken, cells_at(line, cells.empty())), outlined(so)]
            }
            Rule::WhichRun => {
                Block::all(focus).flat_map(|block| self.which_run(block, cells)).map(outlined).collect()
            }
            Rule::EveryWay => self.extremes(conclude(Phrase::EveryWay, line, cells)),
        }
    }

    /// Every run as a ghost, with its length on its first cell.
    fn show_layout(&self, phrase: Phrase, place: fn(&Self, usize) -> u128) -> Step {
        self.indices().fold(say(phrase, self.line), |step, index| {
            let cells = place(self, index);
            let ghosts = Known::<N>::holding(cells & !self.known.inked(), Some(self.ink(index)));
            with_ghosts(step, self.line, ghosts)
                .with(Sign::Label(self.clue.runs[index]), [self.line.cell(cells.lowest())])
        })
    }

    fn extremes(&self, conclusion: Step) -> Vec<Step> {
        vec![
            self.show_layout(Phrase::AllAtStart, Self::earliest),
            self.show_layout(Phrase::AllAtEnd, Self::latest),
            conclusion,
        ]
    }

    fn overlap(&self, index: usize, cells: Known<N>) -> Vec<Step> {
        let (line, run) = (self.line, self.run(index));
        let shaded = |step: Step| step.with(Sign::Shade, cells_at(line, self.earliest(index)));
        let dotted = |step: Step| step.with(Sign::Dots, cells_at(line, self.latest(index)));
        if self.earliest(index) == self.latest(index) {
            let only_place = self.show_layout(Phrase::OnePlace { run }, Self::earliest);
            return vec![shaded(only_place), shaded(conclude(Phrase::So, line, cells))];
        }
        vec![
            shaded(self.show_layout(Phrase::RunAtStart { run }, Self::earliest)),
            dotted(self.show_layout(Phrase::RunAtEnd { run }, Self::latest)),
            dotted(shaded(conclude(Phrase::Shared { run }, line, cells))),
        ]
    }

    /// Runs of one length make one case.
    fn which_run(&self, block: Block, cells: Known<N>) -> Vec<Step> {
        let mut cases: BTreeMap<usize, Cover<N>> = BTreeMap::new();
        for index in self.owners(block) {
            let cover = self.cover(index, block);
            cases.entry(self.run(index)).and_modify(|case| *case = case.or(cover)).or_insert(cover);
        }
        let (line, is_one_case) = (self.line, cases.len() == 1);
        let show = |(run, case): (usize, Cover<N>)| {
            let step = if is_one_case {
                say(Phrase::MustBe { run }, line)
            } else {
                with_ghosts(
                    say(Phrase::CouldBe { run }, line),
                    line,
                    case.sure.settled().without(self.known.cells()),
                )
            };
            step.with(Sign::Shade, cells_at(line, case.reach))
        };
        let conclusion = conclude(if is_one_case { Phrase::So } else { Phrase::Whichever }, line, cells);
        cases.into_iter().map(show).chain([conclusion]).collect()
    }
}
