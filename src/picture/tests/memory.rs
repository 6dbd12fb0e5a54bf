//! What a picture needs is known from its header. These files claim large sizes and hold few pixels.

use std::ops::RangeInclusive;

use image::{DynamicImage, ImageFormat};
use tiff::tags::{PhotometricInterpretation, Tag};

use super::streaming::png_of;
use super::tiffs::tiff_of;
use super::{as_image, file_of, ramp, sample};
use crate::control::Control;
use crate::picture::decode::{Memory, decode_within};
use crate::picture::{Photo, PhotoError};

/// Of a square of 210 megapixels.
const SIDE: u16 = 14_490;
const STREAMED: RangeInclusive<u64> = 30..=110;

fn open_within(megabytes: u64, file: &[u8]) -> Result<Photo, PhotoError> {
    decode_within(file, Memory { max_bytes: megabytes * 1_000_000 }, &Control::default())
}

#[track_caller]
fn assert_needs(file: &[u8], expected: RangeInclusive<u64>) {
    let result = open_within(0, file);
    assert!(
        matches!(result, Err(PhotoError::NotEnoughMemory { megabytes }) if expected.contains(&megabytes)),
        "{result:?}"
    );
}

fn overwritten(mut file: Vec<u8>, mark: &[u8], offset: usize, bytes: &[u8]) -> Vec<u8> {
    let at = file.windows(mark.len()).position(|window| window == mark).unwrap() + offset;
    file[at..][..bytes.len()].copy_from_slice(bytes);
    file
}

fn small(format: ImageFormat) -> Vec<u8> {
    file_of(&as_image(&ramp(16, 16)), format)
}

/// `sampling` is that of the luma: 0x22 for 4:2:0, and 0x11 for 4:4:4.
fn progressive_jpeg(sampling: u8) -> Vec<u8> {
    let header = [&SIDE.to_be_bytes()[..], &SIDE.to_be_bytes(), &[3, 1, sampling]].concat();
    overwritten(sample("progressive.jpg"), &[0xFF, 0xC2], 5, &header)
}

#[test]
fn the_largest_pngs_need_little() {
    for interlaced in [false, true] {
        let mut info = png::Info::with_size(SIDE.into(), SIDE.into());
        (info.color_type, info.bit_depth, info.interlaced) =
            (png::ColorType::Rgba, png::BitDepth::Sixteen, interlaced);
        assert_needs(&png_of(info, &[]), STREAMED);
    }
}

#[test]
fn a_picture_of_one_enormous_row_needs_room_for_it() {
    assert_needs(&png_of(png::Info::with_size(200_000_000, 1), &[]), 3000..=8000);
}

#[test]
fn the_largest_gif_and_baseline_jpeg_need_little() {
    assert_needs(&overwritten(small(ImageFormat::Gif), b"GIF", 6, &SIDE.to_le_bytes().repeat(2)), STREAMED);
    assert_needs(&overwritten(sample("cmyk.jpg"), &[0xFF, 0xC0], 5, &SIDE.to_be_bytes().repeat(2)), STREAMED);
}

#[test]
fn a_progressive_jpeg_needs_four_bytes_a_stored_sample() {
    assert_needs(&progressive_jpeg(0x22), 1260..=1400);
    assert_needs(&progressive_jpeg(0x11), 2520..=2750);
}

#[test]
fn a_tiff_needs_room_for_one_strip() {
    let of_strips = |count: u16| {
        let places = vec![8; count.into()];
        let tags: [(Tag, &[u16]); 3] = [
            (Tag::RowsPerStrip, &[SIDE / count]),
            (Tag::StripOffsets, &places),
            (Tag::StripByteCounts, &places),
        ];
        tiff_of(PhotometricInterpretation::RGB, [SIDE; 2], &[16; 3], &tags, &[0; 8])
    };
    assert_needs(&of_strips(SIDE / 10), STREAMED);
    assert_needs(&of_strips(1), 1260..=1400);
}

#[test]
fn a_bmp_and_a_webp_are_held_whole() {
    let bmp = overwritten(small(ImageFormat::Bmp), b"BM", 18, &u32::from(SIDE).to_le_bytes().repeat(2));
    assert_needs(&bmp, 630..=700);
    let lossless = |has_alpha: bool| {
        let header = (u32::from(SIDE - 1) * (1 + (1 << 14))) | u32::from(has_alpha) << 28;
        overwritten(
            file_of(&DynamicImage::new_rgb8(4, 4), ImageFormat::WebP),
            b"VP8L",
            9,
            &header.to_le_bytes(),
        )
    };
    assert_needs(&lossless(true), 840..=1000);
    assert_needs(&lossless(false), 1470..=1650);
}

#[test]
fn an_untiled_heic_is_held_whole() {
    let of_side = |side: u32| overwritten(sample("10-bit.heic"), b"ispe", 8, &side.to_be_bytes().repeat(2));
    assert!(matches!(
        open_within(0, &of_side(14_000)),
        Err(PhotoError::TooManyPixels { max_megapixels: 168, .. })
    ));
    assert_needs(&of_side(11_000), 847..=950);
}

#[test]
fn an_untiled_avif_is_held_whole() {
    let of_side = |side: u32| overwritten(sample("sideways.avif"), b"ispe", 8, &side.to_be_bytes().repeat(2));
    assert!(matches!(
        open_within(0, &of_side(11_000)),
        Err(PhotoError::TooManyPixels { max_megapixels: 105, .. })
    ));
    assert_needs(&of_side(7000), 700..=900);
}

#[test]
fn the_refusal_names_memory_and_a_small_picture_still_opens() {
    assert_eq!(
        open_within(1000, &progressive_jpeg(0x22)).unwrap_err().to_string(),
        "opening the picture needs about 1394 MB of memory, which is more than is free; save a smaller copy and open that"
    );
    assert!(open_within(1, &sample("progressive.jpg")).is_ok());
}

#[test]
fn what_the_system_refuses_is_an_error() {
    assert_eq!(Memory::SYSTEM.check(1_000_000), Ok(()));
    assert!(matches!(Memory::SYSTEM.check(1 << 62), Err(PhotoError::NotEnoughMemory { .. })));
}
