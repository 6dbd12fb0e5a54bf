//! Turns what one line gives into steps on the board, and into strokes.

use std::collections::BTreeMap;

use super::rules::{Finding, Rule};
use super::study::{Block, Cover, Study};
use super::{Deduction, Known, Phrase, Saying, Step};
use crate::games::coach::Sign;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Line, Move, Tool};
use crate::grid::Cell;

pub(super) fn cells_at(line: Line, places: u128) -> impl Iterator<Item = Cell> {
    places.ones().map(move |place| line.cell(place))
}

pub(super) fn say(phrase: Phrase, line: Line) -> Step {
    Step::new(Saying::new(phrase, line))
}

pub(super) fn with_ghosts(step: Step, line: Line, cells: Known) -> Step {
    step.with(Sign::Filled, cells_at(line, cells.filled)).with(Sign::Crossed, cells_at(line, cells.empty))
}

pub(super) fn conclude(phrase: Phrase, line: Line, cells: Known) -> Step {
    let step = Step::new(Saying::new(phrase, line).finding(cells));
    with_ghosts(step, line, cells).with(Sign::Target, cells_at(line, cells.cells()))
}

pub(super) fn strokes(line: Line, places: u128, tool: Tool) -> impl Iterator<Item = Move> {
    Block::all(places).map(move |block| Move {
        from: line.cell(block.start),
        to: line.cell(block.end - 1),
        tool,
    })
}

/// Crosses come first, since a fill may add its own.
pub(super) fn marking(line: Line, cells: Known) -> Vec<Move> {
    strokes(line, cells.empty, Tool::Cross).chain(strokes(line, cells.filled, Tool::Fill)).collect()
}

impl Study<'_> {
    pub fn show(&self, finding: &Finding) -> Deduction {
        let mut steps = vec![say(Phrase::Look, self.line)];
        steps.extend(self.reasoning(finding));
        Deduction {
            technique: Some(finding.rule.technique()),
            steps,
            moves: marking(self.line, finding.cells),
        }
    }

    fn reasoning(&self, finding: &Finding) -> Vec<Step> {
        let &Finding { rule, focus, index, cells } = finding;
        let (line, run) = (self.line, self.runs.get(index).map_or(0, |&run| run.into()));
        let outlined = |step: Step| step.with(Sign::Clue, cells_at(line, focus));
        let so = conclude(Phrase::So, line, cells);
        match rule {
            Rule::FullLine => {
                let phrase = match self.runs.len() {
                    0 => Phrase::ZeroClue,
                    1 => Phrase::WholeLine { run },
                    _ => Phrase::ExactFit { length: self.length },
                };
                vec![self.layout(phrase, Self::earliest), so]
            }
            Rule::AllPlaced => vec![outlined(say(Phrase::AllPlaced, line)), outlined(so)],
            Rule::Anchored => vec![outlined(say(Phrase::Anchored { run }, line)), outlined(so)],
            Rule::Complete => vec![outlined(say(Phrase::Complete { run }, line)), outlined(so)],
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
                vec![outlined(split).with(Sign::Broken, cells_at(line, cells.empty)), outlined(so)]
            }
            Rule::WhichRun => {
                Block::all(focus).flat_map(|block| self.which_run(block, cells)).map(outlined).collect()
            }
            Rule::EveryWay => self.extremes(conclude(Phrase::EveryWay, line, cells)),
        }
    }

    /// Every run as a ghost, with its length on its first cell.
    pub fn layout(&self, phrase: Phrase, place: fn(&Self, usize) -> u128) -> Step {
        self.indices().fold(say(phrase, self.line), |step, index| {
            let cells = place(self, index);
            step.with(Sign::Filled, cells_at(self.line, cells & !self.known.filled))
                .with(Sign::Label(self.runs[index]), [self.line.cell(cells.lowest())])
        })
    }

    fn extremes(&self, conclusion: Step) -> Vec<Step> {
        vec![
            self.layout(Phrase::AllAtStart, Self::earliest),
            self.layout(Phrase::AllAtEnd, Self::latest),
            conclusion,
        ]
    }

    fn overlap(&self, index: usize, cells: Known) -> Vec<Step> {
        let (line, run) = (self.line, self.run(index));
        let shaded = |step: Step| step.with(Sign::Shade, cells_at(line, self.earliest(index)));
        let dotted = |step: Step| step.with(Sign::Dots, cells_at(line, self.latest(index)));
        if self.earliest(index) == self.latest(index) {
            let only_place = self.layout(Phrase::OnePlace { run }, Self::earliest);
            return vec![shaded(only_place), shaded(conclude(Phrase::So, line, cells))];
        }
        vec![
            shaded(self.layout(Phrase::RunAtStart { run }, Self::earliest)),
            dotted(self.layout(Phrase::RunAtEnd { run }, Self::latest)),
            dotted(shaded(conclude(Phrase::Shared { run }, line, cells))),
        ]
    }

    /// Runs of one length make one case.
    fn which_run(&self, block: Block, cells: Known) -> Vec<Step> {
        let mut cases: BTreeMap<usize, Cover> = BTreeMap::new();
        for index in self.owners(block) {
            let cover = self.cover(index, block);
            cases.entry(self.run(index)).and_modify(|case| *case = case.or(cover)).or_insert(cover);
        }
        let (line, is_one_case) = (self.line, cases.len() == 1);
        let show = |(run, case): (usize, Cover)| {
            let step = if is_one_case {
                say(Phrase::MustBe { run }, line)
            } else {
                with_ghosts(say(Phrase::CouldBe { run }, line), line, case.sure.without(self.known.cells()))
            };
            step.with(Sign::Shade, cells_at(line, case.reach))
        };
        let conclusion = conclude(if is_one_case { Phrase::So } else { Phrase::Whichever }, line, cells);
        cases.into_iter().map(show).chain([conclusion]).collect()
    }
}
