//! The cursor pad: an area that steers a cursor, and keys that mark its cell.
//!
//! A finger on a key steers too, so one thumb can draw a stroke as well as two.

use super::{Button, Input, PadGesture, PadPart, Point, Rect};
use crate::grid::Direction;

/// How far a finger travels for each step of the cursor.
const STEP: f32 = 20.0;
/// Stands for the mouse among the fingers.
const MOUSE: u64 = u64::MAX;

/// Its points and areas are in the window.
#[derive(Clone, Debug, Default)]
pub struct Pad {
    areas: Vec<(PadPart, Rect)>,
    steering: Option<Finger>,
    pressing: Option<Finger>,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: u64,
    /// The next step is measured from here.
    anchor: Point,
    /// Where it sends the cursor if it lifts without having steered.
    tap: Option<Direction>,
}

impl Pad {
    pub fn place(&mut self, part: PadPart, area: Rect) {
        self.areas.retain(|&(other, _)| other != part);
        self.areas.push((part, area));
    }

    pub fn contains(&self, at: Point) -> bool {
        self.part_at(at).is_some()
    }

    pub fn feed(&mut self, input: Input) -> Vec<PadGesture> {
        match input {
            Input::FingerDown(id, at) => self.down(id, at),
            Input::FingerMove(id, at) => self.moved(id, at),
            Input::FingerUp(id, at) => self.up(id, at),
            Input::FingerCancel(id) => {
                self.steering.take_if(|finger| finger.id == id);
                self.pressing
                    .take_if(|finger| finger.id == id)
                    .map(|_| PadGesture::Discard)
                    .into_iter()
                    .collect()
            }
            Input::MousePress(Button::Left, at) => self.down(MOUSE, at),
            Input::MouseMove(at) => self.moved(MOUSE, at),
            Input::MouseRelease(Button::Left, at) => self.up(MOUSE, at),
            Input::FocusLost => {
                self.steering = None;
                self.pressing.take().map(|_| PadGesture::Discard).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    fn part_at(&self, at: Point) -> Option<(PadPart, Rect)> {
        self.areas.iter().copied().find(|(_, area)| area.contains(at))
    }

    fn down(&mut self, id: u64, at: Point) -> Vec<PadGesture> {
        let mut out = self.feed(Input::FingerCancel(id));
        match self.part_at(at) {
            Some((PadPart::Steering, area)) => {
                let from_centre = at - area.centre();
                let tap = Point::new(from_centre.x / area.width, from_centre.y / area.height).direction();
                self.steering = Some(Finger { id, anchor: at, tap: Some(tap) });
            }
            Some((key, _)) => {
                // Quick presses overlap, and the one that is still down counts.
                if self.pressing.replace(Finger { id, anchor: at, tap: None }).is_some() {
                    out.push(PadGesture::Release);
                }
                out.push(PadGesture::Press(key));
            }
            None => {}
        }
        out
    }

    fn moved(&mut self, id: u64, at: Point) -> Vec<PadGesture> {
        match (&mut self.steering, &mut self.pressing) {
            (Some(finger), _) | (None, Some(finger)) if finger.id == id => finger.steer(at),
            // While one thumb steers, the one on the key may roll as it likes.
            (_, Some(finger)) if finger.id == id => {
                finger.anchor = at;
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    fn up(&mut self, id: u64, at: Point) -> Vec<PadGesture> {
        let mut out = self.moved(id, at);
        let tap = self.steering.take_if(|finger| finger.id == id).and_then(|finger| finger.tap);
        out.extend(tap.map(PadGesture::Step));
        out.extend(self.pressing.take_if(|finger| finger.id == id).map(|_| PadGesture::Release));
        out
    }
}

impl Finger {
    fn steer(&mut self, at: Point) -> Vec<PadGesture> {
        let mut steps = Vec::new();
        loop {
            let travel = at - self.anchor;
            if travel.x.abs().max(travel.y.abs()) < STEP {
                return steps;
            }
            let direction = travel.direction();
            self.anchor = self.anchor + Point::towards(direction) * STEP;
            // A thumb moves in an arc, and its drift sideways must not add up to a step.
            match direction {
                Direction::Left | Direction::Right if travel.y.abs() < STEP => self.anchor.y = at.y,
                Direction::Up | Direction::Down if travel.x.abs() < STEP => self.anchor.x = at.x,
                _ => {}
            }
            self.tap = None;
            steps.push(PadGesture::Step(direction));
        }
    }
}
