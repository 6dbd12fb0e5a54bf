//! What it takes to copy the tree into a web page, and to carry out what is done to the copy.

use i_slint_core::accessibility::nearest_accessible_item;
use i_slint_core::item_tree::{ItemWeak, ParentItemTraversalMode};
use i_slint_core::items::{FocusReason, FocusScope};

use super::{Element, Rect, Window, WindowInner};

/// Names an element without keeping it alive.
#[derive(PartialEq)]
pub struct WeakElement(ItemWeak);

impl WeakElement {
    pub fn upgrade(&self) -> Option<Element> {
        self.0.upgrade().map(Element)
    }
}

impl Element {
    /// The one that has the keyboard, or else the nearest round it.
    pub fn focused(window: &Window) -> Option<Self> {
        let item = WindowInner::from_pub(window).focus_item.borrow().upgrade()?;
        Some(Self(nearest_accessible_item(item)))
    }

    pub fn downgrade(&self) -> WeakElement {
        WeakElement(self.0.downgrade())
    }

    pub fn role(&self) -> String {
        self.0.accessible_role().to_string()
    }

    /// Whether it gives the keys a meaning of its own, as a board does.
    pub fn takes_keys(&self) -> bool {
        self.0.downcast::<FocusScope>().is_some()
    }

    /// The part of its area that nothing clips, if there is one.
    pub fn area_in_sight(&self) -> Option<Rect> {
        let parent = |element: &Self| element.0.parent_item(ParentItemTraversalMode::StopAtPopups).map(Self);
        std::iter::successors(parent(self), parent)
            .filter(|ancestor| ancestor.0.borrow().as_ref().clips_children())
            .try_fold(self.area(), |area, clip| overlap(area, clip.area()))
    }

    /// Also scrolls it into sight.
    pub fn focus(&self, window: &Window) {
        WindowInner::from_pub(window).set_focus_item(&self.0, true, FocusReason::Programmatic);
    }
}

fn overlap(one: Rect, other: Rect) -> Option<Rect> {
    let (x, y) = (one.x.max(other.x), one.y.max(other.y));
    let width = (one.x + one.width).min(other.x + other.width) - x;
    let height = (one.y + one.height).min(other.y + other.height) - y;
    (width > 0.0 && height > 0.0).then(|| Rect::new(x, y, width, height))
}
