//! A line of cells as the bits of one integer, first cell lowest.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

/// Lets the solver use `u64` where the lines fit, and `u128` for the largest imports.
pub(super) trait Word:
    Copy
    + Debug
    + Default
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const ZERO: Self;
    const ONE: Self;
    /// The base-2 logarithm of the number of bits.
    const LOG_BITS: usize;

    fn low_bits_of(bits: u128) -> Self;
    fn plus(self, other: Self) -> Self;
    fn without_lowest(self) -> Self;
    fn lowest(self) -> usize;
    fn count(self) -> usize;

    #[inline(always)]
    fn bit(index: usize) -> Self {
        Self::ONE << index
    }

    /// The lowest `count` bits.
    #[inline(always)]
    fn first(count: usize) -> Self {
        !(!Self::ZERO << count)
    }

    #[inline(always)]
    fn has(self, index: usize) -> bool {
        (self >> index) & Self::ONE != Self::ZERO
    }

    /// The places of the set bits, lowest first.
    #[inline(always)]
    fn ones(self) -> Ones<Self> {
        Ones(self)
    }
}

pub(super) struct Ones<W>(W);

impl<W: Word> Iterator for Ones<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == W::ZERO {
            return None;
        }
        let index = self.0.lowest();
        self.0 = self.0.without_lowest();
        Some(index)
    }
}

macro_rules! word {
    ($type:ty) => {
        impl Word for $type {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const LOG_BITS: usize = Self::BITS.ilog2() as usize;

            #[inline(always)]
            fn low_bits_of(bits: u128) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn count(self) -> usize {
                self.count_ones() as usize
            }
        }
    };
}

word!(u64);
word!(u128);

/// The start and length of each run of set bits.
pub(super) fn spans<W: Word>(bits: W) -> impl Iterator<Item = (usize, usize)> {
    spans_between(bits & !(bits << 1), bits & !(bits >> 1))
}

/// The start and length of each run, from the first cell of each and the last.
pub(super) fn spans_between<W: Word>(firsts: W, lasts: W) -> impl Iterator<Item = (usize, usize)> {
    firsts.ones().zip(lasts.ones()).map(|(start, last)| (start, last + 1 - start))
}
