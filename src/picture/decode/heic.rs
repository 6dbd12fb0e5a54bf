//! HEIC, decoded tile by tile and shrunk as each row of tiles is done.
//!
//! `heic_rs::decode` would do it in one call, but cannot be cancelled and misreads an iPhone's colours.

use heic_rs::context::Context;
use heic_rs::hevc::{ChromaFormat, Frame, Info};
use heic_rs::props::ItemProps;
use heic_rs::{Error, Grid, MatrixCoefficients, Mirror, Nclx, PixelLayout, Range, Rotation, Transform};
use image::metadata::Orientation;
use moxcms::ColorProfile;

use super::memory::{Memory, bytes_of};
use super::shrink::Shrinker;
use super::{Decoded, Format, PhotoError, check_size, colour, report_reading};
use crate::control::Control;
use crate::grid::Size;

/// Planes of 16-bit samples and the RGBA made from them, at worst.
const HELD_BYTES_A_PIXEL: u64 = 10;
const DAMAGED: PhotoError = PhotoError::Damaged { format: Format::Heic };
const UNSUPPORTED: PhotoError = PhotoError::UnsupportedVariant { format: Format::Heic };
/// What an iPhone writes when it gives a colour profile and so names no matrix: full-range BT.601.
const UNLABELLED: Nclx = Nclx {
    primaries: 1,
    transfer: 13,
    matrix: MatrixCoefficients::Bt601,
    matrix_code: 6,
    range: Range::Full,
};

pub fn read(file: &[u8], memory: Memory, control: &Control) -> Result<Decoded, PhotoError> {
    let context = Context::open(file)?;
    let primary = context.meta.primary;
    let properties = context.props(primary)?;
    let (width, height) = context.coded_size(primary, &properties)?;
    let coded = check_size(Format::Heic, width, height, 0)?;
    let (left, top, kept_width, kept_height) = match properties.clap() {
        Some(aperture) => heic_rs::transform::crop_rect(width, height, aperture)?,
        None => (0, 0, width, height),
    };
    let kept = check_size(Format::Heic, kept_width, kept_height, 0)?;

    let reader = Reader {
        context: &context,
        memory,
        control,
        max_pixels: u64::from(width + 64) * u64::from(height + 64),
    };
    let alpha_item = context.alpha_item(primary)?;
    memory.check_decoding(kept, reader.held_bytes(primary, alpha_item, coded)?)?;
    let alpha = alpha_item.map(|item| reader.whole(item)).transpose()?;
    let nclx = properties.nclx.unwrap_or(UNLABELLED);
    let mut shrinker = Shrinker::new(kept);
    let mut y = 0;
    let mut take = |band: Frame| -> Result<(), PhotoError> {
        if band.width < width {
            return Err(DAMAGED);
        }
        let image = heic_rs::color::convert(
            &band,
            alpha.as_ref(),
            nclx,
            PixelLayout::Rgba8,
            reader.max_pixels,
            Some(1),
        )?;
        for row in image.data.chunks_exact(image.row_bytes()) {
            if (top..top + kept_height).contains(&y) {
                let pixels = &row[left as usize * 4..][..kept.width * 4];
                shrinker.push(colour::row_over_white(pixels).as_flattened());
            }
            y += 1;
        }
        report_reading(control, y as usize, height as usize);
        Ok(())
    };
    match context.grid(primary)? {
        Some((grid, tiles)) if alpha.is_none() => reader.each_band(grid, &tiles, &mut take)?,
        _ => take(reader.whole(primary)?)?,
    }
    if y < height {
        return Err(DAMAGED);
    }
    let profile = profile(&context, &properties);
    Ok(Decoded { photo: shrinker.finish(), orientation: orientation(&properties.transforms), profile })
}

struct Reader<'a> {
    context: &'a Context<'a>,
    memory: Memory,
    control: &'a Control,
    max_pixels: u64,
}

