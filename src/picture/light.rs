//! From sRGB to linear light, with the same result on every platform.

use std::sync::LazyLock;

/// The share of full light that each sRGB value stands for.
pub static LIGHT: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|value| {
        let value = value as f32 / 255.0;
        let base = (value + 0.055) / 1.055;
        if value <= 0.04045 { value / 12.92 } else { base * base * root::<5>(base * base) }
    })
});

pub fn linear(value: u8) -> f32 {
    LIGHT[usize::from(value)]
}

/// The `N`th root, by Newton's method, since `cbrt` and `powf` round differently on each platform.
pub fn root<const N: u32>(value: f32) -> f32 {
    if value <= 0.0 {
        return 0.0;
    }
    // Dividing the exponent gives a first guess within a few per cent.
    let guess = f32::from_bits(value.to_bits() / N + 1f32.to_bits() / N * (N - 1));
    (0..3).fold(guess, |root, _| {
        ((N - 1) as f32 * root + value / (1..N).map(|_| root).product::<f32>()) / N as f32
    })
}
