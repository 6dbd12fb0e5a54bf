//! Figures and players' words, as the window writes them.

use std::time::Duration;

use slint::SharedString;

use crate::play::Measure;

/// A player's text, with its middle left out if it would crowd out the words round it.
pub fn shortened(text: &str) -> SharedString {
    const KEPT_AT_EACH_END: usize = 30;
    let characters: Vec<char> = text.chars().collect();
    if characters.len() <= 2 * KEPT_AT_EACH_END + 1 {
        return text.into();
    }
    let start = String::from_iter(&characters[..KEPT_AT_EACH_END]);
    let end = String::from_iter(&characters[characters.len() - KEPT_AT_EACH_END..]);
    slint::format!("{start}…{end}")
}

/// Empty for none.
pub fn figure_text(figure: Option<u32>) -> SharedString {
    figure.map(|figure| slint::format!("{figure}")).unwrap_or_default()
}

/// "1:48", or "1:01:48".
pub fn clock_text(time: Duration) -> SharedString {
    let hours = time.as_secs() / 3600;
    let minutes = time.as_secs() / 60 % 60;
    let seconds = time.as_secs() % 60;
    if hours == 0 {
        slint::format!("{minutes}:{seconds:02}")
    } else {
        slint::format!("{hours}:{minutes:02}:{seconds:02}")
    }
}

/// "1:48.39". After an hour the hundredths would only crowd out the rest.
pub fn precise_clock_text(time: Duration) -> SharedString {
    if time >= Duration::from_hours(1) {
        return clock_text(time);
    }
    slint::format!("{}.{:02}", clock_text(time), time.subsec_millis() / 10)
}

pub fn measure_text(measure: Measure, value: f64) -> SharedString {
    match measure {
        Measure::Time | Measure::EstimatedTime => {
            precise_clock_text(Duration::from_millis((value * 1000.0).round() as u64))
        }
        Measure::ThreeBvPerSecond | Measure::MovesPerSecond => slint::format!("{value:.2}"),
        Measure::Efficiency => slint::format!("{}%", value.floor()),
        _ if value < 0.0 => slint::format!("−{}", -value),
        _ => slint::format!("{value}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_gains_hours_only_when_it_needs_them_and_never_rounds_up() {
        assert_eq!(clock_text(Duration::from_millis(3_599_999)), "59:59");
        assert_eq!(clock_text(Duration::from_secs(3708)), "1:01:48");
        assert_eq!(precise_clock_text(Duration::from_millis(108_399)), "1:48.39");
        assert_eq!(precise_clock_text(Duration::from_millis(8_059)), "0:08.05");
    }
}
