//! Time in play.

use std::time::Duration;

/// The window ticks a running clock every second, so a longer silence than this means that the
/// device slept or the process was frozen.
const LONGEST_GAP: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    counted: Duration,
    /// Set while running.
    last_tick: Option<Duration>,
}

impl Clock {
    pub fn stopped_at(millis: u64) -> Self {
        Self { counted: Duration::from_millis(millis), last_tick: None }
    }

    pub fn is_running(&self) -> bool {
        self.last_tick.is_some()
    }

    /// As of the last tick.
    pub fn millis(&self) -> u64 {
        u64::try_from(self.counted.as_millis()).unwrap_or(u64::MAX)
    }

    pub fn tick(&mut self, now: Duration) {
        let Some(last_tick) = &mut self.last_tick else { return };
        let gap = now.saturating_sub(*last_tick);
        if gap <= LONGEST_GAP {
            self.counted += gap;
        }
        *last_tick = now;
    }

    pub fn run(&mut self, now: Duration) {
        self.last_tick.get_or_insert(now);
    }

    pub fn stop(&mut self) {
        self.last_tick = None;
    }
}
