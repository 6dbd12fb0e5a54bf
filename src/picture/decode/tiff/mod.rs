//! A TIFF's first page, shrunk one strip or tile at a time.

mod relabel;
mod samples;

use std::io::{Read, Seek};

use image::metadata::Orientation;
use tiff::decoder::{Decoder, Limits};
use tiff::tags::{CompressionMethod, PlanarConfiguration, Tag};
use tiff::{TiffError, TiffResult};

use self::relabel::Relabelled;
use self::samples::Samples;
use super::memory::Memory;
use super::scatter::ScatterShrinker;
use super::watched::Watched;
use super::{Decoded, Format, PhotoError, check_size, colour, report_reading};
use crate::control::Control;
use crate::grid::Size;

/// The longest side of a JPEG-compressed chunk that the decoder takes.
const MAX_JPEG_SIDE: u32 = 1 << 14;
const UNSUPPORTED: PhotoError = PhotoError::UnsupportedVariant { format: Format::Tiff };

pub fn read(file: &[u8], memory: Memory, control: &Control) -> Result<Decoded, PhotoError> {
    let watched = Watched::new(file, Format::Tiff, control);
    let explain = |error| match error {
        TiffError::UnsupportedError(_) => UNSUPPORTED,
        _ => watched.failure(),
    };
    // Progress follows the rows, since the directory is often at the file's end.
    let mut original = Decoder::new(watched.quiet_reader()).map_err(explain)?;
    let (width, height) = original.dimensions().map_err(explain)?;
    let size = check_size(Format::Tiff, width, height, 0)?;
    let samples = Samples::of(&mut original).map_err(explain)?.ok_or(UNSUPPORTED)?;
    let relabelled = Relabelled::new(watched.quiet_reader(), &mut original).map_err(explain)?;
    let mut decoder = Decoder::new(relabelled).map_err(explain)?.with_limits(Limits::unlimited());
    let chunks = Chunks::of(&mut decoder, size, &samples).map_err(explain)?;

    let mut held_bytes = chunks.plane_bytes as u64 * chunks.planes as u64;
    check_size(Format::Tiff, width, height, held_bytes / size.area() as u64)?;
    if has(&mut decoder, Tag::Compression, CompressionMethod::ModernJPEG.to_u16()) {
        let (chunk_width, chunk_height) = decoder.chunk_data_dimensions(0);
        if chunk_width.max(chunk_height) > MAX_JPEG_SIDE {
            return Err(UNSUPPORTED);
        }
        // The JPEG is copied, and decoded to a buffer of its own.
        let lengths = [Tag::StripByteCounts, Tag::TileByteCounts].map(|tag| decoder.get_tag_u64_vec(tag));
        let longest = lengths.into_iter().flatten().flatten().max().unwrap_or(0).min(file.len() as u64);
        held_bytes += 2 * longest + chunks.plane_bytes as u64;
    }
    let levels_bytes = chunks.size.width as u64 * (samples.count * size_of::<u16>()) as u64;
    memory.check_decoding(size, held_bytes + levels_bytes + ScatterShrinker::held_bytes(size))?;

    let mut shrinker = ScatterShrinker::new(size);
    let mut planes: Vec<_> = (0..chunks.planes).map(|_| vec![0; chunks.plane_bytes]).collect();
    for index in 0..chunks.count {
        for (plane, bytes) in planes.iter_mut().enumerate() {
            decoder.read_chunk_bytes((plane * chunks.count + index) as u32, bytes).map_err(explain)?;
        }
        let (left, top) =
            (index % chunks.across * chunks.size.width, index / chunks.across * chunks.size.height);
        let stride = decoder.image_chunk_buffer_layout(index as u32).map_err(explain)?.row_stride;
        let mut levels = vec![0; chunks.size.width.min(size.width - left) * samples.count];
        for y in 0..chunks.size.height.min(size.height - top) {
            control.check()?;
            let row_start = y * stride.map_or(0, usize::from);
            match planes.as_slice() {
                [bytes] if !chunks.is_planar => samples.unpack(&bytes[row_start..], levels.iter_mut()),
                _ => planes.iter().enumerate().for_each(|(plane, bytes)| {
                    samples.unpack(&bytes[row_start..], levels[plane..].iter_mut().step_by(samples.count));
                }),
            }
            let pixels: Vec<_> =
                levels.chunks_exact(samples.count).map(|pixel| samples.paint(pixel)).collect();
            shrinker.add(top + y, left, 1, &pixels);
            report_reading(control, top + y, size.height);
        }
    }

    let code = original.find_tag_unsigned(Tag::Orientation).ok().flatten();
    let orientation = code.and_then(Orientation::from_exif).unwrap_or(Orientation::NoTransforms);
    // The profile may take no more memory to read than the picture's samples would.
    let mut limits = Limits::default();
    limits.decoding_buffer_size = size.area().saturating_mul(samples.shown_bytes());
    let profile = original.with_limits(limits).get_tag_u8_vec(Tag::IccProfile).ok();
    Ok(Decoded { photo: shrinker.finish(), orientation, profile: colour::parse_profile(profile.as_deref()) })
}

/// How the picture is cut into strips or tiles.
struct Chunks {
    /// Of one chunk, where no edge cuts it short.
    size: Size,
    across: usize,
    /// In each plane.
    count: usize,
    /// Whether each channel has chunks of its own.
    is_planar: bool,
    /// Those that are read.
    planes: usize,
    /// Room for any chunk of one plane.
    plane_bytes: usize,
}

impl Chunks {
    fn of(decoder: &mut Decoder<impl Read + Seek>, picture: Size, samples: &Samples) -> TiffResult<Self> {
        let (width, height) = decoder.chunk_dimensions();
        let size = Size::new(picture.width.min(width as usize), picture.height.min(height as usize));
        let across = picture.width.div_ceil(size.width);
        let count = across * picture.height.div_ceil(size.height);
        let is_planar = has(decoder, Tag::PlanarConfiguration, PlanarConfiguration::Planar.to_u16());
        let planes = if is_planar { samples.shown() } else { 1 };
        // The decoder leaves the padding under a tile in every plane but the first, so ask about the last.
        let plane_bytes = decoder.image_chunk_buffer_layout(((planes - 1) * count) as u32)?.len;
        Ok(Self { size, across, count, is_planar, planes, plane_bytes })
    }
}

fn has(decoder: &mut Decoder<impl Read + Seek>, tag: Tag, value: u16) -> bool {
    decoder.get_tag_unsigned(tag).is_ok_and(|found: u16| found == value)
}
