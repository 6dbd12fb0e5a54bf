//! A stored photo or an illustration, kept at the physical size at which it is shown.

use serde::{Deserialize, Serialize};
use slint::Image;

use super::latest::LatestJob;
use super::pixels::rounded_image;
use crate::app::context::Context;
use crate::grid::Size;
use crate::jobs::{DecodePhoto, RenderIllustration, ResizePhoto, Ticket};
use crate::picture::{Crop, Illustration, Photo};
use crate::store::PictureId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PictureSource {
    Illustration(Illustration),
    Photo(PictureId),
}

impl Default for PictureSource {
    fn default() -> Self {
        Self::Illustration(Illustration::default())
    }
}

pub struct ScaledPicture {
    original: Original,
    resizing: LatestJob<Size, ResizePhoto>,
    rendering: LatestJob<Size, RenderIllustration>,
    image: Image,
}

/// The small square pictures of a list.
#[derive(Default)]
pub struct Thumbnails(Vec<(PictureSource, ScaledPicture)>);

enum Original {
    Illustration(Illustration),
    Decoding(Ticket<DecodePhoto>),
    Photo(Photo),
    /// Removed by the player, or damaged.
    Missing,
}

impl Thumbnails {
    /// Frees the others, since each holds its whole photo.
    pub fn keep(&mut self, is_in_view: impl Fn(PictureSource) -> bool) {
        self.0.retain(|(source, _)| is_in_view(*source));
    }

    pub fn image(&mut self, source: PictureSource, corner: f32, cx: &Context) -> Image {
        let index = self.0.iter().position(|(known, _)| *known == source).unwrap_or_else(|| {
            self.0.push((source, ScaledPicture::new(source, cx)));
            self.0.len() - 1
        });
        self.0[index].1.image(cx.thumbnail_side, cx.thumbnail_side, corner, cx)
    }
}

impl ScaledPicture {
    pub fn new(source: PictureSource, cx: &Context) -> Self {
        let original = match source {
            PictureSource::Illustration(illustration) => Original::Illustration(illustration),
            PictureSource::Photo(id) => match cx.store.picture(id) {
                Some(bytes) => Original::Decoding(cx.jobs.start(DecodePhoto::Bytes(bytes))),
                None => Original::Missing,
            },
        };
        Self {
            original,
            resizing: LatestJob::default(),
            rendering: LatestJob::default(),
            image: Image::default(),
        }
    }

    pub fn is_missing(&self) -> bool {
        matches!(self.original, Original::Missing)
    }

    pub fn photo(&self) -> Option<&Photo> {
        match &self.original {
            Original::Photo(photo) => Some(photo),
            _ => None,
        }
    }

    /// The middle of the picture at this logical size, or the last image made until that is ready.
    pub fn image(&mut self, width: f32, height: f32, corner: f32, cx: &Context) -> Image {
        if let Original::Decoding(ticket) = &self.original
            && let Some(reply) = ticket.take()
        {
            self.original = reply.map_or(Original::Missing, Original::Photo);
        }
        let scale = cx.scale_factor();
        let size = Size::new((width * scale).round() as usize, (height * scale).round() as usize);
        let arrived = match &self.original {
            _ if size.area() == 0 => None,
            &Original::Illustration(illustration) => {
                let job = || RenderIllustration { illustration, side: size.width };
                self.rendering.update(size, &cx.jobs, job)
            }
            Original::Photo(photo) => self.resizing.update(size, &cx.jobs, || ResizePhoto {
                photo: photo.clone(),
                crop: Some(Crop::centred(photo.size(), size)),
                size,
            }),
            Original::Decoding(_) | Original::Missing => None,
        };
        if let Some((_, photo)) = arrived {
            self.image = rounded_image(&photo, corner * scale);
        }
        self.image.clone()
    }
}
