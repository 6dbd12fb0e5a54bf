//! The tree that a screen reader is given.

#[cfg(target_arch = "wasm32")]
pub mod mirrored;
#[cfg(test)]
pub mod probed;

use std::ops::ControlFlow;

use i_slint_core::accessibility::accessible_descendents;
pub use i_slint_core::accessibility::{AccessibilityAction as Action, AccessibleStringProperty as Property};
use i_slint_core::item_tree::ItemRc;
use i_slint_core::items::ScaleRotateGestureHandler;

use super::{Window, WindowInner};
use crate::input::Rect;

#[derive(Clone, PartialEq)]
pub struct Element(ItemRc);

impl Element {
    pub fn root(window: &Window) -> Self {
        Self(ItemRc::new_root(WindowInner::from_pub(window).component()))
    }

    /// The one that takes a board's or a photo's gestures.
    pub fn gesture_surface(window: &Window) -> Option<Self> {
        Self::root(window).0.visit_descendants(|item| match item.downcast::<ScaleRotateGestureHandler>() {
            Some(_) => ControlFlow::Break(Self(item.clone())),
            None => ControlFlow::Continue(()),
        })
    }

    pub fn children(&self) -> impl Iterator<Item = Self> {
        accessible_descendents(&self.0).map(Self)
    }

    pub fn property(&self, property: Property) -> Option<String> {
        self.0.accessible_string_property(property).map(String::from)
    }

    pub fn act(&self, action: &Action) {
        self.0.accessible_action(action);
    }

    /// In the window.
    pub fn area(&self) -> Rect {
        let area = self.0.geometry();
        let corner = self.0.map_to_window(area.origin);
        Rect::new(corner.x, corner.y, area.width(), area.height())
    }
}
