//! Feeds fingers and the mouse to the gesture recogniser and the cursor pad.
//!
//! A `TouchArea` always decides whether a first finger is on the board or the pad. After that, raw
//! touches follow it where the windowing system offers them, since only they show a second finger
//! and a cancel for what they are. Elsewhere the `TouchArea`'s events are made to serve.

use std::time::Duration;

use slint::ComponentHandle;

use super::action::Action;
use super::context::{Context, Surface};
use super::conversions::same_variants;
use super::host::Scroller;
use super::sender::Sender;
use super::ui::{self, Contact, Zone};
use crate::input::{
    Button, Gesture, Input, Pad, PadPart, Pinch, Point, RawTouch, Recogniser, Rect, TouchOwner, TouchPhase,
    TouchStyle,
};

/// The finger id that the markup gives the mouse.
const MOUSE: i32 = 0;
/// After a stall, a finger's lifting may be waiting behind the frame that finds its long-press due.
const LIFT_GRACE: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Pointer {
    recogniser: Recogniser,
    pad: Pad,
    has_raw_touches: bool,
    /// The raw touch whose coming down Slint is looking at.
    offered: Option<RawTouch>,
    /// The raw fingers that the recogniser or the pad follows.
    followed: Vec<FollowedFinger>,
    /// The raw fingers that are down anywhere else.
    elsewhere: Vec<u64>,
    /// When the [`LIFT_GRACE`] of a long-press that is due ends.
    grace_end: Option<Duration>,
    style: TouchStyle,
    fallback: Fallback,
    last_pinch: Option<ToolkitPinch>,
    scroller: Scroller,
}

struct FollowedFinger {
    id: u64,
    /// The toolkit must see the end of a touch whose start it saw.
    owner: TouchOwner,
    zone: Zone,
    /// Of its coming down.
    first_delay: Option<Duration>,
}

same_variants!(PadPart, ui::PadPart, [Steering, Primary, Secondary, Tertiary]);

#[derive(Clone, Copy)]
struct ToolkitPinch {
    centre: Point,
    /// Since the pinch began.
    scale: f32,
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

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let surface = window.global::<ui::Surface>();
    let app = sender.clone();
    surface.on_resized(move |ui::Area { x, y, width, height }| {
        app.notify(Action::SurfaceResized(Surface { corner: Point::new(x, y), width, height }));
    });
    let app = sender.clone();
    surface.on_pad_placed(move |part, ui::Area { x, y, width, height }| {
        let area = Rect::new(x, y, width, height);
        app.notify(Action::send(move |pointer: &mut Pointer, _| pointer.pad.place(part.into(), area)));
    });
    let app = sender.clone();
    surface.on_pointer(move |event| {
        app.notify(Action::send(move |pointer: &mut Pointer, cx| pointer.surface_event(event, cx)));
    });
    let app = sender.clone();
    surface.on_wheel(move |x, y, across, down, with_control| {
        let (at, delta) = (Point::new(x, y), Point::new(across, down));
        app.notify(Action::send(move |pointer: &mut Pointer, cx| {
            pointer.scroll(at, delta, with_control, cx)
        }));
    });
    let app = sender.clone();
    surface.on_pinch(move |phase, x, y, scale| {
        let pinch = ToolkitPinch { centre: Point::new(x, y), scale };
        app.notify(Action::send(move |pointer: &mut Pointer, _| pointer.toolkit_pinch(phase, pinch)));
    });
}

impl Pointer {
    pub fn set_long_press(&mut self, time: Duration) {
        self.recogniser.set_long_press(time);
    }

    pub fn set_style(&mut self, style: TouchStyle) {
        self.style = style;
        self.recogniser.set_style(style);
    }

    pub fn set_scroller(&mut self, scroller: Scroller) {
        self.scroller = scroller;
    }

    /// Forgets every finger and button.
    pub fn reset(&mut self, cx: &Context) {
        self.recogniser.feed(Input::FocusLost, cx.now);
        self.pad.feed(Input::FocusLost);
        self.followed.clear();
        self.elsewhere.clear();
        self.fallback = Fallback::Idle;
    }

