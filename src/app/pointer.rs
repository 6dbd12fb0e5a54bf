//! Feeds fingers and the mouse to the gesture recogniser.
//!
//! The board's `TouchArea` always decides whether a first finger is on the board. After that, raw
//! touches follow it where the windowing system offers them, since only they show a second finger
//! and a cancel for what they are. Elsewhere the `TouchArea`'s events are made to serve.

use std::time::Duration;

use slint::ComponentHandle;

use super::context::Surface;
use super::handle::Link;
use super::navigation::Place;
use super::{App, ui};
use crate::input::{Button, Gesture, Input, Pinch, Point, Recogniser};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Default)]
pub struct Pointer {
    recogniser: Recogniser,
    has_raw_touches: bool,
    /// The raw finger whose coming down Slint is looking at, and where in the window that was.
    offered: Option<(u64, Point)>,
    /// The raw fingers that the recogniser follows, and whether Slint saw each come down.
    followed: Vec<(u64, bool)>,
    /// The surface's corner in the window.
    corner: Point,
    fallback: Fallback,
    /// The centre and scale of the toolkit's pinch so far.
    pinch: Option<(Point, f32)>,
}

/// Reading touches from the `TouchArea` alone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Fallback {
    #[default]
    Idle,
    Following(i32),
    /// A second finger came down. When one of the two lifts, Slint presses the other anew.
    Pinching,
    IgnoringLastFinger,
}

pub fn connect(window: &ui::AppWindow, link: &Link) {
    let surface = window.global::<ui::Surface>();
    let (resized, touched, wheeled, pinched) = (link.clone(), link.clone(), link.clone(), link.clone());
    surface.on_resized(move |width, height, covered| {
        resized.change(move |app| app.cx.surface = Surface { width, height, covered });
    });
    surface.on_pointer(move |contact, button, finger, x, y| {
        touched.change(move |app| app.surface_event(contact, button, finger, Point::new(x, y)));
    });
    surface.on_wheel(move |x, y, across, down| {
        let input = Input::Wheel { at: Point::new(x, y), delta: Point::new(across, down) };
        wheeled.change(move |app| app.feed(input));
    });
    surface.on_pinch(move |phase, x, y, scale| {
        pinched.change(move |app| app.toolkit_pinch(phase, Point::new(x, y), scale));
    });
}

impl App {
    pub fn set_long_press(&mut self, time: Duration) {
        self.pointer.recogniser.set_long_press(time);
    }

    pub fn set_attended(&mut self, attended: bool) {
        self.attended = attended;
        if !attended {
            self.forget_pointer();
            self.pause_running_game();
        }
    }

    /// Discards whatever gesture is under way.
    pub fn forget_pointer(&mut self) {
        self.pointer.recogniser.feed(Input::FocusLost, self.cx.now);
        self.pointer.followed.clear();
        self.pointer.fallback = Fallback::Idle;
        self.drop_gestures();
    }

    /// True if Slint must not see this touch.
    pub(super) fn raw_touch(&mut self, finger: u64, phase: TouchPhase, in_window: Point) -> bool {
        let pointer = &mut self.pointer;
        let at = in_window - pointer.corner;
        (pointer.has_raw_touches, pointer.offered) = (true, None);
        if phase == TouchPhase::Down {
            pointer.followed.retain(|&(other, _)| other != finger);
            if pointer.followed.is_empty() {
                pointer.offered = Some((finger, in_window));
                return false;
            }
            pointer.followed.push((finger, false));
        }
        let Some(place) = pointer.followed.iter().position(|&(other, _)| other == finger) else {
            return false;
        };
        let (_, known_to_slint) = pointer.followed[place];
        if matches!(phase, TouchPhase::Up | TouchPhase::Cancel) {
            pointer.followed.remove(place);
        }
        self.feed(match phase {
            TouchPhase::Down => Input::FingerDown(finger, at),
            TouchPhase::Move => Input::FingerMove(finger, at),
            TouchPhase::Up => Input::FingerUp(finger, at),
            TouchPhase::Cancel => Input::FingerCancel(finger),
        });
        !known_to_slint
    }

