//! From pixels to the markup's images.

use slint::{Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};

use crate::grid::{Cell, Size};
use crate::picture::Photo;

pub fn photo_image(photo: &Photo) -> Image {
    let width = photo.width() as u32;
    let height = photo.height() as u32;
    Image::from_rgb8(SharedPixelBuffer::<Rgb8Pixel>::clone_from_slice(photo.rgb(), width, height))
}

/// The software renderer cannot clip to rounded corners, so they are cut out of the pixels.
pub fn rounded_image(photo: &Photo, radius: f32) -> Image {
    let Size { width, height } = photo.size();
    let mut buffer = SharedPixelBuffer::<Rgba8Pixel>::new(width as u32, height as u32);
    let pixels = buffer.make_mut_slice();
    for (pixel, &[r, g, b]) in pixels.iter_mut().zip(photo.rgb().as_chunks().0) {
        *pixel = Rgba8Pixel { r, g, b, a: u8::MAX };
    }
    let reach = (radius.ceil() as usize).min(width / 2).min(height / 2);
    for Cell { x, y } in Size::new(reach, reach).cells() {
        let alpha = coverage(Cell::new(x, y), photo.size(), radius);
        for (x, y) in [(x, y), (width - 1 - x, y), (x, height - 1 - y), (width - 1 - x, height - 1 - y)] {
            pixels[y * width + x].a = alpha;
        }
    }
    Image::from_rgba8(buffer)
}

/// How much of a pixel a rounded rectangle covers.
pub(super) fn coverage(pixel: Cell, rectangle: Size, radius: f32) -> u8 {
    if !rectangle.contains(pixel) {
        return 0;
    }
    let into_corner = |at: usize, length: usize| radius - at.min(length - 1 - at) as f32 - 0.5;
    let across = into_corner(pixel.x, rectangle.width);
    let down = into_corner(pixel.y, rectangle.height);
    if across <= 0.0 || down <= 0.0 {
        return u8::MAX;
    }
    ((radius - across.hypot(down) + 0.5).clamp(0.0, 1.0) * 255.0) as u8
}

/// One pixel a cell, opaque or clear, for the markup to colour.
pub fn stencil_image(size: Size, is_set: impl Fn(Cell) -> bool) -> Image {
    let mut buffer = SharedPixelBuffer::<Rgba8Pixel>::new(size.width as u32, size.height as u32);
    for (pixel, cell) in buffer.make_mut_slice().iter_mut().zip(size.cells()) {
        pixel.a = if is_set(cell) { u8::MAX } else { 0 };
    }
    Image::from_rgba8_premultiplied(buffer)
}