    pub fn raw_touch(&mut self, touch: RawTouch, cx: &Context) -> (TouchOwner, Action) {
        let RawTouch { finger, phase, at: in_window, delay } = touch;
        self.has_raw_touches = true;
        self.offered = None;
        if phase != TouchPhase::Move {
            self.elsewhere.retain(|&other| other != finger);
        }
        if phase == TouchPhase::Down {
            self.followed.retain(|other| other.id != finger);
            let zone =
                if self.style.has_pad && self.pad.contains(in_window) { Zone::Pad } else { Zone::Board };
            if self.followed.is_empty() && !self.is_tap_beside_resting_finger(zone, in_window, cx) {
                self.elsewhere.push(finger);
                self.offered = Some(touch);
                return (TouchOwner::Toolkit, Action::Nothing);
            }
            self.followed.push(FollowedFinger {
                id: finger,
                owner: TouchOwner::App,
                zone,
                first_delay: delay,
            });
        }
        let Some(index) = self.followed.iter().position(|other| other.id == finger) else {
            return (TouchOwner::Toolkit, Action::Nothing);
        };
        let FollowedFinger { owner, zone, first_delay, .. } = self.followed[index];
        if matches!(phase, TouchPhase::Up | TouchPhase::Cancel) {
            self.followed.remove(index);
        }
        let at = if zone == Zone::Pad { in_window } else { in_window - cx.surface.corner };
        let input = match phase {
            TouchPhase::Down => Input::FingerDown(finger, at),
            TouchPhase::Move => Input::FingerMove(finger, at),
            TouchPhase::Up => Input::FingerUp(finger, at),
            TouchPhase::Cancel => Input::FingerCancel(finger),
        };
        // A hold lasts as long as the finger was down, however long a slow frame kept either end waiting.
        let now = (cx.now + first_delay.unwrap_or_default()).saturating_sub(delay.unwrap_or_default());
        (owner, self.feed_zone(zone, input, now))
    }

    /// Lets a resting finger become a long-press.
    pub fn tick(&mut self, cx: &Context) -> Action {
        let is_due = self.recogniser.deadline().is_some_and(|deadline| cx.now >= deadline);
        // Only a lifting that says when it happened could still make a tap.
        let has_grace = is_due && self.followed.iter().any(|finger| finger.first_delay.is_some());
        self.grace_end = has_grace.then(|| self.grace_end.unwrap_or(cx.now + LIFT_GRACE));
        if is_due && self.grace_end.is_none_or(|end| cx.now >= end) {
            self.feed(Input::Tick, cx.now)
        } else {
            Action::Nothing
        }
    }

    /// Shows a ring round a resting finger, if holding on would do something.
    pub fn present(&self, awaits_long_press: bool, cx: &Context) {
        if let Some(deadline) = self.recogniser.deadline() {
            cx.wake_at(self.grace_end.unwrap_or(deadline));
        }
        let ring = match self.recogniser.hold(cx.now) {
            Some(hold) if awaits_long_press => ui::Ring {
                shown: true,
                x: hold.at.x,
                y: hold.at.y,
                lasts: self.recogniser.long_press().as_millis() as i64,
            },
            _ => ui::Ring::default(),
        };
        cx.view::<ui::Surface>().set_ring(ring);
    }

    /// Slint would take the two fingers for a pinch, and the board would never hear of this one.
    fn is_tap_beside_resting_finger(&self, zone: Zone, in_window: Point, cx: &Context) -> bool {
        let Surface { corner, width, height } = cx.surface;
        let is_on_board = Rect::new(corner.x, corner.y, width, height).contains(in_window);
        (zone == Zone::Pad || is_on_board && !self.style.pinches) && !self.elsewhere.is_empty()
    }

    fn surface_event(&mut self, event: ui::SurfaceEvent, cx: &mut Context) -> Action {
        let ui::SurfaceEvent { zone, contact, button, finger, x, y } = event;
        let button = Button::from(button);
        let at = Point::new(x, y) - if zone == Zone::Around { cx.surface.corner } else { Point::default() };
        if zone == Zone::Board {
            cx.mouse =
                (finger == MOUSE && !matches!(contact, Contact::Leave | Contact::Cancel)).then_some(at);
        }
        let input = match contact {
            Contact::Leave => Input::MouseLeave,
            Contact::Cancel => {
                self.reset(cx);
                return Action::Gestures(vec![Gesture::Discard, Gesture::Hover(None)]);
            }
            Contact::Down if finger == MOUSE => Input::MousePress(button, at),
            Contact::Move if finger == MOUSE => Input::MouseMove(at),
            Contact::Up if finger == MOUSE => Input::MouseRelease(button, at),
            Contact::Down | Contact::Move | Contact::Up => match self.finger_input(zone, contact, finger, at)
            {
                Some(input) => input,
                None => return Action::Nothing,
            },
        };
        self.feed_zone(zone, input, cx.now)
    }

