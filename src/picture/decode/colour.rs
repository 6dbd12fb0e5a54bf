//! Brings samples to opaque sRGB. A profile that cannot be used is ignored, as photo viewers do.

use std::sync::Arc;

use moxcms::{CmsError, ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};

use crate::picture::light::{LIGHT, linear};
use crate::picture::photo::Rgb;

pub fn parse_profile(icc: Option<&[u8]>) -> Option<ColorProfile> {
    ColorProfile::new_from_slice(icc?).ok()
}

pub fn over_white([red, green, blue, alpha]: [u8; 4]) -> Rgb {
    let alpha = u32::from(alpha);
    [red, green, blue].map(|value| ((u32::from(value) * alpha + 255 * (255 - alpha) + 127) / 255) as u8)
}

/// From four bytes a pixel.
pub fn row_over_white(row: &[u8]) -> Vec<Rgb> {
    row.as_chunks().0.iter().map(|&pixel| over_white(pixel)).collect()
}

/// The nearest 8-bit sample to a 16-bit one.
pub fn narrowed(sample: u16) -> u8 {
    ((u32::from(sample) + 128) / 257) as u8
}

/// From JPEG's full-range luma and colour differences.
pub fn from_ycbcr([luma, blue, red]: [u8; 3]) -> Rgb {
    let (luma, blue, red) = (f32::from(luma) + 0.5, f32::from(blue) - 128.0, f32::from(red) - 128.0);
    [(luma + 1.402 * red) as u8, (luma - 0.344 * blue - 0.714 * red) as u8, (luma + 1.772 * blue) as u8]
}

/// Shows CMYK as the press in its profile would print it.
pub struct Press {
    transform: Arc<Transform8BitExecutor>,
    /// Black point compensation. Ink is never quite black, which on a screen looks faded.
    deepened: [u8; 256],
}

impl Press {
    pub fn of(profile: &ColorProfile) -> Option<Self> {
        /// Even newsprint reflects less than this where it is black.
        const MAX_BLACK: f32 = 0.1;

        if profile.color_space != DataColorSpace::Cmyk {
            return None;
        }
        let transform = to_srgb(profile, Layout::Rgba)?;
        let mut printed_black = [0; 3];
        transform.transform(&[u8::MAX; 4], &mut printed_black).ok()?;
        let black = linear(printed_black[1]).min(MAX_BLACK);
        let deepen =
            |old: f32| LIGHT.partition_point(|&new| new < (old - black) / (1.0 - black)).min(255) as u8;
        Some(Self { transform, deepened: LIGHT.map(deepen) })
    }

    /// From four inks a pixel, where 255 is full ink, to sRGB.
    pub fn print(&self, inks: &[u8], rgb: &mut [u8]) -> Result<(), CmsError> {
        self.transform.transform(inks, rgb)?;
        rgb.iter_mut().for_each(|value| *value = self.deepened[usize::from(*value)]);
        Ok(())
    }
}

pub fn convert_to_srgb(pixels: &mut [Rgb], profile: &ColorProfile) {
    match profile.color_space {
        DataColorSpace::Rgb => convert_colours(pixels, profile),
        DataColorSpace::Gray => convert_greys(pixels, profile),
        _ => None,
    };
}

fn convert_colours(pixels: &mut [Rgb], profile: &ColorProfile) -> Option<()> {
    const BATCH: usize = 4096;

    let transform = to_srgb(profile, Layout::Rgb).filter(|transform| changes_colours(transform.as_ref()))?;
    let mut source = Vec::new();
    for batch in pixels.chunks_mut(BATCH) {
        batch.clone_into(&mut source);
        transform.transform(source.as_flattened(), batch.as_flattened_mut()).ok()?;
    }
    Some(())
}

fn convert_greys(pixels: &mut [Rgb], profile: &ColorProfile) -> Option<()> {
    let greys: Vec<u8> = (0..=u8::MAX).collect();
    let mut tones = [[0; 3]; 256];
    to_srgb(profile, Layout::Gray)?.transform(&greys, tones.as_flattened_mut()).ok()?;
    for pixel in pixels {
        *pixel = pixel.map(|value| tones[usize::from(value)][1]);
    }
    Some(())
}

fn to_srgb(profile: &ColorProfile, layout: Layout) -> Option<Arc<Transform8BitExecutor>> {
    profile
        .create_transform_8bit(layout, &ColorProfile::new_srgb(), Layout::Rgb, TransformOptions::default())
        .ok()
}

/// Most embedded profiles are sRGB under one name or another, and converting would only cost time.
fn changes_colours(transform: &Transform8BitExecutor) -> bool {
    const LEVELS: [u8; 4] = [24, 96, 168, 240];

    let samples: Vec<u8> =
        (0..64).flat_map(|index| [LEVELS[index / 16], LEVELS[index / 4 % 4], LEVELS[index % 4]]).collect();
    let mut converted = samples.clone();
    transform.transform(&samples, &mut converted).is_ok()
        && samples.iter().zip(&converted).any(|(before, after)| before.abs_diff(*after) > 2)
}
