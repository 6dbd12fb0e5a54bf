//! Decoding, cropping and scaling pictures.

use std::io::ErrorKind;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Context, Job};
use crate::control::Cancelled;
use crate::grid::Size;
use crate::picture::{self, Crop, MAX_FILE_BYTES, Photo, PhotoError};
use crate::platform::{self, ReadError};

/// The longest side of a stored picture: sharp on a board that fills most screens.
const STORED_SIDE: usize = 1800;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DecodePhoto {
    File(PathBuf),
    Bytes(#[serde(with = "serde_bytes")] Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DecodeError {
    #[error("there is no such file")]
    Missing,
    /// `reason` is the system's own wording.
    #[error("the file cannot be read: {reason}")]
    Unreadable { reason: String },
    #[error(transparent)]
    Photo(#[from] PhotoError),
}

/// Finds a crop of this shape round the photo's subject.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FrameSubject {
    pub photo: Photo,
    pub shape: Size,
}

/// Confirms a crop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CropPhoto {
    pub photo: Photo,
    pub crop: Crop,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cropped {
    pub photo: Photo,
    /// The file to store, which [`DecodePhoto::Bytes`] reads back.
    #[serde(with = "serde_bytes")]
    pub encoded: Vec<u8>,
}

/// For the crop screen's warning, and for a stored picture played at another size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindLookAlikes {
    pub photo: Photo,
    pub crop: Option<Crop>,
    pub board: Size,
}

/// Scales a photo, or what `crop` frames of it, to exactly `size` pixels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResizePhoto {
    pub photo: Photo,
    pub crop: Option<Crop>,
    pub size: Size,
}

#[cfg(feature = "gui")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RenderIllustration {
    pub illustration: picture::Illustration,
    pub side: usize,
}

impl From<ReadError> for DecodeError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::TooLarge { bytes, limit } => {
                PhotoError::FileTooLarge { bytes, max_bytes: limit }.into()
            }
            ReadError::Io(error) if error.kind() == ErrorKind::NotFound => Self::Missing,
            ReadError::Io(error) => Self::Unreadable { reason: error.to_string() },
        }
    }
}

impl Job for DecodePhoto {
    type Output = Photo;
    type Error = DecodeError;

    fn run(self, context: &Context) -> Result<Photo, DecodeError> {
        let bytes = match self {
            Self::File(path) => platform::read_file(&path, MAX_FILE_BYTES)?,
            Self::Bytes(bytes) => bytes,
        };
        Ok(picture::decode(&bytes, &context.control)?)
    }
}

impl Job for FrameSubject {
    type Output = Crop;
    type Error = Cancelled;

    fn run(self, _: &Context) -> Result<Crop, Cancelled> {
        Ok(picture::subject_crop(&self.photo, self.shape))
    }
}

impl Job for CropPhoto {
    type Output = Cropped;
    type Error = Cancelled;

    fn run(self, context: &Context) -> Result<Cropped, Cancelled> {
        let photo = self.photo.cropped(&self.crop).shrunk_to(STORED_SIDE);
        context.control.check()?;
        Ok(Cropped { encoded: photo.encode(), photo })
    }
}

impl Job for FindLookAlikes {
    type Output = Vec<usize>;
    type Error = Cancelled;

    fn run(self, context: &Context) -> Result<Vec<usize>, Cancelled> {
        let photo = apply_crop(self.photo, self.crop, context)?;
        Ok(picture::look_alikes(&photo, self.board))
    }
}

impl Job for ResizePhoto {
    type Output = Photo;
    type Error = Cancelled;

    fn run(self, context: &Context) -> Result<Photo, Cancelled> {
        let photo = apply_crop(self.photo, self.crop, context)?;
        Ok(photo.resized(self.size.width, self.size.height))
    }
}

#[cfg(feature = "gui")]
impl Job for RenderIllustration {
    type Output = Photo;
    type Error = Cancelled;

    fn run(self, _: &Context) -> Result<Photo, Cancelled> {
        Ok(self.illustration.render(self.side))
    }
}

pub(super) fn apply_crop(photo: Photo, crop: Option<Crop>, context: &Context) -> Result<Photo, Cancelled> {
    let photo = match crop {
        Some(crop) => photo.cropped(&crop),
        None => photo,
    };
    context.control.check()?;
    Ok(photo)
}
