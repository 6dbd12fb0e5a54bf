//! How many moves of its own tiles one group needs, from every way that it can lie.
//!
//! A slide changes that count by exactly one, so whoever knows the old count needs only the new
//! one's second-lowest bit to tell up from down. That bit is all that is stored.

use std::sync::Arc;

use super::super::board::{Board, members};
use super::space::{CellSet, Seam, Slide, Space, rank};
use crate::control::{Cancelled, Control};
use crate::grid::Size;

const WORD: usize = u64::BITS as usize;

pub struct Database {
    pub space: Arc<Space>,
    /// The home cells of the group's tiles.
    pub group: CellSet,
    /// For each layout, one bit an order, padded to whole words.
    pub bits: Vec<u64>,
    words_per_layout: usize,
    goal_layout: u16,
}

/// How a group lies, and its moves from home.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    layout: u16,
    order: u16,
    moves: u16,
}

impl Placement {
    #[inline(always)]
    pub fn moves(self) -> u16 {
        self.moves
    }
}

impl Database {
    /// A database of the right shape, to be filled or loaded.
    pub fn blank(size: Size, space: Arc<Space>, group: CellSet) -> Self {
        let words_per_layout = space.orders.div_ceil(WORD);
        Self {
            bits: vec![0; space.layout_count() * words_per_layout],
            goal_layout: space.layout(group, size.area() - 1),
            words_per_layout,
            space,
            group,
        }
    }

    /// A breadth-first search from the goal that takes all the orders of a layout at once.
    /// `on_progress` hears how many more entries are done.
    pub fn fill(&mut self, control: &Control, mut on_progress: impl FnMut(usize)) -> Result<(), Cancelled> {
        let words = self.words_per_layout;
        let [mut seen, mut reached, mut next] = [(); 3].map(|()| vec![0u64; self.bits.len()]);
        let mut orders: Vec<u16> = Vec::new();
        reached[usize::from(self.goal_layout) * words] = 1;
        for moves in 0.. {
            control.check()?;
            let mut found = 0;
            for (layout, fresh) in reached.chunks_exact_mut(words).enumerate() {
                orders.clear();
                for (index, word) in fresh.iter_mut().enumerate().filter(|(_, word)| **word != 0) {
                    let at = layout * words + index;
                    *word &= !seen[at];
                    seen[at] |= *word;
                    if stored_bit(moves) {
                        self.bits[at] |= *word;
                    }
                    orders.extend(members(*word).map(|bit| (index * WORD + bit) as u16));
                }
                if !orders.is_empty() {
                    found += orders.len();
                    self.spread(layout as u16, fresh, &orders, &mut next);
                    fresh.fill(0);
                }
            }
            if found == 0 {
                break;
            }
            on_progress(found);
            std::mem::swap(&mut reached, &mut next);
        }
        Ok(())
    }

    /// Marks in `next` all that is one slide from some orders of a layout, given as bits and as a list.
    fn spread(&self, layout: u16, bits: &[u64], orders: &[u16], next: &mut [u64]) {
        for slide in self.space.slides(layout) {
            let target = &mut next[usize::from(slide.layout) * bits.len()..][..bits.len()];
            if slide.keeps_order() {
                target.iter_mut().zip(bits).for_each(|(target, word)| *target |= word);
            } else {
                for &order in orders {
                    let order = usize::from(self.space.order_after(slide, order));
                    target[order / WORD] |= 1 << (order % WORD);
                }
            }
        }
    }

    pub fn entries(&self) -> usize {
        self.space.layout_count() * self.space.orders
    }

    /// Finds the group on a solvable board, and counts its moves by walking downhill to the goal.
    pub fn locate(&self, board: &Board) -> Placement {
        let (cells, homes): (Vec<usize>, Vec<usize>) =
            board.tiles().filter(|&(_, home)| self.group >> home & 1 == 1).unzip();
        let tiles = cells.iter().map(|cell| 1 << cell).sum();
        let order = rank(&homes) as u16;
        let layout = self.space.layout(tiles, board.gap);

        // The count is odd when the Manhattan distance is, which with the stored bit gives it modulo 4.
        let steps = |(&cell, &home)| board.size.cell(cell).steps_to(board.size.cell(home));
        let odd = cells.iter().zip(&homes).map(steps).sum::<usize>() as u16 % 2;
        let summit = u16::from(u8::MAX) + 1 + 2 * u16::from(self.bit(layout, order)) + odd;
        let mut here = Placement { layout, order, moves: summit };
        while (here.layout, here.order) != (self.goal_layout, 0) && here.moves > 0 {
            let mut ways = self.space.slides(here.layout).map(|slide| self.take(here, slide));
            let Some(lower) = ways.find(|there| there.moves < here.moves) else { break };
            here = lower;
        }
        Placement { layout, order, moves: summit - here.moves }
    }

    #[inline(always)]
    pub fn slide(&self, placement: Placement, seam: Seam) -> Slide {
        self.space.slide(placement.layout, seam)
    }

    #[inline(always)]
    pub fn take(&self, placement: Placement, slide: Slide) -> Placement {
        let order = self.space.order_after(slide, placement.order);
        let further = placement.moves + 1;
        // As arithmetic, since a branch here would be guessed wrong half of the time.
        let nearer = ((2 * u16::from(self.bit(slide.layout, order))) ^ further) & 2;
        Placement { layout: slide.layout, order, moves: further - nearer }
    }

    #[inline(always)]
    fn bit(&self, layout: u16, order: u16) -> bool {
        let order = usize::from(order);
        self.bits[usize::from(layout) * self.words_per_layout + order / WORD] >> (order % WORD) & 1 == 1
    }
}

fn stored_bit(moves: u16) -> bool {
    moves & 2 != 0
}
