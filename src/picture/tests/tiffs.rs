//! The kinds of TIFF that no crate here writes. `tests/pictures` has compressed and tiled ones.

use tiff::tags::{ExtraSamples, PhotometricInterpretation as Label, Tag};

use super::open;
use crate::picture::PhotoError;
use crate::picture::decode::Format;

/// An uncompressed big-endian TIFF of one strip, unless `tags` say otherwise.
pub fn tiff_of(
    label: Label,
    [width, height]: [u16; 2],
    bits: &[u16],
    tags: &[(Tag, &[u16])],
    strip: &[u8],
) -> Vec<u8> {
    const SHORT: u16 = 3;
    const HEADER_BYTES: u16 = 8;

    let usual: [(Tag, &[u16]); 7] = [
        (Tag::ImageWidth, &[width]),
        (Tag::ImageLength, &[height]),
        (Tag::BitsPerSample, bits),
        (Tag::PhotometricInterpretation, &[label.to_u16()]),
        (Tag::StripOffsets, &[HEADER_BYTES]),
        (Tag::SamplesPerPixel, &[bits.len() as u16]),
        (Tag::StripByteCounts, &[strip.len() as u16]),
    ];
    let entries: std::collections::BTreeMap<_, _> =
        usual.iter().chain(tags).map(|&(tag, values)| (tag.to_u16(), values)).collect();
    let mut file = [b"MM\0*\0\0\0\0", strip].concat();
    let mut directory = (entries.len() as u16).to_be_bytes().to_vec();
    for (tag, values) in entries {
        let mut bytes: Vec<_> = values.iter().flat_map(|value| value.to_be_bytes()).collect();
        if bytes.len() > 4 {
            let offset = file.len() as u32;
            file.append(&mut bytes);
            bytes.extend(offset.to_be_bytes());
        }
        bytes.resize(4, 0);
        directory
            .extend([tag, SHORT, 0, values.len() as u16].into_iter().flat_map(u16::to_be_bytes).chain(bytes));
    }
    let offset = file.len() as u32;
    file[4..8].copy_from_slice(&offset.to_be_bytes());
    [file, directory, vec![0; 4]].concat()
}

fn pixels(file: &[u8]) -> Vec<[u8; 3]> {
    open(file).unwrap().rgb().as_chunks().0.to_vec()
}

fn greys<const N: usize>(levels: [u8; N]) -> [[u8; 3]; N] {
    levels.map(|level| [level; 3])
}

#[test]
fn a_palette_is_looked_up_in_rows_that_end_mid_byte() {
    let colours = [[255, 0, 0], [0, 128, 0], [0, 0, 64], [9, 9, 9]];
    // The right scale, and the 8-bit values that some writers leave.
    for scale in [257, 1] {
        let map: Vec<_> = (0..12).map(|index| u16::from(colours[index % 4][index / 4]) * scale).collect();
        let file =
            tiff_of(Label::RGBPalette, [3, 2], &[2], &[(Tag::ColorMap, &map)], &[0b0001_1000, 0b1110_0100]);
        assert_eq!(pixels(&file), [0, 1, 2, 3, 2, 1].map(|index| colours[index]));
    }
}

#[test]
fn grey_with_alpha_is_laid_over_white() {
    for (label, extra, expected) in [
        (Label::BlackIsZero, ExtraSamples::UnassociatedAlpha, [100, 177, 255]),
        (Label::BlackIsZero, ExtraSamples::AssociatedAlpha, [100, 227, 255]),
        (Label::BlackIsZero, ExtraSamples::Unspecified, [100, 100, 0]),
        (Label::WhiteIsZero, ExtraSamples::UnassociatedAlpha, [155, 205, 255]),
    ] {
        let tags: [(Tag, &[u16]); 1] = [(Tag::ExtraSamples, &[extra.to_u16()])];
        let narrow = [100, 255, 100, 128, 0, 0];
        let wide = narrow.map(|sample| [sample; 2]);
        assert_eq!(pixels(&tiff_of(label, [3, 1], &[8, 8], &tags, &narrow)), greys(expected));
        assert_eq!(pixels(&tiff_of(label, [3, 1], &[16, 16], &tags, wide.as_flattened())), greys(expected));
    }
}

#[test]
fn shallow_greys_span_black_to_white() {
    assert_eq!(pixels(&tiff_of(Label::WhiteIsZero, [3, 1], &[1], &[], &[0b1010_0000])), greys([0, 255, 0]));
    assert_eq!(pixels(&tiff_of(Label::BlackIsZero, [3, 1], &[4], &[], &[0x05, 0xF0])), greys([0, 85, 255]));
}

#[test]
fn inks_darken_white() {
    let file = tiff_of(Label::CMYK, [3, 1], &[8; 4], &[], &[255, 0, 55, 0, 0, 0, 0, 255, 0, 0, 0, 0]);
    assert_eq!(pixels(&file), [[0, 255, 200], [0; 3], [255; 3]]);
}

#[test]
fn a_sound_file_of_a_kind_that_is_not_read_is_not_called_damaged() {
    const JPEG_2000: u16 = 34712;
    const SIGNED: u16 = 2;

    for file in [
        tiff_of(Label::CIELab, [1, 1], &[8; 3], &[], &[0; 3]),
        tiff_of(Label::YCbCr, [2, 2], &[8; 3], &[], &[0; 6]),
        tiff_of(Label::BlackIsZero, [1, 1], &[12], &[], &[0; 2]),
        tiff_of(Label::BlackIsZero, [1, 1], &[8], &[(Tag::SampleFormat, &[SIGNED])], &[0]),
        tiff_of(Label::BlackIsZero, [1, 1], &[8], &[(Tag::Compression, &[JPEG_2000])], &[0]),
    ] {
        let error = open(&file).unwrap_err();
        assert_eq!(error, PhotoError::UnsupportedVariant { format: Format::Tiff });
        assert_eq!(
            error.to_string(),
            "this kind of TIFF cannot be opened; save it as an ordinary JPEG or PNG"
        );
    }
}

#[test]
fn a_palette_file_with_no_palette_is_damaged() {
    let error = open(&tiff_of(Label::RGBPalette, [1, 1], &[8], &[], &[0])).unwrap_err();
    assert_eq!(error.to_string(), "the TIFF file is damaged");
}
