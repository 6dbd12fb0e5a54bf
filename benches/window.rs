//! The cost of a frame: from an event to finished pixels, on Slint's software renderer at 1280×800.
//!
//! It draws into a reused buffer as the real window does, and leaves out only the copy to the screen.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use cpu_time::ThreadTime;
use fairgrid::internals::app::ui::{self, Command};
use fairgrid::internals::app::{FakeHost, RunningApp};
use fairgrid::internals::input::Point;
use fairgrid::internals::platform::Folders;
use slint::platform::software_renderer::{MinimalSoftwareWindow, PremultipliedRgbaColor, RepaintBufferType};
use slint::platform::{Platform, PointerEventButton, WindowAdapter, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, PhysicalSize};

const WIDTH: usize = 1280;
const HEIGHT: usize = 800;
/// Where the board's surface lies in a window of that size, and a point near its middle.
const CORNER: Point = Point::new(24.0, 24.0);
const MIDDLE: Point = Point::new(520.0, 440.0);
const SAMPLES: usize = 40;

struct Offscreen {
    window: Rc<MinimalSoftwareWindow>,
    now: Rc<Cell<Duration>>,
}

impl Platform for Offscreen {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, slint::PlatformError> {
        Ok(self.window.clone())
    }

    fn duration_since_start(&self) -> Duration {
        self.now.get()
    }
}

struct Bench {
    app: RunningApp,
    window: Rc<MinimalSoftwareWindow>,
    now: Rc<Cell<Duration>>,
    pixels: Vec<PremultipliedRgbaColor>,
}

#[derive(Clone, Copy)]
enum Zoom {
    Fitted,
    /// About the smallest cells that a finger can tap.
    Playable,
    Closest,
}

impl Bench {
    fn draw(&mut self) {
        slint::platform::update_timers_and_animations();
        self.window.draw_if_needed(|renderer| _ = renderer.render(&mut self.pixels, WIDTH));
    }

    fn settle(&mut self) {
        for _ in 0..3 {
            self.app.finish_jobs();
            self.now.set(self.now.get() + Duration::from_millis(400));
            self.draw();
        }
    }

    fn send(&self, event: WindowEvent) {
        self.app.window().window().dispatch_event(event);
    }

    fn press(&self, button: PointerEventButton, at: Point) {
        self.send(WindowEvent::PointerPressed { position: position(at), button });
    }

    fn release(&self, button: PointerEventButton, at: Point) {
        self.send(WindowEvent::PointerReleased { position: position(at), button });
    }

    fn wheel(&self, delta_y: f32) {
        self.send(WindowEvent::PointerScrolled { position: position(MIDDLE), delta_x: 0.0, delta_y });
    }

    fn command(&self, command: Command) {
        self.app.window().global::<ui::PlayView>().invoke_command(command);
    }

    fn pitch(&self) -> f32 {
        self.app.window().global::<ui::Surface>().get_lattice().pitch
    }

    /// Deals a board and follows hints until a good part of it is played.
    fn deal(&mut self, game: ui::GameKind, (width, height, mines): (i32, i32, i32), hints: usize) {
        self.app.window().global::<ui::HomeView>().invoke_play(game);
        self.settle();
        let window = self.app.window();
        if window.global::<ui::CoachView>().get_studying() {
            window.global::<ui::Shell>().invoke_back();
        }
        window.global::<ui::Shell>().invoke_show(ui::Overlay::NewGame);
        window.global::<ui::NewGameView>().invoke_resize(ui::GridSize { columns: width, rows: height });
        window.global::<ui::MinesSetup>().invoke_choose_mines(mines);
        window.global::<ui::NewGameView>().invoke_start();
        self.settle();
        let mut followed = 0;
        while followed < hints && self.app.window().global::<ui::PlayView>().get_phase() == ui::Phase::Playing
        {
            followed +=
                usize::from(self.app.window().global::<ui::CoachView>().get_card().next == ui::Offer::Play);
            self.command(Command::Hint);
            self.app.finish_jobs();
        }
        self.command(Command::CloseHint);
        self.settle();
    }

    fn zoom(&mut self, zoom: Zoom) {
        self.command(Command::ZoomFit);
        match zoom {
            Zoom::Fitted => {}
            Zoom::Playable => (0..500).for_each(|_| self.wheel(if self.pitch() < 25.0 { 4.0 } else { 0.0 })),
            Zoom::Closest => (0..10).for_each(|_| self.command(Command::ZoomIn)),
        }
        self.settle();
    }

