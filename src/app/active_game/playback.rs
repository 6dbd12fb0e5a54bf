//! A replay with its transport controls.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::models::to_int;
use crate::app::ui;
use crate::games::Game;
use crate::play::Replay;

const FRAME: Duration = Duration::from_millis(40);
/// The untouched puzzle shows for this long, since the first move is made at 0:00.
const LEAD_IN: Duration = Duration::from_millis(600);
const FASTEST: u32 = 8;

/// A method that returns a `bool` says whether the position on the board changed.
pub struct Playback<G: Game> {
    pub replay: Replay<G>,
    is_running: bool,
    is_scrubbed: bool,
    speed: u32,
    /// From the start of the lead-in.
    position: Duration,
    /// When the position was last moved on, while it is moving.
    last_step: Option<Duration>,
}

impl<G: Game> Playback<G> {
    pub fn new(replay: Replay<G>) -> Self {
        Self {
            replay,
            is_running: true,
            is_scrubbed: false,
            speed: 1,
            position: Duration::ZERO,
            last_step: None,
        }
    }

    pub fn command(&mut self, command: ui::Command) -> bool {
        match command {
            ui::Command::TogglePlayback | ui::Command::TogglePause | ui::Command::Primary => {
                self.is_running = !self.is_running;
                if self.is_running && self.is_at_end() {
                    return self.seek(0.0);
                }
            }
            ui::Command::BeginScrub => self.is_scrubbed = true,
            ui::Command::EndScrub => self.is_scrubbed = false,
            ui::Command::ChangeSpeed => self.speed = if self.speed == FASTEST { 1 } else { self.speed * 2 },
            _ => {}
        }
        false
    }

    pub fn seek(&mut self, progress: f32) -> bool {
        let share = f64::from(progress).clamp(0.0, 1.0);
        self.move_to(self.duration().mul_f64(share))
    }

    /// Stands still at the position that this many events lead to.
    pub fn stop_after(&mut self, events: usize, millis: u64) {
        let time = Duration::from_millis(millis);
        self.replay.show_events(events, time);
        self.position = LEAD_IN + time;
        self.is_running = false;
    }

    /// Where a time of play lies on the slider.
    pub fn progress_at(&self, millis: u64) -> f32 {
        (LEAD_IN + Duration::from_millis(millis)).div_duration_f32(self.duration())
    }

    /// The time until it next advances is not played.
    pub fn hold(&mut self) {
        self.last_step = None;
    }

    pub fn advance(&mut self, is_watched: bool, now: Duration) -> bool {
        if !self.is_running || self.is_scrubbed || !is_watched {
            self.hold();
            return false;
        }
        let Some(last_step) = self.last_step else {
            self.last_step = Some(now);
            return false;
        };
        // The replay counts whole milliseconds, so the remainder is kept for the next step.
        let step = Duration::from_millis(now.saturating_sub(last_step).as_millis() as u64);
        self.last_step = Some(last_step + step);
        let has_moved = self.move_to(self.position + step * self.speed);
        self.is_running = !self.is_at_end();
        has_moved
    }

    pub fn present(&self, cx: &Context) {
        if self.last_step.is_some() && self.is_running {
            cx.wake_at(cx.now + FRAME);
        }
        let progress = self.position.div_duration_f32(self.duration());
        let playback = ui::Playback { running: self.is_running, progress, speed: to_int(self.speed) };
        cx.view::<ui::PlayView>().set_playback(playback);
    }

    fn move_to(&mut self, position: Duration) -> bool {
        self.position = position.min(self.duration());
        match self.position.checked_sub(LEAD_IN) {
            Some(time) => self.replay.seek(time),
            None => self.replay.rewind(),
        }
    }

    fn duration(&self) -> Duration {
        LEAD_IN + self.replay.duration()
    }

    fn is_at_end(&self) -> bool {
        self.position >= self.duration()
    }
}