impl Reader<'_> {
    /// The most that is held at once: a row of tiles, or else the whole picture and its alpha.
    fn held_bytes(&self, item: u32, alpha: Option<u32>, picture: Size) -> Result<u64, PhotoError> {
        const RGBA_BITS: u64 = 32;

        let tile = self.first_tile(item)?;
        let is_tiled = self.context.grid(item)?.is_some();
        let held = if is_tiled && alpha.is_none() {
            Size::new(picture.width, picture.height.min(tile.height as usize))
        } else {
            check_size(Format::Heic, picture.width as u32, picture.height as u32, HELD_BYTES_A_PIXEL)?
        };
        let alpha_bits =
            alpha.map(|item| self.first_tile(item)).transpose()?.map_or(0, |tile| plane_bits(&tile));
        // A row's tiles are still there while it is converted.
        let tile_bits = if is_tiled && alpha.is_none() { plane_bits(&tile) } else { 0 };
        let bits = decoding_bits(&tile).max(tile_bits + plane_bits(&tile) + RGBA_BITS);
        Ok(bytes_of(held, bits + alpha_bits))
    }

    fn first_tile(&self, item: u32) -> Result<Info, PhotoError> {
        let first = self.context.grid(item)?.and_then(|(_, tiles)| tiles.first().copied()).unwrap_or(item);
        let config = self.context.props(first)?.hvcc.ok_or(UNSUPPORTED)?;
        Ok(heic_rs::hevc::probe(&config.parameter_sets())?)
    }

    fn whole(&self, item: u32) -> Result<Frame, PhotoError> {
        match self.context.grid(item)? {
            Some((grid, tiles)) => {
                check_size(Format::Heic, grid.output_width, grid.output_height, HELD_BYTES_A_PIXEL)?;
                Ok(heic_rs::grid::compose(&grid, &self.tiles(&tiles)?, self.max_pixels)?)
            }
            None => self.tile(item),
        }
    }

    fn each_band(
        &self,
        grid: Grid,
        tiles: &[u32],
        mut take: impl FnMut(Frame) -> Result<(), PhotoError>,
    ) -> Result<(), PhotoError> {
        let mut rows_left = grid.output_height;
        for band in tiles.chunks(grid.columns as usize) {
            let frames = self.tiles(band)?;
            let output_height = frames[0].height.min(rows_left);
            take(heic_rs::grid::compose(
                &Grid { rows: 1, output_height, ..grid },
                &frames,
                self.max_pixels,
            )?)?;
            rows_left -= output_height;
            if rows_left == 0 {
                break;
            }
        }
        Ok(())
    }

    fn tiles(&self, items: &[u32]) -> Result<Vec<Frame>, PhotoError> {
        items.iter().map(|&item| self.tile(item)).collect()
    }

    fn tile(&self, item: u32) -> Result<Frame, PhotoError> {
        self.control.check()?;
        let properties = self.context.props(item)?;
        let config = properties.hvcc.ok_or(UNSUPPORTED)?;
        let parameters = config.parameter_sets();
        let claimed = heic_rs::hevc::probe(&parameters)?;
        let size = check_size(Format::Heic, claimed.width, claimed.height, HELD_BYTES_A_PIXEL)?;
        let data = self.context.item_data(item)?;
        // A tile may be larger than the picture said, and its data is copied.
        self.memory.check(bytes_of(size, decoding_bits(&claimed)) + data.len() as u64)?;
        // The tile's bytes are all there, so a decoder that runs out of them has lost its way.
        heic_rs::hevc::decode_still(&parameters, &config.split_nals(&data)?).map_err(|error| match error {
            _ if claimed.chroma == ChromaFormat::Yuv444 => UNSUPPORTED,
            Error::Truncated(_) => DAMAGED,
            _ => error.into(),
        })
    }
}

/// What a pixel takes in the decoder's planes of 16-bit samples.
fn plane_bits(tile: &Info) -> u64 {
    match tile.chroma {
        ChromaFormat::Monochrome => 16,
        ChromaFormat::Yuv420 => 24,
        ChromaFormat::Yuv422 => 32,
        ChromaFormat::Yuv444 => 48,
    }
}

/// The planes, the copy that is filtered or cropped, and the decoder's notes on each block.
fn decoding_bits(tile: &Info) -> u64 {
    2 * plane_bits(tile) + 5
}

fn profile(context: &Context<'_>, properties: &ItemProps<'_>) -> Option<ColorProfile> {
    // Code points of ITU-T H.273.
    const BT_2020: u16 = 9;
    const DISPLAY_P3: u16 = 12;

    // Some cameras attach the profile to the tiles only.
    let of_first_tile = || context.props(*context.grid(context.meta.primary).ok()??.1.first()?).ok()?.icc;
    colour::parse_profile(properties.icc.or_else(of_first_tile)).or_else(|| {
        match properties.nclx?.primaries {
            BT_2020 => Some(ColorProfile::new_bt2020()),
            DISPLAY_P3 => Some(ColorProfile::new_display_p3()),
            _ => None,
        }
    })
}

/// The container's turns and mirrors, which overrule any EXIF orientation, as one step.
fn orientation(transforms: &[Transform]) -> Orientation {
    use Orientation::*;

    // So many quarter turns clockwise, and then perhaps left and right swapped.
    let (mut turns, mut flipped) = (0, false);
    for transform in transforms {
        let (more_turns, flip) = match transform {
            Transform::Rotate(Rotation::Ccw90) => (3, false),
            Transform::Rotate(Rotation::Ccw180) => (2, false),
            Transform::Rotate(Rotation::Ccw270) => (1, false),
            // heic-rs 0.1 names these two the other way round from libheif, whose files are tested.
            Transform::Mirror(Mirror::TopBottom) => (0, true),
            Transform::Mirror(Mirror::LeftRight) => (2, true),
            _ => (0, false),
        };
        turns = (turns + if flipped { 4 - more_turns } else { more_turns }) % 4;
        flipped ^= flip;
    }
    if flipped {
        [FlipHorizontal, Rotate90FlipH, FlipVertical, Rotate270FlipH][turns]
    } else {
        [NoTransforms, Rotate90, Rotate180, Rotate270][turns]
    }
}

impl From<Error> for PhotoError {
    fn from(error: Error) -> Self {
        match error {
            Error::Truncated(_) => Self::Truncated { format: Format::Heic },
            Error::Unsupported(_) => UNSUPPORTED,
            _ => DAMAGED,
        }
    }
}
