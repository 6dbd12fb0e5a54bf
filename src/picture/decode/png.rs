//! PNG, shrunk row by row, interlaced or not.

use png::{BitDepth, ColorType, Decoder, Limits, Transformations};

use super::memory::Memory;
use super::scatter::ScatterShrinker;
use super::shrink::Shrinker;
use super::watched::Watched;
use super::{Decoded, Format, MAX_FILE_BYTES, PhotoError, check_size, colour, exif_orientation};
use crate::control::Control;
use crate::picture::photo::Rgb;

/// The decoder's window is a few rows long, and doubles as it grows.
const HELD_ROWS: u64 = 12;

/// The pixels that one pass of an interlaced file holds.
struct Pass {
    left: usize,
    top: usize,
    across: usize,
    down: usize,
}

const PASSES: [Pass; 7] = [
    Pass { left: 0, top: 0, across: 8, down: 8 },
    Pass { left: 4, top: 0, across: 8, down: 8 },
    Pass { left: 0, top: 4, across: 4, down: 8 },
    Pass { left: 2, top: 0, across: 4, down: 4 },
    Pass { left: 0, top: 2, across: 2, down: 4 },
    Pass { left: 1, top: 0, across: 2, down: 2 },
    Pass { left: 0, top: 1, across: 1, down: 2 },
];

pub fn read(file: &[u8], memory: Memory, control: &Control) -> Result<Decoded, PhotoError> {
    let watched = Watched::new(file, Format::Png, control);
    let mut decoder = Decoder::new(watched.reader());
    decoder.set_transformations(Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    let header = decoder.read_header_info().map_err(|_| watched.failure())?;
    let (size, is_interlaced) = (check_size(Format::Png, header.width, header.height, 0)?, header.interlaced);
    let rows = header.raw_row_length() as u64 * HELD_ROWS.min(2 * size.height as u64);
    let sums = if is_interlaced { ScatterShrinker::held_bytes(size) } else { 0 };
    memory.check_decoding(size, rows + sums)?;
    // The limit covers the metadata, and one row at its widest.
    decoder.set_limits(Limits { bytes: MAX_FILE_BYTES as usize + size.width * size_of::<[u16; 4]>() });

    let mut reader = decoder.read_info().map_err(|_| watched.failure())?;
    let orientation = exif_orientation(reader.info().exif_metadata.as_deref());
    let profile = colour::parse_profile(reader.info().icc_profile.as_deref());
    let (channels, depth) = reader.output_color_type();
    let mut next_row = || {
        control.check()?;
        let row = reader.next_row().ok().flatten().ok_or_else(|| watched.failure())?;
        Ok::<_, PhotoError>(opaque(row.data(), channels, depth))
    };
    let photo = if is_interlaced {
        let mut shrinker = ScatterShrinker::new(size);
        for pass in PASSES.iter().filter(|pass| pass.left < size.width) {
            for y in (pass.top..size.height).step_by(pass.down) {
                shrinker.add(y, pass.left, pass.across, &next_row()?);
            }
        }
        shrinker.finish()
    } else {
        let mut shrinker = Shrinker::new(size);
        for _ in 0..size.height {
            shrinker.push(next_row()?.as_flattened());
        }
        shrinker.finish()
    };
    // Reading on past the last row tests the last checksum.
    reader.next_row().map_err(|_| watched.failure())?;
    Ok(Decoded { photo, orientation, profile })
}

fn opaque(row: &[u8], channels: ColorType, depth: BitDepth) -> Vec<Rgb> {
    if depth == BitDepth::Sixteen {
        let narrowed: Vec<_> =
            row.as_chunks().0.iter().map(|&sample| colour::narrowed(u16::from_be_bytes(sample))).collect();
        return opaque(&narrowed, channels, BitDepth::Eight);
    }
    match channels {
        ColorType::Grayscale => row.iter().map(|&grey| [grey; 3]).collect(),
        ColorType::GrayscaleAlpha => {
            let pixels = row.as_chunks().0.iter();
            pixels.map(|&[grey, alpha]| colour::over_white([grey, grey, grey, alpha])).collect()
        }
        // The decoder has expanded a palette.
        ColorType::Rgb | ColorType::Indexed => row.as_chunks().0.to_vec(),
        ColorType::Rgba => colour::row_over_white(row),
    }
}
