//! Shrinks a picture whose pixels arrive in any order, to exactly what [`super::shrink::Shrinker`] gives.

use super::shrink::Blocks;
use crate::grid::Size;
use crate::picture::Photo;
use crate::picture::photo::Rgb;

/// Pixels that never arrive are white.
pub struct ScatterShrinker {
    blocks: Blocks,
    store: Store,
}

enum Store {
    /// A picture too small to be shrunk.
    Pixels(Vec<Rgb>),
    /// For each block, how far its pixels fall short of white in all.
    Darkness(Vec<[u32; 3]>),
}

impl ScatterShrinker {
    /// What it holds besides the shrunk picture.
    pub fn held_bytes(source: Size) -> u64 {
        let Blocks { block, target } = Blocks::of(source);
        if block.area() == 1 { 0 } else { (target.area() * size_of::<[u32; 3]>()) as u64 }
    }

    pub fn new(source: Size) -> Self {
        let blocks = Blocks::of(source);
        let store = match blocks.block.area() {
            1 => Store::Pixels(vec![[u8::MAX; 3]; blocks.target.area()]),
            _ => Store::Darkness(vec![[0; 3]; blocks.target.area()]),
        };
        Self { blocks, store }
    }

    /// Takes pixels of row `y`, `step` apart from `left` on. Give each once; those outside are dropped.
    pub fn add(&mut self, y: usize, left: usize, step: usize, pixels: &[Rgb]) {
        let Blocks { block, target } = self.blocks;
        if y / block.height >= target.height {
            return;
        }
        let row_start = y / block.height * target.width;
        let placed = (left..target.width * block.width).step_by(step).zip(pixels);
        match &mut self.store {
            Store::Pixels(kept) => placed.for_each(|(x, &pixel)| kept[row_start + x] = pixel),
            Store::Darkness(sums) => {
                for (x, &[red, green, blue]) in placed {
                    let sum = &mut sums[row_start + x / block.width];
                    *sum = [sum[0] + u32::from(!red), sum[1] + u32::from(!green), sum[2] + u32::from(!blue)];
                }
            }
        }
    }

    pub fn finish(self) -> Photo {
        let count = self.blocks.block.area() as u32;
        let mean = |darkness: u32| ((255 * count - darkness + count / 2) / count) as u8;
        let pixels = match self.store {
            Store::Pixels(pixels) => pixels,
            Store::Darkness(sums) => sums.iter().map(|sum| sum.map(mean)).collect(),
        };
        Photo::new(self.blocks.target, pixels)
    }
}
