//! A line of thought that is tried out from a checkpoint. Nothing in it is judged until it is kept.

use super::{Ink, Mark, Move, Nonogram, Tool};
use crate::games::Game;
use crate::grid::Cell;

pub struct Trial {
    game: Nonogram,
    done: Vec<(Move, <Nonogram as Game>::Undo)>,
    undone: Vec<Move>,
}

impl Trial {
    /// Begins at `checkpoint`, with these strokes tried already.
    pub fn new(checkpoint: &Nonogram, strokes: &[Move]) -> Self {
        let mut trial = Self { game: checkpoint.unjudged(), done: Vec::new(), undone: Vec::new() };
        strokes.iter().for_each(|&stroke| trial.play(stroke));
        trial
    }

    pub fn game(&self) -> &Nonogram {
        &self.game
    }

    pub fn strokes(&self) -> Vec<Move> {
        self.done.iter().map(|&(stroke, _)| stroke).collect()
    }

    pub fn play(&mut self, stroke: Move) {
        if self.apply(stroke) {
            self.undone.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some((stroke, undo)) = self.done.pop() {
            self.game.revert(undo);
            self.undone.push(stroke);
        }
    }

    pub fn redo(&mut self) {
        if let Some(stroke) = self.undone.pop() {
            self.apply(stroke);
        }
    }

    /// The strokes that bring `checkpoint` to where the trial stands, in the order in which they were
    /// thought of. What was tried and rubbed out is not among them. They end with the first mistake, since
    /// all that follows may rest on it, and so keeping costs one life at most.
    pub fn kept(&self, checkpoint: &Nonogram) -> Vec<Move> {
        let mut real = checkpoint.clone();
        let mut kept = Vec::new();
        for stroke in self.erasures(checkpoint).chain(self.lasting_strokes()) {
            kept.extend(real.apply(&stroke).map(|_| stroke));
            if real.mistakes() > checkpoint.mistakes() {
                break;
            }
        }
        kept
    }

    fn apply(&mut self, stroke: Move) -> bool {
        let Some(undo) = self.game.apply(&stroke) else { return false };
        self.done.push((stroke, undo));
        true
    }

    fn erasures(&self, checkpoint: &Nonogram) -> impl Iterator<Item = Move> {
        let changed = checkpoint.size().cells().filter(|&cell| !self.game.is_alike_at(cell, checkpoint));
        changed.filter_map(|cell| {
            let eraser = match checkpoint.mark(cell) {
                Mark::Filled => Tool::EraseFill,
                Mark::Crossed => Tool::EraseCross,
                Mark::Pencil => Tool::ErasePencil,
                Mark::Empty | Mark::Mistake => return None,
            };
            Some(Move::tap(cell, eraser).with_ink(checkpoint.ink(cell).unwrap_or(Ink::FIRST)))
        })
    }

    /// The parts of each stroke whose marks still stand.
    fn lasting_strokes(&self) -> Vec<Move> {
        let mut lasting = Vec::new();
        for &(stroke, _) in self.done.iter().filter(|(stroke, _)| stroke.tool.mark() != Mark::Empty) {
            let is_gone = |&cell: &Cell| {
                self.game.mark(cell) != stroke.tool.mark()
                    || self.game.ink(cell).is_some_and(|ink| ink != stroke.ink)
            };
            let cells: Vec<Cell> = stroke.cells().collect();
            let parts = cells.split(is_gone);
            lasting.extend(
                parts.filter_map(|part| Some(Move { from: *part.first()?, to: *part.last()?, ..stroke })),
            );
        }
        lasting
    }
}
