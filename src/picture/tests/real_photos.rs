//! Files that phones and editors wrote.

use super::{largest_difference, ninths, open};
use crate::control::Control;
use crate::grid::Size;
use crate::picture::{MAX_SIDE, Photo, PhotoError, decode, look_alikes};
use crate::testing::corpus;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(corpus::path(&format!("photos/{name}"))).unwrap()
}

fn colours(hex: &str) -> Vec<u8> {
    hex.split(' ')
        .flat_map(|colour| u32::from_str_radix(colour, 16).unwrap().to_be_bytes()[1..].to_vec())
        .collect()
}

/// The table ignores colour profiles. These are the same ninths after Little CMS has applied them.
fn in_srgb(name: &str) -> Option<&'static str> {
    match name {
        "heic/arrow.heic" => Some("a39e97 a29c96 afa79f 9d9b98 9b9a96 a6a29e a39e9b a39d9b aca4a0"),
        "wide-gamut/apple_gainmap_new.jpg" => {
            Some("626c76 64829f 422f22 686965 7f7f76 2a1f19 766a5e 7b7a77 0a0909")
        }
        "wide-gamut/rocket.jpg" => Some("102a4b 102c4e 071b35 28476a 314868 172c47 4e525c 625c5f 2d323d"),
        _ => None,
    }
}

fn has_shape(photo: &Photo, upright: Size) -> bool {
    let long_side = photo.width().max(photo.height());
    if upright.width.max(upright.height) <= MAX_SIDE {
        photo.size() == upright
    } else {
        (1920..=MAX_SIDE).contains(&long_side)
            && photo.width() * upright.height == photo.height() * upright.width
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn every_photo_opens_upright_and_in_the_right_colours() {
    let rows = corpus::table("photos/expected.tsv");
    assert_eq!(rows.len(), 211);
    let mut faults = Vec::new();
    for row in rows {
        let name = &row["file"];
        let upright =
            Size::new(row["upright_width"].parse().unwrap(), row["upright_height"].parse().unwrap());
        let expected = in_srgb(name).unwrap_or(&row["ninths_rgb_over_white"]);
        match open(&file(name)) {
            Err(error) => faults.push(format!("{name}: {error}")),
            Ok(photo) if !has_shape(&photo, upright) => faults.push(format!("{name}: {photo:?}")),
            Ok(photo) if !expected.is_empty() => {
                let difference = largest_difference(&ninths(&photo), &colours(expected));
                if difference > 2 {
                    faults.push(format!("{name}: off by {difference}: {:02x?}", ninths(&photo)));
                }
            }
            Ok(_) => {}
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn avifs_and_the_rarer_tiffs_open() {
    let rows = corpus::table("photos-more/expected.tsv");
    assert_eq!(rows.len(), 6);
    for row in rows {
        let name = &row["file"];
        let photo = open(&std::fs::read(corpus::path(&format!("photos-more/{name}"))).unwrap()).unwrap();
        assert_eq!(photo.size().to_string(), format!("{}x{}", row["upright_width"], row["upright_height"]));
        let difference = largest_difference(&ninths(&photo), &colours(&row["ninths_rgb_over_white"]));
        assert!(difference <= 2, "{name}: off by {difference}");
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn photos_cut_short_are_called_truncated() {
    for name in [
        "progressive/cat.jpg",
        "cmyk/pil_sample_cmyk.jpg",
        "greyscale/hopper_gray.jpg",
        "exif-orientation/Portrait_6.jpg",
        "heic/arrow.heic",
        "webp/flower.webp",
        "tiff/hopper_lzw.tif",
        "bmp/hopper_rle8.bmp",
        "gif/hopper.gif",
    ] {
        let file = file(name);
        for percent in [1, 10, 50, 90] {
            let result = open(&file[..file.len() * percent / 100]);
            assert!(matches!(result, Err(PhotoError::Truncated { .. })), "{name} at {percent}%: {result:?}");
        }
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn a_large_photo_shows_progress_and_stops_when_cancelled() {
    for name in ["phone-jpeg/dog_exif_extended_xmp_icc.jpg", "heic/arrow.heic"] {
        let (file, control) = (file(name), Control::default());
        std::thread::scope(|scope| {
            let job = scope.spawn(|| decode(&file, &control));
            while control.percent_done() == 0 && !job.is_finished() {
                std::thread::yield_now();
            }
            control.cancel();
            let percent_when_cancelled = control.percent_done();
            let result = job.join().unwrap();
            // On a busy machine the job may be nearly done before this thread runs again.
            assert!(
                result == Err(PhotoError::Cancelled) || percent_when_cancelled >= 90,
                "{name}: {result:?}"
            );
        });
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn a_portrait_is_fair_and_a_clear_sky_is_not() {
    let board = Size::new(3, 3);
    assert!(look_alikes(&open(&file("bmp/hopper.bmp")).unwrap(), board).is_empty());
    assert_eq!(look_alikes(&open(&file("phone-jpeg/seine_sdr_gainmap_srgb.jpg")).unwrap(), board), [0, 1, 2]);
}
