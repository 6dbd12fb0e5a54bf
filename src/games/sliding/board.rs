//! A position as the searches like it: cells are indices, and a tile is named by its home cell.

use super::tiles::{SIDES, Tiles};
use crate::grid::{Cell, Direction, Size};
use crate::random::Random;

pub const MAX_SIDE: usize = *SIDES.end();

#[derive(Clone, Debug)]
pub struct Board {
    pub size: Size,
    /// For each cell, the home of what lies there. The gap's home is the last cell.
    pub homes: Vec<u8>,
    pub gap: usize,
}

/// A move into the gap.
#[derive(Clone, Copy)]
pub struct Step {
    /// The tile's cell, and so the gap's next.
    pub from: u8,
    pub direction: Direction,
}

impl Board {
    pub fn new(tiles: &Tiles) -> Self {
        let size = tiles.size();
        let homes = tiles.numbers().map(|tile| size.index(tiles.home_of(tile)) as u8).collect();
        Self { size, homes, gap: size.index(tiles.gap()) }
    }

    /// Each tile's cell and home.
    pub fn tiles(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.homes.iter().map(|&home| usize::from(home)).enumerate().filter(|&(cell, _)| cell != self.gap)
    }

    pub fn play(&mut self, moves: &[Direction]) {
        for direction in moves {
            let from = self.size.step(self.size.cell(self.gap), direction.opposite());
            let from = self.size.index(from.expect("searches make only legal moves"));
            self.homes.swap(from, self.gap);
            self.gap = from;
        }
    }

    /// The same puzzle mirrored in its diagonal, which leaves the goal the goal.
    pub fn transposed(&self) -> Self {
        let size = self.size.transposed();
        let homes = (0..size.area())
            .map(|cell| mirror(self.size, self.homes[mirror(size, cell)].into()) as u8)
            .collect();
        Self { size, homes, gap: mirror(self.size, self.gap) }
    }

    /// The smaller puzzle that is left if the top row is home, and at least two rows lie below it.
    pub fn below_finished_row(&self) -> Option<Self> {
        let Size { width, height } = self.size;
        (height > 2 && self.is_home_before(width)).then(|| Self {
            size: Size::new(width, height - 1),
            homes: self.homes[width..].iter().map(|home| home - width as u8).collect(),
            gap: self.gap - width,
        })
    }

    pub fn is_solved(&self) -> bool {
        self.is_home_before(self.homes.len())
    }

    fn is_home_before(&self, end: usize) -> bool {
        (0..end).all(|cell| usize::from(self.homes[cell]) == cell)
    }
}

/// Zobrist hashing: a position's hash is that of the start, changed by every slide since.
pub struct Hasher {
    area: usize,
    keys: Vec<u64>,
}

impl Hasher {
    pub fn new(size: Size) -> Self {
        let (area, mut random) = (size.area(), Random::from_seed(0));
        Self { area, keys: (0..area * area).map(|_| random.bits()).collect() }
    }

    #[inline(always)]
    pub fn key(&self, home: usize, cell: usize) -> u64 {
        self.keys[home * self.area + cell]
    }

    /// What to XOR into a hash when the tile with this home slides.
    #[inline(always)]
    pub fn change(&self, home: usize, from: usize, to: usize) -> u64 {
        self.key(home, from) ^ self.key(home, to)
    }
}

/// Where a cell lands when a board of this size is transposed.
pub fn mirror(size: Size, cell: usize) -> usize {
    size.transposed().index(size.cell(cell).transposed())
}

pub fn mirror_direction(direction: Direction) -> Direction {
    match direction {
        Direction::Up => Direction::Left,
        Direction::Left => Direction::Up,
        Direction::Down => Direction::Right,
        Direction::Right => Direction::Down,
    }
}

/// The moves on offer, for each cell that the gap may be in.
pub fn steps(size: Size) -> Vec<Vec<Step>> {
    let into = |gap: Cell| {
        let step = |direction: Direction| {
            size.step(gap, direction.opposite()).map(|from| Step { from: size.index(from) as u8, direction })
        };
        Direction::ALL.into_iter().filter_map(step).collect()
    };
    size.cells().map(into).collect()
}

/// The set bits, lowest first.
#[inline(always)]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
