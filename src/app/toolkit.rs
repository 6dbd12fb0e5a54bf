//! Everything that needs Slint's hidden API, which is why its crates are pinned exactly.

use i_slint_core::window::WindowInner;
use slint::Window;

/// Whether a control has the keyboard and is in sight.
pub fn has_visible_focus(window: &Window) -> bool {
    let focused = WindowInner::from_pub(window).focus_item.borrow().upgrade();
    focused.is_some_and(|control| control.is_visible())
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

/// The tree that a screen reader is given.
#[cfg(any(test, target_arch = "wasm32"))]
pub mod accessible {
    use i_slint_core::accessibility::accessible_descendents;
    use i_slint_core::item_tree::ItemRc;

    use super::{Window, WindowInner};
    use crate::input::Rect;

    pub struct Element(ItemRc);

    /// Parents come before their children.
    pub fn elements(window: &Window) -> Vec<Element> {
        fn add_below(parent: &ItemRc, elements: &mut Vec<Element>) {
            for item in accessible_descendents(parent) {
                elements.push(Element(item.clone()));
                add_below(&item, elements);
            }
        }
        let mut elements = Vec::new();
        add_below(&root(window), &mut elements);
        elements
    }

    /// The element that takes a board's or a photo's gestures.
    #[cfg(target_arch = "wasm32")]
    pub fn gesture_surface(window: &Window) -> Option<Element> {
        use std::ops::ControlFlow;
        root(window).visit_descendants(|item| {
            match item.downcast::<i_slint_core::items::ScaleRotateGestureHandler>() {
                Some(_) => ControlFlow::Break(Element(item.clone())),
                None => ControlFlow::Continue(()),
            }
        })
    }

    fn root(window: &Window) -> ItemRc {
        ItemRc::new_root(WindowInner::from_pub(window).component())
    }

    impl Element {
        /// In the window.
        pub fn area(&self) -> Rect {
            let area = self.0.geometry();
            let corner = self.0.map_to_window(area.origin);
            Rect::new(corner.x, corner.y, area.width(), area.height())
        }
    }

    #[cfg(target_arch = "wasm32")]
    impl Element {
        pub fn role(&self) -> String {
            self.0.accessible_role().to_string()
        }

        pub fn label(&self) -> Option<String> {
            let label = i_slint_core::accessibility::AccessibleStringProperty::Label;
            self.0.accessible_string_property(label).map(String::from)
        }

        pub fn value(&self) -> Option<String> {
            let value = i_slint_core::accessibility::AccessibleStringProperty::Value;
            self.0.accessible_string_property(value).map(String::from)
        }
    }

    #[cfg(test)]
    impl Element {
        pub fn can_be_pressed(&self) -> bool {
            let press = i_slint_core::accessibility::SupportedAccessibilityAction::Default;
            self.0.supported_accessibility_actions().contains(press) && self.0.is_visible()
        }

        pub fn press(&self) {
            self.0.accessible_action(&i_slint_core::accessibility::AccessibilityAction::Default);
        }
    }
}

/// What the event loop does, for tests that have none.
#[cfg(test)]
pub mod event_loop {
    use i_slint_core::input::TouchPhase;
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

    /// Makes the elements that a change has called for.
    pub fn instantiate(window: &Window) {
        WindowInner::from_pub(window).ensure_tree_instantiated();
    }
}

#[cfg(test)]
pub mod sight;
