//! Asks for a decoder's memory before it starts, since a failed allocation would end the program.

use std::hint::black_box;

use super::PhotoError;
use super::shrink::Blocks;
use crate::grid::Size;

/// The shrunk picture, and two more of its size while it is filtered and turned.
const BYTES_A_SHRUNK_PIXEL: u64 = 9;
/// A row in each form that it takes on its way to the shrinker.
const BYTES_A_COLUMN: u64 = 32;

#[derive(Clone, Copy)]
pub struct Memory {
    pub max_bytes: u64,
}

impl Memory {
    /// Whatever the system grants.
    pub const SYSTEM: Self = Self { max_bytes: u64::MAX };

    /// Whether there is room to shrink a picture of `size` while its decoder holds `held_bytes`.
    pub fn check_decoding(self, size: Size, held_bytes: u64) -> Result<(), PhotoError> {
        let shrunk = Blocks::of(size).target.area() as u64;
        self.check(held_bytes + shrunk * BYTES_A_SHRUNK_PIXEL + size.width as u64 * BYTES_A_COLUMN)
    }

    /// The bytes are reserved and given back untouched, which costs next to nothing.
    pub fn check(self, bytes: u64) -> Result<(), PhotoError> {
        let is_granted = |bytes: usize| {
            let mut trial = Vec::<u8>::new();
            let result = trial.try_reserve_exact(bytes);
            // The optimiser may drop an allocation that nothing uses, and call it a success.
            black_box(&trial);
            result.is_ok()
        };
        if bytes <= self.max_bytes && usize::try_from(bytes).is_ok_and(is_granted) {
            Ok(())
        } else {
            Err(PhotoError::NotEnoughMemory { megabytes: bytes.div_ceil(1_000_000) })
        }
    }
}

/// What a picture takes at so many bits a pixel.
pub fn bytes_of(size: Size, bits_a_pixel: u64) -> u64 {
    size.area() as u64 * bits_a_pixel / 8
}
