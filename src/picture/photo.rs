//! Opaque sRGB pixels, and what the games do with them.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x3;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use serde::{Deserialize, Serialize};

use super::Crop;
use crate::grid::Size;

pub(super) type Rgb = [u8; 3];

const STORED_JPEG_QUALITY: u8 = 92;

/// An opaque sRGB picture of at least one pixel. Clones share their pixels.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Packed", into = "Packed")]
pub struct Photo {
    size: Size,
    pixels: Arc<Vec<Rgb>>,
}

impl Photo {
    /// The longest side that JPEG, and so [`Self::encode`], can hold.
    const LONGEST_SIDE: usize = u16::MAX as usize;

    /// Takes three bytes a pixel, row by row. `None` if they do not fill `size`, or it is empty.
    pub fn from_rgb(size: Size, bytes: &[u8]) -> Option<Self> {
        let (pixels, rest) = bytes.as_chunks();
        let sides = 1..=Self::LONGEST_SIDE;
        let fits = size.has_sides_in(sides);
        (fits && rest.is_empty() && pixels.len() == size.area()).then(|| Self::new(size, pixels.to_vec()))
    }

    pub(super) fn new(size: Size, pixels: Vec<Rgb>) -> Self {
        debug_assert_eq!(pixels.len(), size.area());
        Self { size, pixels: Arc::new(pixels) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn width(&self) -> usize {
        self.size.width
    }

    pub fn height(&self) -> usize {
        self.size.height
    }

    /// Three bytes a pixel, row by row, with no padding.
    pub fn rgb(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    pub(super) fn pixels_mut(&mut self) -> &mut [Rgb] {
        Arc::make_mut(&mut self.pixels).as_mut_slice()
    }

    /// The photo after so many quarter turns clockwise.
    pub fn turned(&self, quarter_turns: u8) -> Self {
        self.oriented(match quarter_turns % 4 {
            0 => Orientation::NoTransforms,
            1 => Orientation::Rotate90,
            2 => Orientation::Rotate180,
            _ => Orientation::Rotate270,
        })
    }

    pub(super) fn oriented(&self, orientation: Orientation) -> Self {
        /// Pixels are copied a block at a time, so that reading down a column stays in the cache.
        const BLOCK: Size = Size::new(128, 32);

        let (width, height) = (self.width() as isize, self.height() as isize);
        let (right, bottom) = (width - 1, (height - 1) * width);
        // Where the new top left pixel is now, and the steps that go across and down from it.
        let (size, origin, across, down) = match orientation {
            Orientation::NoTransforms => return self.clone(),
            Orientation::FlipHorizontal => (self.size, right, -1, width),
            Orientation::FlipVertical => (self.size, bottom, 1, -width),
            Orientation::Rotate180 => (self.size, bottom + right, -1, -width),
            Orientation::Rotate90 => (self.size.transposed(), bottom, -width, 1),
            Orientation::Rotate270 => (self.size.transposed(), right, width, -1),
            Orientation::Rotate90FlipH => (self.size.transposed(), 0, width, 1),
            Orientation::Rotate270FlipH => (self.size.transposed(), bottom + right, -width, -1),
        };
        let source = self.pixels.as_slice();
        let mut pixels = vec![[0; 3]; size.area()];
        for (top, band) in (0..).step_by(BLOCK.height).zip(pixels.chunks_mut(size.width * BLOCK.height)) {
            for left in (0..size.width).step_by(BLOCK.width) {
                let columns = left..(left + BLOCK.width).min(size.width);
                for (y, row) in (top..).zip(band.chunks_exact_mut(size.width)) {
                    let mut from = origin + left as isize * across + y * down;
                    for pixel in &mut row[columns.clone()] {
                        *pixel = source[from as usize];
                        from += across;
                    }
                }
            }
        }
        Self::new(size, pixels)
    }

    /// What `crop` frames. Call it on the photo as decoded: the crop's turns are applied here.
    pub fn cropped(&self, crop: &Crop) -> Self {
        let (columns, rows) = crop.unturned_pixels(self.size);
        let mut pixels = Vec::with_capacity(columns.len() * rows.len());
        for y in rows.clone() {
            pixels.extend_from_slice(&self.row(y)[columns.clone()]);
        }
        Self::new(Size::new(columns.len(), rows.len()), pixels).turned(crop.quarter_turns())
    }

    /// Scales up or down with a Catmull-Rom filter. A side of 0 counts as 1.
    pub fn resized(&self, width: usize, height: usize) -> Self {
        let size = Size::new(width.clamp(1, Self::LONGEST_SIDE), height.clamp(1, Self::LONGEST_SIDE));
        if size == self.size {
            return self.clone();
        }
        let mut pixels = vec![[0; 3]; size.area()];
        let source =
            TypedImageRef::<U8x3>::from_buffer(self.width() as u32, self.height() as u32, self.rgb())
                .expect("a photo's pixels fill its size");
        let mut target =
            TypedImage::<U8x3>::from_buffer(size.width as u32, size.height as u32, pixels.as_flattened_mut())
                .expect("the buffer was made for this size");
        let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom));
        Resizer::new().resize_typed(&source, &mut target, &options).expect("no crop box was given");
        Self::new(size, pixels)
    }

    /// Scaled down in proportion, if need be, until neither side is longer than `side`.
    pub fn shrunk_to(&self, side: usize) -> Self {
        let longest = self.width().max(self.height());
        let scale = |length: usize| (length * side.min(longest) + longest / 2) / longest;
        self.resized(scale(self.width()), scale(self.height()))
    }

    /// A JPEG for the stored copy, which [`super::decode()`] reads back. It holds pixels and nothing else.
    pub fn encode(&self) -> Vec<u8> {
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, STORED_JPEG_QUALITY)
            .encode(self.rgb(), self.width() as u32, self.height() as u32, ExtendedColorType::Rgb8)
            .expect("every photo fits a JPEG, and writing to memory cannot fail");
        file
    }

