//! Everything that needs Slint's hidden API, which is why its crates are pinned exactly.

#[cfg(any(test, target_arch = "wasm32"))]
pub mod accessible;
#[cfg(test)]
pub mod painted;

use i_slint_core::window::WindowInner;
use slint::Window;

/// Whether a control has the keyboard and is in sight.
pub fn has_visible_focus(window: &Window) -> bool {
    let focused = WindowInner::from_pub(window).focus_item.borrow().upgrade();
    focused.is_some_and(|control| control.is_visible())
}

/// Scrolls the control that has the keyboard into sight.
#[cfg(target_arch = "wasm32")]
pub fn reveal_focus(window: &Window) {
    // Telling of a keyboard is the only way to ask for this, and one of no size covers nothing.
    window.set_virtual_keyboard(Default::default(), Default::default(), i_slint_core::InternalToken);
}

#[cfg(target_os = "android")]
pub mod clipboard {
    use i_slint_core::platform::Clipboard;

    use super::{Window, WindowInner};

    pub fn text(window: &Window) -> Option<String> {
        WindowInner::from_pub(window).context().platform().clipboard_text(Clipboard::DefaultClipboard)
    }

    pub fn set_text(window: &Window, text: &str) {
        WindowInner::from_pub(window)
            .context()
            .platform()
            .set_clipboard_text(text, Clipboard::DefaultClipboard);
    }
}

/// What the event loop does, for tests that have none.
#[cfg(test)]
pub mod event_loop {
    use i_slint_core::input::{BackendMouseEvent, TouchPhase};
    use i_slint_core::lengths::LogicalPoint;
    use i_slint_core::platform::InternalEvent;
    use slint::platform::WindowEvent;

    use super::{Window, WindowInner};
    use crate::input::{self, RawTouch};

    pub fn touch_event(touch: RawTouch) -> WindowEvent {
        let phase = match touch.phase {
            input::TouchPhase::Down => TouchPhase::Started,
            input::TouchPhase::Move => TouchPhase::Moved,
            input::TouchPhase::Up => TouchPhase::Ended,
            input::TouchPhase::Cancel => TouchPhase::Cancelled,
        };
        let position = LogicalPoint::new(touch.at.x, touch.at.y);
        WindowEvent::internal(InternalEvent::Touch { id: touch.finger as i32, position, phase })
    }

    /// A whole pinch on a touchpad, as macOS reports one.
    pub fn touchpad_pinch(at: input::Point, growth: f32) -> [WindowEvent; 3] {
        let position = LogicalPoint::new(at.x, at.y);
        [(TouchPhase::Started, 0.0), (TouchPhase::Moved, growth), (TouchPhase::Ended, 0.0)].map(
            |(phase, delta)| {
                WindowEvent::internal(InternalEvent::Mouse(BackendMouseEvent::PinchGesture {
                    position,
                    delta,
                    phase,
                }))
            },
        )
    }

    /// Makes the elements that a change has called for.
    pub fn instantiate(window: &Window) {
        WindowInner::from_pub(window).ensure_tree_instantiated();
    }
}
