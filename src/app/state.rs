//! All of the window's state, and the step that shows it.

use std::collections::VecDeque;
use std::time::Duration;

use slint::ComponentHandle;

use super::context::{Context, Environment, Request, Surface};
use super::dealing::Intent;
use super::host::Host;
use super::navigation::Place;
use super::playing::Tables;
use super::pointer::Pointer;
use super::screens::{self, Screens};
use super::settings::Settings;
use super::ui::{self, AppWindow};
use super::waiting::Wait;
use crate::jobs::Jobs;
use crate::random::{Random, fresh_seed};
use crate::store::Store;

const TOAST_TIME: Duration = Duration::from_millis(3500);

pub struct App {
    pub cx: Context,
    pub host: Host,
    pub locale: String,
    pub tables: Tables,
    pub screens: Screens,
    pub pointer: Pointer,
    /// The way back: the current place is last, and home lies under them all.
    pub places: Vec<Place>,
    pub overlay: ui::Overlay,
    /// What the player is being asked to confirm.
    pub intent: Option<Intent>,
    pub wait: Option<Wait>,
    /// The first is on show, over any other overlay.
    pub problems: VecDeque<ui::Problem>,
    /// False while the window is out of sight or out of focus.
    pub attended: bool,
    /// Gives each random deal its seed.
    pub seeds: Random,
    toast_ends: Duration,
    clock: Box<dyn Fn() -> Duration>,
}

impl App {
    pub fn new(window: AppWindow, environment: Environment) -> Self {
        let waker = || {
            let window = window.as_weak();
            // Fails only where there is no event loop, and then there is nobody to wake.
            move || drop(window.upgrade_in_event_loop(|window| window.global::<ui::Shell>().invoke_wake()))
        };
        let store = Store::open(environment.folders.data, waker());
        let cx = Context {
            jobs: Jobs::new(environment.folders.cache, waker()),
            settings: Settings::load(&store),
            store,
            window,
            now: (environment.clock)(),
            surface: Surface::default(),
            requests: Vec::new(),
            alarm: None.into(),
        };
        let mut app = Self {
            cx,
            host: Host::new(environment.sandbox),
            locale: environment.locale,
            tables: Tables::default(),
            screens: Screens::default(),
            pointer: Pointer::default(),
            places: Vec::new(),
            overlay: ui::Overlay::None,
            intent: None,
            wait: None,
            problems: VecDeque::new(),
            attended: true,
            seeds: Random::from_seed(fresh_seed()),
            toast_ends: Duration::ZERO,
            clock: environment.clock,
        };
        app.cx.view::<ui::Shell>().set_version(env!("CARGO_PKG_VERSION").into());
        app.apply_preferences();
        app.restore_tables();
        app
    }

    pub fn read_clock(&mut self) {
        self.cx.now = (self.clock)();
    }

    /// Takes in whatever has finished or fallen due, and shows the result. Returns how soon to
    /// call it again if nothing else happens.
    pub fn refresh(&mut self) -> Option<Duration> {
        self.tick_pointer();
        self.serve_requests();
        self.poll_wait();
        self.problems.extend(self.cx.store.take_notices().into_iter().map(Into::into));
        self.advance_tables();
        self.serve_requests();

        self.cx.alarm.set(None);
        self.present_shell();
        self.present_wait();
        self.present_pointer();
        match self.place() {
            Place::Home => screens::home::present(self),
            Place::Play(_) | Place::Replay => self.present_table(),
            Place::Records => self.screens.records.present(&self.cx),
            Place::Pictures => self.screens.pictures.present(&self.cx),
            Place::Crop => self.screens.crop.iter_mut().for_each(|crop| crop.present(&self.cx)),
            Place::Settings | Place::About | Place::Gallery | Place::Files => {}
        }
        self.cx.alarm.get().map(|time| time.saturating_sub(self.cx.now))
    }

    pub fn report(&mut self, problem: impl Into<ui::Problem>) {
        self.problems.push_back(problem.into());
    }

    pub fn toast(&mut self, toast: ui::Toast, number: usize) {
        let shell = self.cx.view::<ui::Shell>();
        shell.set_toast(toast);
        shell.set_toast_number(super::models::int(number));
        self.toast_ends = self.cx.now + TOAST_TIME;
    }

    /// Stops the clocks and writes everything, as the window closes or the system suspends it.
    pub fn put_away(&mut self) {
        self.attended = false;
        self.advance_tables();
        self.cx.store.flush();
    }

    fn serve_requests(&mut self) {
        for request in std::mem::take(&mut self.cx.requests) {
            match request {
                Request::LayMines { spec, mode, start } => self.lay_mines(spec, mode, start),
                Request::Show(overlay) => self.show(overlay),
                Request::Report(problem) => self.report(problem),
            }
        }
    }

    fn present_shell(&self) {
        let shell = self.cx.view::<ui::Shell>();
        shell.set_screen(self.place().screen());
        shell.set_overlay(self.shown_overlay());
        if let Some(problem) = self.problems.front() {
            shell.set_problem(problem.clone());
        }
        if !self.cx.is_before(self.toast_ends) {
            shell.set_toast(ui::Toast::None);
        }
        self.cx.view::<ui::Theme>().set_game(self.game_in_view().into());
    }
}
