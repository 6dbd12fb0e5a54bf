//! WebP and BMP, whose decoders give only the whole picture. An animation gives its first frame.

use image::codecs::bmp::BmpDecoder;
use image::metadata::Orientation;
use image::{ImageDecoder, ImageError};
use image_webp::{DecodingError, WebPDecoder};

use super::memory::{Memory, bytes_of};
use super::shrink::Shrinker;
use super::watched::Watched;
use super::{Decoded, Format, PhotoError, check_size, colour, exif_orientation};
use crate::control::Control;
use crate::grid::Size;
use crate::picture::Photo;

pub fn read_bmp(file: &[u8], memory: Memory, control: &Control) -> Result<Decoded, PhotoError> {
    let watched = Watched::new(file, Format::Bmp, control);
    let explain = |error| match error {
        ImageError::Unsupported(_) => PhotoError::UnsupportedVariant { format: Format::Bmp },
        _ => watched.failure(),
    };
    let mut decoder = BmpDecoder::new(watched.reader()).map_err(explain)?;
    let (width, height) = decoder.dimensions();
    let size = check_size(Format::Bmp, width, height, 0)?;
    memory.check_decoding(size, decoder.total_bytes())?;
    let profile = colour::parse_profile(decoder.icc_profile().ok().flatten().as_deref());
    let has_alpha = decoder.color_type().has_alpha();
    let mut pixels = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut pixels).map_err(explain)?;
    let photo = shrink(&pixels, size, has_alpha, control)?;
    Ok(Decoded { photo, orientation: Orientation::NoTransforms, profile })
}

pub fn read_webp(file: &[u8], memory: Memory, control: &Control) -> Result<Decoded, PhotoError> {
    if is_short_of_riff_length(file) {
        return Err(PhotoError::Truncated { format: Format::WebP });
    }
    let watched = Watched::new(file, Format::WebP, control);
    let explain = |_: DecodingError| watched.failure();
    let mut decoder = WebPDecoder::new(watched.reader()).map_err(explain)?;
    // No block of metadata is longer than the file, whatever it claims.
    decoder.set_memory_limit(file.len());
    let (width, height) = decoder.dimensions();
    let size = check_size(Format::WebP, width, height, 0)?;
    let has_alpha = decoder.has_alpha();
    let picture_bytes = bytes_of(size, if has_alpha { 32 } else { 24 });
    let working_bits = match (decoder.is_animated(), decoder.is_lossy(), has_alpha) {
        // The frame and the canvas.
        (true, _, _) => 32 + 32,
        // The YUV planes, the alpha as RGBA, and the alpha alone.
        (false, true, true) => 12 + 32 + 8,
        (false, true, false) => 12,
        // The transforms' tables, and RGBA unless that is the picture itself.
        (false, false, true) => 4,
        (false, false, false) => 4 + 32,
    };
    // Lossy data is copied into a buffer that doubles as it grows, and then once more.
    let copies = if decoder.is_lossy() { 3 * file.len() as u64 } else { 0 };
    memory.check_decoding(size, picture_bytes + bytes_of(size, working_bits) + copies)?;

    let orientation = exif_orientation(decoder.exif_metadata().ok().flatten().as_deref());
    let profile = colour::parse_profile(decoder.icc_profile().ok().flatten().as_deref());
    let mut pixels = vec![0; picture_bytes as usize];
    decoder.read_image(&mut pixels).map_err(explain)?;
    Ok(Decoded { photo: shrink(&pixels, size, has_alpha, control)?, orientation, profile })
}

/// The lossy WebP decoder may pad missing data, so the file is held to the length it declares.
fn is_short_of_riff_length(file: &[u8]) -> bool {
    let (words, _) = file.as_chunks::<4>();
    // Some writers leave out the final padding byte.
    (file.len() as u64 + 1) < u64::from(u32::from_le_bytes(words[1])) + 8
}

fn shrink(pixels: &[u8], size: Size, has_alpha: bool, control: &Control) -> Result<Photo, PhotoError> {
    let mut shrinker = Shrinker::new(size);
    for row in pixels.chunks_exact(pixels.len() / size.height) {
        control.check()?;
        if has_alpha {
            shrinker.push(colour::row_over_white(row).as_flattened());
        } else {
            shrinker.push(row);
        }
    }
    Ok(shrinker.finish())
}
