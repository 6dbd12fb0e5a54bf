//! Shortest solutions, by iterative deepening (IDA*).

use super::board::{Board, Hasher, Step, steps};
use crate::control::{Cancelled, Control};
use crate::grid::Direction;

const NODES_BETWEEN_CHECKS: u64 = 1 << 16;

/// A lower bound on the moves left, kept up to date move by move.
///
/// It is zero only at the goal, and odd exactly when the true distance is.
pub trait Estimate {
    type Undo;

    fn moves_left(&self) -> usize;

    /// Follows the tile in `from` to `to`, or does nothing and returns `None` if that leaves more
    /// than `allowed` moves. `homes` is the board before the slide.
    fn slide(&mut self, homes: &[u8], from: usize, to: usize, allowed: usize) -> Option<Self::Undo>;

    fn undo(&mut self, undo: Self::Undo);
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// Longer solutions are not looked for.
    pub moves: usize,
    pub nodes: u64,
}

pub enum Finding {
    Shortest(Vec<Direction>),
    /// A limit was reached, and every solution takes this many moves or more.
    AtLeast(usize),
}

pub struct Outcome {
    pub finding: Finding,
    /// Every child generated, pruned or not.
    pub nodes: u64,
}

enum Stop {
    Solved,
    BudgetSpent,
    Cancelled,
}

struct Search<'a, E> {
    estimate: E,
    hasher: Hasher,
    visits: Visits,
    steps: &'a [Vec<Step>],
    control: &'a Control,
    homes: Vec<u8>,
    /// Filled in as the recursion unwinds from the goal, so last move first.
    moves: Vec<Direction>,
    nodes: u64,
    next_check: u64,
    budget: u64,
}

pub fn search<E: Estimate>(
    board: &Board,
    estimate: E,
    limits: Limits,
    control: &Control,
) -> Result<Outcome, Cancelled> {
    let mut length = estimate.moves_left();
    if length == 0 {
        return Ok(Outcome { finding: Finding::Shortest(Vec::new()), nodes: 0 });
    }
    let mut search = Search {
        estimate,
        hasher: Hasher::new(board.size),
        visits: Visits::new(),
        steps: &steps(board.size),
        control,
        homes: board.homes.clone(),
        moves: Vec::new(),
        nodes: 0,
        next_check: 0,
        budget: limits.nodes,
    };
    while length <= limits.moves {
        match search.descend(0, board.gap, board.gap, length) {
            Ok(()) => length += 2,
            Err(Stop::Solved) => {
                search.moves.reverse();
                return Ok(Outcome { finding: Finding::Shortest(search.moves), nodes: search.nodes });
            }
            Err(Stop::BudgetSpent) => break,
            Err(Stop::Cancelled) => return Err(Cancelled),
        }
    }
    Ok(Outcome { finding: Finding::AtLeast(length), nodes: search.nodes })
}

impl<E: Estimate> Search<'_, E> {
    fn descend(&mut self, hash: u64, gap: usize, last_gap: usize, allowed: usize) -> Result<(), Stop> {
        if allowed == 0 {
            return Err(Stop::Solved);
        }
        if !self.visits.record(hash, allowed) {
            return Ok(());
        }
        if self.nodes >= self.next_check {
            self.check()?;
        }
        for step in &self.steps[gap] {
            let from = usize::from(step.from);
            if from == last_gap {
                continue;
            }
            self.nodes += 1;
            let Some(undo) = self.estimate.slide(&self.homes, from, gap, allowed - 1) else {
                continue;
            };
            let child = hash ^ self.hasher.change(self.homes[from].into(), from, gap);
            self.homes.swap(from, gap);
            self.descend(child, from, gap, allowed - 1).inspect_err(|_| self.moves.push(step.direction))?;
            self.homes.swap(from, gap);
            self.estimate.undo(undo);
        }
        Ok(())
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stop> {
        self.control.check().map_err(|Cancelled| Stop::Cancelled)?;
        self.next_check = self.budget.min(self.nodes + NODES_BETWEEN_CHECKS);
        if self.nodes < self.budget { Ok(()) } else { Err(Stop::BudgetSpent) }
    }
}

/// Recent positions and the moves that were allowed from them. Reaching one again with no more
/// to spare cannot find anything new.
///
/// A hash's low bits choose the slot, so within the slot they are free to hold the moves.
struct Visits(Vec<u64>);

impl Visits {
    const LOW_BITS: u64 = (1 << 16) - 1;

    fn new() -> Self {
        Self(vec![0; Self::LOW_BITS as usize + 1])
    }

    /// False if the position has been searched at least as deeply.
    #[inline]
    fn record(&mut self, hash: u64, allowed: usize) -> bool {
        let slot = &mut self.0[(hash & Self::LOW_BITS) as usize];
        let visit = hash & !Self::LOW_BITS | allowed as u64;
        let repeated = (*slot ^ visit <= Self::LOW_BITS) & (*slot >= visit);
        if !repeated {
            *slot = visit;
        }
        !repeated
    }
}
