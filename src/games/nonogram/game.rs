//! The rules of play.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::clues::Clue;
use super::kind::by_inks;
use super::known::{Known, Painted};
use super::line_solver::LineSolver;
use super::word::Word;
use super::{Ink, Line, Mark, Move, Puzzle, Tool};
use crate::games::{Game, Status};
use crate::grid::{Cell, Size};

pub const USUAL_LIVES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// `None` is a relaxed game, where a wrong cell can be filled. 0 counts as 1.
    pub lives: Option<u32>,
    /// Cross the rest of a line once its filled cells match its clue.
    pub auto_cross: bool,
}

#[derive(Clone, Debug)]
pub struct Nonogram {
    puzzle: Puzzle,
    auto_cross: bool,
    lives: Option<u32>,
    mistakes: u32,
    /// The player went on after the last life.
    is_forgiven: bool,
    marks: Vec<Mark>,
    /// Beside the marks. A cell that is not filled has the first.
    inks: Vec<Ink>,
    /// In the order of [`Line::all`].
    lines: Vec<LineState>,
    unmatched_lines: usize,
    filled_count: usize,
    /// Undone strokes that had stopped at a mistake. Redone, they must stop there again: running on
    /// past the red cross could cost a second life.
    undone_slips: Vec<Slip>,
}

#[derive(Clone, Copy, Debug, Default)]
struct LineState {
    filled: u128,
    crossed: u128,
    matches_clue: bool,
}

#[derive(Clone, Copy, Debug)]
struct Slip {
    stroke: Move,
    at: Cell,
}

#[derive(Clone, Debug)]
pub struct Undo {
    /// By index, since a long game holds millions of these.
    before: Box<[(u16, Mark, Ink)]>,
    slip: Option<Box<Slip>>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { lives: Some(USUAL_LIVES), auto_cross: false }
    }
}

