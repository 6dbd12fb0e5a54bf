//! Why a file gave no photo.

use serde::{Deserialize, Serialize};

use super::{Format, UnreadableFormat};
use crate::control::Cancelled;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PhotoError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is not a picture; choose a JPEG, PNG, WebP, GIF, BMP, TIFF or HEIC")]
    NotAPicture,
    #[error("{format} files cannot be opened; save the picture as a JPEG or PNG and open that")]
    Unreadable { format: UnreadableFormat },
    /// A rare variant of a format that is otherwise read.
    #[error("this kind of {format} cannot be opened; save it as an ordinary JPEG or PNG")]
    UnsupportedVariant { format: Format },
    #[error("the {format} file is cut short; copy or download it again")]
    Truncated { format: Format },
    #[error("the {format} file is damaged")]
    Damaged { format: Format },
    #[error("the file is {} MB, and the limit is {} MB", bytes.div_ceil(1_000_000), max_bytes / 1_000_000)]
    FileTooLarge { bytes: u64, max_bytes: u64 },
    #[error("the picture is {width}x{height}, and the limit for its kind is {max_megapixels} megapixels")]
    TooManyPixels { width: u32, height: u32, max_megapixels: u64 },
    /// The picture is within the limits, and would open on a device with more to spare.
    #[error(
        "opening the picture needs about {megabytes} MB of memory, which is more than is free; save a smaller copy and open that"
    )]
    NotEnoughMemory { megabytes: u64 },
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for PhotoError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
