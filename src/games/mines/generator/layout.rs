//! Mines that can be moved, and that never wall a clear cell off from the start.

use crate::games::mines::Spec;
use crate::games::mines::solver::{Knowledge, RING, Site, State};
use crate::grid::Cell;
use crate::random::Random;

/// For each neighbour of a cell, the mask of the other neighbours that touch it.
const TOUCHING: [u8; 8] = {
    let mut masks = [0; 8];
    let mut pair = 0;
    while pair < 64 {
        let (a, b) = (RING[pair / 8], RING[pair % 8]);
        if (a.0 - b.0).abs() <= 1 && (a.1 - b.1).abs() <= 1 {
            masks[pair / 8] |= 1 << (pair % 8);
        }
        pair += 1;
    }
    masks
};

/// The mines, and what a player has worked out about them so far.
pub struct Layout {
    pub knowledge: Knowledge,
    is_mine: Vec<bool>,
    /// Cells that may no longer change.
    is_pinned: Vec<bool>,
}

impl Layout {
    /// Random mines, with a path cut to any clear cell that they shut in. `None` if the mines taken
    /// from those paths find no other place.
    pub fn new(spec: Spec, start: Cell, random: &mut Random) -> Option<Self> {
        let knowledge = Knowledge::new(spec);
        let mut is_mine = vec![false; knowledge.site_count()];
        super::scatter(spec, start, random).into_iter().for_each(|cell| is_mine[knowledge.site(cell)] = true);
        let mut layout = Self { is_pinned: vec![false; is_mine.len()], knowledge, is_mine };
        let mut homeless = layout.cut_paths(start);
        if homeless > 0 {
            let first = layout.knowledge.site(start);
            let is_away = |&site: &Site| site != first && !layout.knowledge.ring(first).contains(&site);
            let mut sites: Vec<Site> = layout.knowledge.sites(State::Undecided).filter(is_away).collect();
            random.shuffle(&mut sites);
            for site in sites {
                if homeless > 0 && !layout.is_mine(site) && layout.can_flip(site) {
                    layout.flip(site);
                    homeless -= 1;
                }
            }
        }
        (homeless == 0).then_some(layout)
    }

    /// Returns how many mines were taken away.
    fn cut_paths(&mut self, start: Cell) -> usize {
        let mut is_reached = vec![false; self.is_mine.len()];
        self.flood(self.knowledge.site(start), &mut is_reached);
        let mut removed = 0;
        for shut_in in 0..is_reached.len() {
            if is_reached[shut_in] || !self.is_clear(shut_in) {
                continue;
            }
            let towards = |from: usize, to: usize| from + usize::from(from < to) - usize::from(from > to);
            let mut site = shut_in;
            while !self.knowledge.ring(site).iter().any(|&next| is_reached[next]) {
                let cell = self.knowledge.cell(site);
                site = self.knowledge.site(Cell::new(towards(cell.x, start.x), towards(cell.y, start.y)));
                removed += usize::from(std::mem::take(&mut self.is_mine[site]));
            }
            self.flood(shut_in, &mut is_reached);
        }
        removed
    }

    fn flood(&self, first: Site, is_reached: &mut [bool]) {
        let mut pending = vec![first];
        is_reached[first] = true;
        while let Some(site) = pending.pop() {
            for next in self.knowledge.ring(site) {
                if !is_reached[next] && self.is_clear(next) {
                    is_reached[next] = true;
                    pending.push(next);
                }
            }
        }
    }

    pub fn is_mine(&self, site: Site) -> bool {
        self.is_mine[site]
    }

    fn is_clear(&self, site: Site) -> bool {
        !self.is_mine[site] && self.knowledge.state(site) != State::Outside
    }

    pub fn number(&self, site: Site) -> u8 {
        self.knowledge.ring(site).into_iter().map(|next| u8::from(self.is_mine[next])).sum()
    }

    pub fn mines(&self) -> Vec<Cell> {
        (0..self.is_mine.len())
            .filter(|&site| self.is_mine[site])
            .map(|site| self.knowledge.cell(site))
            .collect()
    }

    /// Keeps every number in view as it is.
    pub fn pin_frontier(&mut self) {
        for number in self.knowledge.active_numbers() {
            self.knowledge.undecided_around(number).for_each(|site| self.is_pinned[site] = true);
        }
    }

    pub fn unpin(&mut self, site: Site) {
        self.is_pinned[site] = false;
    }

    /// Whether a mine may be put on `site`, or taken off it. The clear cells must stay in one piece.
    pub fn can_flip(&self, site: Site) -> bool {
        if self.is_pinned[site] {
            return false;
        }
        let (mut clear, mut open) = (0_u8, 0_u8);
        for (bit, next) in self.knowledge.ring(site).into_iter().enumerate() {
            clear |= u8::from(self.is_clear(next)) << bit;
            open |= u8::from(self.knowledge.state(next) == State::Open) << bit;
        }
        if self.is_mine[site] {
            return clear != 0;
        }
        // The open cells are joined to one another already, since each was proved by one beside it.
        let mut joined = if open != 0 { open } else { clear & clear.wrapping_neg() };
        loop {
            let touched = (0..8).filter(|bit| joined >> bit & 1 == 1).fold(0, |all, bit| all | TOUCHING[bit]);
            if touched & clear == joined {
                return joined == clear;
            }
            joined = touched & clear;
        }
    }

    /// Puts a mine on an undecided cell, or takes it off.
    pub fn flip(&mut self, site: Site) {
        self.is_mine[site] ^= true;
        for next in self.knowledge.ring(site) {
            if self.knowledge.is_active(next) {
                self.knowledge.change_needs(next, if self.is_mine[site] { 1 } else { -1 });
            }
        }
    }
}