impl Nonogram {
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        self.marks[self.size().index(cell)]
    }

    /// The colour of a filled cell.
    pub fn ink(&self, cell: Cell) -> Option<Ink> {
        (self.mark(cell) == Mark::Filled).then(|| self.inks[self.size().index(cell)])
    }

    /// The tool of a stroke that starts on the cell. One that starts on its own mark, in its own ink, erases.
    pub fn tool_starting_on(&self, cell: Cell, tool: Tool, ink: Ink) -> Tool {
        if self.ink(cell).is_some_and(|own| own != ink) { tool } else { tool.starting_on(self.mark(cell)) }
    }

    pub fn is_alike_at(&self, cell: Cell, other: &Self) -> bool {
        (self.mark(cell), self.ink(cell)) == (other.mark(cell), other.ink(cell))
    }

    /// The same marks, in a game that neither judges a stroke nor adds to it.
    pub(super) fn unjudged(&self) -> Self {
        Self { lives: None, auto_cross: false, undone_slips: Vec::new(), ..self.clone() }
    }

    /// Every mark, row by row.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// `None` in a game without lives, as every game is whose puzzle has no proved solution.
    pub fn lives_left(&self) -> Option<u32> {
        self.lives.map(|lives| lives.saturating_sub(self.mistakes))
    }

    /// The wrong fills that were shown up, which in a game without lives is none.
    pub fn mistakes(&self) -> u32 {
        self.mistakes
    }

    /// Filled cells, right or wrong, against the number that the clues ask for. 100 only once won.
    pub fn percent_filled(&self) -> u8 {
        if self.unmatched_lines == 0 {
            return 100;
        }
        (self.filled_count * 100 / self.puzzle.clues().filled_count().max(1)).min(99) as u8
    }

    /// For each run of the line's clue, whether the player has finished it. This is judged from that
    /// line's marks alone, so it says nothing of the solution.
    pub fn runs_done(&self, line: Line) -> impl ExactSizeIterator<Item = bool> + use<> {
        let clues = self.puzzle.clues();
        let done = by_inks!(clues.palette(), finished_runs(self, line));
        (0..clues.runs(line).len()).map(move |run| done.has(run))
    }

    /// Whether the line's filled cells match its clue.
    pub fn line_done(&self, line: Line) -> bool {
        self.lines[line.index(self.size())].matches_clue
    }

    /// The cells that a stroke would change if none of them were wrong, in the order it crosses them.
    pub fn preview(&self, stroke: &Move) -> Vec<Cell> {
        let on_board = self.size().contains(stroke.from) && self.size().contains(stroke.to);
        let has_ink = stroke.tool != Tool::Fill || stroke.ink.is_in(self.puzzle.clues().palette());
        if !on_board || !has_ink || !stroke.is_straight() || self.status() != Status::Playing {
            return Vec::new();
        }
        let stop = self.undone_slips.iter().find(|slip| slip.stroke == *stroke).map(|slip| slip.at);
        let reached = stroke.cells().take_while(|&cell| Some(cell) != stop);
        reached.filter(|&cell| self.changes(stroke, cell)).collect()
    }

    fn changes(&self, stroke: &Move, cell: Cell) -> bool {
        match (stroke.tool, self.ink(cell)) {
            // With lives, a filled cell is known to be right.
            (Tool::Fill, Some(ink)) => ink != stroke.ink && self.lives.is_none(),
            (Tool::EraseFill, Some(ink)) => ink == stroke.ink,
            (tool, _) => tool.changes(self.mark(cell)),
        }
    }

    fn painted<const N: usize>(&self, line: Line) -> Painted<u128, N> {
        let filled = self.lines[line.index(self.size())].filled;
        let mut painted = Painted::BLANK;
        if N == 1 {
            painted.0[0] = filled;
        } else {
            filled.ones().for_each(|place| painted.set(place, self.ink(line.cell(place))));
        }
        painted
    }

    pub(super) fn known<const N: usize>(&self, line: Line) -> Known<u128, N> {
        let LineState { filled, crossed, .. } = self.lines[line.index(self.size())];
        Known::showing(self.painted(line), filled | crossed)
    }

    /// The fills and crosses, as the solver holds them.
    pub(super) fn board<const N: usize>(&self) -> Board<u128, N> {
        Board::from_lines(self.size(), |line| self.known(line))
    }

    /// Beside [`Self::marks`]. A cell that is not filled has the first.
    pub(super) fn inks(&self) -> &[Ink] {
        &self.inks
    }

    fn costs_a_life(&self, stroke: &Move, cell: Cell) -> bool {
        let is_wrong = self.puzzle.solution().is_some_and(|solution| solution.ink(cell) != Some(stroke.ink));
        stroke.tool == Tool::Fill && self.lives.is_some() && is_wrong
    }

    /// Sets a mark, brings its two lines up to date, and returns what it replaces.
    fn put(&mut self, cell: Cell, mark: Mark, ink: Ink) -> (Cell, Mark, Ink) {
        let size = self.size();
        let before = std::mem::replace(&mut self.marks[size.index(cell)], mark);
        let ink = if mark == Mark::Filled { ink } else { Ink::FIRST };
        let ink_before = std::mem::replace(&mut self.inks[size.index(cell)], ink);
        self.filled_count += usize::from(mark == Mark::Filled);
        self.filled_count -= usize::from(before == Mark::Filled);
        for (line, place) in [(Line::Row(cell.y), cell.x), (Line::Column(cell.x), cell.y)] {
            let state = &mut self.lines[line.index(size)];
            let set = |bits: u128, on: bool| bits & !u128::bit(place) | u128::from(on) << place;
            state.filled = set(state.filled, mark == Mark::Filled);
            state.crossed = set(state.crossed, matches!(mark, Mark::Crossed | Mark::Mistake));
            self.review(line);
        }
        (cell, before, ink_before)
    }

    fn review(&mut self, line: Line) {
        let (size, matches_clue) =
            (self.size(), by_inks!(self.puzzle.clues().palette(), meets_clue(self, line)));
        let state = &mut self.lines[line.index(size)];
        self.unmatched_lines += usize::from(state.matches_clue);
        state.matches_clue = matches_clue;
        self.unmatched_lines -= usize::from(state.matches_clue);
    }

    fn cross_if_done(&mut self, line: Line, before: &mut Vec<(Cell, Mark, Ink)>) {
        if !self.auto_cross || !self.line_done(line) {
            return;
        }
        for cell in line.cells(self.size()) {
            if Tool::Cross.changes(self.mark(cell)) {
                before.push(self.put(cell, Mark::Crossed, Ink::FIRST));
            }
        }
    }
}

