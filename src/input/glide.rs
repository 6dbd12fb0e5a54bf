//! The drift of a board after the finger that was panning it has let go.

use std::time::Duration;

use super::Point;

/// The speed at the lift is that of the drag over this long before it.
const MEMORY: Duration = Duration::from_millis(100);
/// The speed falls to 1/e in this many seconds.
const FRICTION: f32 = 0.3;
/// In pixels a second.
const SLOWEST_FLICK: f32 = 200.0;
const FASTEST_FLICK: f32 = 4000.0;
const AT_REST: f32 = 30.0;

#[derive(Clone, Debug, Default)]
pub struct Glide {
    /// The drag's latest steps, with the time at which each ended.
    steps: Vec<(Duration, Point)>,
    /// The velocity, and when it was last worked out.
    motion: Option<(Point, Duration)>,
}

impl Glide {
    pub fn note_step(&mut self, delta: Point, now: Duration) {
        self.steps.retain(|&(time, _)| time + MEMORY >= now);
        self.steps.push((now, delta));
    }

    /// A finger that had slowed or stopped leaves the board where it is.
    pub fn let_go(&mut self, now: Duration) {
        self.note_step(Point::default(), now);
        let steps = std::mem::take(&mut self.steps);
        let seconds = now.saturating_sub(steps[0].0).as_secs_f32();
        let travel = steps[1..].iter().fold(Point::default(), |sum, &(_, delta)| sum + delta);
        if seconds > 0.0 && travel.length() / seconds >= SLOWEST_FLICK {
            self.motion = Some((travel * seconds.recip().min(FASTEST_FLICK / travel.length()), now));
        }
    }

    /// How far it has drifted since the last call. None once it is at rest.
    pub fn drift(&mut self, now: Duration) -> Option<Point> {
        let (velocity, since) = self.motion.take()?;
        let kept = (-now.saturating_sub(since).as_secs_f32() / FRICTION).exp();
        if velocity.length() * kept > AT_REST {
            self.motion = Some((velocity * kept, now));
        }
        Some(velocity * (FRICTION * (1.0 - kept)))
    }

    /// Returns whether it was moving too fast for a tap to be aimed.
    pub fn stop(&mut self) -> bool {
        std::mem::take(self).motion.is_some_and(|(velocity, _)| velocity.length() > SLOWEST_FLICK / 2.0)
    }
}
