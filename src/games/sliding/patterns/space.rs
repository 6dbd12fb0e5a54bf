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

/// A pair of neighbouring cells. A layout has a tile in at most one of them to slide across it.
#[derive(Clone, Copy, Default)]
pub struct Seam(u8);

const SEAMS: usize = 2 * MAX_CELLS;

#[derive(Clone, Copy)]
struct Layout {
    tiles: CellSet,
    region: CellSet,
}

pub struct Space {
    neighbours: Vec<CellSet>,
    /// In the order of their tiles.
    layouts: Vec<Layout>,
    pub orders: usize,
    /// By layout and seam.
    slides: Vec<[Slide; SEAMS]>,
    /// For each pair of places in an order, what every order becomes when a tile goes from one to the other.
    reorderings: Vec<u16>,
}

/// What sliding one of the group's tiles does.
#[derive(Clone, Copy, Default)]
pub struct Slide {
    pub layout: u16,
    /// Where its part of `reorderings` starts.
    reordering: u16,
}

impl Seam {
    #[inline(always)]
    pub fn between(cell: usize, next: usize) -> Self {
        Self(2 * cell.min(next) as u8 + u8::from(cell.abs_diff(next) == 1))
    }
}

impl Space {
    pub fn new(size: Size, group_size: usize) -> Self {
        let neighbours: Vec<CellSet> =
            steps(size).iter().map(|steps| steps.iter().map(|step| 1 << step.from).sum::<u16>()).collect();
        let board = CellSet::MAX >> (MAX_CELLS - size.area());
        let (mut layouts, mut first_layouts) = (Vec::new(), Vec::new());
        for tiles in 0..=board {
            first_layouts.push(layouts.len());
            let mut free = if tiles.count_ones() as usize == group_size { board & !tiles } else { 0 };
            while free != 0 {
                let region = first_region(free, &neighbours);
                layouts.push(Layout { tiles, region });
                free &= !region;
            }
        }
        let orders = (1..=group_size).product();
        let reorderings = reorderings(group_size, orders);
        let mut space = Self { neighbours, layouts, orders, slides: Vec::new(), reorderings };
        let slides_of = |layout: usize| {
            let (mut slides, before) = ([Slide::default(); SEAMS], space.layouts[layout].tiles);
            for (from, to) in space.moves(layout) {
                let after = before ^ (1 << from | 1 << to);
                let place = |tiles: CellSet, cell: usize| (tiles & ((1 << cell) - 1)).count_ones() as usize;
                let (old, new) = (place(before, from), place(after, to));
                slides[usize::from(Seam::between(from, to).0)] = Slide {
                    layout: space.with_gap(first_layouts[usize::from(after)], from),
                    reordering: if old == new { 0 } else { ((old * group_size + new) * orders) as u16 },
                };
            }
            slides
        };
        space.slides = (0..space.layouts.len()).map(slides_of).collect();
        space
    }

    pub fn layout_count(&self) -> usize {
        self.layouts.len()
    }

    pub fn layout(&self, tiles: CellSet, gap: usize) -> u16 {
        self.with_gap(self.layouts.partition_point(|layout| layout.tiles < tiles), gap)
    }

    /// Of the layouts that have the same tiles as `first`.
    fn with_gap(&self, first: usize, gap: usize) -> u16 {
        (first + self.layouts[first..].iter().take_while(|layout| layout.region >> gap & 1 == 0).count())
            as u16
    }

    #[inline(always)]
    pub fn slide(&self, layout: u16, seam: Seam) -> Slide {
        self.slides[usize::from(layout)][usize::from(seam.0) % SEAMS]
    }

    /// Every slide of one of the group's tiles into the gap's region.
    pub fn slides(&self, layout: u16) -> impl Iterator<Item = Slide> + '_ {
        self.moves(layout.into()).map(move |(from, to)| self.slide(layout, Seam::between(from, to)))
    }

    fn moves(&self, layout: usize) -> impl Iterator<Item = (usize, usize)> + '_ {
        let Layout { tiles, region } = self.layouts[layout];
        members(tiles.into())
            .flat_map(move |from| members((self.neighbours[from] & region).into()).map(move |to| (from, to)))
    }

    #[inline(always)]
    pub fn order_after(&self, slide: Slide, order: u16) -> u16 {
        self.reorderings[usize::from(slide.reordering) + usize::from(order)]
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn memory(&self) -> usize {
        size_of_val(&*self.layouts) + size_of_val(&*self.slides) + size_of_val(&*self.reorderings)
    }
}

impl Slide {
    pub fn keeps_order(self) -> bool {
        self.reordering == 0
    }
}

/// The number of an order of distinct tiles. Ascending is 0.
pub fn rank(order: &[usize]) -> usize {
    order.iter().enumerate().fold(0, |rank, (place, tile)| {
        rank * (order.len() - place) + order[place..].iter().filter(|&later| later < tile).count()
    })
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
