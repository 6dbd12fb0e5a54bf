//! Shrinks a picture by a whole factor as its rows arrive, so the full size need never be held.

use crate::grid::Size;
use crate::picture::Photo;
use crate::picture::photo::Rgb;

/// Averaging blocks is cheap but coarse, so it stops at this long side. A filter does the rest.
const MIN_LONG_SIDE: usize = 1920;

#[derive(Clone, Copy)]
pub struct Blocks {
    /// Pixels averaged into one. Leftovers at the right and bottom, less than a block, are dropped.
    pub block: Size,
    pub target: Size,
}

impl Blocks {
    pub fn of(source: Size) -> Self {
        let factor = (source.width.max(source.height) / MIN_LONG_SIDE).max(1);
        let block = Size::new(factor.min(source.width), factor.min(source.height));
        Self { block, target: Size::new(source.width / block.width, source.height / block.height) }
    }
}

pub struct Shrinker {
    block: Size,
    target: Size,
    rows_taken: usize,
    /// When halving: the first row of the current pair.
    upper_row: Vec<u8>,
    /// Otherwise: each sample of the row, summed over the rows of the current block.
    sums: Vec<u32>,
    pixels: Vec<Rgb>,
}

impl Shrinker {
    pub fn new(source: Size) -> Self {
        let Blocks { block, target } = Blocks::of(source);
        let pixels = Vec::with_capacity(target.area());
        Self { block, target, rows_taken: 0, upper_row: Vec::new(), sums: Vec::new(), pixels }
    }

    /// Takes the next full-size row, three bytes a pixel.
    pub fn push(&mut self, row: &[u8]) {
        self.rows_taken += 1;
        let ends_block = self.rows_taken.is_multiple_of(self.block.height);
        match (self.block.width, self.block.height) {
            (1, 1) => self.pixels.extend_from_slice(row.as_chunks().0),
            (2, 2) if ends_block => self.halve(row),
            (2, 2) => row.clone_into(&mut self.upper_row),
            _ => {
                self.sums.resize(row.len(), 0);
                self.sums.iter_mut().zip(row).for_each(|(sum, &sample)| *sum += u32::from(sample));
                if ends_block {
                    self.average_blocks();
                }
            }
        }
    }

    /// The case of a 12-megapixel photo. Averaging at every pixel and keeping half the results
    /// vectorises, and so is twice as fast as averaging only where needed.
    fn halve(&mut self, lower_row: &[u8]) {
        fn with_next_pixel(row: &[u8]) -> impl Iterator<Item = u16> {
            row.iter().zip(&row[3..]).map(|(&left, &right)| u16::from(left) + u16::from(right))
        }
        let means: Vec<u8> = with_next_pixel(&self.upper_row)
            .zip(with_next_pixel(lower_row))
            .map(|(upper, lower)| ((upper + lower + 2) / 4) as u8)
            .collect();
        self.pixels.extend(means.as_chunks::<3>().0.iter().step_by(2));
    }

    fn average_blocks(&mut self) {
        let count = self.block.area() as u32;
        self.pixels.extend(self.sums.as_chunks::<3>().0.chunks_exact(self.block.width).map(|block| {
            let sum = |channel: usize| block.iter().map(|column| column[channel]).sum::<u32>();
            std::array::from_fn(|channel| ((sum(channel) + count / 2) / count) as u8)
        }));
        self.sums.clear();
    }

    /// Call it once every row has been pushed.
    pub fn finish(self) -> Photo {
        Photo::new(self.target, self.pixels)
    }
}
