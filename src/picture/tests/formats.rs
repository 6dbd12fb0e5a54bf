//! Good files, made here.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgba, RgbaImage};
use moxcms::ColorProfile;

use super::{SAMPLES, as_image, file_of, largest_difference, ninths, open, painted, ramp};
use crate::control::Control;
use crate::grid::Size;
use crate::picture::{MAX_SIDE, PhotoError, decode, looks_like_photo};

pub const WRITABLE: [ImageFormat; 6] = [
    ImageFormat::Jpeg,
    ImageFormat::Png,
    ImageFormat::WebP,
    ImageFormat::Gif,
    ImageFormat::Bmp,
    ImageFormat::Tiff,
];

/// A JPEG and a PNG of `image`, each with an EXIF block and a colour profile unless they are empty.
fn tagged(image: &DynamicImage, exif: &[u8], profile: &[u8]) -> [Vec<u8>; 2] {
    fn write(mut encoder: impl ImageEncoder, image: &DynamicImage, exif: &[u8], profile: &[u8]) {
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        encoder.set_icc_profile(profile.to_vec()).unwrap();
        encoder.write_image(image.as_bytes(), image.width(), image.height(), image.color().into()).unwrap();
    }
    let (mut jpeg, mut png) = (Vec::new(), Vec::new());
    write(JpegEncoder::new_with_quality(&mut jpeg, 100), image, exif, profile);
    write(PngEncoder::new(&mut png), image, exif, profile);
    [jpeg, png]
}

fn exif_with_orientation(code: u8) -> Vec<u8> {
    [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".as_slice(), &[code], &[0; 7]].concat()
}

#[test]
fn every_format_is_told_by_its_content() {
    // Few enough colours for a GIF.
    let photo = ramp(18, 12);
    for format in WRITABLE {
        let file = file_of(&as_image(&photo), format);
        assert!(looks_like_photo(&file[..32]), "{format:?}");
        let control = Control::default();
        let read = decode(&file, &control).unwrap();
        assert_eq!((read.size(), control.percent_done()), (photo.size(), 100), "{format:?}");
        assert!(largest_difference(&ninths(&read), &ninths(&photo)) <= 4, "{format:?}");
    }
}

/// `tests/pictures` holds `ramp(72, 48)` as libavif, libheif, libjpeg, libwebp, libtiff and tifffile write it, in ways
/// no crate here can.
#[test]
fn files_from_other_encoders_open_upright() {
    let expected = ramp(72, 48);
    let paths: Vec<_> = std::fs::read_dir(SAMPLES).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(paths.len(), 17);
    for path in paths {
        let file = std::fs::read(&path).unwrap();
        let photo = open(&file).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert_eq!(photo.size(), expected.size(), "{path:?}");
        assert!(largest_difference(&ninths(&photo), &ninths(&expected)) <= 3, "{path:?}");
        let cut_short = open(&file[..file.len() * 3 / 4]);
        assert!(matches!(cut_short, Err(PhotoError::Truncated { .. })), "{path:?}: {cut_short:?}");
    }
}

#[test]
fn all_eight_orientations_come_out_upright() {
    let stored = as_image(&ramp(72, 39));
    for code in 1..=8 {
        let mut upright = stored.clone();
        upright.apply_orientation(Orientation::from_exif(code).unwrap());
        for file in tagged(&stored, &exif_with_orientation(code), &[]) {
            assert!(
                largest_difference(open(&file).unwrap().rgb(), upright.as_bytes()) <= 4,
                "orientation {code}"
            );
        }
    }
}

#[test]
fn transparency_shows_white() {
    let image = RgbaImage::from_fn(3, 1, |x, _| Rgba([200, 0, 0, [0, 128, 255][x as usize]]));
    let image = DynamicImage::from(image);
    for image in [image.to_rgba16().into(), image] {
        let photo = open(&file_of(&image, ImageFormat::Png)).unwrap();
        assert_eq!(photo.rgb(), [255, 255, 255, 227, 127, 127, 200, 0, 0]);
    }
}

/// The expected values are worked out from the spaces' published primaries and curves.
#[test]
fn colour_profiles_are_converted_to_srgb() {
    let colour = as_image(&painted(16, 16, |_| [200, 100, 50]));
    let grey = as_image(&painted(16, 16, |_| [100; 3])).to_luma8().into();
    for (image, profile, expected) in [
        (&colour, ColorProfile::new_display_p3(), [215, 93, 31]),
        (&colour, ColorProfile::new_adobe_rgb(), [227, 100, 42]),
        (&colour, ColorProfile::new_srgb(), [200, 100, 50]),
        (&grey, ColorProfile::new_gray_with_gamma(1.8), [119, 119, 119]),
    ] {
        for file in tagged(image, &[], &profile.encode().unwrap()) {
            let found = open(&file).unwrap().mean_colours(Size::new(1, 1))[0];
            assert!(largest_difference(&found, &expected) <= 2, "{found:?} for {expected:?}");
        }
    }
}

#[test]
fn a_broken_profile_is_ignored() {
    let photo = ramp(30, 30);
    for file in tagged(&as_image(&photo), &[], &[7; 300]) {
        assert!(largest_difference(open(&file).unwrap().rgb(), photo.rgb()) <= 4);
    }
}

#[test]
fn the_stored_copy_keeps_no_metadata() {
    let exif = [exif_with_orientation(6).as_slice(), b"GPS 51N 7E"].concat();
    let [original, _] = tagged(&as_image(&ramp(30, 20)), &exif, &[]);
    let holds = |file: &[u8], text: &[u8]| file.windows(text.len()).any(|window| window == text);
    assert!(holds(&original, b"Exif") && holds(&original, b"GPS"));
    let copy = open(&original).unwrap().encode();
    assert!(!holds(&copy, b"Exif") && !holds(&copy, b"GPS"));
    assert_eq!(open(&copy).unwrap().size(), Size::new(20, 30));
}

#[test]
fn large_pictures_are_scaled_down_in_proportion() {
    for (width, height, expected) in [
        (4033, 241, Size::new(2016, 120)),
        (3000, 60, Size::new(MAX_SIDE, 48)),
        (90, 6000, Size::new(30, 2000)),
        (9000, 1, Size::new(2250, 1)),
    ] {
        let photo = ramp(width, height);
        for format in [ImageFormat::Jpeg, ImageFormat::Bmp] {
            let read = open(&file_of(&as_image(&photo), format)).unwrap();
            assert_eq!(read.size(), expected);
            assert!(largest_difference(&ninths(&read), &ninths(&photo)) <= 4, "{width}x{height} {format:?}");
        }
    }
}

#[test]
fn what_follows_a_jpeg_is_ignored() {
    let file = ramp(64, 64).encode();
    let motion = [file.as_slice(), b"\0\0\0\x18ftypmp42", &ramp(8, 8).encode()[..90]].concat();
    assert_eq!(open(&motion), open(&file));
}

#[test]
fn a_jpeg_that_lacks_only_its_end_marker_opens() {
    let file = ramp(64, 64).encode();
    assert_eq!(open(&file[..file.len() - 2]), open(&file));
}

#[test]
fn cancelling_gives_no_photo() {
    let control = Control::default();
    control.cancel();
    assert_eq!(decode(&ramp(9, 9).encode(), &control), Err(PhotoError::Cancelled));
}