    /// The median CPU time of an event and its frame, in milliseconds.
    fn median(&mut self, event: impl Fn(&Self, usize)) -> f64 {
        let mut times: Vec<Duration> = (0..SAMPLES)
            .map(|sample| {
                let start = ThreadTime::now();
                event(self, sample);
                self.draw();
                start.elapsed()
            })
            .collect();
        times.sort();
        times[SAMPLES / 2].as_secs_f64() * 1e3
    }

    /// A point on a cell in view that a right-click marks.
    fn markable_point(&mut self) -> Point {
        let window = self.app.window().global::<ui::Surface>().get_window();
        let shares = (1..20).flat_map(|y| (1..20).map(move |x| (x as f32 / 20.0, y as f32 / 20.0)));
        let mut points = shares
            .map(|(x, y)| CORNER + Point::new(window.x + x * window.width, window.y + y * window.height));
        let changes = |at: &Point| {
            let [first, second] = [(); 2].map(|()| {
                self.press(PointerEventButton::Right, *at);
                self.release(PointerEventButton::Right, *at);
                self.draw();
                self.pixels.iter().map(|pixel| u64::from(pixel.red)).sum::<u64>()
            });
            first != second
        };
        points.find(changes).expect("some cell in view can be marked")
    }

    fn measure(&mut self, name: &str, zoom: Zoom) {
        self.zoom(zoom);
        let (pitch, at) = (self.pitch(), self.markable_point());
        let can_pan = self.app.window().global::<ui::Surface>().get_can_zoom_out();
        let tap = self.median(|bench, _| {
            bench.press(PointerEventButton::Right, at);
            bench.release(PointerEventButton::Right, at);
        });
        let is_mines = self.app.window().global::<ui::PlayView>().get_setup().game == ui::GameKind::Mines;
        let button = if is_mines { PointerEventButton::Left } else { PointerEventButton::Middle };
        self.press(button, MIDDLE);
        let pan = self.median(|bench, sample| {
            let reach = 20.0 + 9.0 * sample.abs_diff(SAMPLES / 2) as f32;
            bench.send(WindowEvent::PointerMoved {
                position: position(MIDDLE + Point::new(reach, reach / 2.0)),
            });
        });
        self.release(button, MIDDLE + Point::new(200.0, 100.0));
        let step = if matches!(zoom, Zoom::Closest) { -40.0 } else { 40.0 };
        let zooming = self.median(|bench, sample| bench.wheel(if sample % 2 == 0 { step } else { -step }));
        let pan = if can_pan { format!("{pan:.1}") } else { "–".into() };
        println!("| {name} | {pitch} | {tap:.1} | {pan} | {zooming:.1} |");
    }
}

fn position(at: Point) -> LogicalPosition {
    LogicalPosition::new(at.x, at.y)
}

fn main() {
    let (window, now) =
        (MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer), Rc::<Cell<Duration>>::default());
    slint::platform::set_platform(Box::new(Offscreen { window: window.clone(), now: now.clone() })).unwrap();
    let (folder, clock) = (tempfile::tempdir().unwrap(), now.clone());
    let app = RunningApp::new(Box::new(FakeHost {
        folders: Folders::under(folder.path()),
        clock: Box::new(move || clock.get()),
        locale: "en".into(),
        first_folder: folder.path().into(),
        system: Rc::default(),
    }))
    .unwrap();
    app.seed_deals(1);
    window.set_size(PhysicalSize::new(WIDTH as u32, HEIGHT as u32));
    app.window().show().unwrap();
    let mut bench = Bench { app, window, now, pixels: vec![Default::default(); WIDTH * HEIGHT] };

    println!("| Board | Cell, px | Tap, ms | Pan, ms | Zoom, ms |\n|---|---|---|---|---|");
    let boards = [
        ("Minesweeper 30×16", ui::GameKind::Mines, (30, 16, 99), 60),
        ("Minesweeper 100×100", ui::GameKind::Mines, (100, 100, 2000), 600),
        ("Nonogram 50×50", ui::GameKind::Nonogram, (50, 50, 0), 150),
    ];
    for (name, game, board, hints) in boards {
        bench.deal(game, board, hints);
        let is_playable_whole = board.0 <= 30;
        for zoom in [Zoom::Fitted, Zoom::Playable, Zoom::Closest] {
            if is_playable_whole && matches!(zoom, Zoom::Playable) {
                continue;
            }
            bench.measure(name, zoom);
        }
    }
}
