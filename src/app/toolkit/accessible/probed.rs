//! What tests ask of the tree. They walk it because a search of every element is slow.

use i_slint_core::accessibility::SupportedAccessibilityAction;
use i_slint_core::items::AccessibleRole;

use super::{Action, Element, Property, Window};

/// It equals itself for as long as its element lives and says the same.
#[derive(PartialEq)]
pub struct Labelled {
    pub label: String,
    pub element: Element,
}

/// Parents come before their children, and whatever lies on top comes later.
pub fn in_view(window: &Window) -> Vec<Element> {
    fn add_below(parent: &Element, elements: &mut Vec<Element>) {
        for child in parent.children() {
            if child.0.is_visible() {
                elements.push(child.clone());
            }
            add_below(&child, elements);
        }
    }
    let mut elements = Vec::new();
    add_below(&Element::root(window), &mut elements);
    elements
}

pub fn labelled(window: &Window) -> Vec<Labelled> {
    let with_label = |element: Element| Some(Labelled { label: element.property(Property::Label)?, element });
    in_view(window).into_iter().filter_map(with_label).collect()
}

impl Element {
    pub fn is_control(&self) -> bool {
        use AccessibleRole::{Button, RadioButton, Slider, Spinbox, Switch, TextInput};
        matches!(self.0.accessible_role(), Button | RadioButton | Switch | Slider | Spinbox | TextInput)
    }

    pub fn is_checked(&self) -> bool {
        self.property(Property::Checked).is_some_and(|checked| checked == "true")
    }

    pub fn can_be_pressed(&self) -> bool {
        self.0.supported_accessibility_actions().contains(SupportedAccessibilityAction::Default)
    }

    pub fn press(&self) {
        self.act(&Action::Default);
    }
}
