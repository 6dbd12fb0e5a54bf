//! Turns fingers and the mouse into gestures.

use std::mem;
use std::time::Duration;

use super::{Button, Drag, Gesture, Hold, Input, Pinch, Point, Source, TouchStyle};

pub const DEFAULT_LONG_PRESS: Duration = Duration::from_millis(300);

/// Fingers are reported one at a time, so the spread of two that move together wobbles. Below this
/// change they only pan.
const SPREAD_SLOP: f32 = 16.0;
/// Keeps the scale finite when two fingers meet.
const SMALLEST_SPREAD: f32 = 16.0;
const WHEEL_PIXELS_TO_DOUBLE: f32 = 240.0;

#[derive(Clone, Debug)]
pub struct Recogniser {
    long_press: Duration,
    style: TouchStyle,
    /// In the order they came down. The first two pinch.
    fingers: Vec<(u64, Point)>,
    buttons: Vec<Button>,
    state: State,
}

#[derive(Clone, Copy, Debug)]
enum State {
    /// Whatever is still down belongs to a gesture that is over, and does nothing.
    Idle,
    Pressed {
        origin: Point,
        source: Source,
        since: Duration,
        long: bool,
    },
    Dragging(Drag),
    Chording,
    Pinching {
        centre: Point,
        spread: f32,
        zooming: bool,
    },
}

impl Default for Recogniser {
    fn default() -> Self {
        Self {
            long_press: DEFAULT_LONG_PRESS,
            style: TouchStyle::default(),
            fingers: Vec::new(),
            buttons: Vec::new(),
            state: State::Idle,
        }
    }
}

impl Recogniser {
    pub fn set_long_press(&mut self, time: Duration) {
        self.long_press = time;
    }

    pub fn long_press(&self) -> Duration {
        self.long_press * self.style.patience
    }

    pub fn set_style(&mut self, style: TouchStyle) {
        self.style = style;
    }

    /// When to send [`Input::Tick`], while a finger is on its way to a long-press.
    pub fn deadline(&self) -> Option<Duration> {
        self.resting_finger().map(|(_, since)| since + self.long_press())
    }

    pub fn hold(&self, now: Duration) -> Option<Hold> {
        let (at, since) = self.resting_finger()?;
        Some(Hold { at, progress: now.saturating_sub(since).div_duration_f32(self.long_press()).min(1.0) })
    }

    /// The gestures that `input` begins, continues or ends, in order.
    pub fn feed(&mut self, input: Input, now: Duration) -> Vec<Gesture> {
        let mut out = Vec::new();
        match input {
            Input::FingerDown(id, at) => self.finger_down(id, at, now, &mut out),
            Input::FingerMove(id, at) => self.finger_move(id, at, now, &mut out),
            Input::FingerUp(id, at) => self.finger_up(id, at, now, &mut out),
            Input::FingerCancel(id) => self.finger_cancel(id, &mut out),
            Input::Tick => self.check_long_press(now, &mut out),
            Input::FocusLost => {
                self.discard(&mut out);
                self.fingers.clear();
                self.buttons.clear();
                out.push(Gesture::Hover(None));
            }
            // Some systems echo touches as mouse events.
            _ if !self.fingers.is_empty() => {}
            Input::MouseMove(at) if self.buttons.is_empty() => out.push(Gesture::Hover(Some(at))),
            Input::MouseMove(at) => self.move_to(at, &mut out),
            Input::MousePress(button, at) => self.mouse_press(button, at, now, &mut out),
            Input::MouseRelease(button, at) => self.mouse_release(button, at, &mut out),
            // A held button goes on reporting outside the window, so leaving ends no drag.
            Input::MouseLeave => out.push(Gesture::Hover(None)),
            Input::Wheel { at, delta } if self.buttons.is_empty() => {
                let scale = (delta.y / WHEEL_PIXELS_TO_DOUBLE).clamp(-1.0, 1.0).exp2();
                out.push(Gesture::Pinch(Pinch { centre: at, scale, pan: Point::new(delta.x, 0.0) }));
            }
            Input::Wheel { .. } => {}
        }
        out
    }

    fn finger_down(&mut self, id: u64, at: Point, now: Duration, out: &mut Vec<Gesture>) {
        if !self.style.pinches {
            // Quick taps overlap, so one that is still down counts. A finger that was resting does not.
            self.check_long_press(now, out);
            if self.resting_finger().is_some() {
                self.lift(at, out);
            }
            self.fingers.clear();
        }
        // An id that is down already means that its lifting went unreported.
        self.fingers.retain(|&(other, _)| other != id);
        self.buttons.clear();
        self.discard(out);
        self.fingers.push((id, at));
        if self.fingers.len() == 1 {
            self.press(at, Source::Touch, now, out);
        } else {
            self.begin_pinch();
        }
    }

    fn finger_move(&mut self, id: u64, at: Point, now: Duration, out: &mut Vec<Gesture>) {
        let Some(finger) = self.fingers.iter_mut().find(|(other, _)| *other == id) else { return };
        finger.1 = at;
        self.check_long_press(now, out);
        self.move_to(at, out);
    }

