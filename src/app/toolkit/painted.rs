//! The texts and panels that the window paints, for tests of its layout.

use i_slint_core::item_tree::ItemRc;
use i_slint_core::items::{
    BasicBorderRectangle, BorderRectangle, Clip, ComplexText, Flickable, Opacity, Orientation, Rectangle,
    SimpleText, TextHorizontalAlignment, TextVerticalAlignment, TextWrap,
};
use i_slint_core::lengths::{LogicalRect, LogicalSize, LogicalVector};

use super::{Window, WindowInner};

pub type Area = LogicalRect;

pub enum Painted {
    Panel { area: Area, alpha: u8 },
    Text(Text),
}

pub struct Text {
    pub words: String,
    /// What its letters take up, as far as they are in view.
    pub area: Area,
    /// It has less room than it needs, and so is elided or cut.
    pub is_cramped: bool,
    /// It reaches beyond the panel that it is on.
    pub spills: bool,
}

#[derive(Clone, Copy)]
struct Surroundings {
    origin: LogicalVector,
    clip: Area,
    /// None inside something that scrolls or pans.
    panel: Option<Area>,
}

/// From the bottom up, in the window's coordinates.
pub fn all(window: &Window) -> Vec<Painted> {
    let root = ItemRc::new_root(WindowInner::from_pub(window).component());
    let whole = root.geometry();
    let mut painted = Vec::new();
    add(&root, Surroundings { origin: LogicalVector::zero(), clip: whole, panel: Some(whole) }, &mut painted);
    painted
}

fn add(item: &ItemRc, mut around: Surroundings, painted: &mut Vec<Painted>) {
    let area = item.geometry().translate(around.origin);
    around.origin = area.origin.to_vector();
    if item.downcast::<Opacity>().is_some_and(|layer| layer.as_pin_ref().opacity() == 0.0) {
        return;
    }
    if item.downcast::<Flickable>().is_some()
        || item.downcast::<Clip>().is_some_and(|it| it.as_pin_ref().clip())
    {
        let Some(clip) = around.clip.intersection(&area) else { return };
        around = Surroundings { clip, panel: None, ..around };
    }
    if let Some(alpha) = background_alpha(item).filter(|&alpha| alpha > 0) {
        around.panel = Some(area);
        painted.extend(area.intersection(&around.clip).map(|area| Painted::Panel { area, alpha }));
    }
    painted.extend(text(item, area, around).map(Painted::Text));
    for child in std::iter::successors(item.first_child(), ItemRc::next_sibling) {
        add(&child, around, painted);
    }
}

fn background_alpha(item: &ItemRc) -> Option<u8> {
    let plain = item.downcast::<Rectangle>().map(|it| it.as_pin_ref().background());
    let rounded = || item.downcast::<BasicBorderRectangle>().map(|it| it.as_pin_ref().background());
    let uneven = || item.downcast::<BorderRectangle>().map(|it| it.as_pin_ref().background());
    Some(plain.or_else(rounded).or_else(uneven)?.color().alpha())
}

fn text(item: &ItemRc, area: Area, around: Surroundings) -> Option<Text> {
    let (words, across, down, wraps) = match item.downcast::<ComplexText>() {
        Some(text) => {
            let text = text.as_pin_ref();
            (
                text.text(),
                text.horizontal_alignment(),
                text.vertical_alignment(),
                text.wrap() != TextWrap::NoWrap,
            )
        }
        None => {
            let text = item.downcast::<SimpleText>()?;
            let text = text.as_pin_ref();
            (text.text(), text.horizontal_alignment(), text.vertical_alignment(), false)
        }
    };
    let adapter = item.window_adapter().filter(|_| !words.trim().is_empty())?;
    let need = |way| item.borrow().as_ref().layout_info(way, -1.0, &adapter, item);
    let (wide, tall) = (need(Orientation::Horizontal), need(Orientation::Vertical).preferred);
    // A line's box has room to spare above and below its letters.
    let is_cramped = if wraps {
        wide.min > area.width() + 1.0 || tall > area.height() + 3.0
    } else {
        wide.preferred > area.width() + 1.0
    };
    let size = LogicalSize::new(wide.preferred.min(area.width()), tall);
    let spare = area.size - size;
    let left = match across {
        TextHorizontalAlignment::Center => spare.width / 2.0,
        TextHorizontalAlignment::Right => spare.width,
        _ => 0.0,
    };
    let top = match down {
        TextVerticalAlignment::Center => spare.height / 2.0,
        TextVerticalAlignment::Bottom => spare.height,
        _ => 0.0,
    };
    let letters = Area::new(area.origin + LogicalVector::new(left, top), size).inflate(-1.0, -3.0);
    Some(Text {
        words: words.into(),
        area: letters.intersection(&around.clip)?,
        is_cramped,
        spills: around.panel.is_some_and(|panel| !panel.contains_rect(&letters)),
    })
}
