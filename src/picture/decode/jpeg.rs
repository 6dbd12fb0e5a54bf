//! JPEG, shrunk strip by strip. Reading stops with the first picture, so the video of a motion photo
//! and the further pictures of an MPO or a gain map are never looked at.

use image::metadata::Orientation;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, ScanlineReadStatus};

use super::memory::Memory;
use super::shrink::Shrinker;
use super::{Decoded, Format, PhotoError, check_size, colour, report_reading};
use crate::control::Control;

/// Enough for the tallest row of blocks, so the decoder writes straight into the strip.
const STRIP_ROWS: usize = 64;
/// The strip, and the decoder's own rows of coefficients and of upsampled colour.
const HELD_BYTES_A_COLUMN: u64 = 1024;
/// Two bytes for the coefficient, and a bit that says whether it is zero.
const HELD_BITS_A_SAMPLE: u64 = 17;
const DAMAGED: PhotoError = PhotoError::Damaged { format: Format::Jpeg };
const UNSUPPORTED: PhotoError = PhotoError::UnsupportedVariant { format: Format::Jpeg };
const TRUNCATED: PhotoError = PhotoError::Truncated { format: Format::Jpeg };

pub fn read(file: &[u8], memory: Memory, control: &Control) -> Result<Decoded, PhotoError> {
    /// Covers the decoder's look-ahead, and is too little to stand in for missing pixels.
    const PADDING: [u8; 8] = [0; 8];

    match read_strips(file, memory, control) {
        // Some cameras leave out the end marker of a whole picture.
        Err(PhotoError::Truncated { .. }) => {
            memory.check(file.len() as u64)?;
            read_strips(&[file, &PADDING].concat(), memory, control).map_err(|error| match error {
                PhotoError::Cancelled | PhotoError::NotEnoughMemory { .. } => error,
                _ => TRUNCATED,
            })
        }
        result => result,
    }
}

fn read_strips(file: &[u8], memory: Memory, control: &Control) -> Result<Decoded, PhotoError> {
    let options =
        DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers()?;
    let (Some((width, height)), Some(space)) = (decoder.dimensions(), decoder.input_colorspace()) else {
        return Err(TRUNCATED);
    };
    // The decoder reports deeper samples as it does damage.
    if decoder.info().is_some_and(|info| info.pixel_density > 8) {
        return Err(UNSUPPORTED);
    }
    // A progressive file is held whole, as two bytes a sample.
    let is_held = decoder.buffers_all_coefficients() == Some(true);
    let held_samples = if is_held { space.num_components() } else { 0 };
    let size = check_size(Format::Jpeg, width as u32, height as u32, 2 * held_samples as u64)?;
    let planes = decoder.raw_output().layout().filter(|_| is_held);
    let samples: u64 = planes.iter().flatten().map(|plane| plane.byte_size as u64).sum();
    // The decoder reads each progressive scan into a copy, so that it can take the scan back.
    let copies = if decoder.info().is_some_and(|info| info.sof.is_progressive()) { 2 } else { 1 };
    memory.check_decoding(
        size,
        copies * samples * HELD_BITS_A_SAMPLE / 8 + width as u64 * HELD_BYTES_A_COLUMN,
    )?;

    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let profile = colour::parse_profile(decoder.icc_profile().as_deref());
    let has_inks = matches!(space, ColorSpace::CMYK | ColorSpace::YCCK);
    let press = profile.as_ref().filter(|_| has_inks).and_then(colour::Press::of);
    let output = if press.is_some() { space } else { ColorSpace::RGB };
    decoder.set_options(options.jpeg_set_out_colorspace(output));
    let watched = control.clone();
    decoder.set_cancel(move || watched.is_cancelled());

    let stride = size.width * output.num_components();
    let mut strip = vec![0; stride * STRIP_ROWS];
    let mut printed = vec![0; size.width * 3];
    let mut shrinker = Shrinker::new(size);
    let mut session = decoder.scanline_output();
    while session.output_scanline() < size.height {
        control.check()?;
        let ScanlineReadStatus::RowsProcessed { rows: rows @ 1.. } =
            session.read_scanlines(&mut strip, stride)?
        else {
            return Err(TRUNCATED);
        };
        for row in strip.chunks_exact_mut(stride).take(rows) {
            if let Some(press) = &press {
                row.as_chunks_mut().0.iter_mut().for_each(|pixel| *pixel = inks(*pixel, space));
                press.print(row, &mut printed).map_err(|_| DAMAGED)?;
                shrinker.push(&printed);
            } else {
                shrinker.push(row);
            }
        }
        report_reading(control, session.output_scanline(), size.height);
    }
    Ok(Decoded {
        photo: shrinker.finish(),
        orientation: orientation.unwrap_or(Orientation::NoTransforms),
        profile,
    })
}

/// JPEG stores inks inverted, and YCCK codes the first three as if they were red, green and blue.
fn inks(stored: [u8; 4], space: ColorSpace) -> [u8; 4] {
    if space == ColorSpace::CMYK {
        return stored.map(|value| !value);
    }
    let [cyan, magenta, yellow] = colour::from_ycbcr([stored[0], stored[1], stored[2]]);
    [cyan, magenta, yellow, !stored[3]]
}

impl From<DecodeErrors> for PhotoError {
    fn from(error: DecodeErrors) -> Self {
        match error {
            DecodeErrors::Cancelled => Self::Cancelled,
            DecodeErrors::Unsupported(_) => UNSUPPORTED,
            _ if error.is_recoverable_eof() => TRUNCATED,
            _ => DAMAGED,
        }
    }
}
