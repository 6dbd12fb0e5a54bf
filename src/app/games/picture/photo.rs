//! Making a sliding picture from a photo.

use std::ops::RangeInclusive;

use super::dealing::play;
use super::setup::{PictureChoices, SIDES};
use crate::app::context::Context;
use crate::app::drawing::latest::LatestJob;
use crate::app::drawing::picture::PictureSource;
use crate::app::drawing::pixels::rounded_image;
use crate::app::games::photo::{AfterCrop, CropChoice, PhotoPuzzle};
use crate::app::models::sync_model;
use crate::app::{photos, ui};
use crate::grid::Size;
use crate::jobs::{FindLookAlikes, ResizePhoto};
use crate::picture::Crop;
use crate::play::GameKind;

const PREVIEW_CORNER: f32 = 10.0;

#[derive(Default)]
struct PicturePhoto {
    preview_job: LatestJob<(Crop, Size), ResizePhoto>,
    look_alikes_job: LatestJob<(Crop, Size), FindLookAlikes>,
}

pub fn puzzle() -> Box<dyn PhotoPuzzle> {
    Box::new(PicturePhoto::default())
}

impl PhotoPuzzle for PicturePhoto {
    fn game(&self) -> GameKind {
        GameKind::Picture
    }

    fn sides(&self) -> RangeInclusive<usize> {
        SIDES
    }

    fn first_grid(&self, cx: &Context) -> Size {
        let side = cx.choices::<PictureChoices>().side;
        Size::new(side, side)
    }

    fn present_preview(&mut self, choice: &CropChoice, cx: &Context) {
        let view = cx.view::<ui::CropView>();
        view.set_traces(false);
        let CropChoice { photo, crop, grid } = *choice;
        let side = (cx.thumbnail_side * cx.scale_factor()).round() as usize;
        let pixels = Size::new(side, side);
        // The markup has no size for the preview until it is first laid out.
        if side > 0
            && let Some((_, preview)) =
                self.preview_job.update((crop, pixels), &cx.jobs, || choice.resized_to(pixels))
        {
            view.set_preview(rounded_image(&preview, PREVIEW_CORNER * cx.scale_factor()));
        }
        let job = || FindLookAlikes { photo: photo.clone(), crop: Some(crop), board: grid };
        if let Some(((_, compared), tiles)) = self.look_alikes_job.update((crop, grid), &cx.jobs, job) {
            let places = tiles.into_iter().map(|tile| compared.cell(tile).into());
            view.set_look_alikes(sync_model(view.get_look_alikes(), places));
        }
    }

    fn confirm(&self, grid: Size) -> AfterCrop {
        Box::new(move |cropped, cx| {
            let source = PictureSource::Photo(photos::add(cropped.encoded, cx));
            play(PictureChoices { side: grid.width, source, ..cx.choices() })
        })
    }
}
