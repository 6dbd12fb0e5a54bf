//! A GIF's first frame, shrunk row by row.

use gif::{ColorOutput, DecodeOptions};
use image::metadata::Orientation;

use super::memory::Memory;
use super::scatter::ScatterShrinker;
use super::watched::Watched;
use super::{Decoded, Format, PhotoError, check_size, colour};
use crate::control::Control;

/// The first row of each pass, and the step to its next.
const INTERLACED: &[(usize, usize)] = &[(0, 8), (4, 8), (2, 4), (1, 2)];
const IN_ORDER: &[(usize, usize)] = &[(0, 1)];

pub fn read(file: &[u8], memory: Memory, control: &Control) -> Result<Decoded, PhotoError> {
    let watched = Watched::new(file, Format::Gif, control);
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    let mut decoder = options.read_info(watched.reader()).map_err(|_| watched.failure())?;
    let size = check_size(Format::Gif, decoder.width().into(), decoder.height().into(), 0)?;
    memory.check_decoding(size, ScatterShrinker::held_bytes(size))?;
    let profile = colour::parse_profile(decoder.icc_profile());

    // A frame may cover only part of the picture, or reach beyond it.
    let frame = decoder.next_frame_info().ok().flatten().ok_or_else(|| watched.failure())?;
    let [left, top, width, height] = [frame.left, frame.top, frame.width, frame.height].map(usize::from);
    let passes = if frame.interlaced { INTERLACED } else { IN_ORDER };
    let mut shrinker = ScatterShrinker::new(size);
    let mut row = vec![0; width * 4];
    for y in passes.iter().flat_map(|&(first, step)| (first..height).step_by(step)) {
        control.check()?;
        // The decoder skips a pixel whose colour is not in the palette.
        row.fill(0);
        if !matches!(decoder.fill_buffer(&mut row), Ok(true)) {
            return Err(watched.failure());
        }
        shrinker.add(top + y, left, 1, &colour::row_over_white(&row));
    }
    Ok(Decoded { photo: shrinker.finish(), orientation: Orientation::NoTransforms, profile })
}
