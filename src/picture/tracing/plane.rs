//! A value for each point of a grid, and the filters that tracing needs.

use std::ops::{Index, IndexMut};

use super::clusters::average;
use crate::grid::{Cell, Direction, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct Plane<T> {
    pub size: Size,
    /// Row by row.
    pub values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    pub fn from_fn(size: Size, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        for y in 0..size.height {
            values.extend((0..size.width).map(|x| value(Cell::new(x, y))));
        }
        Self { size, values }
    }

    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Plane<U> {
        Plane { size: self.size, values: self.values.iter().copied().map(change).collect() }
    }

    /// The value so far from `cell`. The border's values go on for ever.
    pub fn near(&self, cell: Cell, across: isize, down: isize) -> T {
        let x = cell.x.saturating_add_signed(across).min(self.size.width - 1);
        let y = cell.y.saturating_add_signed(down).min(self.size.height - 1);
        self[Cell::new(x, y)]
    }

    /// The up to four cells that share a side with `cell`.
    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<T> {
        let size = self.size;
        Direction::ALL.into_iter().filter_map(move |direction| size.step(cell, direction))
    }

    /// Whether `cell` is on the top, left or right border. The bottom is where subjects stand.
    pub fn is_on_open_border(&self, cell: Cell) -> bool {
        cell.y == 0 || cell.x == 0 || cell.x + 1 == self.size.width
    }

    /// How far `cell` is across and down from the middle, each from -1 to 1.
    pub fn off_centre(&self, cell: Cell) -> (f32, f32) {
        let off = |at: usize, length: usize| (2 * at + 1) as f32 / length as f32 - 1.0;
        (off(cell.x, self.size.width), off(cell.y, self.size.height))
    }

    /// Stretched to `size`, by nearest neighbour.
    pub fn stretched(&self, size: Size) -> Self {
        let nearest = |at: usize, to: usize, from: usize| (2 * at + 1) * from / (2 * to);
        Self::from_fn(size, |Cell { x, y }| {
            self[Cell::new(
                nearest(x, size.width, self.size.width),
                nearest(y, size.height, self.size.height),
            )]
        })
    }
}

impl Plane<f32> {
    /// Blurred by a tent filter that reaches `radius` cells each way.
    pub fn blurred(&self, radius: isize) -> Self {
        self.blurred_down(radius).transposed().blurred_down(radius).transposed()
    }

    fn blurred_down(&self, radius: isize) -> Self {
        let Size { width, height } = self.size;
        let mut blurred = Self::filled(self.size, 0.0);
        for y in 0..height {
            for by in -radius..=radius {
                let weight = (radius + 1 - by.abs()) as f32 / ((radius + 1) * (radius + 1)) as f32;
                let from = y.saturating_add_signed(by).min(height - 1);
                add_times(&mut blurred.values[y * width..][..width], &self.values[from * width..], weight);
            }
        }
        blurred
    }

    fn transposed(&self) -> Self {
        Self::from_fn(self.size.transposed(), |cell| self[cell.transposed()])
    }

    pub fn mean(&self) -> f32 {
        average(self.values.iter().copied())
    }
}

impl<const N: usize> Plane<[f32; N]> {
    /// The mean round each cell of only those values that lie in `part`, or 0 if none is near.
    pub fn means_among(&self, part: &Plane<bool>, radius: isize) -> Self {
        let weights = part.map(f32::from);
        let totals = weights.blurred(radius);
        let sums: [_; N] = std::array::from_fn(|channel| {
            Plane::from_fn(self.size, |cell| self[cell][channel] * weights[cell]).blurred(radius)
        });
        Self::from_fn(self.size, |cell| sums.each_ref().map(|sum| sum[cell] / totals[cell].max(f32::EPSILON)))
    }
}

impl Plane<bool> {
    /// The share of the cells that are set.
    pub fn share(&self) -> f32 {
        self.map(f32::from).mean()
    }

    /// Each patch of set cells that hang together, if only by their corners.
    pub fn patches(&self) -> Vec<Vec<Cell>> {
        let mut left = self.clone();
        let mut patches = Vec::new();
        for start in self.size.cells() {
            if !std::mem::take(&mut left[start]) {
                continue;
            }
            let mut patch = vec![start];
            let mut done = 0;
            while let Some(&cell) = patch.get(done) {
                patch.extend(self.size.neighbours(cell).filter(|&next| std::mem::take(&mut left[next])));
                done += 1;
            }
            patches.push(patch);
        }
        patches
    }

    /// Clears each patch that `is_unwanted`.
    pub fn clear_patches(&mut self, is_unwanted: impl Fn(&[Cell]) -> bool) {
        for cell in self.patches().into_iter().filter(|patch| is_unwanted(patch)).flatten() {
            self[cell] = false;
        }
    }

    /// Only the patches that overlap `other`.
    pub fn joined_to(mut self, other: &Self) -> Self {
        self.clear_patches(|patch| !patch.iter().any(|&cell| other[cell]));
        self
    }

    pub fn inverted(&self) -> Self {
        self.map(|set| !set)
    }

    pub fn set_cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self[cell])
    }

    /// Whether `cell` is set, and so is each that shares a side with it.
    pub fn is_within(&self, cell: Cell) -> bool {
        self[cell] && self.beside(cell).all(|next| self[next])
    }
}

impl<T> Index<Cell> for Plane<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Plane<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}

/// Adds `factor` times each of `values` to its sum, as far as the shorter goes.
pub fn add_times(sums: &mut [f32], values: &[f32], factor: f32) {
    // An iterator is several times slower here in a debug build.
    let (mut at, end) = (0, sums.len().min(values.len()));
    while at < end {
        sums[at] += factor * values[at];
        at += 1;
    }
}

/// The value that `share` of `values` lie below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<_> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share) as usize, f32::total_cmp).1
}
