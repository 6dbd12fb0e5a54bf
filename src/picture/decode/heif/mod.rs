//! HEIC and AVIF, decoded tile by tile and shrunk as each row of tiles is done.
//!
//! `heic_rs::decode` would do a HEIC in one call, but cannot be cancelled and misreads an iPhone's colours.

#[cfg_attr(any(target_arch = "wasm32", target_os = "android"), path = "no_av1.rs")]
mod av1;
mod codec;

use heic_rs::context::Context;
use heic_rs::hevc::{Frame, Info};
use heic_rs::props::ItemProps;
use heic_rs::{Error, Grid, Mirror, Nclx, PixelLayout, Rotation, Transform};
use image::metadata::Orientation;
use moxcms::ColorProfile;

pub use self::av1::HAS_DECODER as READS_AVIF;
pub use self::codec::Codec;
use self::codec::plane_bits;
use super::memory::{Memory, bytes_of};
use super::shrink::Shrinker;
use super::{Decoded, PhotoError, check_size, colour, report_reading};
use crate::control::Control;
use crate::grid::Size;

const DAMAGED: Error = Error::Malformed("");
const UNSUPPORTED: Error = Error::Unsupported("");

/// An error of the library's does not know which of the two formats it is about.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Library(#[from] Error),
    #[error(transparent)]
    Photo(#[from] PhotoError),
}

pub fn read(file: &[u8], codec: Codec, memory: Memory, control: &Control) -> Result<Decoded, PhotoError> {
    let format = codec.format();
    read_primary(file, codec, memory, control).map_err(|failure| match failure {
        Failure::Library(Error::Truncated(_)) => PhotoError::Truncated { format },
        Failure::Library(Error::Unsupported(_)) => PhotoError::UnsupportedVariant { format },
        Failure::Library(_) => PhotoError::Damaged { format },
        Failure::Photo(error) => error,
    })
}

fn read_primary(file: &[u8], codec: Codec, memory: Memory, control: &Control) -> Result<Decoded, Failure> {
    let context = codec.open(file)?;
    let primary = context.meta.primary;
    let properties = context.props(primary)?;
    let (width, height) = context.coded_size(primary, &properties)?;
    let coded = check_size(codec.format(), width, height, 0)?;
    let (left, top, kept_width, kept_height) = match properties.clap() {
        Some(aperture) => heic_rs::transform::crop_rect(width, height, aperture)?,
        None => (0, 0, width, height),
    };
    let kept = check_size(codec.format(), kept_width, kept_height, 0)?;

    let reader = Reader {
        context: &context,
        codec,
        memory,
        control,
        max_pixels: u64::from(width + 64) * u64::from(height + 64),
    };
    let alpha_item = context.alpha_item(primary)?;
    memory.check_decoding(kept, reader.held_bytes(primary, alpha_item, coded)?)?;
    let alpha = alpha_item.map(|item| reader.whole(item)).transpose()?;
    let nclx = codec.colours(&context, reader.first_tile(primary)?, properties.nclx)?;
    let mut shrinker = Shrinker::new(kept);
    let mut y = 0;
    let mut take = |band: Frame| -> Result<(), Failure> {
        if band.width < width {
            return Err(DAMAGED.into());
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
        return Err(DAMAGED.into());
    }
    let profile = profile(&context, &properties, nclx);
    Ok(Decoded { photo: shrinker.finish(), orientation: orientation(&properties.transforms), profile })
}

struct Reader<'a> {
    context: &'a Context<'a>,
    codec: Codec,
    memory: Memory,
    control: &'a Control,
    max_pixels: u64,
}

impl Reader<'_> {
    /// The most that is held at once: a row of tiles, or else the whole picture and its alpha.
    fn held_bytes(&self, item: u32, alpha: Option<u32>, picture: Size) -> Result<u64, Failure> {
        const RGBA_BITS: u64 = 32;

        let tile = self.probe(item)?;
        let is_tiled = self.context.grid(item)?.is_some();
        let held = if is_tiled && alpha.is_none() {
            Size::new(picture.width, picture.height.min(tile.height as usize))
        } else {
            self.check_held(picture.width as u32, picture.height as u32)?
        };
        let planes = bytes_of(held, plane_bits(&tile));
        let converting = planes + bytes_of(held, RGBA_BITS);
        let most = if is_tiled {
            // The tiles are held beside the frame that is made of them.
            planes
                + converting.max(self.codec.decoding_bytes(self.check_held(tile.width, tile.height)?, &tile))
        } else {
            converting.max(self.codec.decoding_bytes(held, &tile))
        };
        let alpha = alpha.map(|item| self.probe(item)).transpose()?;
        Ok(most + alpha.map_or(0, |tile| bytes_of(held, plane_bits(&tile))))
    }

    fn check_held(&self, width: u32, height: u32) -> Result<Size, PhotoError> {
        check_size(self.codec.format(), width, height, self.codec.held_bytes_a_pixel())
    }

    fn probe(&self, item: u32) -> Result<Info, Error> {
        self.codec.probe(self.context, self.first_tile(item)?)
    }

    fn first_tile(&self, item: u32) -> Result<u32, Error> {
        Ok(self.context.grid(item)?.and_then(|(_, tiles)| tiles.first().copied()).unwrap_or(item))
    }

    fn whole(&self, item: u32) -> Result<Frame, Failure> {
        match self.context.grid(item)? {
            Some((grid, tiles)) => {
                self.check_held(grid.output_width, grid.output_height)?;
                Ok(heic_rs::grid::compose(&grid, &self.tiles(&tiles)?, self.max_pixels)?)
            }
            None => self.tile(item),
        }
    }

    fn each_band(
        &self,
        grid: Grid,
        tiles: &[u32],
        mut take: impl FnMut(Frame) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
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

    fn tiles(&self, items: &[u32]) -> Result<Vec<Frame>, Failure> {
        items.iter().map(|&item| self.tile(item)).collect()
    }

    fn tile(&self, item: u32) -> Result<Frame, Failure> {
        self.control.check().map_err(PhotoError::from)?;
        let claimed = self.codec.probe(self.context, item)?;
        let size = self.check_held(claimed.width, claimed.height)?;
        let data = self.context.item_data(item)?;
        // A tile may be larger than the picture said, and its data is copied.
        self.memory.check(self.codec.decoding_bytes(size, &claimed) + data.len() as u64)?;
        Ok(self.codec.decode(self.context, item, &data, &claimed)?)
    }
}

fn profile(context: &Context<'_>, properties: &ItemProps<'_>, nclx: Nclx) -> Option<ColorProfile> {
    // Code points of ITU-T H.273.
    const BT_2020: u16 = 9;
    const DISPLAY_P3: u16 = 12;

    // Some cameras attach the profile to the tiles only.
    let of_first_tile = || context.props(*context.grid(context.meta.primary).ok()??.1.first()?).ok()?.icc;
    colour::parse_profile(properties.icc.or_else(of_first_tile)).or_else(|| match nclx.primaries {
        BT_2020 => Some(ColorProfile::new_bt2020()),
        DISPLAY_P3 => Some(ColorProfile::new_display_p3()),
        _ => None,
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