    fn surface_event(&mut self, contact: ui::Contact, button: ui::MouseButton, finger: i32, at: Point) {
        const MOUSE: i32 = 0;
        let button = match button {
            ui::MouseButton::Right => Button::Right,
            ui::MouseButton::Middle => Button::Middle,
            ui::MouseButton::Left | ui::MouseButton::None => Button::Left,
        };
        match (contact, finger, self.pointer.offered) {
            (ui::Contact::Leave, ..) => self.feed(Input::MouseLeave),
            (ui::Contact::Cancel, ..) => self.forget_pointer(),
            (ui::Contact::Down, MOUSE, _) => self.feed(Input::MousePress(button, at)),
            (ui::Contact::Move, MOUSE, _) => self.feed(Input::MouseMove(at)),
            (ui::Contact::Up, MOUSE, _) => self.feed(Input::MouseRelease(button, at)),
            (ui::Contact::Down, _, Some((raw, in_window))) => {
                self.pointer.corner = in_window - at;
                self.pointer.followed.push((raw, true));
                self.feed(Input::FingerDown(raw, at));
            }
            _ if self.pointer.has_raw_touches => {}
            _ => self.fallback_touch(contact, finger, at),
        }
    }

    fn fallback_touch(&mut self, contact: ui::Contact, finger: i32, at: Point) {
        let id = u64::from(finger.cast_unsigned());
        let (next, input) = match (self.pointer.fallback, contact) {
            (Fallback::Pinching, ui::Contact::Down) => (Fallback::IgnoringLastFinger, None),
            (_, ui::Contact::Down) => (Fallback::Following(finger), Some(Input::FingerDown(id, at))),
            (state @ Fallback::Following(_), ui::Contact::Move) => (state, Some(Input::FingerMove(id, at))),
            (Fallback::Following(first), _) if first == finger => {
                (Fallback::Idle, Some(Input::FingerUp(id, at)))
            }
            // A second finger shows as the first one lifting under another id.
            (Fallback::Following(_), _) => (Fallback::Pinching, Some(Input::FocusLost)),
            (state, _) => (state, None),
        };
        self.pointer.fallback = next;
        input.into_iter().for_each(|input| self.feed(input));
    }

    /// A pinch on a touchpad, or on a touchscreen that has no raw events.
    fn toolkit_pinch(&mut self, phase: ui::PinchPhase, centre: Point, scale: f32) {
        let before = self.pointer.pinch.take();
        if phase != ui::PinchPhase::Ended {
            self.pointer.pinch = Some((centre, scale));
        }
        if let (ui::PinchPhase::Moved, Some((last_centre, last_scale))) = (phase, before) {
            self.deliver(Gesture::Pinch(Pinch {
                centre,
                scale: scale / last_scale,
                pan: centre - last_centre,
            }));
        }
    }

    fn feed(&mut self, input: Input) {
        self.attended |= matches!(input, Input::FingerDown(..) | Input::MousePress(..));
        for gesture in self.pointer.recogniser.feed(input, self.cx.now) {
            self.deliver(gesture);
        }
    }

    fn deliver(&mut self, gesture: Gesture) {
        if self.is_covered() || self.is_frozen() {
            self.drop_gestures();
        } else if let (Place::Crop, Some(crop)) = (self.place(), &mut self.screens.crop) {
            crop.gesture(gesture);
        } else {
            if matches!(gesture, Gesture::LongPress(_))
                && self.table().is_some_and(|table| table.awaits_long_press())
            {
                self.host.vibrate();
            }
            self.table_gesture(gesture);
        }
    }

    pub(super) fn tick_pointer(&mut self) {
        if self.pointer.recogniser.deadline().is_some() {
            self.feed(Input::Tick);
        }
    }

    pub(super) fn present_pointer(&self) {
        let recogniser = &self.pointer.recogniser;
        recogniser.deadline().into_iter().for_each(|deadline| self.cx.wake_at(deadline));
        let useful = self.table().is_some_and(|table| table.awaits_long_press());
        let ring = recogniser.hold(self.cx.now).filter(|_| useful).map(|hold| ui::Ring {
            shown: true,
            x: hold.at.x,
            y: hold.at.y,
            lasts: self.cx.settings.preferences.long_press_ms.into(),
        });
        self.cx.view::<ui::Surface>().set_ring(ring.unwrap_or_default());
    }
}
