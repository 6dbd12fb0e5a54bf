//! The crop screen, for a sliding picture or a nonogram.

mod framing;

use std::ops::RangeInclusive;

use framing::Framing;
use slint::{ComponentHandle, Image};

use crate::app::context::Context;
use crate::app::dealing::Intent;
use crate::app::drawing::{Refresher, photo_image, rounded_image, stencil_image};
use crate::app::handle::{Link, on};
use crate::app::models::{count, int, synced};
use crate::app::settings::PICTURE_SIDES;
use crate::app::{App, ui};
use crate::games::nonogram::{self, GENERATED_SIDES};
use crate::grid::Size;
use crate::input::{Gesture, Point, Rect};
use crate::jobs::{CropPhoto, FindLookAlikes, ResizePhoto, TraceNonogram};
use crate::picture::{Crop, Photo};
use crate::play::GameKind;

const FIRST_NONOGRAM_SIZE: Size = Size::new(20, 20);
/// A nonogram's preview averages this many pixels a side for each cell.
const PIXELS_A_CELL: usize = 4;
const PREVIEW_CORNER: f32 = 10.0;
const KEY_STEP: f32 = 12.0;
const KEY_ZOOM: f32 = 1.15;

pub struct Cropping {
    pub game: GameKind,
    photo: Photo,
    framing: Framing,
    grid: Size,
    /// None follows the photo, until the player sets one.
    threshold: Option<u8>,
    /// The grey of each cell, and the grid that they were taken for.
    shades: Option<(Size, Vec<u8>)>,
    /// The photo at about the size it is shown, not yet turned.
    backdrop: Photo,
    shown_turns: Option<u8>,
    resizing: Refresher<Size, ResizePhoto>,
    previewing: Refresher<(Crop, Size), ResizePhoto>,
    comparing: Refresher<(Crop, Size), FindLookAlikes>,
}

pub fn connect(window: &ui::AppWindow, link: &Link) {
    let view = window.global::<ui::CropView>();
    view.on_command(on!(link, |app, command| match &mut app.screens.crop {
        Some(_) if command == ui::CropCommand::Confirm => confirm(app),
        Some(cropping) => cropping.command(command),
        None => {}
    }));
    view.on_set_grid(on!(link, |app, columns, rows| {
        app.screens
            .crop
            .iter_mut()
            .for_each(|cropping| cropping.set_grid(Size::new(count(columns), count(rows))));
    }));
    view.on_set_threshold(on!(link, |app, threshold| {
        let threshold: f32 = threshold;
        app.screens
            .crop
            .iter_mut()
            .for_each(|cropping| cropping.threshold = Some((threshold * 255.0).round() as u8));
    }));
}

fn confirm(app: &mut App) {
    let Some(cropping) = &app.screens.crop else { return };
    let (game, size, threshold) = (cropping.game, cropping.grid, cropping.threshold);
    // The preview's own greys, where it has caught up, so that the puzzle is what the player saw.
    let previewed =
        cropping.shades.clone().filter(|(grid, _)| *grid == size && cropping.previewing.is_idle());
    let job = CropPhoto { photo: cropping.photo.clone(), crop: cropping.framing.crop, board: None };
    app.wait_for(ui::Task::Preparing, job, move |app, cropped| {
        let photo = cropped.encoded;
        if game == GameKind::Picture {
            return app.ask(Intent::PhotoPicture { side: size.width, photo });
        }
        let shades = previewed.map_or_else(|| cropped.photo.shades(size), |(_, shades)| shades);
        let threshold = threshold.unwrap_or_else(|| nonogram::default_threshold(&shades));
        app.wait_for(ui::Task::Dealing, TraceNonogram { size, shades, threshold }, |app, traced| {
            app.ask(Intent::PhotoNonogram { traced: Box::new(traced), photo });
        });
    });
}

impl Cropping {
    pub fn new(photo: Photo, game: GameKind, cx: &Context) -> Self {
        let side = cx.settings.picture.side;
        let grid = if game == GameKind::Picture { Size::new(side, side) } else { FIRST_NONOGRAM_SIZE };
        let view = cx.view::<ui::CropView>();
        view.set_preview(Image::default());
        view.set_look_alikes(synced(view.get_look_alikes(), []));
        Self {
            game,
            framing: Framing::new(Crop::centred(photo.size(), grid)),
            backdrop: photo.clone(),
            photo,
            grid,
            threshold: None,
            shades: None,
            shown_turns: None,
            resizing: Refresher::default(),
            previewing: Refresher::default(),
            comparing: Refresher::default(),
        }
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        self.framing.gesture(gesture);
    }

    fn sides(&self) -> RangeInclusive<usize> {
        if self.game == GameKind::Picture { PICTURE_SIDES } else { GENERATED_SIDES }
    }

    fn set_grid(&mut self, grid: Size) {
        if self.sides().contains(&grid.width) && self.sides().contains(&grid.height) {
            self.grid = grid;
            self.framing.crop.reshape(grid);
        }
    }

