mod bad_files;
mod crop;
mod formats;
mod likeness;
mod memory;
mod photo;
mod real_photos;
mod streaming;
mod tiffs;

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, RgbImage};

use crate::control::Control;
use crate::grid::{Cell, Size};
use crate::picture::{Photo, PhotoError, decode};

fn painted(width: usize, height: usize, colour: impl FnMut(Cell) -> [u8; 3]) -> Photo {
    let size = Size::new(width, height);
    Photo::from_rgb(size, &size.cells().flat_map(colour).collect::<Vec<_>>()).unwrap()
}

/// Red rises to the right and green downwards, so any turn or mirror shows.
fn ramp(width: usize, height: usize) -> Photo {
    painted(width, height, |cell| [(cell.x * 256 / width) as u8, (cell.y * 256 / height) as u8, 90])
}

fn as_image(photo: &Photo) -> DynamicImage {
    RgbImage::from_raw(photo.width() as u32, photo.height() as u32, photo.rgb().to_vec()).unwrap().into()
}

fn file_of(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pictures");

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{SAMPLES}/{name}")).unwrap()
}

fn open(file: &[u8]) -> Result<Photo, PhotoError> {
    decode(file, &Control::default())
}

fn ninths(photo: &Photo) -> Vec<u8> {
    photo.mean_colours(Size::new(3, 3)).concat()
}

fn largest_difference(first: &[u8], second: &[u8]) -> u8 {
    assert_eq!(first.len(), second.len());
    first.iter().zip(second).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}
