//! What is in view, for tests. It walks the accessible tree, since a search of every element is slow.

use std::ops::ControlFlow;

use i_slint_core::accessibility::{AccessibleStringProperty, accessible_descendents};
use i_slint_core::item_tree::ItemRc;
use i_slint_core::items::{AccessibleRole, ScaleRotateGestureHandler};
use i_slint_core::window::WindowInner;
use slint::Window;

use crate::input::Point;

/// It equals itself for as long as its element lives and says the same.
#[derive(PartialEq)]
pub struct Labelled {
    pub label: String,
    item: ItemRc,
}

/// Whatever lies on top comes later.
pub fn labelled(window: &Window) -> Vec<Labelled> {
    fn add_below(parent: &ItemRc, found: &mut Vec<Labelled>) {
        for item in accessible_descendents(parent) {
            if let Some(label) = item.accessible_string_property(AccessibleStringProperty::Label)
                && item.is_visible()
            {
                found.push(Labelled { label: label.into(), item: item.clone() });
            }
            add_below(&item, found);
        }
    }
    let mut found = Vec::new();
    add_below(&root(window), &mut found);
    found
}

/// Of the element that takes a board's or a photo's gestures.
pub fn surface_corner(window: &Window) -> Option<Point> {
    root(window).visit_descendants(|item| match item.downcast::<ScaleRotateGestureHandler>() {
        Some(_) => ControlFlow::Break(corner(item)),
        None => ControlFlow::Continue(()),
    })
}

impl Labelled {
    pub fn is_control(&self) -> bool {
        use AccessibleRole::{Button, RadioButton, Slider, Spinbox, Switch, TextInput};
        matches!(self.item.accessible_role(), Button | RadioButton | Switch | Slider | Spinbox | TextInput)
    }

    pub fn is_checked(&self) -> bool {
        self.item.accessible_string_property(AccessibleStringProperty::Checked).is_some_and(|it| it == "true")
    }

    pub fn centre(&self) -> Point {
        let size = self.item.geometry().size;
        corner(&self.item) + Point::new(size.width, size.height) * 0.5
    }
}

fn root(window: &Window) -> ItemRc {
    ItemRc::new_root(WindowInner::from_pub(window).component())
}

fn corner(item: &ItemRc) -> Point {
    let corner = item.map_to_window(item.geometry().origin);
    Point::new(corner.x, corner.y)
}