    fn command(&mut self, command: ui::CropCommand) {
        let framing = &mut self.framing;
        match command {
            ui::CropCommand::Turn => framing.crop.turn(),
            ui::CropCommand::ZoomIn => framing.zoom(KEY_ZOOM, framing.frame_rect().centre()),
            ui::CropCommand::ZoomOut => framing.zoom(KEY_ZOOM.recip(), framing.frame_rect().centre()),
            ui::CropCommand::Up => framing.nudge(Point::new(0.0, -KEY_STEP)),
            ui::CropCommand::Down => framing.nudge(Point::new(0.0, KEY_STEP)),
            ui::CropCommand::Left => framing.nudge(Point::new(-KEY_STEP, 0.0)),
            ui::CropCommand::Right => framing.nudge(Point::new(KEY_STEP, 0.0)),
            ui::CropCommand::Confirm => {}
        }
    }

    pub fn present(&mut self, cx: &Context) {
        let view = cx.view::<ui::CropView>();
        let inset = view.get_inset();
        let room = |length: f32| (length - 2.0 * inset).max(1.0);
        self.framing.area = Rect::new(inset, inset, room(cx.surface.width), room(cx.surface.height));
        self.framing.keep_frame_in_view();
        view.set_for_nonogram(self.game == GameKind::Nonogram);
        view.set_photo_area(self.framing.photo_rect().into());
        view.set_frame(self.framing.frame_rect().into());
        view.set_smallest_side(int(*self.sides().start()));
        view.set_largest_side(int(*self.sides().end()));
        view.set_columns(int(self.grid.width));
        view.set_rows(int(self.grid.height));
        self.present_backdrop(cx);
        if self.game == GameKind::Picture { self.present_picture(cx) } else { self.present_nonogram(cx) }
    }

    fn present_backdrop(&mut self, cx: &Context) {
        let (shown, turns) = (self.framing.photo_rect(), self.framing.crop.quarter_turns());
        let pixels = |length: f32| ((length * cx.scale_factor()).round() as usize).max(1);
        let size = Size::new(pixels(shown.width), pixels(shown.height));
        let size = if turns % 2 == 1 { size.transposed() } else { size };
        let size = if size.area() > crate::picture::MAX_SIDE.pow(2) { self.photo.size() } else { size };
        let job = || ResizePhoto { photo: self.photo.clone(), crop: None, size };
        if let Some((_, resized)) = self.resizing.update(size, &cx.jobs, job) {
            (self.backdrop, self.shown_turns) = (resized, None);
        }
        if self.shown_turns.replace(turns) != Some(turns) {
            cx.view::<ui::CropView>().set_photo(photo_image(&self.backdrop.turned(turns)));
        }
    }

    fn preview(&mut self, size: Size, cx: &Context) -> Option<Photo> {
        let crop = self.framing.crop;
        let job = || ResizePhoto { photo: self.photo.clone(), crop: Some(crop), size };
        self.previewing.update((crop, size), &cx.jobs, job).map(|(_, preview)| preview)
    }

    fn present_picture(&mut self, cx: &Context) {
        let (view, crop, board) = (cx.view::<ui::CropView>(), self.framing.crop, self.grid);
        let side = (view.get_preview_side() * cx.scale_factor()).round() as usize;
        if let Some(preview) = self.preview(Size::new(side, side), cx) {
            view.set_preview(rounded_image(&preview, PREVIEW_CORNER * cx.scale_factor()));
        }
        let job = || FindLookAlikes { photo: self.photo.clone(), crop: Some(crop), board };
        if let Some(((_, board), tiles)) = self.comparing.update((crop, board), &cx.jobs, job) {
            let places = tiles.into_iter().map(|tile| board.cell(tile));
            let places = places.map(|cell| ui::TilePlace { column: int(cell.x), row: int(cell.y) });
            view.set_look_alikes(synced(view.get_look_alikes(), places));
        }
    }

    fn present_nonogram(&mut self, cx: &Context) {
        let size = Size::new(self.grid.width * PIXELS_A_CELL, self.grid.height * PIXELS_A_CELL);
        if let Some(preview) = self.preview(size, cx) {
            let grid = Size::new(preview.width() / PIXELS_A_CELL, preview.height() / PIXELS_A_CELL);
            self.shades = Some((grid, preview.shades(grid)));
        }
        let Some((grid, shades)) = &self.shades else { return };
        let threshold = self.threshold.unwrap_or_else(|| nonogram::default_threshold(shades));
        let dark = nonogram::threshold_shades(*grid, shades, threshold).ok();
        let view = cx.view::<ui::CropView>();
        view.set_threshold(f32::from(threshold) / 255.0);
        view.set_preview(stencil_image(*grid, |cell| dark.as_ref().is_some_and(|dark| dark.get(cell))));
    }
}
