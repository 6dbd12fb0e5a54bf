//! A 12-megapixel photo from file to crop screen, beside `image::open` alone.

#[path = "../src/testing/corpus.rs"]
#[allow(dead_code)]
mod corpus;
mod support;

use std::path::Path;

use fairgrid::internals::control::Control;
use fairgrid::internals::grid::Size;
use fairgrid::internals::picture::{Crop, Photo, decode, look_alikes, subject_crop, tracings};
use support::{cpu_time, median, milliseconds};

const RUNS: usize = 21;
const TARGET_RATIO: f64 = 1.3;
const BOARD: Size = Size::new(3, 3);
/// The longer side of the photo as the crop screen shows it.
const VIEW_SIDE: usize = 1024;

fn open(path: &Path) -> Photo {
    decode(&std::fs::read(path).expect("the photo is there"), &Control::default()).expect("the photo opens")
}

/// All that the crop screen needs for its first frame: the photo, a view of it, and the warning.
fn open_for_cropping(path: &Path) -> (Photo, Vec<usize>) {
    let photo = open(path);
    let framed = photo.cropped(&Crop::centred(photo.size(), BOARD));
    (photo.shrunk_to(VIEW_SIDE), look_alikes(&framed, BOARD))
}

fn time<T>(work: impl FnOnce() -> T) -> f64 {
    milliseconds(cpu_time(work).1)
}

/// The three take turns, so that a busy spell slows them alike.
fn compare(name: &str, path: &Path) {
    let runs: Vec<_> = (0..RUNS)
        .map(|_| [time(|| image::open(path).unwrap()), time(|| open(path)), time(|| open_for_cropping(path))])
        .collect();
    let [peer, decoded, ready] = [0, 1, 2].map(|column| median(runs.iter().map(|run| run[column])));
    let verdict = if ready / peer <= TARGET_RATIO { "met" } else { "MISSED" };
    println!("{name:<34}{peer:>12.1}{decoded:>9.1}{ready:>13.1}{:>8.2}  {verdict}", ready / peer);
}

/// The same picture as an iPhone would label it: the first profile's segment is swapped for Display P3.
fn with_display_p3(jpeg: &[u8]) -> Vec<u8> {
    const LABEL: &[u8] = b"ICC_PROFILE\0\x01\x01";

    let length_at = jpeg.windows(LABEL.len()).position(|bytes| bytes == LABEL).expect("it has a profile") - 2;
    let old_length = usize::from(u16::from_be_bytes([jpeg[length_at], jpeg[length_at + 1]]));
    let profile = moxcms::ColorProfile::new_display_p3().encode().expect("a built-in profile encodes");
    let length = ((2 + LABEL.len() + profile.len()) as u16).to_be_bytes();
    [&jpeg[..length_at], &length, LABEL, &profile, &jpeg[length_at + old_length..]].concat()
}

fn main() {
    let jpeg = corpus::path("photos/phone-jpeg/dog_exif_extended_xmp_icc.jpg");
    let folder = tempfile::tempdir().unwrap();
    let wide_gamut = folder.path().join("p3.jpg");
    std::fs::write(&wide_gamut, with_display_p3(&std::fs::read(&jpeg).unwrap())).unwrap();

    println!("CPU milliseconds, median of {RUNS}. Target: at most {TARGET_RATIO} times image::open.\n");
    println!("{:<34}{:>12}{:>9}{:>13}{:>8}", "12 MP JPEG", "image::open", "decode", "crop screen", "ratio");
    compare("sRGB, stored sideways", &jpeg);
    compare("Display P3, stored sideways", &wide_gamut);

    let photo = open(&jpeg);
    let square = photo.cropped(&Crop::centred(photo.size(), BOARD));
    let heic = corpus::path("photos/heic/arrow.heic");
    let alone = |name: &str, runs: usize, work: &dyn Fn() -> usize| {
        println!("{name:<46}{:>9.1}", median((0..runs).map(|_| time(work))));
    };
    println!("\nWith no peer");
    alone("Decode a 12 MP HEIC", 3, &|| open(&heic).width());
    alone("Turn the working photo", RUNS, &|| photo.turned(1).width());
    alone("Resize the crop to 1080x1080", RUNS, &|| square.resized(1080, 1080).width());
    alone("Find look-alikes at 6x6", RUNS, &|| look_alikes(&square, Size::new(6, 6)).len());
    alone("Encode the stored copy", 5, &|| square.encode().len());
    alone("Frame the subject", RUNS, &|| subject_crop(&photo, BOARD).bounds().width);
    for (photo, side) in [(square.shrunk_to(400), 30), (square.clone(), 30), (square, 50)] {
        let name = format!("Trace {} pixels at {side}x{side}", photo.size());
        alone(&name, RUNS, &|| tracings(&photo, Size::new(side, side), &Control::default()).unwrap().len());
    }
}
