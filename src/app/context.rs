//! What every screen and game works with.

use std::cell::Cell;
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use chrono::NaiveDate;
use slint::{ComponentHandle, Global, LogicalSize};

use super::settings::{AllChoices, Choices, Language, Settings};
use super::ui::{self, AppWindow};
use crate::input::Point;
use crate::jobs::Jobs;
use crate::platform::{self, Folders};
use crate::play::Moment;
use crate::random::{Random, fresh_seed};
use crate::sound::Cue;
use crate::store::Store;

pub struct Context {
    pub window: AppWindow,
    pub store: Store,
    pub jobs: Jobs,
    pub settings: Settings,
    /// What the window speaks, which is never `System`.
    pub language: Language,
    /// When the event being handled came, on a monotonic clock.
    pub now: Duration,
    /// The same, on the calendar.
    pub moment: Moment,
    pub surface: Surface,
    /// Where the mouse is on the surface. It outlasts a deal, since the mouse need not move for one.
    pub mouse: Option<Point>,
    /// The room that the screen on show has for each small picture, in logical pixels.
    pub thumbnail_side: f32,
    /// The part of a long list that the screen on show has room for.
    pub items_in_view: Range<usize>,
    /// Gives each random deal its seed.
    pub seeds: Random,
    pub recent: Recent,
    /// Choices for a game that has yet to start. They are forgotten if it never does.
    pub offered_choices: Option<AllChoices>,
    alarm: Cell<Option<Duration>>,
    cue: Cell<Option<Cue>>,
}

/// The place of the element that holds a board or a photo, in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surface {
    /// In the window.
    pub corner: Point,
    pub width: f32,
    pub height: f32,
}

/// What is offered again until the app closes.
#[derive(Default)]
pub struct Recent {
    /// The last code typed or pasted, so that a bad one can be mended.
    pub code: String,
    pub folder: Option<PathBuf>,
}

impl Context {
    /// A stored setting that `are_valid` refuses gives way to its default.
    pub fn new(window: AppWindow, folders: Folders, are_valid: fn(&Settings) -> bool) -> Self {
        let store = Store::open(folders.data, waker(&window));
        Self {
            jobs: Jobs::new(folders.cache, waker(&window)),
            settings: Settings::load(&store, are_valid),
            language: Language::English,
            store,
            window,
            now: Duration::ZERO,
            moment: platform::now(),
            surface: Surface::default(),
            mouse: None,
            thumbnail_side: 0.0,
            items_in_view: 0..0,
            seeds: Random::from_seed(fresh_seed()),
            recent: Recent::default(),
            offered_choices: None,
            alarm: Cell::new(None),
            cue: Cell::new(None),
        }
    }

    pub fn view<'a, G: Global<'a, AppWindow>>(&'a self) -> G {
        self.window.global()
    }

    pub fn scale_factor(&self) -> f32 {
        self.window.window().scale_factor()
    }

    pub fn window_size(&self) -> LogicalSize {
        self.window.window().size().to_logical(self.scale_factor())
    }

    pub fn today(&self) -> NaiveDate {
        self.moment.date
    }

    /// Asks for a refresh at `time`. With none asked for, the app sleeps until the next event.
    pub fn wake_at(&self, time: Duration) {
        let earliest = self.alarm.get().map_or(time, |earlier| earlier.min(time));
        self.alarm.set(Some(earliest));
    }

    /// Whether `end` is still to come. If so, there will be a refresh when it does.
    pub fn is_before(&self, end: Duration) -> bool {
        if self.now < end {
            self.wake_at(end);
        }
        self.now < end
    }

    /// How long until the earliest refresh that has been asked for since the last call.
    pub fn take_alarm(&self) -> Option<Duration> {
        self.alarm.take().map(|time| time.saturating_sub(self.now))
    }

    /// Has it played once the event is handled, unless something greater happens too.
    pub fn cue(&self, cue: Cue) {
        self.cue.update(|earlier| earlier.max(Some(cue)));
    }

    pub fn take_cue(&self) -> Option<Cue> {
        self.cue.take()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.settings.save(&self.store);
        }
    }

    /// What the next game is to be dealt by.
    pub fn all_choices(&self) -> &AllChoices {
        self.offered_choices.as_ref().unwrap_or(&self.settings.choices)
    }

    pub fn choices<C: Choices>(&self) -> C {
        self.all_choices().get()
    }

    pub fn keep_offered_choices(&mut self) {
        if let Some(choices) = self.offered_choices.take() {
            self.change_settings(|settings| settings.choices = choices);
        }
    }
}

/// Lets another thread ask for a refresh.
fn waker(window: &AppWindow) -> impl Fn() + Send + Sync + use<> {
    let window = window.as_weak();
    move || {
        // Fails only where there is no event loop, and then there is nobody to wake.
        window.upgrade_in_event_loop(|window| window.global::<ui::Shell>().invoke_wake()).ok();
    }
}
