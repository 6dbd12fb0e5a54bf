//! Joins the markup's callbacks to the app.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use i_slint_core::window::WindowInner;
use slint::{ComponentHandle, PlatformError, Timer, TimerMode};

use super::ui::{self, AppWindow};
use super::{App, Environment, TouchPhase, navigation, playing, pointer, screens};
use crate::input::Point;
use crate::random::Random;

type Change = Box<dyn FnOnce(&mut App)>;

/// Owns a window and the app behind it.
pub struct Handle(Rc<Shared>);

/// What a callback holds. It does not keep the app alive.
#[derive(Clone)]
pub(super) struct Link(Weak<Shared>);

struct Shared {
    window: AppWindow,
    app: RefCell<App>,
    /// Showing one change can set off a callback, whose change then waits here for its turn.
    changes: RefCell<VecDeque<Change>>,
    alarm: Timer,
}

/// Makes a callback that passes its arguments to the app, as the player's input.
macro_rules! on {
    ($link:expr, |$app:ident $(, $argument:ident)*| $body:expr) => {{
        let link = $link.clone();
        move |$($argument),*| link.input(move |$app| $body)
    }};
}
pub(super) use on;

impl Handle {
    pub fn new(environment: Environment) -> Result<Self, PlatformError> {
        let window = AppWindow::new()?;
        let app = RefCell::new(App::new(window.clone_strong(), environment));
        let handle =
            Self(Rc::new(Shared { window, app, changes: RefCell::default(), alarm: Timer::default() }));
        let (window, link) = (handle.window(), handle.link());
        navigation::connect(window, &link);
        playing::connect(window, &link);
        pointer::connect(window, &link);
        screens::connect(window, &link);
        let woken = link.clone();
        window.global::<ui::Shell>().on_wake(move || woken.change(|_| {}));
        link.change(|_| {});
        Ok(handle)
    }

    pub fn window(&self) -> &AppWindow {
        &self.0.window
    }

    /// Opens a file, or else a puzzle code.
    pub fn open(&self, file_or_code: std::ffi::OsString) {
        self.link().change(move |app| app.open_argument(&file_or_code));
    }

    /// Takes a touch straight from the windowing system. True if Slint must not see it.
    pub fn raw_touch(&self, finger: u64, phase: TouchPhase, at: Point) -> bool {
        self.link().raw_touch(finger, phase, at)
    }

    /// Hears of a key straight from the windowing system, before Slint does.
    pub fn expect_key(&self) {
        self.link().expect_key();
    }

    /// Tells the app whether the window is in sight and in focus.
    pub fn set_attended(&self, attended: bool) {
        self.link().change(move |app| app.set_attended(attended));
    }

    /// Stops the clocks and writes everything.
    pub fn put_away(&self) {
        self.link().change(App::put_away);
    }

    /// Makes the deals from here on repeatable. For tests.
    pub fn seed_deals(&self, seed: u64) {
        self.link().change(move |app| app.seeds = Random::from_seed(seed));
    }

    /// Waits for every job, and for those that their replies start. For tests, which have no event loop.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish_jobs(&self) {
        /// No chain of jobs is longer.
        const ROUNDS: usize = 4;
        for _ in 0..ROUNDS {
            self.0.app.borrow().cx.jobs.wait_until_idle();
            self.link().change(|_| {});
        }
    }

    pub(super) fn link(&self) -> Link {
        Link(Rc::downgrade(&self.0))
    }
}

impl Link {
    /// A change that the player asked for. Just after a game ends it is dropped, since the finger
    /// was still aiming at the board.
    pub fn input(&self, change: impl FnOnce(&mut App) + 'static) {
        self.change(move |app| {
            app.attended = true;
            if !app.is_frozen() {
                change(app);
            }
        });
    }

    pub fn change(&self, change: impl FnOnce(&mut App) + 'static) {
        self.enqueue(Box::new(change));
    }

    fn enqueue(&self, change: Change) {
        let Some(shared) = self.0.upgrade() else { return };
        shared.changes.borrow_mut().push_back(change);
        let Ok(mut app) = shared.app.try_borrow_mut() else { return };
        let next_change = || shared.changes.borrow_mut().pop_front();
        while let Some(change) = next_change() {
            app.read_clock();
            change(&mut app);
            match app.refresh() {
                Some(delay) => {
                    let link = self.clone();
                    // Timers count whole milliseconds, and one that fires early would spin.
                    let delay = delay + std::time::Duration::from_micros(999);
                    shared.alarm.start(TimerMode::SingleShot, delay, move || link.change(|_| {}));
                }
                None => shared.alarm.stop(),
            }
        }
    }

    pub fn raw_touch(&self, finger: u64, phase: TouchPhase, at: Point) -> bool {
        let consumed = Rc::new(std::cell::Cell::new(false));
        let answer = consumed.clone();
        self.change(move |app| answer.set(app.raw_touch(finger, phase, at)));
        consumed.get()
    }

    /// Slint drops every key, even Escape, once the focused control has gone or is out of sight.
    pub fn expect_key(&self) {
        let Some(shared) = self.0.upgrade() else { return };
        let focused = WindowInner::from_pub(shared.window.window()).focus_item.borrow().upgrade();
        if !focused.is_some_and(|control| control.is_visible()) {
            shared.window.invoke_catch_keys();
        }
    }
}
