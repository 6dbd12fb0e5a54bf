//! The window as a screen reader is told of it, and the place of the board's cells.
//!
//! `web/fairgrid.d.ts` declares the same shapes.

use std::collections::BTreeMap;

use serde::Serialize;
use slint::ComponentHandle;

use crate::app::host::browser::css;
use crate::app::toolkit::accessible::mirrored::WeakElement;
use crate::app::toolkit::accessible::{Element, Property};
use crate::app::ui;
use crate::input::Rect;

const PROPERTIES: [Property; 12] = [
    Property::Id,
    Property::Label,
    Property::Description,
    Property::Value,
    Property::ValueMinimum,
    Property::ValueMaximum,
    Property::Enabled,
    Property::Checkable,
    Property::Checked,
    Property::Expandable,
    Property::Expanded,
    Property::LiveRegion,
];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    screen: String,
    overlay: String,
    phase: String,
    field_colours: FieldColours,
    lattice: Option<Lattice>,
    /// Parents come before their children, and what lies beneath before what lies over it.
    elements: Vec<Description>,
}

#[derive(Serialize)]
struct FieldColours {
    paper: String,
    ink: String,
}

#[derive(Serialize)]
struct Lattice {
    x: f32,
    y: f32,
    pitch: f32,
    columns: i32,
    rows: i32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Description {
    number: u32,
    parent: Option<u32>,
    role: String,
    has_focus: bool,
    takes_keys: bool,
    in_sight: Option<Area>,
    #[serde(flatten)]
    area: Area,
    /// By Slint's names for them.
    #[serde(flatten)]
    properties: BTreeMap<String, String>,
}

#[derive(Serialize)]
struct Area {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

/// Gives each element a number that it keeps for as long as it lasts.
#[derive(Default)]
pub struct Outliner {
    numbered: Vec<(u32, WeakElement)>,
    last_number: u32,
}

impl Outliner {
    pub fn outline(&mut self, window: &ui::AppWindow) -> Outline {
        self.numbered.retain(|(_, element)| element.upgrade().is_some());
        let mut elements = Vec::new();
        let focused = Element::focused(window.window());
        self.describe_below(&Element::root(window.window()), None, focused.as_ref(), &mut elements);
        let (shell, theme) = (window.global::<ui::Shell>(), window.global::<ui::Theme>());
        Outline {
            screen: format!("{:?}", shell.get_screen()),
            overlay: format!("{:?}", shell.get_overlay()),
            phase: format!("{:?}", window.global::<ui::PlayView>().get_phase()),
            field_colours: FieldColours { paper: css(theme.get_surface()), ink: css(theme.get_text()) },
            lattice: lattice(window),
            elements,
        }
    }

    /// None once it has gone.
    pub fn element(&self, number: u32) -> Option<Element> {
        self.numbered.iter().find(|(known, _)| *known == number)?.1.upgrade()
    }

    fn describe_below(
        &mut self,
        element: &Element,
        parent: Option<u32>,
        focused: Option<&Element>,
        descriptions: &mut Vec<Description>,
    ) {
        for child in element.children() {
            let number = self.number(&child);
            let named = |property: Property| Some((property.to_string(), child.property(property)?));
            descriptions.push(Description {
                number,
                parent,
                role: child.role(),
                has_focus: focused == Some(&child),
                takes_keys: child.takes_keys(),
                in_sight: child.area_in_sight().map(Area::from),
                area: child.area().into(),
                properties: PROPERTIES.into_iter().filter_map(named).collect(),
            });
            self.describe_below(&child, Some(number), focused, descriptions);
        }
    }

    fn number(&mut self, element: &Element) -> u32 {
        let element = element.downgrade();
        if let Some((number, _)) = self.numbered.iter().find(|(_, known)| *known == element) {
            return *number;
        }
        self.last_number += 1;
        self.numbered.push((self.last_number, element));
        self.last_number
    }
}

impl From<Rect> for Area {
    fn from(Rect { x, y, width, height }: Rect) -> Self {
        Self { x, y, width, height }
    }
}

fn lattice(window: &ui::AppWindow) -> Option<Lattice> {
    let surface = Element::gesture_surface(window.window())?.area();
    let ui::Lattice { x, y, pitch, columns, rows, .. } = window.global::<ui::Surface>().get_lattice();
    Some(Lattice { x: surface.x + x, y: surface.y + y, pitch, columns, rows })
}
