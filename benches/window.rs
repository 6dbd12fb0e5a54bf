//! The cost of a frame: from an event to finished pixels, on Slint's software renderer at 1280×800.
//!
//! It draws into a reused buffer as the real window does, and leaves out only the copy to the screen.
//! An argument picks the boards whose names contain it.

mod support;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use cpu_time::ThreadTime;
use fairgrid::internals::app::ui::{self, Command};
use fairgrid::internals::app::{FakeHost, RunningApp};
use fairgrid::internals::input::Point;
use fairgrid::internals::platform::Folders;
use slint::platform::software_renderer::{MinimalSoftwareWindow, PremultipliedRgbaColor, RepaintBufferType};
use slint::platform::{Key, Platform, PointerEventButton, WindowAdapter, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, PhysicalSize};

const WIDTH: usize = 1280;
const HEIGHT: usize = 800;
/// Where the board's surface lies in a window of that size, and a point near its middle.
const CORNER: Point = Point::new(24.0, 24.0);
const MIDDLE: Point = Point::new(520.0, 440.0);
const SAMPLES: usize = 40;
const FRAMES_A_SECOND: usize = 125;
const FRAME: Duration = Duration::from_millis(8);

struct Board {
    name: &'static str,
    game: ui::GameKind,
    columns: i32,
    rows: i32,
    /// Minesweeper's mines, or a nonogram's colours.
    count: i32,
    /// How many hints are followed before it is measured.
    hints: usize,
}

const BOARDS: [Board; 13] = {
    use ui::GameKind::{Mines, Nonogram, Numbers, Picture};
    [
        Board::new("Minesweeper 9×9", Mines, [9, 9, 20], 1),
        Board::new("Minesweeper 16×16", Mines, [16, 16, 40], 12),
        Board::new("Minesweeper 30×16", Mines, [30, 16, 99], 60),
        Board::new("Minesweeper 100×100", Mines, [100, 100, 2000], 600),
        Board::new("Nonogram 5×5", Nonogram, [5, 5, 1], 1),
        Board::new("Nonogram 15×15", Nonogram, [15, 15, 1], 20),
        Board::new("Nonogram 24×24", Nonogram, [24, 24, 1], 50),
        Board::new("Nonogram 30×30, five colours", Nonogram, [30, 30, 5], 80),
        Board::new("Nonogram 50×50", Nonogram, [50, 50, 1], 150),
        Board::new("Numbers 4×4", Numbers, [4, 4, 0], 0),
        Board::new("Numbers 10×10", Numbers, [10, 10, 0], 0),
        Board::new("Picture 3×3", Picture, [3, 3, 0], 0),
        Board::new("Picture 6×6", Picture, [6, 6, 0], 0),
    ]
};

impl Board {
    const fn new(
        name: &'static str,
        game: ui::GameKind,
        [columns, rows, count]: [i32; 3],
        hints: usize,
    ) -> Self {
        Self { name, game, columns, rows, count, hints }
    }

    fn slides(&self) -> bool {
        matches!(self.game, ui::GameKind::Numbers | ui::GameKind::Picture)
    }
}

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

#[derive(Clone, Copy, PartialEq)]
enum Approach {
    /// As a mouse does, which has lit the cell before it is pressed.
    Hovering,
    /// As a finger does.
    Unannounced,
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

    /// The wheel with Ctrl, which zooms.
    fn wheel(&self, delta_y: f32) {
        self.send(WindowEvent::KeyPressed { text: Key::Control.into() });
        self.send(WindowEvent::PointerScrolled { position: position(MIDDLE), delta_x: 0.0, delta_y });
        self.send(WindowEvent::KeyReleased { text: Key::Control.into() });
    }

    fn command(&self, command: Command) {
        self.app.window().global::<ui::PlayView>().invoke_command(command);
    }

    fn pitch(&self) -> f32 {
        self.app.window().global::<ui::Surface>().get_lattice().pitch
    }

    /// Deals a board and follows hints until a good part of it is played.
    fn deal(&mut self, &Board { game, columns, rows, count, hints, .. }: &Board) {
        self.app.window().global::<ui::HomeView>().invoke_play(game);
        self.settle();
        let window = self.app.window();
        if window.global::<ui::CoachView>().get_studying() {
            window.global::<ui::Shell>().invoke_back();
        }
        window.global::<ui::Shell>().invoke_show(ui::Overlay::NewGame);
        window.global::<ui::NewGameView>().invoke_resize(ui::GridSize { columns, rows });
        window.global::<ui::MinesSetup>().invoke_choose_mines(count);
        window.global::<ui::NonogramSetup>().invoke_choose_colours(count);
        window.global::<ui::NewGameView>().invoke_start();
        self.settle();
        self.command(Command::Start);
        self.follow_hints(hints);
        self.command(Command::CloseHint);
        self.settle();
    }

    fn follow_hints(&mut self, hints: usize) {
        let mut followed = 0;
        while followed < hints && self.app.window().global::<ui::PlayView>().get_phase() == ui::Phase::Playing
        {
            followed +=
                usize::from(self.app.window().global::<ui::CoachView>().get_card().next == ui::Offer::Play);
            self.command(Command::Hint);
            self.app.finish_jobs();
        }
    }

