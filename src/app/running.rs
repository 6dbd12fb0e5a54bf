//! A window with the app behind it, and the queue through which every event reaches that app.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::time::Duration;

use slint::{ComponentHandle, PlatformError, Timer, TimerMode};

use super::App;
use super::host::{Host, HostEvent, HostEvents};
use super::sender::Sender;
use super::toolkit;
use super::ui::AppWindow;
use crate::input::{RawTouch, TouchOwner};

/// Timers count whole milliseconds, and one that fires early would spin.
const TIMER_SLACK: Duration = Duration::from_micros(999);

pub struct RunningApp(Rc<Shared>);

struct Shared {
    window: AppWindow,
    app: RefCell<App>,
    /// Showing one change can set off a callback, whose change then waits here for its turn.
    changes: RefCell<VecDeque<Change>>,
    alarm: Timer,
}

type Change = Box<dyn FnOnce(&mut App)>;

/// The way in for events. It does not keep the app alive.
#[derive(Clone)]
struct Queue(Weak<Shared>);

impl RunningApp {
    pub fn new(host: Box<dyn Host>) -> Result<Self, PlatformError> {
        let window = AppWindow::new()?;
        let running = Self(Rc::new_cyclic(|shared| {
            let queue = Queue(shared.clone());
            let sender =
                Sender::new(move |action, trigger| queue.push(move |app| app.receive(action, trigger)));
            let app = App::new(window.clone_strong(), host, sender);
            Shared { window, app: RefCell::new(app), changes: RefCell::default(), alarm: Timer::default() }
        }));
        running.0.app.borrow_mut().host.connect(running.window(), Rc::new(running.queue()))?;
        running.queue().push(|_| {});
        Ok(running)
    }

    pub fn window(&self) -> &AppWindow {
        &self.0.window
    }

    pub fn send(&self, event: HostEvent) {
        self.queue().send(event);
    }

    /// For a host that hands keys to the window itself.
    #[cfg(target_arch = "wasm32")]
    pub fn key_coming(&self) {
        self.queue().key_coming();
    }

    /// The size that the window had when it was last open.
    pub fn remembered_size(&self) -> Option<crate::grid::Size> {
        super::window_size::remembered(&self.0.app.borrow().cx)
    }

    /// Makes the deals from here on repeatable.
    #[cfg(any(test, feature = "internals"))]
    pub fn seed_deals(&self, seed: u64) {
        self.queue().push(move |app| app.cx.seeds = crate::random::Random::from_seed(seed));
    }

    /// Waits for every job, and for those that their replies start, where there is no event loop.
    #[cfg(all(any(test, feature = "internals"), not(target_arch = "wasm32")))]
    pub fn finish_jobs(&self) {
        const LONGEST_CHAIN_OF_JOBS: usize = 4;
        let started = || self.0.app.borrow().cx.jobs.ever_started();
        for _ in 0..LONGEST_CHAIN_OF_JOBS {
            let before = started();
            self.finish_next_jobs();
            if started() == before {
                break;
            }
        }
    }

    #[cfg(all(any(test, feature = "internals"), not(target_arch = "wasm32")))]
    pub fn finish_next_jobs(&self) {
        self.0.app.borrow().cx.jobs.wait_until_idle();
        self.queue().push(|_| {});
    }

    fn queue(&self) -> Queue {
        Queue(Rc::downgrade(&self.0))
    }
}

impl Queue {
    /// Makes the change and refreshes the window, at once unless another change is under way.
    fn push(&self, change: impl FnOnce(&mut App) + 'static) {
        if let Some(shared) = self.0.upgrade() {
            shared.changes.borrow_mut().push_back(Box::new(change));
            self.drain(&shared);
        }
    }

    fn drain(&self, shared: &Shared) {
        let Ok(mut app) = shared.app.try_borrow_mut() else { return };
        let next_change = || shared.changes.borrow_mut().pop_front();
        while let Some(change) = next_change() {
            app.read_clocks();
            change(&mut app);
            match app.refresh() {
                Some(delay) => {
                    let queue = self.clone();
                    shared
                        .alarm
                        .start(TimerMode::SingleShot, delay + TIMER_SLACK, move || queue.push(|_| {}));
                }
                None => shared.alarm.stop(),
            }
        }
    }
}

impl HostEvents for Queue {
    fn send(&self, event: HostEvent) {
        self.push(move |app| app.handle(event));
    }

    fn touch(&self, touch: RawTouch) -> TouchOwner {
        let answer = Rc::new(Cell::new(TouchOwner::Toolkit));
        let owner = answer.clone();
        self.push(move |app| {
            let (taken_by, gestures) = app.pointer.raw_touch(touch, &app.cx);
            owner.set(taken_by);
            app.perform(gestures);
        });
        answer.get()
    }

    /// Slint drops every key, even Escape, once the focused control has gone or is out of sight.
    fn key_coming(&self) {
        if let Some(shared) = self.0.upgrade()
            && !toolkit::has_visible_focus(shared.window.window())
        {
            shared.window.invoke_catch_keys();
        }
    }
}
