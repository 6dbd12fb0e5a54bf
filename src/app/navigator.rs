//! Where the player is, the way back, and what lies over it.

use std::any::Any;
use std::collections::VecDeque;
use std::time::Duration;

use slint::ComponentHandle;

use super::action::Action;
use super::active_game::any::AnyActiveGame;
use super::context::Context;
use super::layer::{Screen, Sheet};
use super::ui;
use super::waiting::{UNNOTICED_WAIT, Wait};
use crate::play::GameKind;

const PROGRESS_STEP: Duration = Duration::from_millis(100);
const TOAST_TIME: Duration = Duration::from_millis(3500);

pub enum Place {
    /// The game itself is kept elsewhere, since it outlives its screen.
    Game(GameKind),
    /// A replay, a lesson or a drill, which lasts only as long as its screen.
    Study(Box<dyn AnyActiveGame>),
    Screen(Box<dyn Screen>),
}

#[derive(Default)]
pub struct Navigator {
    /// The current place is last, and home lies under them all.
    places: Vec<Place>,
    /// How far home and each place had been scrolled, where they have been.
    scrolls: Vec<f32>,
    sheet: Option<Box<dyn Sheet>>,
    /// The first is on show, in place of the sheet.
    problems: VecDeque<ui::Problem>,
    busy: Option<Busy>,
    shows_progress: bool,
    /// With the time at which it goes.
    toast: Option<(ui::Toast, Duration)>,
    /// Every screen but the first fades in.
    has_moved: bool,
}

struct Busy {
    wait: Wait<Action>,
    shows_at: Duration,
    held_input: Vec<Action>,
}

impl Place {
    fn kind(&self) -> ui::Screen {
        match self {
            Self::Game(_) | Self::Study(_) => ui::Screen::Play,
            Self::Screen(screen) => screen.kind(),
        }
    }

    fn game(&self) -> Option<GameKind> {
        match self {
            Self::Game(game) => Some(*game),
            Self::Study(study) => Some(study.kind()),
            Self::Screen(screen) => screen.game(),
        }
    }
}

impl Navigator {
    /// None at home.
    pub fn place(&mut self) -> Option<&mut Place> {
        self.places.last_mut()
    }

    /// The game that the screen is about, or else the one that it was opened from.
    pub fn game_in_view(&self) -> GameKind {
        self.places.iter().rev().find_map(Place::game).unwrap_or(GameKind::ALL[0])
    }

    pub fn overlay(&self) -> ui::Overlay {
        match &self.sheet {
            _ if !self.problems.is_empty() => ui::Overlay::Problem,
            Some(sheet) => sheet.kind(),
            None => ui::Overlay::None,
        }
    }

    /// Whether something over the screen takes all input.
    pub fn is_covered(&self) -> bool {
        self.overlay() != ui::Overlay::None || self.busy.is_some()
    }

    pub fn stops_the_clock(&self) -> bool {
        match &self.sheet {
            Some(sheet) if self.problems.is_empty() => sheet.stops_the_clock(),
            _ => self.is_covered(),
        }
    }

    /// How many times [`Self::back`] has something to close.
    pub fn levels(&self) -> usize {
        let over = self.problems.len() + usize::from(self.sheet.is_some()) + usize::from(self.busy.is_some());
        self.places.len() + over
    }

    /// The sheet and the screen or study on show, for a message to look among.
    pub fn parts(&mut self) -> impl Iterator<Item = &mut dyn Any> {
        let sheet = self.sheet.as_deref_mut().map(|sheet| sheet as &mut dyn Any);
        let screen: Option<&mut dyn Any> = match self.places.last_mut() {
            Some(Place::Screen(screen)) => Some(screen.as_mut()),
            Some(Place::Study(study)) => Some(study.as_mut()),
            _ => None,
        };
        sheet.into_iter().chain(screen)
    }

    /// A screen that is already on the way back is replaced, with all that lies over it. A game has
    /// only home behind it.
    pub fn go(&mut self, place: Place, cx: &Context) {
        match &place {
            Place::Game(_) => self.keep_places(0, cx),
            Place::Study(_) => {}
            Place::Screen(screen) => self.close(screen.kind(), cx),
        }
        // A replay that is covered must not count the time away when it comes back.
        if let Some(Place::Study(replay)) = self.places.last_mut() {
            replay.pause();
        }
        self.places.push(place);
        self.arrive(cx);
    }

    pub fn close(&mut self, screen: ui::Screen, cx: &Context) {
        if let Some(depth) = self.places.iter().position(|place| place.kind() == screen) {
            self.keep_places(depth, cx);
        }
    }

