//! What a TIFF's samples mean.

use std::io::{Read, Seek};

use tiff::TiffResult;
use tiff::decoder::Decoder;
use tiff::tags::{CompressionMethod, ExtraSamples, PhotometricInterpretation, SampleFormat, Tag};

use crate::picture::decode::colour;
use crate::picture::photo::Rgb;

pub struct Samples {
    /// How many a pixel has, with those that are not shown.
    pub count: usize,
    depth: Depth,
    model: Model,
    alpha: Option<Alpha>,
}

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    /// 1, 2 or 4 bits.
    Packed(usize),
    Byte,
    Word,
    Float,
}

enum Model {
    BlackIsZero,
    WhiteIsZero,
    Palette(Vec<Rgb>),
    Rgb,
    YCbCr,
    Cmyk,
}

#[derive(Clone, Copy)]
enum Alpha {
    Straight,
    Premultiplied,
}

impl Samples {
    /// `None` for a kind that is not read.
    pub fn of(decoder: &mut Decoder<impl Read + Seek>) -> TiffResult<Option<Self>> {
        use PhotometricInterpretation as Label;

        let mut first = |tag| -> TiffResult<Option<u16>> {
            Ok(decoder.find_tag_unsigned_vec(tag)?.and_then(|values| values.first().copied()))
        };
        let count = usize::from(first(Tag::SamplesPerPixel)?.unwrap_or(1));
        let format = first(Tag::SampleFormat)?.map_or(SampleFormat::Uint, SampleFormat::from_u16_exhaustive);
        let bits = first(Tag::BitsPerSample)?.unwrap_or(1);
        let depth = match (format, bits) {
            (SampleFormat::Uint, 1 | 2 | 4) => Depth::Packed(bits.into()),
            (SampleFormat::Uint, 8) => Depth::Byte,
            (SampleFormat::Uint, 16) => Depth::Word,
            (SampleFormat::IEEEFP, 32) => Depth::Float,
            _ => return Ok(None),
        };
        let is_jpeg = first(Tag::Compression)? == Some(CompressionMethod::ModernJPEG.to_u16());
        let first_extra = first(Tag::ExtraSamples)?.map(ExtraSamples::from_u16);
        let model = match first(Tag::PhotometricInterpretation)?.and_then(Label::from_u16) {
            Some(Label::BlackIsZero) => Model::BlackIsZero,
            Some(Label::WhiteIsZero) => Model::WhiteIsZero,
            Some(Label::RGB) => Model::Rgb,
            Some(Label::CMYK) => Model::Cmyk,
            // Only the JPEG decoder restores colour that is stored at a lower resolution.
            Some(Label::YCbCr) if is_jpeg => Model::YCbCr,
            Some(Label::RGBPalette) if depth != Depth::Float => {
                Model::Palette(palette(&decoder.get_tag_u16_vec(Tag::ColorMap)?))
            }
            _ => return Ok(None),
        };
        let alpha = match (first_extra, &model) {
            _ if count <= model.channels() => None,
            (Some(Some(ExtraSamples::AssociatedAlpha)), Model::BlackIsZero) => Some(Alpha::Premultiplied),
            // Some writers do not say what the further sample is.
            (Some(Some(ExtraSamples::AssociatedAlpha | ExtraSamples::UnassociatedAlpha)) | None, _) => {
                Some(Alpha::Straight)
            }
            _ => None,
        };
        Ok((count >= model.channels()).then_some(Self { count, depth, model, alpha }))
    }

    /// How many of a pixel's samples make its colour and its alpha. They come first.
    pub fn shown(&self) -> usize {
        self.model.channels() + usize::from(self.alpha.is_some())
    }

    /// What the shown samples of a pixel take, at no less than a byte each.
    pub fn shown_bytes(&self) -> usize {
        self.shown()
            * match self.depth {
                Depth::Packed(_) | Depth::Byte => 1,
                Depth::Word => 2,
                Depth::Float => 4,
            }
    }

    /// Spreads a stored row over `levels`, each from 0 to [`Self::full`].
    pub fn unpack<'a>(&self, row: &[u8], levels: impl Iterator<Item = &'a mut u16>) {
        match self.depth {
            Depth::Packed(bits) => levels.enumerate().for_each(|(index, level)| {
                *level = u16::from(row[index * bits / 8] << (index * bits % 8) >> (8 - bits));
            }),
            Depth::Byte => levels.zip(row).for_each(|(level, &byte)| *level = byte.into()),
            Depth::Word => {
                levels.zip(row.as_chunks().0).for_each(|(level, &bytes)| *level = u16::from_ne_bytes(bytes));
            }
            Depth::Float => levels.zip(row.as_chunks().0).for_each(|(level, &bytes)| {
                // `min` shows "not a number" as full, and the cast shows what is negative as none.
                *level = (f32::from_ne_bytes(bytes).min(1.0) * 255.0).round() as u16;
            }),
        }
    }

    /// One pixel, from its levels.
    pub fn paint(&self, levels: &[u16]) -> Rgb {
        let byte = |channel: usize| self.byte(levels[channel]);
        let [red, green, blue] = match &self.model {
            Model::BlackIsZero => [byte(0); 3],
            Model::WhiteIsZero => [!byte(0); 3],
            Model::Palette(colours) => colours.get(usize::from(levels[0])).copied().unwrap_or_default(),
            Model::Rgb => [byte(0), byte(1), byte(2)],
            Model::YCbCr => colour::from_ycbcr([byte(0), byte(1), byte(2)]),
            Model::Cmyk => {
                let full = f32::from(self.full());
                let past_black = 1.0 - f32::from(levels[3]) / full;
                [0, 1, 2].map(|ink| self.byte(((full - f32::from(levels[ink])) * past_black) as u16))
            }
        };
        match self.alpha {
            None => [red, green, blue],
            Some(Alpha::Straight) => colour::over_white([red, green, blue, byte(self.model.channels())]),
            Some(Alpha::Premultiplied) => {
                [red, green, blue].map(|value| value.saturating_add(!byte(self.model.channels())))
            }
        }
    }

    fn full(&self) -> u16 {
        match self.depth {
            Depth::Packed(bits) => (1 << bits) - 1,
            Depth::Byte | Depth::Float => u8::MAX.into(),
            Depth::Word => u16::MAX,
        }
    }

    fn byte(&self, level: u16) -> u8 {
        match self.depth {
            Depth::Packed(_) => (level * 255 / self.full()) as u8,
            Depth::Byte | Depth::Float => level as u8,
            Depth::Word => colour::narrowed(level),
        }
    }
}

impl Model {
    fn channels(&self) -> usize {
        match self {
            Self::BlackIsZero | Self::WhiteIsZero | Self::Palette(_) => 1,
            Self::Rgb | Self::YCbCr => 3,
            Self::Cmyk => 4,
        }
    }
}

/// The map lists every red, then every green, then every blue.
fn palette(map: &[u16]) -> Vec<Rgb> {
    // Some writers put 8-bit values where 16 belong, which would show as black.
    let is_narrow = map.iter().all(|&level| level <= u8::MAX.into());
    let byte = |level: u16| if is_narrow { level as u8 } else { colour::narrowed(level) };
    let length = map.len() / 3;
    (0..length).map(|index| [0, 1, 2].map(|channel| byte(map[channel * length + index]))).collect()
}
