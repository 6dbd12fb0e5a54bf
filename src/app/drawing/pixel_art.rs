//! Enlarges small pictures. The software renderer steps through an image in whole 256ths of a pixel,
//! so one that it enlarges a hundred times loses up to two fifths of its width.

use slint::{ComponentHandle, Image};

use super::pixels::pixel_image;
use crate::app::models::to_usize;
use crate::app::ui;
use crate::grid::Size;

const IS_DRAWN_BY_GPU: bool = cfg!(any(target_arch = "wasm32", target_os = "android"));

pub fn connect(window: &ui::AppWindow) {
    window.global::<ui::Pixels>().on_enlarged(|picture, width, height| {
        enlarged(&picture, Size::new(to_usize(width), to_usize(height))).unwrap_or(picture)
    });
}

fn enlarged(picture: &Image, size: Size) -> Option<Image> {
    if IS_DRAWN_BY_GPU || size.width <= picture.size().width as usize {
        return None;
    }
    let small = picture.to_rgba8_premultiplied()?;
    let (width, height) = (small.width() as usize, small.height() as usize);
    let columns: Vec<_> = (0..size.width).map(|x| x * width / size.width).collect();
    let row_starts: Vec<_> = (0..size.height).map(|y| y * height / size.height * width).collect();
    let pixels = small.as_slice();
    Some(pixel_image(size, |cell| pixels[row_starts[cell.y] + columns[cell.x]]))
}
