//! A finger as the windowing system reports it, before the toolkit sees it.

use std::time::Duration;

use super::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RawTouch {
    pub finger: u64,
    pub phase: TouchPhase,
    /// In the window.
    pub at: Point,
    /// How long it waited for a busy app, where the system says.
    pub delay: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Down,
    Move,
    Up,
    Cancel,
}

/// Who is to act on a raw touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchOwner {
    /// The toolkit must not see it.
    App,
    Toolkit,
}
