//! What the crop screen asks of a game that makes puzzles from photos.

use std::ops::RangeInclusive;

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::ui;
use crate::grid::Size;
use crate::jobs::{Cropped, ResizePhoto};
use crate::picture::{Crop, Photo};
use crate::play::GameKind;

pub trait PhotoPuzzle {
    fn game(&self) -> GameKind;

    /// The cells that a side may have.
    fn sides(&self) -> RangeInclusive<usize>;

    fn first_grid(&self, cx: &Context) -> Size;

    /// Whether the first crop closes in on the photo's subject.
    fn frames_subject(&self) -> bool {
        false
    }

    /// For a puzzle that can be traced from the photo in several ways.
    fn choose_style(&mut self, _style: ui::TracingStyle) {}

    fn touch_up(&self, _choice: &CropChoice, _cx: &Context) -> Action {
        Action::Nothing
    }

    fn present_preview(&mut self, choice: &CropChoice, cx: &Context);

    /// What is to be done with the photo once it is cropped.
    fn confirm(&self, grid: Size) -> AfterCrop;
}

pub type AfterCrop = Box<dyn FnOnce(Cropped, &mut Context) -> Action>;

/// The crop screen as it stands.
pub struct CropChoice<'a> {
    pub photo: &'a Photo,
    pub crop: Crop,
    pub grid: Size,
}

impl CropChoice<'_> {
    pub fn resized_to(&self, size: Size) -> ResizePhoto {
        ResizePhoto { photo: self.photo.clone(), crop: Some(self.crop), size }
    }
}
