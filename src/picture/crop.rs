//! The crop screen's geometry. Lengths are pixels of the turned photo.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::grid::Size;

/// The frame shrinks to this share of its largest size, and no further.
const MIN_SHARE: f32 = 1.0 / 8.0;
/// Nor does its longer side go below this many pixels, which would leave the tiles a blur.
const MIN_PIXELS: f32 = 96.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

/// Quarter turns of a photo, and a frame of a fixed shape that never leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crop {
    bounds: Size,
    quarter_turns: u8,
    /// The frame's width over its height.
    aspect: f32,
    frame: Frame,
}

impl Frame {
    pub fn centre(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn corner(self, corner: Corner) -> (f32, f32) {
        (
            if corner.is_left() { self.x } else { self.x + self.width },
            if corner.is_top() { self.y } else { self.y + self.height },
        )
    }
}

impl Corner {
    pub const ALL: [Self; 4] = [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    const fn is_left(self) -> bool {
        matches!(self, Self::TopLeft | Self::BottomLeft)
    }

    const fn is_top(self) -> bool {
        matches!(self, Self::TopLeft | Self::TopRight)
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::TopLeft => Self::BottomRight,
            Self::TopRight => Self::BottomLeft,
            Self::BottomLeft => Self::TopRight,
            Self::BottomRight => Self::TopLeft,
        }
    }
}

impl Crop {
    /// The largest frame with the proportions of `shape` (a board's size will do), in the middle.
    pub fn centred(photo: Size, shape: Size) -> Self {
        let frame = Frame { x: 0.0, y: 0.0, width: photo.width as f32, height: photo.height as f32 };
        let mut crop = Self { bounds: photo, quarter_turns: 0, aspect: aspect_of(shape), frame };
        crop.place(frame.centre(), frame.width);
        crop
    }

    /// Clockwise, from 0 to 3.
    pub fn quarter_turns(&self) -> u8 {
        self.quarter_turns
    }

    /// The size of the turned photo.
    pub fn bounds(&self) -> Size {
        self.bounds
    }

    pub fn frame(&self) -> Frame {
        self.frame
    }

    pub fn move_by(&mut self, dx: f32, dy: f32) {
        let (x, y) = self.frame.centre();
        self.place((x + dx, y + dy), self.frame.width);
    }

    /// Brings `corner` as near to a point as the shape allows. The opposite corner stays put.
    pub fn drag_corner(&mut self, corner: Corner, x: f32, y: f32) {
        let (anchor_x, anchor_y) = self.frame.corner(corner.opposite());
        let (sign_x, room_x) =
            if corner.is_left() { (-1.0, anchor_x) } else { (1.0, self.bounds.width as f32 - anchor_x) };
        let (sign_y, room_y) =
            if corner.is_top() { (-1.0, anchor_y) } else { (1.0, self.bounds.height as f32 - anchor_y) };
        // The point's projection on the frame's diagonal.
        let slope = 1.0 / self.aspect;
        let wanted = (sign_x * (x - anchor_x) + sign_y * (y - anchor_y) * slope) / (1.0 + slope * slope);
        let width = self.allowed_width(wanted.min(room_x).min(room_y * self.aspect));
        self.place((anchor_x + sign_x * width / 2.0, anchor_y + sign_y * width * slope / 2.0), width);
    }

    /// Magnifies what is framed by `factor`, so above 1 the frame shrinks. The point keeps its place
    /// within the frame, unless the photo's edge is in the way.
    pub fn zoom(&mut self, factor: f32, x: f32, y: f32) {
        if factor > 0.0 {
            let width = self.allowed_width(self.frame.width / factor);
            let scale = width / self.frame.width;
            let (centre_x, centre_y) = self.frame.centre();
            self.place((x + (centre_x - x) * scale, y + (centre_y - y) * scale), width);
        }
    }

    /// Turns the photo a quarter clockwise. The frame stays on its subject.
    pub fn turn(&mut self) {
        let (x, y) = self.frame.centre();
        let share = self.frame.width / self.max_width();
        self.bounds = self.bounds.transposed();
        self.quarter_turns = (self.quarter_turns + 1) % 4;
        self.place((self.bounds.width as f32 - y, x), share * self.max_width());
    }

    /// Gives the frame other proportions, at the same place and zoom.
    pub fn reshape(&mut self, shape: Size) {
        let share = self.frame.width / self.max_width();
        self.aspect = aspect_of(shape);
        self.place(self.frame.centre(), share * self.max_width());
    }

    /// The framed columns and rows of the photo before it was turned. Neither range is empty.
    pub(super) fn unturned_pixels(&self, photo: Size) -> (Range<usize>, Range<usize>) {
        let turned = if self.quarter_turns.is_multiple_of(2) { photo } else { photo.transposed() };
        let across = whole_pixels(self.frame.x, self.frame.width, turned.width);
        let down = whole_pixels(self.frame.y, self.frame.height, turned.height);
        let mirrored = |range: Range<usize>, length: usize| length - range.end..length - range.start;
        match self.quarter_turns % 4 {
            0 => (across, down),
            1 => (down, mirrored(across, turned.width)),
            2 => (mirrored(across, turned.width), mirrored(down, turned.height)),
            _ => (mirrored(down, turned.height), across),
        }
    }

    fn max_width(&self) -> f32 {
        (self.bounds.width as f32).min(self.bounds.height as f32 * self.aspect)
    }

    fn allowed_width(&self, width: f32) -> f32 {
        let min_width = (self.max_width() * MIN_SHARE).max(MIN_PIXELS * self.aspect.min(1.0));
        width.max(min_width).min(self.max_width())
    }

    /// Every change ends here, which is what keeps the frame inside the photo.
    fn place(&mut self, (centre_x, centre_y): (f32, f32), width: f32) {
        if !(centre_x.is_finite() && centre_y.is_finite()) {
            return;
        }
        let width = self.allowed_width(width);
        let height = (width / self.aspect).min(self.bounds.height as f32);
        let x = (centre_x - width / 2.0).clamp(0.0, self.bounds.width as f32 - width);
        let y = (centre_y - height / 2.0).clamp(0.0, self.bounds.height as f32 - height);
        self.frame = Frame { x, y, width, height };
    }
}

fn aspect_of(shape: Size) -> f32 {
    shape.width.max(1) as f32 / shape.height.max(1) as f32
}

/// Rounds the length apart from the start, so that a square frame gives a square photo.
fn whole_pixels(start: f32, length: f32, limit: usize) -> Range<usize> {
    let length = (length.round() as usize).clamp(1, limit);
    let start = (start.round() as usize).min(limit - length);
    start..start + length
}
