//! Plays a board by logic, a step at a time, with the easiest kind of step first.

use super::{Analysis, Deduction, Fact, Knowledge, State};
use crate::control::Control;
use crate::games::mines::Board;
use crate::grid::Cell;

pub enum Step {
    /// One number, or two if no single one proves anything.
    Local(Deduction),
    /// All that full logic proves when no two numbers prove anything.
    Stall(Vec<Fact>),
}

/// Why logic cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    NeedsGuess,
    /// The budget ran out before a safe cell was found.
    TooTangled,
}

pub struct Walkthrough<'a> {
    board: &'a Board,
    knowledge: Knowledge,
}

impl<'a> Walkthrough<'a> {
    /// `start` must be safe.
    pub fn new(board: &'a Board, start: Cell) -> Self {
        let mut knowledge = Knowledge::new(board.spec());
        knowledge.open(knowledge.site(start), board.number(start));
        Self { board, knowledge }
    }

    /// `None` once every safe cell is open or every mine is proved.
    pub fn next_step(&mut self) -> Result<Option<Step>, Halt> {
        let knowledge = &mut self.knowledge;
        if knowledge.mines_left() == 0 || knowledge.mines_left() == knowledge.undecided_count() {
            return Ok(None);
        }
        Ok(Some(match knowledge.next_deduction() {
            Some(deduction) => Step::Local(deduction),
            None => Step::Stall(proved_at_stall(knowledge)?),
        }))
    }

    /// Flags and digs what the step proves. Each step must be taken before the next is asked for.
    pub fn take(&mut self, step: Step) {
        match step {
            Step::Local(deduction) => self.knowledge.facts(deduction).for_each(|fact| self.settle(fact)),
            Step::Stall(facts) => facts.into_iter().for_each(|fact| self.settle(fact)),
        }
    }

    fn settle(&mut self, fact: Fact) {
        if fact.is_mine {
            self.knowledge.learn(fact);
        } else {
            self.knowledge.open(fact.site, self.board.number(self.knowledge.cell(fact.site)));
        }
    }
}

/// What all the numbers and the mine count prove about the undecided cells of a real board, if that
/// includes a safe cell. Mines alone lead nowhere, since they show no new number.
pub fn proved_at_stall(knowledge: &Knowledge) -> Result<Vec<Fact>, Halt> {
    let analysis = Analysis::new(knowledge.clone(), &Control::default())
        .expect("the board's own layout fits, and nothing cancels");
    let facts: Vec<Fact> =
        analysis.facts().filter(|fact| knowledge.state(fact.site) == State::Undecided).collect();
    if facts.iter().any(|fact| !fact.is_mine) {
        Ok(facts)
    } else if analysis.is_exact() {
        Err(Halt::NeedsGuess)
    } else {
        Err(Halt::TooTangled)
    }
}
