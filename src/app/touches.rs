//! Raw touches from winit, on the desktop and in the browser.

use slint::winit_030::EventResult;
use slint::winit_030::winit::event::{self, Touch};

use super::TouchPhase;
use super::handle::Link;
use crate::input::Point;

pub fn forward(link: &Link, window: &slint::Window, touch: &Touch) -> EventResult {
    let at = touch.location.to_logical::<f32>(window.scale_factor().into());
    let phase = match touch.phase {
        event::TouchPhase::Started => TouchPhase::Down,
        event::TouchPhase::Moved => TouchPhase::Move,
        event::TouchPhase::Ended => TouchPhase::Up,
        event::TouchPhase::Cancelled => TouchPhase::Cancel,
    };
    let consumed = link.raw_touch(touch.id, phase, Point::new(at.x, at.y));
    if consumed { EventResult::PreventDefault } else { EventResult::Propagate }
}