fn meets_clue<const N: usize>(game: &Nonogram, line: Line) -> bool {
    game.puzzle.clues().clue(line).is_met_by(game.painted::<N>(line))
}

/// One bit for each run that has one place left in the line, and is filled there.
fn finished_runs<const N: usize>(game: &Nonogram, line: Line) -> u128 {
    let (clue @ Clue { runs, .. }, known) = (game.puzzle.clues().clue(line), game.known::<N>(line));
    let mut solver = LineSolver::default();
    if solver.solve(clue, line.length(game.size()), known).is_none() {
        return 0;
    }
    let is_finished = |&index: &usize| {
        let starts = solver.starts(index);
        starts.count() == 1 && (u128::first(runs[index].into()) << starts.lowest()) & !known.filled == 0
    };
    (0..runs.len()).filter(is_finished).fold(0, |done, index| done | u128::bit(index))
}

impl Game for Nonogram {
    type Puzzle = Puzzle;
    type Rules = Rules;
    type Move = Move;
    type Undo = Undo;

    fn start(puzzle: &Puzzle, rules: &Rules) -> Self {
        let size = puzzle.size();
        let mut game = Self {
            puzzle: puzzle.clone(),
            auto_cross: rules.auto_cross,
            lives: puzzle.solution().and(rules.lives).map(|lives| lives.max(1)),
            mistakes: 0,
            is_forgiven: false,
            marks: vec![Mark::Empty; size.area()],
            inks: vec![Ink::FIRST; size.area()],
            lines: vec![LineState::default(); size.width + size.height],
            unmatched_lines: size.width + size.height,
            filled_count: 0,
            undone_slips: Vec::new(),
        };
        for line in Line::all(size) {
            game.review(line);
            game.cross_if_done(line, &mut Vec::new());
        }
        game
    }

    fn apply(&mut self, stroke: &Move) -> Option<Undo> {
        if self.status() != Status::Playing {
            return None;
        }
        let cells = self.preview(stroke);
        let redone = self.undone_slips.iter().position(|slip| slip.stroke == *stroke);
        let mut slip = redone.map(|index| self.undone_slips.remove(index));
        let mut before = Vec::new();
        for cell in cells {
            if self.costs_a_life(stroke, cell) {
                // A red cross would be untrue of a cell that wants another colour.
                if self.puzzle.solution().is_some_and(|solution| !solution.get(cell)) {
                    self.put(cell, Mark::Mistake, Ink::FIRST);
                }
                self.mistakes += 1;
                slip = Some(Slip { stroke: *stroke, at: cell });
                break;
            }
            before.push(self.put(cell, stroke.tool.mark(), stroke.ink));
            // With lives, every cell after the winning one would be a mistake.
            if self.lives.is_some() && self.unmatched_lines == 0 {
                break;
            }
        }
        // Only filling crosses a line, so that erasing always leaves the cell blank.
        if stroke.tool == Tool::Fill {
            for index in 0..before.len() {
                let (cell, ..) = before[index];
                self.cross_if_done(Line::Row(cell.y), &mut before);
                self.cross_if_done(Line::Column(cell.x), &mut before);
            }
        }
        let before: Box<[_]> =
            before.iter().map(|&(cell, mark, ink)| (self.size().index(cell) as u16, mark, ink)).collect();
        (!before.is_empty() || slip.is_some()).then(|| Undo { before, slip: slip.map(Box::new) })
    }

    fn revert(&mut self, undo: Undo) {
        for &(index, mark, ink) in undo.before.iter().rev() {
            let cell = self.size().cell(index.into());
            if self.mark(cell) != Mark::Mistake {
                self.put(cell, mark, ink);
            }
        }
        self.undone_slips.extend(undo.slip.as_deref());
    }

    fn forgive(&mut self) -> bool {
        let is_lost = self.status() == Status::Lost;
        self.is_forgiven |= is_lost;
        is_lost
    }

    fn status(&self) -> Status {
        match (self.unmatched_lines, self.lives_left()) {
            (0, _) => Status::Won,
            (_, Some(0)) if !self.is_forgiven => Status::Lost,
            _ => Status::Playing,
        }
    }
}