    fn finger_input(&mut self, zone: Zone, contact: Contact, finger: i32, at: Point) -> Option<Input> {
        match self.offered {
            Some(raw) if contact == Contact::Down => {
                self.elsewhere.retain(|&other| other != raw.finger);
                self.followed.push(FollowedFinger {
                    id: raw.finger,
                    owner: TouchOwner::Toolkit,
                    zone,
                    first_delay: raw.delay,
                });
                Some(Input::FingerDown(raw.finger, at))
            }
            _ if self.has_raw_touches => None,
            _ => self.fallback_input(contact, finger, at),
        }
    }

    fn fallback_input(&mut self, contact: Contact, finger: i32, at: Point) -> Option<Input> {
        let id = u64::from(finger.cast_unsigned());
        match (self.fallback, contact) {
            (Fallback::Pinching, Contact::Down) => {
                self.fallback = Fallback::IgnoringLastFinger;
                None
            }
            (_, Contact::Down) => {
                self.fallback = Fallback::Following(finger);
                Some(Input::FingerDown(id, at))
            }
            (Fallback::Following(_), Contact::Move) => Some(Input::FingerMove(id, at)),
            (Fallback::Following(first), _) if first == finger => {
                self.fallback = Fallback::Idle;
                Some(Input::FingerUp(id, at))
            }
            // A second finger shows as the first one lifting under another id.
            (Fallback::Following(_), _) => {
                self.fallback = Fallback::Pinching;
                Some(Input::FocusLost)
            }
            _ => None,
        }
    }

    /// Two fingers on a touchpad pan, as on a screen. Not every touchpad reports a pinch, so Ctrl makes them zoom.
    fn scroll(&mut self, at: Point, delta: Point, with_control: bool, cx: &Context) -> Action {
        let zooms = with_control || self.scroller == Scroller::Pinch;
        if self.scroller == Scroller::Touchpad && !zooms {
            return Action::Gestures(vec![Gesture::Pinch(Pinch { centre: at, scale: 1.0, pan: delta })]);
        }
        if !self.style.wheel_zooms && !zooms {
            return Action::Gestures(vec![Gesture::Scroll(delta)]);
        }
        self.feed(Input::Wheel { at, delta }, cx.now)
    }

    /// A pinch on a touchpad, or on a touchscreen that has no raw events.
    fn toolkit_pinch(&mut self, phase: ui::PinchPhase, pinch: ToolkitPinch) -> Action {
        let before = self.last_pinch.take();
        if phase != ui::PinchPhase::Ended {
            self.last_pinch = Some(pinch);
        }
        match before {
            Some(before) if phase == ui::PinchPhase::Moved => Action::Gestures(vec![Gesture::Pinch(Pinch {
                centre: pinch.centre,
                scale: pinch.scale / before.scale,
                pan: pinch.centre - before.centre,
            })]),
            _ => Action::Nothing,
        }
    }

    fn feed_zone(&mut self, zone: Zone, input: Input, now: Duration) -> Action {
        match zone {
            Zone::Pad => Action::Gestures(self.pad.feed(input).into_iter().map(Gesture::Pad).collect()),
            Zone::Board | Zone::Around => self.feed(input, now),
        }
    }

    fn feed(&mut self, input: Input, now: Duration) -> Action {
        Action::Gestures(self.recogniser.feed(input, now))
    }
}

impl From<ui::MouseButton> for Button {
    fn from(button: ui::MouseButton) -> Self {
        match button {
            ui::MouseButton::Right => Self::Right,
            ui::MouseButton::Middle => Self::Middle,
            ui::MouseButton::Left | ui::MouseButton::None => Self::Left,
        }
    }
}
