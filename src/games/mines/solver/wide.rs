//! Counts of layouts, which reach 10³⁰⁰⁰ on the largest board.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

const TWO_TO_THE_128: f64 = u128::MAX as f64;
const BASE: f64 = TWO_TO_THE_128 * TWO_TO_THE_128;

/// `digits` × 2^(256 × `scale`), never negative. It has the precision of an `f64`, and neither
/// overflows nor underflows, so a count is zero only if nothing was counted.
#[derive(Clone, Copy, Debug)]
pub struct Wide {
    /// Zero, or from 2⁻¹²⁸ to 2¹²⁸.
    digits: f64,
    scale: i32,
}

impl Wide {
    pub const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 4 };
    pub const ONE: Self = Self { digits: 1.0, scale: 0 };

    fn new(digits: f64, scale: i32) -> Self {
        if digits >= TWO_TO_THE_128 {
            Self { digits: digits / BASE, scale: scale + 1 }
        } else if digits >= 1.0 / TWO_TO_THE_128 {
            Self { digits, scale }
        } else if digits > 0.0 {
            Self { digits: digits * BASE, scale: scale - 1 }
        } else {
            Self::ZERO
        }
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// The quotient, which is 0 or infinite where it is far out of an `f64`'s range.
    pub fn over(self, divisor: Self) -> f64 {
        let gap = (self.scale - divisor.scale).clamp(-6, 6);
        let step = if gap < 0 { 1.0 / BASE } else { BASE };
        (0..gap.abs()).fold(self.digits / divisor.digits, |quotient, _| quotient * step)
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        match self.scale - other.scale {
            0 => Self::new(self.digits + other.digits, self.scale),
            1 => Self::new(self.digits + other.digits / BASE, self.scale),
            -1 => Self::new(self.digits / BASE + other.digits, other.scale),
            2.. => self,
            _ => other,
        }
    }
}

impl AddAssign for Wide {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Mul<f64> for Wide {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.scale)
    }
}

impl Sum for Wide {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

pub fn dot(left: &[Wide], right: &[Wide]) -> Wide {
    left.iter().zip(right).map(|(&a, &b)| a * b).sum()
}
