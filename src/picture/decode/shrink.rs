//! Shrinks a picture by a whole factor as its rows arrive, so the full size need never be held.

use crate::grid::Size;
use crate::picture::Photo;
use crate::picture::photo::Rgb;

/// Averaging blocks is cheap but coarse, so it stops at this long side. A filter does the rest.
const MIN_LONG_SIDE: usize = 1920;

pub struct Shrinker {
    /// Pixels averaged into one. Leftovers at the right and bottom, less than a block, are dropped.
    block: Size,
    target: Size,
    /// Each sample of the row, summed over the rows of the current block.
    sums: Vec<u32>,
    rows_summed: usize,
    pixels: Vec<Rgb>,
}

impl Shrinker {
    pub fn new(source: Size) -> Self {
        let factor = (source.width.max(source.height) / MIN_LONG_SIDE).max(1);
        let block = Size::new(factor.min(source.width), factor.min(source.height));
        let target = Size::new(source.width / block.width, source.height / block.height);
        Self { block, target, sums: Vec::new(), rows_summed: 0, pixels: Vec::with_capacity(target.area()) }
    }

    /// Takes the next full-size row, three bytes a pixel.
    pub fn push(&mut self, row: &[u8]) {
        if self.block.area() == 1 {
            self.pixels.extend_from_slice(row.as_chunks().0);
            return;
        }
        if self.rows_summed == 0 {
            self.sums.clear();
            self.sums.extend(row.iter().map(|&sample| u32::from(sample)));
        } else {
            self.sums.iter_mut().zip(row).for_each(|(sum, &sample)| *sum += u32::from(sample));
        }
        self.rows_summed += 1;
        if self.rows_summed == self.block.height {
            self.rows_summed = 0;
            self.average_blocks();
        }
    }

    fn average_blocks(&mut self) {
        let (columns, _) = self.sums.as_chunks::<3>();
        if self.block == Size::new(2, 2) {
            // Most phone photos, so worth a loop with no division.
            let mean = |[left, right]: &[[u32; 3]; 2]| {
                std::array::from_fn(|channel| ((left[channel] + right[channel] + 2) / 4) as u8)
            };
            self.pixels.extend(columns.as_chunks().0.iter().map(mean));
        } else {
            let count = self.block.area() as u32;
            self.pixels.extend(columns.chunks_exact(self.block.width).map(|block| {
                let sum = |channel: usize| block.iter().map(|column| column[channel]).sum::<u32>();
                std::array::from_fn(|channel| ((sum(channel) + count / 2) / count) as u8)
            }));
        }
    }

    /// Call it once every row has been pushed.
    pub fn finish(self) -> Photo {
        Photo::new(self.target, self.pixels)
    }
}