    /// Closes the topmost thing: a wait, a problem, a sheet, and at last the screen.
    pub fn back(&mut self, cx: &Context) {
        if self.busy.is_some() {
            self.busy = None;
        } else if !self.problems.is_empty() {
            self.problems.pop_front();
        } else if self.sheet.is_some() {
            self.sheet = None;
        } else {
            self.keep_places(self.places.len().saturating_sub(1), cx);
        }
    }

    /// Also cancels the wait.
    pub fn set_sheet(&mut self, sheet: Option<Box<dyn Sheet>>) {
        self.sheet = sheet;
        self.busy = None;
    }

    pub fn note_scroll(&mut self, offset: f32) {
        self.scrolls.resize(self.places.len(), 0.0);
        self.scrolls.push(offset);
    }

    pub fn report(&mut self, problem: ui::Problem) {
        self.problems.push_back(problem);
    }

    pub fn toast(&mut self, toast: ui::Toast, cx: &Context) {
        self.toast = Some((toast, cx.now + TOAST_TIME));
    }

    pub fn wait(&mut self, wait: Wait<Action>, cx: &Context) {
        // One job that follows another keeps the indicator up.
        let delay = if self.shows_progress { Duration::ZERO } else { UNNOTICED_WAIT };
        self.busy = Some(Busy { wait, shows_at: cx.now + delay, held_input: Vec::new() });
    }

    pub fn holds_input(&self) -> bool {
        self.busy.as_ref().is_some_and(|busy| busy.wait.holds_input) && !self.shows_progress
    }

    /// Keeps it until the awaited job has replied.
    pub fn hold(&mut self, input: Action) {
        if let Some(busy) = &mut self.busy {
            busy.held_input.push(input);
        }
    }

    /// What follows from the awaited job, if it has replied.
    pub fn poll_wait(&mut self, cx: &mut Context) -> Action {
        let Some(outcome) = self.busy.as_mut().and_then(|busy| busy.wait.poll(cx)) else {
            return Action::Nothing;
        };
        let held_input = self.busy.take().map(|busy| busy.held_input).unwrap_or_default();
        Action::from(outcome).then(Action::Several(held_input))
    }

    pub fn reload_screens(&mut self, cx: &Context) {
        for place in &mut self.places {
            if let Place::Screen(screen) = place {
                screen.reload(cx);
            }
        }
    }

    /// Shows everything but the contents of the current place.
    pub fn present(&mut self, cx: &Context) {
        let shell = cx.view::<ui::Shell>();
        shell.set_screen(self.places.last().map_or(ui::Screen::Home, Place::kind));
        cx.view::<ui::Scrolling>().set_offset(self.scrolls.get(self.places.len()).copied().unwrap_or(0.0));
        shell.set_navigated(self.has_moved);
        shell.set_overlay(self.overlay());
        cx.view::<ui::Theme>().set_game(self.game_in_view().into());
        if let Some(sheet) = &self.sheet {
            sheet.present(cx);
        }
        if let Some(problem) = self.problems.front() {
            shell.set_problem(problem.clone());
        }
        self.toast.take_if(|(_, end)| !cx.is_before(*end));
        shell.set_toast(self.toast.as_ref().map(|(toast, _)| toast.clone()).unwrap_or_default());
        self.present_wait(cx);
    }

    fn present_wait(&mut self, cx: &Context) {
        let shell = cx.view::<ui::Shell>();
        let shown = self.busy.as_ref().filter(|busy| !cx.is_before(busy.shows_at));
        self.shows_progress = shown.is_some();
        shell.set_task(shown.map_or(ui::Task::None, |busy| busy.wait.task));
        if let Some(busy) = shown {
            shell.set_task_percent(busy.wait.percent_done().into());
            cx.wake_at(cx.now + PROGRESS_STEP);
        }
    }

    fn keep_places(&mut self, count: usize, cx: &Context) {
        self.scrolls.truncate(count + 1);
        let was_covered = count < self.places.len();
        for place in self.places.drain(count..) {
            if let Place::Screen(mut screen) = place {
                screen.close(cx);
            }
        }
        if was_covered && let Some(Place::Screen(screen)) = self.places.last_mut() {
            screen.reappear(cx);
        }
        self.arrive(cx);
    }

    fn arrive(&mut self, cx: &Context) {
        self.set_sheet(None);
        // A game that the command line opens is still the first screen.
        self.has_moved = cx.window.window().is_visible();
    }
}
