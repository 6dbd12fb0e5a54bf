//! A window on Slint's testing backend, and hands to play it with.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use crate::app::host::HostEvent;
use crate::app::host::fake::{FakeHost, FakeSystem};
use crate::app::host::{HostEvents, winit::route_all};
use crate::app::launch::desktop::opening_of;
use crate::app::running::RunningApp;
use crate::app::toolkit::accessible::{Element, probed};
use crate::app::toolkit::event_loop;
use crate::app::ui::{self, AppWindow};
use crate::grid::Cell;
use crate::input::{Point, RawTouch, TouchPhase};
use crate::platform::{Folder, Folders};
use fairgrid_markup::backend::{
    AccessibleRole, ElementHandle, ElementQuery, TestingBackend, TestingBackendOptions,
};
use serde::de::DeserializeOwned;
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::winit_030::EventResult;
use slint::winit_030::winit::{self, event::WindowEvent as WinitEvent};
use slint::{ComponentHandle, Global, LogicalPosition, LogicalSize, SharedString};
use tempfile::TempDir;

pub const PHONE: (f32, f32) = (390.0, 844.0);
pub const DESKTOP: (f32, f32) = (1280.0, 800.0);

/// In milliseconds: long enough that the next tap is no second half of a double tap.
pub const DELIBERATE_PAUSE: u64 = 360;

pub const HANDS: [Hand; 3] = [Hand::Finger, Hand::ToolkitFinger, Hand::Mouse];

/// What presses the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    /// A finger, on a system that reports raw touches.
    Finger,
    /// A finger, seen only through the toolkit.
    ToolkitFinger,
    Mouse,
}

pub struct Player {
    pub app: RunningApp,
    pub system: Rc<FakeSystem>,
    pub hand: Hand,
    locale: String,
    folder: Rc<TempDir>,
}

fn launch(folder: Rc<TempDir>, size: (f32, f32), hand: Hand, locale: &str) -> Player {
    thread_local!(static BACKEND: OnceCell<()> = const { OnceCell::new() });
    BACKEND.with(|backend| {
        backend.get_or_init(|| {
            let renderer_name = Some("software".into());
            let options = TestingBackendOptions { mock_time: true, threading: false, renderer_name };
            slint::platform::set_platform(Box::new(TestingBackend::new(options))).unwrap();
        });
    });
    // The sliding tables are built once for all tests, beside the test program.
    let cache = Folder::new(std::env::current_exe().unwrap().with_file_name("window-tests-cache"));
    let data = folder.path().join("data");
    let system = Rc::new(FakeSystem::default());
    let host = FakeHost {
        folders: Folders { data: Folder::new(&data), cache },
        first_folder: folder.path().join("files"),
        locale: locale.into(),
        clock: Box::new(|| Duration::from_millis(fairgrid_markup::backend::get_mocked_time())),
        system: system.clone(),
    };
    let app = RunningApp::new(Box::new(host)).unwrap();
    app.seed_deals(u64::from(data.exists()));
    app.window().window().set_size(LogicalSize::new(size.0, size.1));
    app.window().show().unwrap();
    let player = Player { app, system, hand, locale: locale.into(), folder };
    player.settle();
    player
}

impl Player {
    pub fn new(size: (f32, f32), hand: Hand) -> Self {
        Self::speaking("en", size, hand)
    }

