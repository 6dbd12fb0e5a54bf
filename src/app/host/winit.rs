//! Events as winit reports them, before Slint sees them, on the desktop and in the browser.

use std::time::Duration;

use slint::winit_030::EventResult;
use slint::winit_030::winit::event::{self, MouseScrollDelta, Touch, WindowEvent};

use super::{HostEvent, HostEvents, Scroller};
use crate::app::files::ChosenFile;
use crate::grid::Size;
use crate::input::{Point, RawTouch, TouchOwner, TouchPhase};

/// Touches, scrolling and keys. winit drops the time of an event, so the host gives a touch's delay.
pub fn route_input(
    event: &WindowEvent,
    delay: Option<Duration>,
    window: &slint::Window,
    events: &dyn HostEvents,
) -> EventResult {
    match event {
        WindowEvent::Touch(touch) if events.touch(raw_touch(touch, delay, window)) == TouchOwner::App => {
            return EventResult::PreventDefault;
        }
        WindowEvent::MouseWheel { delta, .. } => events.send(HostEvent::Scrolling(match delta {
            MouseScrollDelta::LineDelta(..) => Scroller::Wheel,
            MouseScrollDelta::PixelDelta(_) => Scroller::Touchpad,
        })),
        WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => events.key_coming(),
        _ => {}
    }
    EventResult::Propagate
}

/// Those, and what happens to a desktop's window.
pub fn route_all(event: &WindowEvent, window: &slint::Window, events: &dyn HostEvents) -> EventResult {
    match event {
        WindowEvent::Focused(focused) => events.send(HostEvent::Focus(*focused)),
        WindowEvent::Occluded(hidden) => events.send(HostEvent::Focus(!hidden)),
        WindowEvent::DroppedFile(path) => events.send(HostEvent::OpenFile(ChosenFile::Path(path.clone()))),
        WindowEvent::Resized(size) => {
            let size = size.to_logical::<u32>(window.scale_factor().into());
            events.send(HostEvent::Resized(Size::new(size.width as usize, size.height as usize)));
        }
        _ => {}
    }
    route_input(event, None, window, events)
}

fn raw_touch(touch: &Touch, delay: Option<Duration>, window: &slint::Window) -> RawTouch {
    let at = touch.location.to_logical::<f32>(window.scale_factor().into());
    let phase = match touch.phase {
        event::TouchPhase::Started => TouchPhase::Down,
        event::TouchPhase::Moved => TouchPhase::Move,
        event::TouchPhase::Ended => TouchPhase::Up,
        event::TouchPhase::Cancelled => TouchPhase::Cancel,
    };
    RawTouch { finger: touch.id, phase, at: Point::new(at.x, at.y), delay }
}
