//! Making a nonogram from a photo.

use std::ops::RangeInclusive;

use slint::Image;

use super::dealing::start_puzzle;
use super::editor::EditorScreen;
use super::inks::bitmap_image;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::conversions::same_variants;
use crate::app::drawing::latest::LatestJob;
use crate::app::drawing::picture::PictureSource;
use crate::app::games::photo::{AfterCrop, CropChoice, PhotoPuzzle};
use crate::app::models::sync_model;
use crate::app::{photos, problem, ui};
use crate::games::nonogram::{Bitmap, GENERATED_SIDES, Puzzle};
use crate::grid::Size;
use crate::jobs::{Candidate, MendNonogram, TracePhoto};
use crate::picture::{Crop, Style};
use crate::play::{Category, GameKind, Origin};

const FIRST_GRID: Size = Size::new(30, 30);

same_variants!(Style, ui::TracingStyle, [Colour, Silhouette, Outline, Inverted]);

#[derive(Default)]
pub struct NonogramPhoto {
    /// None follows the best, until the player chooses.
    style: Option<Style>,
    /// The best first.
    candidates: Vec<(Candidate, Image)>,
    tracing: LatestJob<(Crop, Size), TracePhoto>,
}

impl NonogramPhoto {
    /// What the player sees, where the preview has caught up with the crop.
    fn shown(&self) -> Option<Candidate> {
        let candidates = self.candidates.iter().map(|(candidate, _)| candidate);
        pick(candidates, self.style).filter(|_| self.tracing.is_idle()).cloned()
    }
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

    fn frames_subject(&self) -> bool {
        true
    }

    fn choose_style(&mut self, style: ui::TracingStyle) {
        self.style = Some(style.into());
    }

    fn present_preview(&mut self, choice: &CropChoice, cx: &Context) {
        let job = || TracePhoto { photo: choice.photo.clone(), crop: Some(choice.crop), size: choice.grid };
        if let Some((_, candidates)) = self.tracing.update((choice.crop, choice.grid), &cx.jobs, job) {
            let with_image = |candidate: Candidate| {
                let image = bitmap_image(&candidate.picture);
                (candidate, image)
            };
            self.candidates = candidates.into_iter().map(with_image).collect();
        }
        let chosen = pick(self.candidates.iter().map(|(candidate, _)| candidate), self.style);
        let cards = self.candidates.iter().map(|(candidate, image)| ui::Tracing {
            style: candidate.style.into(),
            picture: image.clone(),
            chosen: chosen.is_some_and(|chosen| chosen.style == candidate.style),
        });
        let view = cx.view::<ui::CropView>();
        view.set_traces(true);
        view.set_tracings(sync_model(view.get_tracings(), cards));
    }

    fn confirm(&self, size: Size) -> AfterCrop {
        let (shown, style) = (self.shown(), self.style);
        Box::new(move |cropped, cx| {
            let job = TracePhoto { photo: cropped.photo, crop: None, size };
            with_candidate(shown, style, job, cx, |candidate, cx| make_fair(candidate, cropped.encoded, cx))
        })
    }

    fn touch_up(&self, choice: &CropChoice, cx: &Context) -> Action {
        let job = TracePhoto { photo: choice.photo.clone(), crop: Some(choice.crop), size: choice.grid };
        with_candidate(self.shown(), self.style, job, cx, |candidate, _| {
            Action::Push(Box::new(EditorScreen::of(&candidate.picture)))
        })
    }
}

fn pick<'a>(
    mut candidates: impl Iterator<Item = &'a Candidate> + Clone,
    style: Option<Style>,
) -> Option<&'a Candidate> {
    candidates.clone().find(|candidate| Some(candidate.style) == style).or(candidates.next())
}

/// Goes on with the candidate on show, or else waits for `job`'s.
fn with_candidate(
    shown: Option<Candidate>,
    style: Option<Style>,
    job: TracePhoto,
    cx: &Context,
    then: impl FnOnce(Candidate, &Context) -> Action + 'static,
) -> Action {
    if let Some(candidate) = shown {
        return then(candidate, cx);
    }
    Action::wait_for(ui::Task::Preparing, job, cx, move |candidates, cx| {
        match pick(candidates.iter(), style) {
            Some(candidate) => then(candidate.clone(), cx),
            None => Action::Report(problem::of(ui::Cause::BlankPicture)),
        }
    })
}

fn make_fair(Candidate { picture, costs, .. }: Candidate, photo: Vec<u8>, cx: &Context) -> Action {
    let job = MendNonogram { picture: picture.clone(), costs: Some(costs) };
    Action::wait_for(ui::Task::Dealing, job, cx, move |mended, cx| match mended {
        Some(mended) => start_traced(&picture, &mended, photo, cx),
        None => Action::Report(problem::of(ui::Cause::NoFairBoard)),
    })
}

fn start_traced(traced: &Bitmap, mended: &Bitmap, photo: Vec<u8>, cx: &Context) -> Action {
    let photo = Some(PictureSource::Photo(photos::add(photo, cx)));
    let puzzle = Puzzle::proved(mended.without_unused_colours(), None);
    let play = start_puzzle(puzzle, Origin::Imported, Category::NonogramPhoto, photo, cx);
    match traced.size().cells().filter(|&cell| traced.ink(cell) != mended.ink(cell)).count() {
        0 => play,
        changed => play.then(Action::toast_with_count(ui::ToastKind::CellsChanged, changed)),
    }
}
