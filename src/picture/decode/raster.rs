//! PNG, WebP, GIF, BMP and TIFF, through the `image` crate. An animation gives its first frame.

use std::cell::Cell;
use std::io::{self, BufRead, Cursor, Read, Seek, SeekFrom};

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::shrink::Shrinker;
use super::{Decoded, Format, MAX_FULL_SIZE_MEGABYTES, PhotoError, check_size, colour, report_reading};
use crate::control::Control;

pub fn read(
    file: &[u8],
    format: Format,
    codec: ImageFormat,
    control: &Control,
) -> Result<Decoded, PhotoError> {
    let ran_out = Cell::new(false);
    let explain = |error: ImageError| match error {
        _ if control.is_cancelled() => PhotoError::Cancelled,
        _ if ran_out.get() => PhotoError::Truncated { format },
        ImageError::Unsupported(error) => PhotoError::unsupported(format, error),
        _ => PhotoError::damaged(format, error),
    };
    if format == Format::WebP && is_short_of_riff_length(file) {
        return Err(PhotoError::Truncated { format });
    }

    let mut reader =
        ImageReader::with_format(Watched { file: Cursor::new(file), control, ran_out: &ran_out }, codec);
    let mut limits = Limits::default();
    // The picture, and as much again for the decoder's own buffers.
    limits.max_alloc = Some(2 * MAX_FULL_SIZE_MEGABYTES * 1_000_000);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    let size = check_size(format, width, height, decoder.color_type().bytes_per_pixel().into())?;
    let orientation = orientation(&mut decoder).unwrap_or(Orientation::NoTransforms);
    let profile = colour::parse_profile(decoder.icc_profile().ok().flatten().as_deref());
    let image = DynamicImage::from_decoder(decoder).map_err(explain)?;

    let mut shrinker = Shrinker::new(size);
    for y in 0..height {
        control.check()?;
        if let DynamicImage::ImageRgb8(image) = &image {
            shrinker.push(&image.as_raw()[y as usize * size.width * 3..][..size.width * 3]);
        } else {
            let row = image.crop_imm(0, y, width, 1).into_rgba8();
            let opaque: Vec<_> = row.pixels().map(|pixel| colour::over_white(pixel.0)).collect();
            shrinker.push(opaque.as_flattened());
        }
    }
    Ok(Decoded { photo: shrinker.finish(), orientation, profile })
}

fn orientation(decoder: &mut impl ImageDecoder) -> Option<Orientation> {
    match decoder.exif_metadata() {
        // Some editors copy a JPEG's EXIF block whole, label and all.
        Ok(Some(exif)) => Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(&exif)),
        _ => decoder.orientation().ok(),
    }
}

/// The lossy WebP decoder may pad missing data, so the file is held to the length it declares.
fn is_short_of_riff_length(file: &[u8]) -> bool {
    let (words, _) = file.as_chunks::<4>();
    // Some writers leave out the final padding byte.
    (file.len() as u64 + 1) < u64::from(u32::from_le_bytes(words[1])) + 8
}

/// The decoders have no hooks, so progress, cancelling and truncation are all seen from their reads.
struct Watched<'a> {
    file: Cursor<&'a [u8]>,
    control: &'a Control,
    ran_out: &'a Cell<bool>,
}

impl BufRead for Watched<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        const STEP: usize = 1 << 16;

        self.control.check().map_err(io::Error::other)?;
        report_reading(self.control, self.file.position() as usize, self.file.get_ref().len());
        let rest = self.file.fill_buf()?;
        if rest.is_empty() {
            self.ran_out.set(true);
        }
        Ok(&rest[..rest.len().min(STEP)])
    }

    fn consume(&mut self, amount: usize) {
        self.file.consume(amount);
    }
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
