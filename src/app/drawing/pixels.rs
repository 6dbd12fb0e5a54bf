//! From pixels to the markup's images.

use slint::{Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};

use crate::grid::{Cell, Size};
use crate::picture::Photo;

/// The pixels are premultiplied.
pub fn pixel_image(size: Size, pixel_at: impl Fn(Cell) -> Rgba8Pixel) -> Image {
    let mut buffer = SharedPixelBuffer::<Rgba8Pixel>::new(size.width as u32, size.height as u32);
    for (pixel, cell) in buffer.make_mut_slice().iter_mut().zip(size.cells()) {
        *pixel = pixel_at(cell);
    }
    Image::from_rgba8_premultiplied(buffer)
}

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

/// How much of a pixel a square covers that has some of its corners round. `shape` counts through 15 such squares.
pub fn badge_coverage(shape: usize, pixel: Cell, side: usize) -> u8 {
    /// A bit for each round corner: top left, top right, bottom left, bottom right. The most unlike come first.
    const ROUND_CORNERS: [u8; 15] = [
        0b0000, 0b1111, 0b1001, 0b0110, 0b0011, 0b1100, 0b0101, 0b1010, 0b1110, 0b0111, 0b1101, 0b1011,
        0b0001, 0b1000, 0b0010,
    ];
    let corner = usize::from(2 * pixel.x >= side) + 2 * usize::from(2 * pixel.y >= side);
    let is_round = ROUND_CORNERS[shape % ROUND_CORNERS.len()] >> corner & 1 == 1;
    coverage(pixel, Size::new(side, side), if is_round { side as f32 / 2.0 } else { 0.0 })
}
