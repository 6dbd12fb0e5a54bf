//! Remembers the size that the player has given the window.

use std::ops::RangeInclusive;
use std::time::Duration;

use slint::ComponentHandle;

use super::context::Context;
use crate::grid::Size;

/// A system tells of the new size before it tells that the window is maximised, and may get there in steps.
const SETTLING_TIME: Duration = Duration::from_millis(500);
/// Windows gives a minimised window no size at all.
const SIDES: RangeInclusive<usize> = 1..=8192;

#[derive(Default)]
pub struct WindowSize {
    /// With the time at which it has settled.
    latest: Option<(Size, Duration)>,
}

pub fn remembered(cx: &Context) -> Option<Size> {
    cx.settings.window.filter(is_usable)
}

fn is_usable(size: &Size) -> bool {
    size.has_sides_in(SIDES)
}

impl WindowSize {
    pub fn note(&mut self, size: Size, cx: &Context) {
        self.latest = Some((size, cx.now + SETTLING_TIME));
    }

    pub fn save_if_settled(&mut self, cx: &mut Context) {
        if self.latest.is_some_and(|(_, settled)| !cx.is_before(settled)) {
            self.save(cx);
        }
    }

    pub fn save(&mut self, cx: &mut Context) {
        let window = cx.window.window();
        let is_normal = !window.is_maximized() && !window.is_minimized() && !window.is_fullscreen();
        if let Some((size, _)) = self.latest.take().filter(|(size, _)| is_normal && is_usable(size)) {
            cx.change_settings(|settings| settings.window = Some(size));
        }
    }
}
