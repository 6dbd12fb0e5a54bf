//! Numbers every way that a group of tiles and the gap can lie on a board of up to 16 cells.
//!
//! The other tiles slide for free, so the gap is known only by the region that the group's tiles
//! fence it into. A *layout* is the set of the group's cells with one such region. An *order* says
//! which tile is in which of those cells, taken row by row.

use super::super::board::{members, steps};
use crate::grid::Size;

pub const MAX_CELLS: usize = CellSet::BITS as usize;

/// One bit a cell.
pub type CellSet = u16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    pub tiles: CellSet,
    region: CellSet,
}

pub struct Space {
    group_size: usize,
    neighbours: Vec<CellSet>,
    pub layouts: Vec<Layout>,
    pub orders: usize,
    /// For a set of cells, its row of `layout_by_gap`.
    rows: Vec<u16>,
    layout_by_gap: Vec<[u16; MAX_CELLS]>,
    /// For each pair of places in an order, what every order becomes when a tile goes from one to the other.
    reorderings: Vec<u16>,
}

/// What sliding one of the group's tiles does.
#[derive(Clone, Copy)]
pub struct Slide {
    pub tiles: CellSet,
    pub layout: usize,
    old_place: usize,
    new_place: usize,
}

impl Space {
    pub fn new(size: Size, group_size: usize) -> Self {
        let neighbours: Vec<CellSet> =
            steps(size).iter().map(|steps| steps.iter().map(|step| 1 << step.from).sum::<u16>()).collect();
        let board = CellSet::MAX >> (MAX_CELLS - size.area());
        let mut rows = vec![0; usize::from(board) + 1];
        let (mut layouts, mut layout_by_gap) = (Vec::new(), Vec::new());
        for tiles in (0..=board).filter(|tiles| tiles.count_ones() as usize == group_size) {
            let mut by_gap = [0; MAX_CELLS];
            let mut free = board & !tiles;
            while free != 0 {
                let region = first_region(free, &neighbours);
                members(region.into()).for_each(|gap| by_gap[gap] = layouts.len() as u16);
                layouts.push(Layout { tiles, region });
                free &= !region;
            }
            rows[usize::from(tiles)] = layout_by_gap.len() as u16;
            layout_by_gap.push(by_gap);
        }
        let orders = (1..=group_size).product();
        let reorderings = reorderings(group_size, orders);
        Self { group_size, neighbours, layouts, orders, rows, layout_by_gap, reorderings }
    }

    #[inline(always)]
    pub fn layout(&self, tiles: CellSet, gap: usize) -> usize {
        self.layout_by_gap[usize::from(self.rows[usize::from(tiles)])][gap].into()
    }

    #[inline(always)]
    pub fn slide(&self, before: CellSet, from: usize, to: usize) -> Slide {
        let tiles = before ^ (1 << from | 1 << to);
        let place = |tiles: CellSet, cell: usize| count(tiles & ((1 << cell) - 1));
        Slide {
            tiles,
            layout: self.layout(tiles, from),
            old_place: place(before, from),
            new_place: place(tiles, to),
        }
    }

    /// Every slide of one of the group's tiles into the gap's region.
    pub fn slides(&self, layout: usize) -> impl Iterator<Item = Slide> + '_ {
        let Layout { tiles, region } = self.layouts[layout];
        members(tiles.into()).flat_map(move |from| {
            members((self.neighbours[from] & region).into()).map(move |to| self.slide(tiles, from, to))
        })
    }

    /// The order after a slide, indexed by the order before it.
    #[inline(always)]
    pub fn reordering(&self, slide: Slide) -> &[u16] {
        &self.reorderings[(slide.old_place * self.group_size + slide.new_place) * self.orders..]
            [..self.orders]
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn memory(&self) -> usize {
        size_of_val(&*self.layouts)
            + size_of_val(&*self.rows)
            + size_of_val(&*self.layout_by_gap)
            + size_of_val(&*self.reorderings)
    }
}

impl Slide {
    pub fn keeps_order(self) -> bool {
        self.old_place == self.new_place
    }
}

/// The number of an order of distinct tiles. Ascending is 0.
pub fn rank(order: &[usize]) -> usize {
    order.iter().enumerate().fold(0, |rank, (place, tile)| {
        rank * (order.len() - place) + order[place..].iter().filter(|&later| later < tile).count()
    })
}

/// Faster than `count_ones` on targets that may lack the instruction for it.
#[inline(always)]
fn count(cells: CellSet) -> usize {
    static IN_BYTE: [u8; 256] = {
        let mut counts = [0; 256];
        let mut byte = 0;
        while byte < counts.len() {
            counts[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        counts
    };
    usize::from(IN_BYTE[usize::from(cells & 0xFF)] + IN_BYTE[usize::from(cells >> 8)])
}

fn first_region(free: CellSet, neighbours: &[CellSet]) -> CellSet {
    let mut region = 0;
    let mut edge = free & free.wrapping_neg();
    while edge != 0 {
        region |= edge;
        edge = members(edge.into()).fold(0, |reached, cell| reached | neighbours[cell]) & free & !region;
    }
    region
}

fn reorderings(group_size: usize, orders: usize) -> Vec<u16> {
    let mut table = vec![0; group_size * group_size * orders];
    for before in 0..orders {
        let mut unused: Vec<usize> = (0..group_size).collect();
        let mut order = Vec::new();
        let mut block = orders;
        while !unused.is_empty() {
            block /= unused.len();
            order.push(unused.remove(before / block % unused.len()));
        }
        for old_place in 0..group_size {
            for new_place in 0..group_size {
                let tile = order.remove(old_place);
                order.insert(new_place, tile);
                table[(old_place * group_size + new_place) * orders + before] = rank(&order) as u16;
                order.remove(new_place);
                order.insert(old_place, tile);
            }
        }
    }
    table
}
