//! From a file's bytes to an upright sRGB photo of a workable size.

mod colour;
mod error;
mod format;
mod gif;
mod heif;
mod jpeg;
mod memory;
mod png;
mod scatter;
mod shrink;
mod sniff;
mod tiff;
mod watched;
mod whole;

use std::panic::{AssertUnwindSafe, catch_unwind};

use image::metadata::Orientation;
use moxcms::ColorProfile;

pub use error::PhotoError;
pub use format::{Format, UnreadableFormat};
pub(super) use memory::Memory;

use self::heif::Codec;
use super::Photo;
use crate::control::Control;
use crate::grid::Size;

/// No decoded photo has a longer side.
pub const MAX_SIDE: usize = 2400;
pub const MAX_FILE_BYTES: u64 = 256_000_000;
/// Admits the 200-megapixel phone cameras.
const MAX_MEGAPIXELS: u64 = 210;
/// For files that cannot be shrunk while they are read. It binds only above eight bytes a pixel.
const MAX_FULL_SIZE_MEGABYTES: u64 = 8 * MAX_MEGAPIXELS;
/// How much of the progress bar goes to reading the pixels.
const READING_PERCENT: u64 = 90;

/// What a format's reader delivers: roughly shrunk, but not yet upright or in sRGB.
struct Decoded {
    photo: Photo,
    orientation: Orientation,
    profile: Option<ColorProfile>,
}

pub fn check_file_size(bytes: u64) -> Result<(), PhotoError> {
    match bytes {
        0 => Err(PhotoError::Empty),
        1..=MAX_FILE_BYTES => Ok(()),
        _ => Err(PhotoError::FileTooLarge { bytes, max_bytes: MAX_FILE_BYTES }),
    }
}

/// Whether a file starts like a picture; its first kilobyte is enough. Formats that cannot be read
/// count too, so that [`decode`] gets to name them.
pub fn looks_like_photo(start: &[u8]) -> bool {
    Format::of(start) != Err(PhotoError::NotAPicture)
}

/// Whether it is a picture that a browser can decode, though this build cannot.
#[cfg(target_arch = "wasm32")]
pub fn needs_another_decoder(file: &[u8]) -> bool {
    Format::of(file) == Err(PhotoError::Unreadable { format: UnreadableFormat::Avif })
}

/// Reads a picture of any supported format: upright, in sRGB, over white, within [`MAX_SIDE`].
pub fn decode(file: &[u8], control: &Control) -> Result<Photo, PhotoError> {
    decode_within(file, Memory::SYSTEM, control)
}

pub(super) fn decode_within(file: &[u8], memory: Memory, control: &Control) -> Result<Photo, PhotoError> {
    check_file_size(file.len() as u64)?;
    let format = Format::of(file)?;
    control.check()?;
    // A bug that a damaged file finds in a decoder must not take the game down.
    catch_unwind(AssertUnwindSafe(|| finish(read(file, format, memory, control)?, control)))
        .unwrap_or(Err(PhotoError::Damaged { format }))
}

fn read(file: &[u8], format: Format, memory: Memory, control: &Control) -> Result<Decoded, PhotoError> {
    match format {
        Format::Jpeg => jpeg::read(file, memory, control),
        Format::Png => png::read(file, memory, control),
        Format::WebP => whole::read_webp(file, memory, control),
        Format::Gif => gif::read(file, memory, control),
        Format::Bmp => whole::read_bmp(file, memory, control),
        Format::Tiff => tiff::read(file, memory, control),
        Format::Heic => heif::read(file, Codec::Hevc, memory, control),
        Format::Avif => heif::read(file, Codec::Av1, memory, control),
    }
}

/// Shrinks first, so that the other steps touch as few pixels as possible.
fn finish(decoded: Decoded, control: &Control) -> Result<Photo, PhotoError> {
    control.check()?;
    let mut photo = decoded.photo.shrunk_to(MAX_SIDE);
    drop(decoded.photo);
    if let Some(profile) = &decoded.profile {
        colour::convert_to_srgb(photo.pixels_mut(), profile);
    }
    control.check()?;
    let photo = photo.oriented(decoded.orientation);
    control.report(100);
    Ok(photo)
}

/// Judges the size that a header claims, before memory is spent on it. `held_bytes` is how much the
/// decoder keeps for each pixel of the full-size picture.
fn check_size(format: Format, width: u32, height: u32, held_bytes: u64) -> Result<Size, PhotoError> {
    let max_megapixels = MAX_MEGAPIXELS.min(MAX_FULL_SIZE_MEGABYTES / held_bytes.max(1));
    match u64::from(width) * u64::from(height) {
        0 => Err(PhotoError::Damaged { format }),
        pixels if pixels > max_megapixels * 1_000_000 => {
            Err(PhotoError::TooManyPixels { width, height, max_megapixels })
        }
        _ => Ok(Size::new(width as usize, height as usize)),
    }
}

fn exif_orientation(exif: Option<&[u8]>) -> Orientation {
    // Some editors copy a JPEG's EXIF block whole, label and all.
    exif.and_then(|exif| Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(exif)))
        .unwrap_or(Orientation::NoTransforms)
}

fn report_reading(control: &Control, done: usize, total: usize) {
    let percent = (done.min(total) as u64 * READING_PERCENT / total.max(1) as u64) as u8;
    // A decoder may seek backwards; the bar should not.
    control.report(percent.max(control.percent_done()));
}
