//! What every screen works with.

use std::cell::Cell as Slot;
use std::path::PathBuf;
use std::time::Duration;

use slint::{ComponentHandle, Global};

use super::settings::Settings;
use super::ui::{self, AppWindow};
use crate::games::mines::{Mode, Spec};
use crate::grid::Cell;
use crate::jobs::Jobs;
use crate::platform::Folders;
use crate::store::Store;

/// What the app takes from its surroundings.
pub struct Environment {
    pub folders: Folders,
    /// A monotonic clock with any zero.
    pub clock: Box<dyn Fn() -> Duration>,
    /// A language tag, such as `zh-TW`.
    pub locale: String,
    /// For tests: the system's clipboard is left alone, and files are chosen from this folder.
    pub sandbox: Option<PathBuf>,
}

impl Environment {
    /// The system's own clock, language and clipboard.
    pub fn real(folders: Folders) -> Self {
        let started = web_time::Instant::now();
        let locale = sys_locale::get_locale().unwrap_or_default();
        Self { folders, clock: Box::new(move || started.elapsed()), locale, sandbox: None }
    }
}

/// The size of the element that holds a board or a photo, in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surface {
    pub width: f32,
    pub height: f32,
    /// How much of its bottom lies under a card.
    pub covered: f32,
}

/// What a board asks of the app.
pub enum Request {
    LayMines { spec: Spec, mode: Mode, start: Cell },
    Show(ui::Overlay),
    Report(ui::Problem),
}

pub struct Context {
    pub window: AppWindow,
    pub store: Store,
    pub jobs: Jobs,
    pub settings: Settings,
    /// The time of the event being handled.
    pub now: Duration,
    pub surface: Surface,
    pub requests: Vec<Request>,
    pub(super) alarm: Slot<Option<Duration>>,
}

impl Context {
    pub fn view<'a, G: Global<'a, AppWindow>>(&'a self) -> G {
        self.window.global()
    }

    pub fn scale_factor(&self) -> f32 {
        self.window.window().scale_factor()
    }

    pub fn is_portrait(&self) -> bool {
        let size = self.window.window().size();
        size.height > size.width
    }

    /// Asks for a refresh at `time`. With none asked for, the app sleeps until the next event.
    pub fn wake_at(&self, time: Duration) {
        self.alarm.set(Some(self.alarm.get().map_or(time, |earlier| earlier.min(time))));
    }

    /// Whether `end` is still to come. If so, there will be a refresh when it does.
    pub fn is_before(&self, end: Duration) -> bool {
        if self.now < end {
            self.wake_at(end);
        }
        self.now < end
    }

    pub fn report(&mut self, problem: impl Into<ui::Problem>) {
        self.requests.push(Request::Report(problem.into()));
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.settings.save(&self.store);
        }
    }
}
