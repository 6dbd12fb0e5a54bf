//! The crop screen, for any game that makes a puzzle from a photo.

mod framing;

use slint::{ComponentHandle, Image};

use self::framing::Framing;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::conversions::side_limits;
use crate::app::drawing::latest::LatestJob;
use crate::app::drawing::pixels::photo_image;
use crate::app::games::photo::{CropChoice, PhotoPuzzle};
use crate::app::layer::Screen;
use crate::app::models::sync_model;
use crate::app::sender::Sender;
use crate::app::ui::{self, CropCommand};
use crate::grid::Size;
use crate::input::{Gesture, Point, Rect};
use crate::jobs::{CropPhoto, FrameSubject, ResizePhoto};
use crate::picture::{Crop, MAX_SIDE, Photo};
use crate::play::GameKind;

/// The margin round the photo, which leaves room for the handles.
const INSET: f32 = 14.0;
const KEY_STEP: f32 = 12.0;
const KEY_ZOOM: f32 = 1.15;

pub struct CropScreen {
    puzzle: Box<dyn PhotoPuzzle>,
    photo: Photo,
    framing: Framing,
    grid: Size,
    /// The photo at about the size it is shown, not yet turned.
    backdrop: Photo,
    backdrop_job: LatestJob<Size, ResizePhoto>,
    /// The quarter turns of the backdrop that the markup has, if it has this one.
    shown_turns: Option<u8>,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::CropView>();
    view.on_command(sender.call_with(CropScreen::command));
    view.on_choose_grid(sender.call_with(CropScreen::choose_grid));
    view.on_choose_style(
        sender.call_with(|screen: &mut CropScreen, style, _| screen.puzzle.choose_style(style)),
    );
}

impl CropScreen {
    pub fn open(photo: Photo, puzzle: Box<dyn PhotoPuzzle>, cx: &Context) -> Action {
        let grid = puzzle.first_grid(cx);
        let subject = puzzle.frames_subject().then(|| FrameSubject { photo: photo.clone(), shape: grid });
        let centred = Crop::centred(photo.size(), grid);
        let show = move |crop: Crop| {
            Action::Close(ui::Screen::Files)
                .then(Action::Push(Box::new(Self::new(photo, crop, grid, puzzle))))
        };
        match subject {
            Some(job) => Action::wait_for(ui::Task::Decoding, job, cx, |crop, _| show(crop)),
            None => show(centred),
        }
    }

    fn new(photo: Photo, crop: Crop, grid: Size, puzzle: Box<dyn PhotoPuzzle>) -> Self {
        Self {
            puzzle,
            framing: Framing::new(crop),
            backdrop: photo.clone(),
            photo,
            grid,
            backdrop_job: LatestJob::default(),
            shown_turns: None,
        }
    }

    fn choose_grid(&mut self, grid: ui::GridSize, _: &mut Context) {
        let grid = Size::from(grid);
        if grid.has_sides_in(self.puzzle.sides()) {
            self.grid = grid;
            self.framing.crop.reshape(grid);
        }
    }

    fn command(&mut self, command: CropCommand, cx: &mut Context) -> Action {
        let framing = &mut self.framing;
        match command {
            CropCommand::Turn => framing.crop.turn(),
            CropCommand::ZoomIn => framing.zoom(KEY_ZOOM, framing.frame_rect().centre()),
            CropCommand::ZoomOut => framing.zoom(KEY_ZOOM.recip(), framing.frame_rect().centre()),
            CropCommand::Up => framing.nudge(Point::new(0.0, -KEY_STEP)),
            CropCommand::Down => framing.nudge(Point::new(0.0, KEY_STEP)),
            CropCommand::Left => framing.nudge(Point::new(-KEY_STEP, 0.0)),
            CropCommand::Right => framing.nudge(Point::new(KEY_STEP, 0.0)),
            CropCommand::TouchUp => {
                let choice = CropChoice { photo: &self.photo, crop: framing.crop, grid: self.grid };
                return self.puzzle.touch_up(&choice, cx);
            }
            CropCommand::Confirm => {
                let job = CropPhoto { photo: self.photo.clone(), crop: framing.crop };
                return Action::wait_for(ui::Task::Preparing, job, cx, self.puzzle.confirm(self.grid));
            }
        }
        Action::Nothing
    }

    fn present_backdrop(&mut self, cx: &Context) {
        let shown = self.framing.photo_rect();
        let turns = self.framing.crop.quarter_turns();
        let pixels = |length: f32| ((length * cx.scale_factor()).round() as usize).max(1);
        let mut size = Size::new(pixels(shown.width), pixels(shown.height));
        if size.area() > MAX_SIDE.pow(2) {
            // A small photo grows here, since the renderer cuts short what it enlarges far.
            let Size { width, height } = self.photo.size();
            let times = (MAX_SIDE / width.max(height)).max(1);
            size = Size::new(width * times, height * times);
        } else if turns % 2 == 1 {
            size = size.transposed();
        }
        let job = || ResizePhoto { photo: self.photo.clone(), crop: None, size };
        if let Some((_, resized)) = self.backdrop_job.update(size, &cx.jobs, job) {
            self.backdrop = resized;
            self.shown_turns = None;
        }
        if self.shown_turns != Some(turns) {
            self.shown_turns = Some(turns);
            cx.view::<ui::CropView>().set_photo(photo_image(&self.backdrop.turned(turns)));
        }
    }
}

impl Screen for CropScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Crop
    }

    fn game(&self) -> Option<GameKind> {
        Some(self.puzzle.game())
    }

    fn present(&mut self, cx: &Context) {
        let view = cx.view::<ui::CropView>();
        let room = |length: f32| (length - 2.0 * INSET).max(1.0);
        self.framing.area = Rect::new(INSET, INSET, room(cx.surface.width), room(cx.surface.height));
        self.framing.keep_frame_in_view();
        view.set_inset(INSET);
        view.set_photo_area(self.framing.photo_rect().into());
        view.set_frame(self.framing.frame_rect().into());
        view.set_sides(side_limits(self.puzzle.sides()));
        view.set_grid(self.grid.into());
        self.present_backdrop(cx);
        let choice = CropChoice { photo: &self.photo, crop: self.framing.crop, grid: self.grid };
        self.puzzle.present_preview(&choice, cx);
    }

    fn gesture(&mut self, gesture: Gesture) {
        self.framing.gesture(gesture);
    }

    fn close(&mut self, cx: &Context) {
        let view = cx.view::<ui::CropView>();
        view.set_photo(Image::default());
        view.set_preview(Image::default());
        view.set_tracings(sync_model(view.get_tracings(), []));
        view.set_look_alikes(sync_model(view.get_look_alikes(), []));
    }
}
