//! A replay with its transport controls.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::{models, ui};
use crate::games::Game;
use crate::play::Replay;

const FRAME: Duration = Duration::from_millis(40);
const FASTEST: u32 = 8;

pub struct Playback<G: Game> {
    pub replay: Replay<G>,
    running: bool,
    speed: u32,
    /// When the position was last moved on, while it is moving.
    last_step: Option<Duration>,
}

impl<G: Game> Playback<G> {
    pub fn new(replay: Replay<G>) -> Self {
        Self { replay, running: true, speed: 1, last_step: None }
    }

    /// True if the position on the board changed, as with the next two.
    pub fn toggle(&mut self) -> bool {
        self.running = !self.running;
        self.running && self.is_at_end() && self.seek(0.0)
    }

    pub fn seek(&mut self, progress: f32) -> bool {
        self.replay.seek(self.replay.duration().mul_f64(f64::from(progress).clamp(0.0, 1.0)))
    }

    pub fn advance(&mut self, watched: bool, now: Duration) -> bool {
        let moving = self.running && watched;
        let last_step = std::mem::replace(&mut self.last_step, moving.then_some(now));
        let Some(last_step) = last_step.filter(|_| moving) else { return false };
        // The replay counts whole milliseconds, so the remainder is kept for the next step.
        let step = Duration::from_millis(now.saturating_sub(last_step).as_millis() as u64);
        self.last_step = Some(last_step + step);
        let changed = self.replay.seek(self.replay.position() + step * self.speed);
        self.running = !self.is_at_end();
        changed
    }

    pub fn change_speed(&mut self) {
        self.speed = if self.speed == FASTEST { 1 } else { self.speed * 2 };
    }

    pub fn present(&self, cx: &Context) {
        if self.last_step.is_some() && self.running {
            cx.wake_at(cx.now + FRAME);
        }
        let progress = if self.is_at_end() {
            1.0
        } else {
            self.replay.position().div_duration_f32(self.replay.duration())
        };
        let playback = ui::Playback { running: self.running, progress, speed: models::int(self.speed) };
        cx.view::<ui::PlayView>().set_playback(playback);
    }

    fn is_at_end(&self) -> bool {
        self.replay.position() >= self.replay.duration()
    }
}
