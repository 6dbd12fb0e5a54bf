//! Additive pattern databases: a strong lower bound for boards of up to 16 cells.
//!
//! The tiles are split into groups. Each group's database counts only that group's moves, so the
//! counts add up. On a square board the mirrored position is looked up too, and the larger sum wins.

mod batches;
mod database;
mod space;
mod tables;

use std::mem::replace;
use std::sync::Arc;

use database::{Database, Placement};
pub use space::MAX_CELLS;
use space::{CellSet, Seam, Slide, Space};
pub use tables::Tables;

use super::board::{Board, members, mirror};
use super::exact::Estimate;
use crate::control::{Cancelled, Control};
use crate::grid::Size;

const GROUPS: usize = 3;

pub struct Patterns {
    databases: [Database; GROUPS],
    /// By a tile's home.
    group_of: [u8; MAX_CELLS],
    /// Each cell's mirror image, on a square board.
    mirror: Option<[u8; MAX_CELLS]>,
}

/// The bound for one position, as a search moves about.
pub struct Tracker<'a> {
    patterns: &'a Patterns,
    plain: View,
    mirrored: View,
}

#[derive(Clone, Copy, Default)]
struct View {
    placements: [Placement; GROUPS],
    moves: u16,
}

/// A group's new placement, and the view's new sum.
#[derive(Clone, Copy, Default)]
pub struct Change {
    group: u8,
    placement: Placement,
    moves: u16,
}

impl Patterns {
    /// Databases small enough to build for one search: three equal groups along the longer side.
    pub fn quick(size: Size, control: &Control) -> Result<Self, Cancelled> {
        let mut homes: Vec<usize> = (0..size.area() - 1).collect();
        if size.width > size.height {
            homes.sort_by_key(|&home| mirror(size, home));
        }
        let groups = std::array::from_fn(|group| {
            let share = group * homes.len() / GROUPS..(group + 1) * homes.len() / GROUPS;
            homes[share].iter().map(|home| 1 << home).sum()
        });
        let mut patterns = Self::blank(size, groups);
        patterns.databases.iter_mut().try_for_each(|database| database.fill(control, |_| ()))?;
        Ok(patterns)
    }

    fn blank(size: Size, groups: [CellSet; GROUPS]) -> Self {
        let mut group_of = [0; MAX_CELLS];
        for (index, &group) in groups.iter().enumerate() {
            members(group.into()).for_each(|home| group_of[home] = index as u8);
        }
        let mut spaces: [Option<Arc<Space>>; MAX_CELLS] = Default::default();
        let databases = groups.map(|group| {
            let tiles = group.count_ones() as usize;
            let space = spaces[tiles].get_or_insert_with(|| Arc::new(Space::new(size, tiles)));
            Database::blank(size, Arc::clone(space), group)
        });
        let square = size.width == size.height;
        let mirror = square.then(|| std::array::from_fn(|cell| mirror(size, cell) as u8));
        Self { databases, group_of, mirror }
    }

    pub fn track(&self, board: &Board) -> Tracker<'_> {
        let view = |board: &Board| {
            let placements = self.databases.each_ref().map(|database| database.locate(board));
            View { placements, moves: placements.iter().map(|placement| placement.moves()).sum() }
        };
        let mirrored = self.mirror.map_or_else(View::default, |_| view(&board.transposed()));
        Tracker { patterns: self, plain: view(board), mirrored }
    }

    /// The change that sliding a tile would make to a view.
    #[inline(always)]
    fn preview(&self, view: &View, home: usize, from: usize, to: usize) -> Change {
        let group = self.group_of[home];
        self.take(view, group, self.slide(view, group, Seam::between(from, to)))
    }

    #[inline(always)]
    fn slide(&self, view: &View, group: u8, seam: Seam) -> Slide {
        self.databases[usize::from(group)].slide(view.placements[usize::from(group)], seam)
    }

    #[inline(always)]
    fn take(&self, view: &View, group: u8, slide: Slide) -> Change {
        let before = view.placements[usize::from(group)];
        let placement = self.databases[usize::from(group)].take(before, slide);
        Change { group, placement, moves: view.moves - before.moves() + placement.moves() }
    }
}

impl View {
    #[inline(always)]
    fn apply(&mut self, Change { group, placement, moves }: Change) -> Change {
        Change {
            group,
            placement: replace(&mut self.placements[usize::from(group)], placement),
            moves: replace(&mut self.moves, moves),
        }
    }
}

impl Estimate for Tracker<'_> {
    type Change = (Change, Change);

    fn moves_left(&self) -> usize {
        self.plain.moves.max(self.mirrored.moves).into()
    }

    #[inline(always)]
    fn preview(&self, homes: &[u8], from: usize, to: usize) -> (usize, Self::Change) {
        let home = usize::from(homes[from]);
        let plain = self.patterns.preview(&self.plain, home, from, to);
        let mirrored = match &self.patterns.mirror {
            Some(mirror) => {
                let image = |cell: usize| usize::from(mirror[cell]);
                self.patterns.preview(&self.mirrored, image(home), image(from), image(to))
            }
            None => Change::default(),
        };
        (plain.moves.max(mirrored.moves).into(), (plain, mirrored))
    }

    #[inline(always)]
    fn apply(&mut self, (plain, mirrored): Self::Change) -> Self::Change {
        (self.plain.apply(plain), self.mirrored.apply(mirrored))
    }
}
