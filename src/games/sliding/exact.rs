//! Shortest solutions, by iterative deepening (IDA*).

use super::board::{Board, Hasher, Step, members, steps};
use crate::control::{Cancelled, Control};
use crate::grid::Direction;

const NODES_BETWEEN_CHECKS: u64 = 1 << 16;

/// A lower bound on the moves left, kept up to date move by move.
///
/// It is zero only at the goal, and odd exactly when the true distance is.
pub trait Estimate {
    type Change: Copy + Default;

    fn moves_left(&self) -> usize;

    /// The moves left if the tile in `from` slid to `to`, and the change that would follow it there.
    fn preview(&self, homes: &[u8], from: usize, to: usize) -> (usize, Self::Change);

    /// Makes a change, and returns the one that takes it back.
    fn apply(&mut self, change: Self::Change) -> Self::Change;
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
        // All the children are looked up before any is tested, so that the waits for memory overlap.
        let steps = &self.steps[gap];
        let mut changes = [E::Change::default(); Direction::ALL.len()];
        let mut promising = 0;
        for (index, step) in steps.iter().enumerate() {
            if usize::from(step.from) != last_gap {
                self.nodes += 1;
                let (moves_left, change) = self.estimate.preview(&self.homes, step.from.into(), gap);
                changes[index] = change;
                promising |= u64::from(moves_left < allowed) << index;
            }
        }
        for index in members(promising) {
            let from = usize::from(steps[index].from);
            let child = hash ^ self.hasher.change(self.homes[from].into(), from, gap);
            let undo = self.estimate.apply(changes[index]);
            self.homes.swap(from, gap);
            self.descend(child, from, gap, allowed - 1)
                .inspect_err(|_| self.moves.push(steps[index].direction))?;
            self.homes.swap(from, gap);
            self.estimate.apply(undo);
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
pub struct Visits(Vec<u64>);

impl Visits {
    const LOW_BITS: u64 = (1 << 15) - 1;

    pub fn new() -> Self {
        Self(vec![0; Self::LOW_BITS as usize + 1])
    }

    /// False if the position has been searched at least as deeply.
    #[inline]
    fn record(&mut self, hash: u64, allowed: usize) -> bool {
        let slot = &mut self.0[(hash & Self::LOW_BITS) as usize];
        let visit = hash & !Self::LOW_BITS | allowed as u64;
        let repeated = (*slot ^ visit <= Self::LOW_BITS) & (*slot >= visit);
        *slot = std::hint::select_unpredictable(repeated, *slot, visit);
        !repeated
    }

    /// For a position that fits a word. No two get the same hash, since the product can be undone.
    #[inline]
    pub fn record_exactly(&mut self, position: u64, allowed: usize) -> bool {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        self.record(position.wrapping_mul(ODD).rotate_left(Self::LOW_BITS.count_ones()), allowed)
    }
}