    /// The median and the slowest frame of a record win's first second.
    fn win(&mut self) -> [f64; 2] {
        self.follow_hints(usize::MAX);
        let times: Vec<Duration> = (0..FRAMES_A_SECOND)
            // Hints rule out a record, and so its confetti.
            .map(|_| {
                self.time(|bench| {
                    bench.app.window().global::<ui::PlayView>().set_flourish(ui::Flourish::Record)
                })
            })
            .collect();
        let slowest = times.iter().max().copied().unwrap_or_default();
        [median_millis(times), slowest.as_secs_f64() * 1e3]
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

    /// The CPU time of an event and the frame after it.
    fn time(&mut self, event: impl FnOnce(&Self)) -> Duration {
        let start = ThreadTime::now();
        event(self);
        self.now.set(self.now.get() + FRAME);
        self.draw();
        start.elapsed()
    }

    fn median(&mut self, event: impl Fn(&Self, usize)) -> f64 {
        median_millis((0..SAMPLES).map(|sample| self.time(|bench| event(bench, sample))).collect())
    }

    /// Clicks the points in turn, and gives the median of the slower frame: the press's or the release's.
    fn click(&mut self, button: PointerEventButton, points: [Point; 2], approach: Approach) -> f64 {
        let times = (0..SAMPLES).map(|sample| {
            let at = points[sample % 2];
            if approach == Approach::Hovering {
                self.send(WindowEvent::PointerMoved { position: position(at) });
            }
            self.settle();
            self.time(|bench| bench.press(button, at)).max(self.time(|bench| bench.release(button, at)))
        });
        median_millis(times.collect())
    }

    /// The first and the last point in view whose cell a right-click marks.
    fn markable_points(&mut self) -> [Point; 2] {
        let window = self.app.window().global::<ui::Surface>().get_window();
        let shares = (1..20).flat_map(|y| (1..20).map(move |x| (x as f32 / 20.0, y as f32 / 20.0)));
        let points = shares
            .map(|(x, y)| CORNER + Point::new(window.x + x * window.width, window.y + y * window.height));
        let mut changes = |at: &Point| {
            let [first, second] = [(); 2].map(|()| {
                self.press(PointerEventButton::Right, *at);
                self.release(PointerEventButton::Right, *at);
                self.draw();
                self.pixels.iter().map(|pixel| u64::from(pixel.red)).sum::<u64>()
            });
            first != second
        };
        [points.clone().find(&mut changes), points.rev().find(&mut changes)]
            .map(|at| at.expect("some cell in view can be marked"))
    }

    /// The two ends of the gap's row, so that each click slides the whole row.
    fn row_ends(&self) -> [Point; 2] {
        let surface = self.app.window().global::<ui::Surface>();
        let (lattice, gap) = (surface.get_lattice(), surface.get_cursor());
        let middle = |column: i32| Point::new(column as f32 + 0.5, gap.row as f32 + 0.5) * lattice.pitch;
        [0, lattice.columns - 1].map(|column| CORNER + Point::new(lattice.x, lattice.y) + middle(column))
    }

    /// The frame that shows the opening of a new board. Its mines are laid on another thread.
    fn first_dig(&mut self) -> f64 {
        let times = (0..SAMPLES).map(|_| {
            self.command(Command::PlayAgain);
            self.settle();
            self.time(|bench| bench.press(PointerEventButton::Left, MIDDLE));
            self.time(|bench| {
                bench.release(PointerEventButton::Left, MIDDLE);
                bench.app.finish_next_jobs();
            })
        });
        median_millis(times.collect())
    }

    fn measure(&mut self, name: &str, zoom: Zoom) {
        self.zoom(zoom);
        let (pitch, points) = (self.pitch(), self.markable_points());
        let can_pan = self.app.window().global::<ui::Surface>().get_can_zoom_out();
        let [click, tap] = [Approach::Hovering, Approach::Unannounced]
            .map(|approach| self.click(PointerEventButton::Right, points, approach));
        self.press(PointerEventButton::Middle, MIDDLE);
        let pan = self.median(|bench, sample| {
            let reach = 20.0 + 9.0 * sample.abs_diff(SAMPLES / 2) as f32;
            bench.send(WindowEvent::PointerMoved {
                position: position(MIDDLE + Point::new(reach, reach / 2.0)),
            });
        });
        // Off the board, where it cannot chord.
        self.release(PointerEventButton::Middle, Point::default());
        let step = if matches!(zoom, Zoom::Closest) { -40.0 } else { 40.0 };
        let zooming = self.median(|bench, sample| bench.wheel(if sample % 2 == 0 { step } else { -step }));
        let pan = if can_pan { format!("{pan:.1}") } else { "–".into() };
        println!("| {name} | {pitch} | {click:.1} | {tap:.1} | {pan} | {zooming:.1} |");
    }
}

fn median_millis(times: Vec<Duration>) -> f64 {
    support::median(times.into_iter().map(support::milliseconds))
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

    println!("| Board | Cell, px | Click, ms | Tap, ms | Pan, ms | Zoom, ms |\n|---|---|---|---|---|---|");
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    for board in BOARDS.iter().filter(|board| board.name.contains(&wanted)) {
        bench.deal(board);
        if board.slides() {
            let slide = bench.click(PointerEventButton::Left, bench.row_ends(), Approach::Unannounced);
            println!("| {} | {} | | {slide:.1} | – | – |", board.name, bench.pitch());
            continue;
        }
        bench.measure(board.name, Zoom::Fitted);
        if board.columns > 30 {
            bench.measure(board.name, Zoom::Playable);
        }
        if board.columns >= 30 {
            bench.measure(board.name, Zoom::Closest);
        }
        if board.game == ui::GameKind::Mines {
            let first_dig = bench.first_dig();
            println!("| {}, first dig | {} | | {first_dig:.1} | – | – |", board.name, bench.pitch());
        }
    }

    println!("\n| A record win | Median frame, ms | Slowest, ms |\n|---|---|---|");
    for board in
        BOARDS.iter().filter(|board| board.columns * board.rows < 500 && board.name.contains(&wanted))
    {
        bench.deal(board);
        let [median, slowest] = bench.win();
        println!("| {} | {median:.1} | {slowest:.1} |", board.name);
    }
}
