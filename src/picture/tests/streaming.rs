//! A picture that is shrunk as it arrives, in whatever order, equals one that is decoded whole first.

use std::borrow::Cow;

use image::{DynamicImage, ImageBuffer, ImageFormat, Rgba};

use super::{as_image, file_of, open, painted};
use crate::picture::Photo;
use crate::random::Random;

/// Shrunk by 1, 2 and 3, with leftovers; and so small that some passes of an interlaced file are empty.
const SIZES: [(usize, usize); 7] = [(37, 21), (3841, 9), (11, 5762), (5761, 2), (1, 1), (2, 5), (5, 2)];

fn noise(width: usize, height: usize) -> Photo {
    let mut random = Random::from_seed(1);
    painted(width, height, |_| [random.below(256) as u8; 3])
}

/// What the `image` crate decodes, taken through a format that is read whole and in order.
fn read_whole(file: &[u8]) -> Photo {
    let pixels = image::load_from_memory(file).unwrap().into_rgba8();
    open(&file_of(&pixels.into(), ImageFormat::Bmp)).unwrap()
}

/// A PNG whose header says what it is told to, around filtered rows that are stored uncompressed.
pub fn png_of(info: png::Info<'static>, rows: &[u8]) -> Vec<u8> {
    let mut data = vec![0x78, 0x01];
    for block in rows.chunks(u16::MAX.into()) {
        let length = block.len() as u16;
        data.extend([&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), block].concat());
    }
    // An empty last block, and a checksum that decoders ignore.
    data.extend([1, 0, 0, 0xFF, 0xFF, 0, 0, 0, 0]);
    let mut file = Vec::new();
    let mut writer = png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &data).unwrap();
    drop(writer);
    file
}

#[test]
fn an_interlaced_png_equals_a_plain_one() {
    /// The pass that holds each pixel of an 8×8 block.
    const ADAM7: [&[u8; 8]; 8] = [
        b"16462646",
        b"77777777",
        b"56565656",
        b"77777777",
        b"36463646",
        b"77777777",
        b"56565656",
        b"77777777",
    ];

    for (width, height) in SIZES {
        let photo = noise(width, height);
        let mut rows = Vec::new();
        for (pass, y) in (b'1'..=b'7').flat_map(|pass| (0..height).map(move |y| (pass, y))) {
            let columns = (0..width).filter(|x| ADAM7[y % 8][x % 8] == pass);
            let row: Vec<_> = columns.map(|x| photo.rgb()[(y * width + x) * 3]).collect();
            if !row.is_empty() {
                rows.extend([0].into_iter().chain(row));
            }
        }
        let mut info = png::Info::with_size(width as u32, height as u32);
        info.interlaced = true;
        let plain = file_of(&as_image(&photo), ImageFormat::Png);
        assert_eq!(open(&png_of(info, &rows)).unwrap(), open(&plain).unwrap(), "{width}x{height}");
    }
}

#[test]
fn a_gif_frame_may_be_interlaced_and_out_of_place() {
    // Some pixels are transparent, and some are of no colour in the palette.
    let palette: Vec<_> = (0..128).flat_map(|index| [index, 255 - index, 7]).collect();
    for (width, height) in SIZES {
        for (interlaced, offset) in [(false, 0), (true, 0), (true, 3)] {
            let indices = noise(width, height).rgb().iter().step_by(3).copied().collect();
            let (width, height) = (width as u16, height as u16);
            let frame = gif::Frame {
                left: offset,
                top: offset,
                width,
                height,
                interlaced,
                transparent: Some(5),
                buffer: Cow::Owned(indices),
                ..Default::default()
            };
            let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette).unwrap();
            encoder.write_frame(&frame).unwrap();
            let file = encoder.into_inner().unwrap();
            assert_eq!(open(&file).unwrap(), read_whole(&file), "{width}x{height} at {offset}");
        }
    }
}

#[test]
fn a_tiff_in_strips_equals_the_whole() {
    for (width, height) in SIZES {
        let file = file_of(&as_image(&noise(width, height)), ImageFormat::Tiff);
        assert_eq!(open(&file).unwrap(), read_whole(&file), "{width}x{height}");
    }
}

#[test]
fn every_deep_sample_is_rounded_to_the_nearest() {
    let deep = DynamicImage::from(ImageBuffer::from_fn(256, 256, |x, y| {
        let level = (y * 256 + x) as u16;
        Rgba([level, level, level, level.wrapping_mul(31)])
    }));
    let files = [
        file_of(&deep, ImageFormat::Png),
        file_of(&deep.to_luma16().into(), ImageFormat::Png),
        file_of(&deep.to_luma_alpha16().into(), ImageFormat::Png),
        file_of(&deep, ImageFormat::Tiff),
        file_of(&deep.to_luma16().into(), ImageFormat::Tiff),
        file_of(&deep.to_rgba32f().into(), ImageFormat::Tiff),
    ];
    for (index, file) in files.iter().enumerate() {
        assert_eq!(open(file).unwrap(), read_whole(file), "file {index}");
    }
}