    fn finger_up(&mut self, id: u64, at: Point, now: Duration, out: &mut Vec<Gesture>) {
        self.finger_move(id, at, now, out);
        if self.remove_finger(id) {
            self.lift(at, out);
            self.begin_pinch();
        }
    }

    fn finger_cancel(&mut self, id: u64, out: &mut Vec<Gesture>) {
        if self.remove_finger(id) {
            self.discard(out);
            self.begin_pinch();
        }
    }

    fn remove_finger(&mut self, id: u64) -> bool {
        let place = self.fingers.iter().position(|&(other, _)| other == id);
        place.map(|place| self.fingers.remove(place)).is_some()
    }

    fn mouse_press(&mut self, button: Button, at: Point, now: Duration, out: &mut Vec<Gesture>) {
        // A button that is down already means that its release went unreported.
        if self.buttons.contains(&button) {
            self.buttons.clear();
            self.discard(out);
        }
        self.buttons.push(button);
        if self.buttons.len() == 1 {
            self.press(at, Source::Mouse(button), now, out);
        } else if !matches!(self.state, State::Chording) {
            self.discard(out);
            self.state = State::Chording;
            out.push(Gesture::ChordHold(at));
        }
    }

    fn mouse_release(&mut self, button: Button, at: Point, out: &mut Vec<Gesture>) {
        let Some(place) = self.buttons.iter().position(|&other| other == button) else { return };
        self.buttons.remove(place);
        if !matches!(self.state, State::Chording) {
            self.move_to(at, out);
        }
        self.lift(at, out);
    }

    fn press(&mut self, at: Point, source: Source, now: Duration, out: &mut Vec<Gesture>) {
        self.state = State::Pressed { origin: at, source, since: now, long: false };
        out.push(Gesture::Press { at, source });
    }

    fn resting_finger(&self) -> Option<(Point, Duration)> {
        match self.state {
            State::Pressed { origin, source: Source::Touch, since, long: false } => Some((origin, since)),
            _ => None,
        }
    }

    fn check_long_press(&mut self, now: Duration, out: &mut Vec<Gesture>) {
        if self.deadline().is_some_and(|deadline| now >= deadline)
            && let State::Pressed { origin, long, .. } = &mut self.state
        {
            *long = true;
            out.push(Gesture::LongPress(*origin));
        }
    }

    fn move_to(&mut self, at: Point, out: &mut Vec<Gesture>) {
        match self.state {
            State::Pressed { origin, source, .. } => {
                let slop = if source == Source::Touch { self.style.slop } else { self.style.mouse_slop };
                if at.distance(origin) > slop {
                    let drag = Drag { origin, at, delta: at - origin, source };
                    self.state = State::Dragging(drag);
                    out.push(Gesture::DragStart(drag));
                }
            }
            State::Dragging(last) if last.at != at => {
                let drag = Drag { at, delta: at - last.at, ..last };
                self.state = State::Dragging(drag);
                out.push(Gesture::DragMove(drag));
            }
            State::Chording => out.push(Gesture::ChordMove(at)),
            State::Pinching { centre, spread, zooming } => self.pinch_from(centre, spread, zooming, out),
            State::Dragging(_) | State::Idle => {}
        }
    }

    fn lift(&mut self, at: Point, out: &mut Vec<Gesture>) {
        out.extend(match mem::replace(&mut self.state, State::Idle) {
            State::Pressed { long: true, .. } => Some(Gesture::Release),
            State::Pressed { origin, source, .. } => Some(Gesture::Tap { at: origin, source }),
            State::Dragging(drag) => Some(Gesture::DragEnd(Drag { delta: Point::default(), ..drag })),
            State::Chording => Some(Gesture::ChordRelease(at)),
            State::Pinching { .. } | State::Idle => None,
        });
    }

    fn discard(&mut self, out: &mut Vec<Gesture>) {
        if !matches!(mem::replace(&mut self.state, State::Idle), State::Idle | State::Pinching { .. }) {
            out.push(Gesture::Discard);
        }
    }

    /// The centre and spread of the first two fingers.
    fn finger_pair(&self) -> Option<(Point, f32)> {
        let &[(_, first), (_, second)] = self.fingers.first_chunk()?;
        Some(((first + second) * 0.5, first.distance(second).max(SMALLEST_SPREAD)))
    }

    fn begin_pinch(&mut self) {
        if let Some((centre, spread)) = self.finger_pair() {
            self.state = State::Pinching { centre, spread, zooming: false };
        }
    }

    fn pinch_from(&mut self, last_centre: Point, last_spread: f32, zooming: bool, out: &mut Vec<Gesture>) {
        let Some((centre, spread)) = self.finger_pair() else { return };
        let zooming = zooming || (spread - last_spread).abs() > SPREAD_SLOP;
        let spread = if zooming { spread } else { last_spread };
        self.state = State::Pinching { centre, spread, zooming };
        if centre != last_centre || spread != last_spread {
            let scale = spread / last_spread;
            out.push(Gesture::Pinch(Pinch { centre, scale, pan: centre - last_centre }));
        }
    }
}
