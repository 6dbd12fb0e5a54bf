//! Tiles cut from a picture.

use slint::Color;

use crate::app::context::Context;
use crate::app::drawing::latest::LatestJob;
use crate::app::drawing::picture::{PictureSource, ScaledPicture, Thumbnails};
use crate::app::games::sliding::faces::{State, TileFaces};
use crate::app::ui;
use crate::grid::Size;
use crate::jobs::FindLookAlikes;
use crate::picture::Crop;
use crate::play::GameKind;

/// Over the part of a miniature that is not yet in place.
const VEIL_OPACITY: f32 = 0.7;

#[derive(Default)]
pub struct PictureTiles {
    /// The whole picture is on show in place of the tiles.
    pub is_peeking: bool,
    picture: Option<ScaledPicture>,
    /// The whole picture, small, beside the board.
    reference: Thumbnails,
    /// The photo is gone or damaged, so numbers must guide the player.
    has_lost_picture: bool,
    look_alikes_job: LatestJob<Size, FindLookAlikes>,
    /// By home index.
    look_alikes: Vec<usize>,
}

impl TileFaces for PictureTiles {
    const KIND: GameKind = GameKind::Picture;
    const DOCUMENT: &str = "picture";
    const WAITS_FOR_START: bool = true;
    const COLLECTION: Option<ui::Screen> = Some(ui::Screen::Pictures);
    const RIM: f32 = 0.0;
    const LARGEST_TILE: f32 = 600.0;

    fn miniature_colour(is_home: bool, look: &ui::BoardLook) -> Color {
        if is_home { Color::default() } else { look.loose_tile.with_alpha(VEIL_OPACITY) }
    }

    fn shows_number(&self, tile: usize, cx: &Context) -> bool {
        cx.settings.preferences.number_pictures
            || self.has_lost_picture
            || self.look_alikes.contains(&(tile - 1))
    }

    fn command(&mut self, command: ui::Command) {
        if command == ui::Command::Secondary {
            self.is_peeking = !self.is_peeking;
        }
    }

    fn interrupt(&mut self) {
        self.is_peeking = false;
    }

    fn present(&mut self, state: &State, cx: &Context) {
        let view = cx.view::<ui::PictureView>();
        view.set_peeking(self.is_peeking);
        let window = state.view.window();
        let corner = cx.view::<ui::Theme>().get_radius();
        let picture =
            self.picture.get_or_insert_with(|| ScaledPicture::new(state.picture.unwrap_or_default(), cx));
        let mut image = picture.image(window.width, window.height, corner, cx);
        if picture.is_missing() {
            self.has_lost_picture = true;
            *picture = ScaledPicture::new(PictureSource::default(), cx);
            image = picture.image(window.width, window.height, corner, cx);
        }
        view.set_picture(image);
        let source = state.picture.filter(|_| !self.has_lost_picture).unwrap_or_default();
        view.set_reference(self.reference.image(source, corner / 2.0, cx));

        if let Some(photo) = picture.photo() {
            let board = state.game().tiles().size();
            let crop = Some(Crop::centred(photo.size(), board));
            let job = || FindLookAlikes { photo: photo.clone(), crop, board };
            if let Some((_, tiles)) = self.look_alikes_job.update(board, &cx.jobs, job) {
                self.look_alikes = tiles;
            }
        }
    }
}
