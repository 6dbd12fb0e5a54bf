//! What goes into the recogniser, and what comes out.

use super::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

/// What the system reports. A finger's id need only differ from those of the other fingers down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    FingerDown(u64, Point),
    FingerMove(u64, Point),
    FingerUp(u64, Point),
    FingerCancel(u64),
    MouseMove(Point),
    MousePress(Button, Point),
    MouseRelease(Button, Point),
    MouseLeave,
    /// `delta` is in pixels, about 60 a notch. Positive `y` zooms in, and `x` pans.
    Wheel {
        at: Point,
        delta: Point,
    },
    /// Forgets every finger and button. Also for when a sheet or another screen covers the board.
    FocusLost,
    /// Send one at [`Recogniser::deadline`](super::Recogniser::deadline).
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Touch,
    /// Left or right: the middle button only chords.
    Mouse(Button),
}

/// What the player meant.
///
/// Every `Press` is closed by exactly one of `Tap`, `Release`, `DragEnd` and `Discard`, and every
/// `ChordHold` by `ChordRelease` or `Discard`, before anything else begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The mouse moved with no button down, or left.
    Hover(Option<Point>),
    Press {
        at: Point,
        source: Source,
    },
    /// `at` is where the press began, so a finger that rolls as it lifts stays on its cell.
    Tap {
        at: Point,
        source: Source,
    },
    /// A finger has rested long enough, and is still down. A drag or `Release` follows.
    LongPress(Point),
    /// The finger lifted after a long-press, with no drag.
    Release,
    DragStart(Drag),
    DragMove(Drag),
    DragEnd(Drag),
    /// The middle button, or left and right together.
    ChordHold(Point),
    ChordMove(Point),
    ChordRelease(Point),
    /// Two fingers, or the wheel.
    Pinch(Pinch),
    /// The open press, drag or chord must have no further effect.
    Discard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    /// Where the press began.
    pub origin: Point,
    pub at: Point,
    /// The step since the last report. The steps of a drag add up to `at - origin`.
    pub delta: Point,
    pub source: Source,
}

/// One step of a pinch: move by `pan`, then scale about `centre`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pinch {
    pub centre: Point,
    pub scale: f32,
    pub pan: Point,
}

/// How a board wants fingers to be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TouchStyle {
    /// How far a finger may wander and still tap.
    pub slop: f32,
    /// On a board that does not zoom, a second finger is the next tap.
    pub pinches: bool,
}

impl Default for TouchStyle {
    fn default() -> Self {
        Self { slop: 10.0, pinches: true }
    }
}

/// A finger on its way to a long-press, for drawing the ring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    pub at: Point,
    /// From 0 to 1.
    pub progress: f32,
}
