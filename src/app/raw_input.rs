//! Touches and keys as winit reports them, before Slint sees them, on the desktop and in the browser.

use slint::winit_030::EventResult;
use slint::winit_030::winit::event::{self, Touch, WindowEvent};

use super::TouchPhase;
use super::handle::Link;
use crate::input::Point;

pub fn filter(link: &Link, window: &slint::Window, event: &WindowEvent) -> EventResult {
    match event {
        WindowEvent::Touch(touch) if consume(link, window, touch) => return EventResult::PreventDefault,
        WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => link.expect_key(),
        _ => {}
    }
    EventResult::Propagate
}

fn consume(link: &Link, window: &slint::Window, touch: &Touch) -> bool {
    let at = touch.location.to_logical::<f32>(window.scale_factor().into());
    let phase = match touch.phase {
        event::TouchPhase::Started => TouchPhase::Down,
        event::TouchPhase::Moved => TouchPhase::Move,
        event::TouchPhase::Ended => TouchPhase::Up,
        event::TouchPhase::Cancelled => TouchPhase::Cancel,
    };
    link.raw_touch(touch.id, phase, Point::new(at.x, at.y))
}
