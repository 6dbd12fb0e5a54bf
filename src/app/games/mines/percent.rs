//! A chance, as the window shows it.

/// Only certainty shows as 0 or 100.
pub fn percent(chance: f64) -> i32 {
    const CERTAIN: f64 = 1e-12;
    if chance < CERTAIN {
        0
    } else if chance > 1.0 - CERTAIN {
        100
    } else {
        ((chance * 100.0).round() as i32).clamp(1, 99)
    }
}

#[cfg(test)]
mod tests {
    use super::percent;

    #[test]
    fn only_certainty_shows_as_0_or_100() {
        assert_eq!([0.0, 0.001, 0.5, 0.999, 1.0].map(percent), [0, 1, 50, 99, 100]);
    }
}