    /// The mean grey of each cell of a grid laid over the photo, row by row: 0 is black, 255 white.
    pub fn shades(&self, grid: Size) -> Vec<u8> {
        let grey = |[red, green, blue]: Rgb| {
            ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue) + 128) >> 8) as u8
        };
        self.mean_colours(grid).into_iter().map(grey).collect()
    }

    /// The mean colour of each cell of a grid laid over the photo, row by row.
    pub fn mean_colours(&self, grid: Size) -> Vec<[u8; 3]> {
        let mut means = Vec::with_capacity(grid.area());
        for grid_y in 0..grid.height {
            // Summing down the columns first is a loop that vectorises.
            let rows = share(self.height(), grid_y, grid.height);
            let mut sums = vec![0u32; self.width() * 3];
            for y in rows.clone() {
                sums.iter_mut()
                    .zip(self.row(y).as_flattened())
                    .for_each(|(sum, &value)| *sum += u32::from(value));
            }
            means.extend((0..grid.width).map(|grid_x| {
                let columns = &sums.as_chunks::<3>().0[share(self.width(), grid_x, grid.width)];
                let count = (columns.len() * rows.len()) as u64;
                let total = |channel: usize| columns.iter().map(|sum| u64::from(sum[channel])).sum::<u64>();
                std::array::from_fn(|channel| ((total(channel) + count / 2) / count) as u8)
            }));
        }
        means
    }

    fn row(&self, y: usize) -> &[Rgb] {
        &self.pixels[y * self.width()..][..self.width()]
    }
}

/// The pixels under one of `parts` equal parts of a side: at least one, even of a tiny photo.
fn share(length: usize, part: usize, parts: usize) -> Range<usize> {
    let edge = |part: usize| (length * part + parts / 2) / parts;
    let start = edge(part).min(length - 1);
    start..edge(part + 1).max(start + 1)
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Photo({})", self.size)
    }
}

/// The pixels travel to a browser's worker as one block, not as millions of numbers.
#[derive(Serialize, Deserialize)]
struct Packed {
    size: Size,
    #[serde(with = "serde_bytes")]
    rgb: Vec<u8>,
}

impl From<Photo> for Packed {
    fn from(photo: Photo) -> Self {
        Self { size: photo.size, rgb: photo.rgb().to_vec() }
    }
}

impl TryFrom<Packed> for Photo {
    type Error = String;

    fn try_from(packed: Packed) -> Result<Self, String> {
        let bytes = packed.rgb;
        Self::from_rgb(packed.size, &bytes)
            .ok_or_else(|| format!("{} bytes are not a photo of {} pixels", bytes.len(), packed.size))
    }
}
