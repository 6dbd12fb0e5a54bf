//! The window as a screen reader would be told of it, and the place of the board's cells.

use std::ops::ControlFlow;

use i_slint_core::accessibility::{AccessibleStringProperty, accessible_descendents};
use i_slint_core::item_tree::ItemRc;
use i_slint_core::items::ScaleRotateGestureHandler;
use i_slint_core::window::WindowInner;
use serde_json::{Value, json};
use slint::ComponentHandle;

use crate::app::ui;

pub fn of(window: &ui::AppWindow) -> Value {
    let root = ItemRc::new_root(WindowInner::from_pub(window.window()).component());
    let surface = root.visit_descendants(|item| match item.downcast::<ScaleRotateGestureHandler>() {
        Some(_) => ControlFlow::Break(item.map_to_window(item.geometry().origin)),
        None => ControlFlow::Continue(()),
    });
    let mut elements = Vec::new();
    describe_below(&root, &mut elements);
    let (shell, lattice) = (window.global::<ui::Shell>(), window.global::<ui::Surface>().get_lattice());
    json!({
        "screen": format!("{:?}", shell.get_screen()),
        "overlay": format!("{:?}", shell.get_overlay()),
        "phase": format!("{:?}", window.global::<ui::PlayView>().get_phase()),
        "lattice": surface.map(|corner| json!({
            "x": corner.x + lattice.x, "y": corner.y + lattice.y, "pitch": lattice.pitch,
            "columns": lattice.columns, "rows": lattice.rows,
        })),
        "elements": elements,
    })
}

fn describe_below(parent: &ItemRc, elements: &mut Vec<Value>) {
    for item in accessible_descendents(parent) {
        let text = |property| item.accessible_string_property(property).map(String::from);
        let area = item.geometry();
        let corner = item.map_to_window(area.origin);
        elements.push(json!({
            "role": item.accessible_role().to_string(),
            "label": text(AccessibleStringProperty::Label),
            "value": text(AccessibleStringProperty::Value),
            "x": corner.x, "y": corner.y, "width": area.width(), "height": area.height(),
        }));
        describe_below(&item, elements);
    }
}
