//! What goes into the recogniser and the pad, and what comes out.

use super::Point;
use crate::grid::Direction;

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
    Mouse(Button),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadPart {
    Steering,
    Primary,
    Secondary,
    Tertiary,
}

/// Every `Press` is closed by one `Release` or `Discard`, before the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadGesture {
    /// Of a key: never of the steering area.
    Press(PadPart),
    Step(Direction),
    Release,
    Discard,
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
    /// Two of the mouse's buttons together.
    ChordHold(Point),
    ChordMove(Point),
    ChordRelease(Point),
    /// Two fingers, or the wheel where it zooms.
    Pinch(Pinch),
    /// The wheel, where it pans.
    Scroll(Point),
    /// From the cursor pad, which the recogniser never sees.
    Pad(PadGesture),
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

/// How a board wants fingers and the mouse to be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TouchStyle {
    /// How far a finger may wander and still tap.
    pub slop: f32,
    pub mouse_slop: f32,
    /// A long-press takes this many times as long as usual.
    pub patience: u32,
    /// On a board that does not zoom, a second finger is the next tap.
    pub pinches: bool,
    /// Otherwise it pans, and zooms only with Ctrl.
    pub wheel_zooms: bool,
    pub has_pad: bool,
}

impl TouchStyle {
    /// For a game, where a nudge of the wheel must not change the cells' size.
    pub const PLAY: Self =
        Self { slop: 10.0, mouse_slop: 5.0, patience: 1, pinches: true, wheel_zooms: false, has_pad: false };
}

impl Default for TouchStyle {
    fn default() -> Self {
        Self { wheel_zooms: true, ..Self::PLAY }
    }
}

/// A finger on its way to a long-press, for drawing the ring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    pub at: Point,
    /// From 0 to 1.
    pub progress: f32,
}
