//! Tracing a nonogram from a photo.

use std::ops::RangeInclusive;

use super::dealing::start_puzzle;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::drawing::latest::LatestJob;
use crate::app::drawing::picture::PictureSource;
use crate::app::drawing::pixels::stencil_image;
use crate::app::games::photo::{AfterCrop, CropChoice, PhotoPuzzle};
use crate::app::{photos, ui};
use crate::games::nonogram::{GENERATED_SIDES, Traced, default_threshold, threshold_shades};
use crate::grid::Size;
use crate::jobs::{ResizePhoto, TraceNonogram};
use crate::picture::Crop;
use crate::play::{Category, GameKind, Origin};

const FIRST_GRID: Size = Size::new(20, 20);
/// The preview averages this many pixels a side for each cell.
const PIXELS_A_CELL: usize = 4;

#[derive(Default)]
pub struct NonogramPhoto {
    /// None follows the photo, until the player sets one.
    threshold: Option<u8>,
    shades: Option<Shades>,
    preview_job: LatestJob<(Crop, Size), ResizePhoto>,
}

/// The grey of each cell.
#[derive(Clone)]
struct Shades {
    grid: Size,
    greys: Vec<u8>,
}

impl PhotoPuzzle for NonogramPhoto {
    fn game(&self) -> GameKind {
        GameKind::Nonogram
    }

    fn sides(&self) -> RangeInclusive<usize> {
        GENERATED_SIDES
    }

    fn first_grid(&self, _: &Context) -> Size {
        FIRST_GRID
    }

    fn set_threshold(&mut self, threshold: u8) {
        self.threshold = Some(threshold);
    }

    fn present_preview(&mut self, choice: &CropChoice, cx: &Context) {
        let view = cx.view::<ui::CropView>();
        view.set_has_threshold(true);
        let pixels = Size::new(choice.grid.width * PIXELS_A_CELL, choice.grid.height * PIXELS_A_CELL);
        let arrived =
            self.preview_job.update((choice.crop, choice.grid), &cx.jobs, || choice.resized_to(pixels));
        if let Some(((_, grid), preview)) = arrived {
            self.shades = Some(Shades { grid, greys: preview.shades(grid) });
        }
        let Some(Shades { grid, greys }) = &self.shades else { return };
        let threshold = self.threshold.unwrap_or_else(|| default_threshold(greys));
        let dark = threshold_shades(*grid, greys, threshold).ok();
        view.set_threshold(f32::from(threshold) / 255.0);
        view.set_preview(stencil_image(*grid, |cell| dark.as_ref().is_some_and(|dark| dark.get(cell))));
    }

    fn confirm(&self, size: Size) -> AfterCrop {
        let threshold = self.threshold;
        // The preview's own greys, where it has caught up, so that the puzzle is what the player saw.
        let previewed =
            self.shades.clone().filter(|shades| shades.grid == size && self.preview_job.is_idle());
        Box::new(move |cropped, cx| {
            let shades = previewed.map_or_else(|| cropped.photo.shades(size), |shades| shades.greys);
            let threshold = threshold.unwrap_or_else(|| default_threshold(&shades));
            Action::wait_for(
                ui::Task::Dealing,
                TraceNonogram { size, shades, threshold },
                cx,
                |traced, cx| start_traced(traced, cropped.encoded, cx),
            )
        })
    }
}

fn start_traced(traced: Traced, photo: Vec<u8>, cx: &Context) -> Action {
    let photo = Some(PictureSource::Photo(photos::add(photo, cx)));
    let play = start_puzzle(traced.puzzle, Origin::Imported, Category::NonogramPhoto, photo, cx);
    match traced.changed {
        0 => play,
        changed => play.then(Action::toast_with_count(ui::ToastKind::CellsChanged, changed)),
    }
}
