//! The gesture recogniser, the cursor pad and the viewport: pure geometry, in logical pixels.

mod geometry;
mod gesture;
mod glide;
mod pad;
mod recogniser;
mod touch;
mod viewport;

#[cfg(test)]
mod tests;

pub use geometry::{Point, Rect};
pub use gesture::{Button, Drag, Gesture, Hold, Input, PadGesture, PadPart, Pinch, Source, TouchStyle};
pub use glide::Glide;
pub use pad::Pad;
pub use recogniser::{DEFAULT_LONG_PRESS, Recogniser};
pub use touch::{RawTouch, TouchOwner, TouchPhase};
pub use viewport::{CellLimits, CellRange, Viewport};
