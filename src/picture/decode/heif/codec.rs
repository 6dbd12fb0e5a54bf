//! All that differs between HEIC and AVIF: how the tiles in their shared container are coded.

use heic_rs::context::Context;
use heic_rs::ftyp::FileType;
use heic_rs::hevc::{self, ChromaFormat, Frame, Info};
use heic_rs::{Brand, Error, MatrixCoefficients, Nclx, Range};

use super::{DAMAGED, UNSUPPORTED, av1};
use crate::grid::Size;
use crate::picture::decode::Format;
use crate::picture::decode::memory::bytes_of;

/// What an iPhone writes when it gives a colour profile and so names no matrix: full-range BT.601.
const UNLABELLED: Nclx = Nclx {
    primaries: 1,
    transfer: 13,
    matrix: MatrixCoefficients::Bt601,
    matrix_code: 6,
    range: Range::Full,
};

#[derive(Clone, Copy)]
pub enum Codec {
    Hevc,
    Av1,
}

impl Codec {
    pub fn format(self) -> Format {
        match self {
            Self::Hevc => Format::Heic,
            Self::Av1 => Format::Avif,
        }
    }

    pub fn open(self, file: &[u8]) -> Result<Context<'_>, Error> {
        match self {
            Self::Hevc => Context::open(file),
            // `Context::open` turns this brand away.
            Self::Av1 => {
                let ftyp = FileType {
                    major: Brand::Avif,
                    effective: Brand::Avif,
                    minor_version: 0,
                    compatible_count: 0,
                };
                Ok(Context { file, ftyp, meta: heic_rs::meta::parse(file)? })
            }
        }
    }

    pub fn probe(self, context: &Context<'_>, tile: u32) -> Result<Info, Error> {
        match self {
            Self::Hevc => hevc::probe(&context.props(tile)?.hvcc.ok_or(UNSUPPORTED)?.parameter_sets()),
            Self::Av1 => Ok(av1::probe(&context.item_data(tile)?).ok_or(DAMAGED)?.0),
        }
    }

    /// How the samples of `tile` code colours, given what the container says.
    pub fn colours(self, context: &Context<'_>, tile: u32, label: Option<Nclx>) -> Result<Nclx, Error> {
        let colours = match (self, label) {
            (Self::Hevc, _) => return Ok(label.unwrap_or(UNLABELLED)),
            (Self::Av1, Some(label)) => label,
            (Self::Av1, None) => av1::probe(&context.item_data(tile)?).ok_or(DAMAGED)?.1,
        };
        match colours.matrix {
            MatrixCoefficients::Unspecified => Ok(Nclx { matrix: MatrixCoefficients::Bt601, ..colours }),
            MatrixCoefficients::Other(_) => Err(UNSUPPORTED),
            _ => Ok(colours),
        }
    }

    pub fn decode(
        self,
        context: &Context<'_>,
        tile: u32,
        data: &[u8],
        claimed: &Info,
    ) -> Result<Frame, Error> {
        match self {
            Self::Hevc => {
                let config = context.props(tile)?.hvcc.ok_or(UNSUPPORTED)?;
                hevc::decode_still(&config.parameter_sets(), &config.split_nals(data)?).map_err(|error| {
                    match error {
                        _ if claimed.chroma == ChromaFormat::Yuv444 => UNSUPPORTED,
                        // The tile's bytes are all there, so a decoder that runs out of them has lost its way.
                        Error::Truncated(_) => DAMAGED,
                        _ => error,
                    }
                })
            }
            Self::Av1 => av1::decode(data, claimed).ok_or(DAMAGED),
        }
    }

    /// Roughly what a pixel takes when the picture is held whole, which sets how many there may be.
    pub fn held_bytes_a_pixel(self) -> u64 {
        match self {
            Self::Hevc => 10,
            Self::Av1 => 16,
        }
    }

    /// The most that is held while so many pixels of this kind are decoded.
    pub fn decoding_bytes(self, size: Size, kind: &Info) -> u64 {
        /// Each of two threads has a stack, and an allocator may set 64 MiB of addresses aside for it.
        const THREAD_BYTES: u64 = 140_000_000;

        match self {
            // The planes, the copy that is filtered or cropped, and the notes on each block.
            Self::Hevc => bytes_of(size, 2 * plane_bits(kind) + 5),
            // The coefficients, the planes with and without film grain, their copy, and the notes.
            Self::Av1 => {
                let planes = if kind.bit_depth > 8 { 5 } else { 3 };
                bytes_of(size, planes * plane_bits(kind) + 32) + THREAD_BYTES
            }
        }
    }
}

/// What a pixel takes in planes of 16-bit samples.
pub fn plane_bits(kind: &Info) -> u64 {
    match kind.chroma {
        ChromaFormat::Monochrome => 16,
        ChromaFormat::Yuv420 => 24,
        ChromaFormat::Yuv422 => 32,
        ChromaFormat::Yuv444 => 48,
    }
}
