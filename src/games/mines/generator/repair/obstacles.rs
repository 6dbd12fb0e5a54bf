//! Makes a board harder as it is played: mines move to bring logic to a dead end, and then to make that
//! a stall, which only full logic gets past.
//!
//! Such a proof may rest on any number in view, so the cells beside them all are pinned from then on.
//! Every number up to the stall then stays as it is, and so does the stall. A repair that finds no other
//! way unpins a cell, which may undo a stall or its proof, so the finished board must be graded afresh.

use super::{EVEN_TRIES, Playout};
use crate::games::mines::solver::{Deduction, Site, group_proves_safe_cell, proved_at_stall};

/// Once this many cells are decided, empty areas spread freely. Walling in a large one would add to the 3BV.
const EARLY_CELLS: usize = 64;
/// How many moves of a mine are tried against one deduction.
const SPOILING_TRIES: usize = 4;
/// How many are tried at one dead end, to make a stall of it.
const STALLING_TRIES: usize = 100;
/// Looking at a group of numbers costs about as much as this many tries at moving a mine.
const TRIES_PER_GROUP: usize = 16;
/// Full logic costs one try more for so many cells of the board.
const CELLS_PER_TRY: usize = 16;

impl Playout<'_> {
    /// Lets logic run freely for a while, before the next dead end is made. The next deduction is always
    /// left alone, since it may be the one that opens the start, or the one that a repair has won.
    pub(super) fn plan_dead_end(&mut self) {
        self.spoil_from = self.aim.respite.map(|most| self.decided() + 1 + self.random.below(most + 1));
    }

    /// Moves a mine so that the deduction no longer holds, if it is time for a dead end.
    pub(super) fn try_spoiling(&mut self, deduction: Deduction) -> bool {
        self.spoil_from.is_some_and(|from| self.decided() >= from)
            && (self.decided() < EARLY_CELLS || self.layout.number(deduction.safe.number) > 0)
            && (0..SPOILING_TRIES).any(|_| {
                let number =
                    if self.random.chance(1, 2) { deduction.mines.number } else { deduction.safe.number };
                self.pick_cell_around(number).is_some_and(|site| self.swap_quietly(site))
            })
    }

    /// Gets past a dead end by full logic, if a stall is wanted. Returns whether it did.
    pub(super) fn try_stalling(&mut self, tries_left: &mut usize) -> bool {
        let has_stalled = self.aim.stalls > 0
            && (self.take_stall(tries_left) || self.stir_frontier(tries_left) && self.take_stall(tries_left));
        self.spoil_from = None;
        if self.aim.stalls > 0 {
            self.plan_dead_end();
        }
        if has_stalled {
            self.advance();
        }
        has_stalled
    }

    /// Whether repairs are about to undo a stall before the next is even made. A new board is cheaper.
    pub(super) fn is_hemmed_in(&self, tries_here: usize) -> bool {
        self.aim.stalls > 0 && self.lasting_milestones > 1 && tries_here == EVEN_TRIES
    }

    /// Moves mines from one dead end to another, and returns whether it came on a stall.
    fn stir_frontier(&mut self, tries_left: &mut usize) -> bool {
        for _ in 0..STALLING_TRIES {
            *tries_left = tries_left.saturating_sub(1);
            let Some(site) = self.pick_frontier_cell() else { break };
            if self.swap_quietly(site) {
                *tries_left = tries_left.saturating_sub(TRIES_PER_GROUP);
                if group_proves_safe_cell(&self.layout.knowledge, site) {
                    return true;
                }
            }
        }
        false
    }

    /// Moves a mine to or from `site`, unless a number that this changes would prove something.
    fn swap_quietly(&mut self, site: Site) -> bool {
        let Some(partner) = self.swap_with_any(site) else { return false };
        let knowledge = &self.layout.knowledge;
        let mut changed = [site, partner].into_iter().flat_map(|moved| knowledge.ring(moved));
        let is_quiet = !changed.any(|number| {
            knowledge.is_active(number)
                && (knowledge.single(number).is_some() || knowledge.pairs(number).next().is_some())
        });
        if !is_quiet {
            self.layout.flip(partner);
            self.layout.flip(site);
        }
        is_quiet
    }

    fn take_stall(&mut self, tries_left: &mut usize) -> bool {
        *tries_left = tries_left.saturating_sub(TRIES_PER_GROUP + self.order.len() / CELLS_PER_TRY);
        let Ok(facts) = proved_at_stall(&self.layout.knowledge) else { return false };
        self.layout.pin_frontier();
        facts.into_iter().for_each(|fact| self.decide(fact.site));
        self.milestones.push(self.decided());
        self.lasting_milestones = self.milestones.len();
        self.aim.stalls -= 1;
        true
    }
}
