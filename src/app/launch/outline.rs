//! The window as a screen reader would be told of it, and the place of the board's cells.

use serde_json::{Value, json};
use slint::ComponentHandle;

use crate::app::toolkit::accessible::{self, Element};
use crate::app::ui;

pub fn of(window: &ui::AppWindow) -> Value {
    let shell = window.global::<ui::Shell>();
    let elements: Vec<Value> = accessible::elements(window.window()).iter().map(describe).collect();
    json!({
        "screen": format!("{:?}", shell.get_screen()),
        "overlay": format!("{:?}", shell.get_overlay()),
        "phase": format!("{:?}", window.global::<ui::PlayView>().get_phase()),
        "lattice": lattice(window),
        "elements": elements,
    })
}

fn lattice(window: &ui::AppWindow) -> Option<Value> {
    let surface = accessible::gesture_surface(window.window())?.area();
    let lattice = window.global::<ui::Surface>().get_lattice();
    Some(json!({
        "x": surface.x + lattice.x,
        "y": surface.y + lattice.y,
        "pitch": lattice.pitch,
        "columns": lattice.columns,
        "rows": lattice.rows,
    }))
}

fn describe(element: &Element) -> Value {
    let area = element.area();
    json!({
        "role": element.role(),
        "label": element.label(),
        "value": element.value(),
        "x": area.x,
        "y": area.y,
        "width": area.width,
        "height": area.height,
    })
}