    pub fn speaking(locale: &str, size: (f32, f32), hand: Hand) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::create_dir(folder.path().join("files")).unwrap();
        launch(folder.into(), size, hand, locale)
    }

    /// Closes the app and starts it again on the same data.
    pub fn reopened(self) -> Self {
        self.reopened_after(|_| {})
    }

    pub fn reopened_after(self, meddle: impl FnOnce(&Path)) -> Self {
        let size = self.size();
        self.suspend();
        let Self { app, hand, locale, folder, .. } = self;
        app.window().hide().unwrap();
        drop(app);
        meddle(&folder.path().join("data"));
        launch(folder, size, hand, &locale)
    }

    /// Another window on the same data, which takes the focus.
    pub fn second_window(&self) -> Self {
        self.suspend();
        launch(self.folder.clone(), self.size(), self.hand, &self.locale)
    }

    /// Keeps the window's logical size.
    pub fn set_scale(&self, scale_factor: f32) {
        let size = self.size();
        self.window().dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
        self.resize(size);
    }

    /// The way in that a real host has.
    pub fn events(&self) -> &dyn HostEvents {
        self.system.events.get().unwrap().as_ref()
    }

    /// Sends an event as the desktop's windowing system would.
    pub fn winit(&self, event: WinitEvent) -> EventResult {
        route_all(&event, self.window(), self.events())
    }

    pub fn suspend(&self) {
        self.events().send(HostEvent::Suspend);
        self.lay_out();
    }

    pub fn set_focus(&self, focused: bool) {
        self.winit(WinitEvent::Focused(focused));
    }

    pub fn view<'a, G: Global<'a, AppWindow>>(&'a self) -> G {
        self.app.window().global()
    }

    pub fn window(&self) -> &slint::Window {
        self.app.window().window()
    }

    pub fn size(&self) -> (f32, f32) {
        let size = self.window().size().to_logical(self.window().scale_factor());
        (size.width, size.height)
    }

    pub fn resize(&self, size: (f32, f32)) {
        // The testing backend takes every size to be physical.
        let size = LogicalSize::new(size.0, size.1);
        self.window().set_size(size.to_physical(self.window().scale_factor()));
        self.window().dispatch_event(WindowEvent::Resized { size });
        self.settle();
    }

    /// The folder that the app's file browser opens on.
    pub fn files(&self) -> PathBuf {
        self.folder.path().join("files")
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// The file of the game of that name that is in play.
    pub fn save_file(&self, game: &str) -> PathBuf {
        let latest = read_document(&self.data().join(format!("latest-{game}.json")));
        self.data().join(format!("{}.json", latest.as_str().unwrap()))
    }

    /// Part of a saved game, by its JSON pointer.
    pub fn stored<T: DeserializeOwned>(&self, game: &str, pointer: &str) -> T {
        self.suspend();
        self.set_focus(true);
        serde_json::from_value(read_document(&self.save_file(game)).pointer(pointer).unwrap().clone())
            .unwrap()
    }

    pub fn screen(&self) -> ui::Screen {
        self.view::<ui::Shell>().get_screen()
    }

    pub fn overlay(&self) -> ui::Overlay {
        self.view::<ui::Shell>().get_overlay()
    }

    pub fn phase(&self) -> ui::Phase {
        self.view::<ui::PlayView>().get_phase()
    }

    /// Lets jobs finish and the layout catch up, in no time.
    pub fn settle(&self) {
        for _ in 0..3 {
            self.app.finish_jobs();
            self.lay_out();
        }
    }

    /// Does what the event loop does between two events.
    pub fn lay_out(&self) {
        event_loop::instantiate(self.window());
        fairgrid_markup::backend::mock_elapsed_time(Duration::ZERO);
    }

    pub fn wait(&self, millis: u64) {
        self.pass_time(millis);
        self.settle();
    }

    /// Without waiting for jobs.
    pub fn pass_time(&self, millis: u64) {
        for step in (0..millis).step_by(100) {
            fairgrid_markup::backend::mock_elapsed_time(Duration::from_millis((millis - step).min(100)));
        }
    }

    pub fn touch(&self, finger: u64, phase: TouchPhase, at: Point) {
        let touch = RawTouch { finger, phase, at, delay: None };
        if self.hand == Hand::ToolkitFinger || matches!(self.raw_touch(touch), EventResult::Propagate) {
            self.send(event_loop::touch_event(touch));
        }
    }

    fn raw_touch(&self, RawTouch { finger, phase, at, .. }: RawTouch) -> EventResult {
        let phase = match phase {
            TouchPhase::Down => winit::event::TouchPhase::Started,
            TouchPhase::Move => winit::event::TouchPhase::Moved,
            TouchPhase::Up => winit::event::TouchPhase::Ended,
            TouchPhase::Cancel => winit::event::TouchPhase::Cancelled,
        };
        let location =
            winit::dpi::LogicalPosition::new(at.x, at.y).to_physical(self.window().scale_factor().into());
        let device_id = winit::event::DeviceId::dummy();
        self.winit(WinitEvent::Touch(winit::event::Touch {
            device_id,
            phase,
            location,
            force: None,
            id: finger,
        }))
    }

    pub fn send(&self, event: WindowEvent) {
        if matches!(event, WindowEvent::KeyPressed { .. }) {
            self.events().key_coming();
        }
        self.window().dispatch_event(event);
        self.lay_out();
    }

    pub fn mouse(&self, button: PointerEventButton, down: bool, at: Point) {
        let position = LogicalPosition::new(at.x, at.y);
        self.send(WindowEvent::PointerMoved { position });
        self.send(match down {
            true => WindowEvent::PointerPressed { position, button },
            false => WindowEvent::PointerReleased { position, button },
        });
    }

    pub fn down(&self, at: Point) {
        match self.hand {
            Hand::Mouse => self.mouse(PointerEventButton::Left, true, at),
            _ => self.touch(1, TouchPhase::Down, at),
        }
    }

    pub fn slide_to(&self, at: Point) {
        match self.hand {
            Hand::Mouse => {
                self.send(WindowEvent::PointerMoved { position: LogicalPosition::new(at.x, at.y) })
            }
            _ => self.touch(1, TouchPhase::Move, at),
        }
    }

    pub fn up(&self, at: Point) {
        match self.hand {
            Hand::Mouse => self.mouse(PointerEventButton::Left, false, at),
            _ => self.touch(1, TouchPhase::Up, at),
        }
        self.settle();
    }

    pub fn tap(&self, at: Point) {
        self.down(at);
        self.up(at);
    }

    /// A long-press with a finger, and a right-click with the mouse.
    pub fn other_tap(&self, at: Point) {
        if self.hand == Hand::Mouse {
            self.mouse(PointerEventButton::Right, true, at);
            self.mouse(PointerEventButton::Right, false, at);
        } else {
            self.down(at);
            // On small cells a hold takes longer.
            self.wait(self.view::<ui::Surface>().get_ring().lasts.max(300) as u64 + 20);
            self.up(at);
        }
    }

    /// In one jump, as the quickest of fingers would.
    pub fn drag(&self, from: Point, to: Point) {
        self.down(from);
        self.slide_to(to);
        self.up(to);
    }

    /// Two fingers side by side, from one centre and spread to another.
    pub fn pinch(&self, from: (Point, f32), to: (Point, f32)) {
        let steps = (1..=8).map(|step| (TouchPhase::Move, step as f32 / 8.0));
        for (phase, share) in
            [(TouchPhase::Down, 0.0)].into_iter().chain(steps).chain([(TouchPhase::Up, 1.0)])
        {
            let centre = from.0 + (to.0 - from.0) * share;
            let reach = Point::new((from.1 + (to.1 - from.1) * share) / 2.0, 0.0);
            self.touch(1, phase, centre - reach);
            self.touch(2, phase, centre + reach);
        }
        self.settle();
    }

    pub fn key(&self, key: impl Into<SharedString>) {
        let text = key.into();
        self.send(WindowEvent::KeyPressed { text: text.clone() });
        self.send(WindowEvent::KeyReleased { text });
        self.settle();
    }

    pub fn shortcut(&self, modifiers: &[Key], key: impl Into<SharedString>) {
        modifiers.iter().for_each(|&held| self.send(WindowEvent::KeyPressed { text: held.into() }));
        self.key(key);
        modifiers.iter().for_each(|&held| self.send(WindowEvent::KeyReleased { text: held.into() }));
    }

    pub fn elements(&self, wanted: impl Fn(&ElementHandle) -> bool + 'static) -> Vec<ElementHandle> {
        ElementQuery::from_root(self.app.window()).match_descendants().match_predicate(wanted).find_all()
    }

    /// The topmost control with this label, among those in view.
    pub fn control(&self, label: &str) -> Option<ElementHandle> {
        let label = SharedString::from(label);
        self.elements(move |element| is_control(element) && element.accessible_label() == Some(label.clone()))
            .pop()
    }

    /// Presses a control, scrolling down to it if need be.
    #[track_caller]
    pub fn press(&self, label: &str) {
        let (_, height) = self.size();
        for _ in 0..40 {
            let control = probed::labelled(self.window())
                .into_iter()
                .rfind(|it| it.element.is_control() && it.label == label);
            if let Some(at) =
                control.map(|control| control.element.area().centre()).filter(|at| at.y < height)
            {
                self.tap(at);
                return self.wait(DELIBERATE_PAUSE);
            }
            self.scroll(120.0);
        }
        panic!("no control is labelled {label:?} among {:?}", self.words());
    }

    pub fn press_all<const N: usize>(&self, labels: [&str; N]) {
        labels.into_iter().for_each(|label| self.press(label));
    }

    /// With the wheel, by this many pixels down.
    pub fn scroll(&self, down: f32) {
        let (width, height) = self.size();
        let position = LogicalPosition::new(width / 2.0, height * 0.6);
        self.send(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y: -down });
        self.wait(300);
    }

    pub fn type_into(&self, field: &str, text: &str) {
        if self.control("Customise").is_some_and(|fold| fold.accessible_expanded() == Some(false)) {
            self.press("Customise");
        }
        self.press(field);
        self.shortcut(&[Key::Control], "a");
        text.chars().for_each(|character| self.key(character));
    }

    /// Every label in view.
    pub fn words(&self) -> Vec<String> {
        probed::labelled(self.window()).into_iter().map(|it| it.label).collect()
    }

    #[track_caller]
    pub fn expect_words(&self, part: &str) {
        assert!(self.says(part), "{part:?} is not among {:?}", self.words());
    }

    pub fn says(&self, part: &str) -> bool {
        self.words().iter().any(|words| words.contains(part))
    }

    /// A point of the board's or the photo's surface, in the window.
    pub fn on_surface(&self, x: f32, y: f32) -> Point {
        let surface = Element::gesture_surface(self.window()).expect("a surface is on show").area();
        Point::new(surface.x + x, surface.y + y)
    }

    pub fn lattice(&self) -> ui::Lattice {
        self.view::<ui::Surface>().get_lattice()
    }

    /// The middle of a cell as it is shown.
    pub fn cell(&self, cell: Cell) -> Point {
        let lattice = self.view::<ui::Surface>().get_lattice();
        let middle = |start: f32, index: usize| start + (index as f32 + 0.5) * lattice.pitch;
        self.on_surface(middle(lattice.x, cell.x), middle(lattice.y, cell.y))
    }

    /// Opens a game from the home screen, past its first board, and on a random deal.
    pub fn start(&self, game: &str) {
        self.press(game);
        self.skip_first_board();
        if self.view::<ui::PlayView>().get_setup().source == ui::Source::Gallery {
            self.press_all(["Gallery", "Random"]);
        }
    }

    pub fn open(&self, file_or_code: impl Into<std::ffi::OsString>) {
        self.events().send(opening_of(file_or_code.into()));
        self.wait(200);
        self.skip_first_board();
    }

    pub fn skip_first_board(&self) {
        if self.screen() == ui::Screen::Play && self.study().kind == ui::StudyKind::FirstBoard {
            self.key(Key::Escape);
        }
    }
}

pub fn read_document(path: &Path) -> serde_json::Value {
    serde_json::from_slice::<serde_json::Value>(&std::fs::read(path).unwrap()).unwrap()["data"].take()
}

pub fn is_control(element: &ElementHandle) -> bool {
    use AccessibleRole::{Button, RadioButton, Slider, Spinbox, Switch, TextInput};
    matches!(element.accessible_role(), Some(Button | RadioButton | Switch | Slider | Spinbox | TextInput))
}

pub fn centre(element: &ElementHandle) -> Point {
    let (corner, size) = (element.absolute_position(), element.size());
    Point::new(corner.x + size.width / 2.0, corner.y + size.height / 2.0)
}
