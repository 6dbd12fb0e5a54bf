//! A crop on the surface: where the photo lies, and what a drag or a pinch does to the frame.

use crate::input::{Gesture, Point, Rect};
use crate::picture::{Corner, Crop};

/// How near to a corner a press must be to take hold of it.
const HANDLE_REACH: f32 = 32.0;
const MOST_MAGNIFIED: f32 = 4.0;

pub struct Framing {
    pub crop: Crop,
    /// Where the photo may show.
    pub area: Rect,
    /// The photo's size against the size at which it just fits.
    magnification: f32,
    /// The photo's pixel in the middle of the area, where the photo is the larger.
    focus: Point,
    grip: Option<Grip>,
}

#[derive(Clone, Copy)]
enum Grip {
    /// With the step from the finger to the corner itself.
    Corner(Corner, Point),
    Frame,
}

impl Framing {
    pub fn new(crop: Crop) -> Self {
        Self { crop, area: Rect::default(), magnification: 1.0, focus: Point::default(), grip: None }
    }

    pub fn photo_rect(&self) -> Rect {
        let scale = self.scale();
        let area = self.area;
        let width = self.crop.bounds().width as f32 * scale;
        let height = self.crop.bounds().height as f32 * scale;
        let place = |start: f32, room: f32, length: f32, focus: f32| {
            let spare = room - length;
            start + if spare >= 0.0 { spare / 2.0 } else { (room / 2.0 - focus * scale).clamp(spare, 0.0) }
        };
        let x = place(area.x, area.width, width, self.focus.x);
        let y = place(area.y, area.height, height, self.focus.y);
        Rect::new(x, y, width, height)
    }

    pub fn frame_rect(&self) -> Rect {
        let frame = self.crop.frame();
        let scale = self.scale();
        let corner = self.on_surface((frame.x, frame.y));
        Rect::new(corner.x, corner.y, frame.width * scale, frame.height * scale)
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Press { at, .. } => self.grip = Some(self.grip_at(at)),
            Gesture::DragStart(drag) | Gesture::DragMove(drag) => match self.grip {
                Some(Grip::Corner(corner, step)) => {
                    let to = self.in_photo(drag.at + step);
                    self.crop.drag_corner(corner, to.x, to.y);
                    self.keep_frame_in_view();
                }
                Some(Grip::Frame) => self.nudge(drag.delta),
                None => {}
            },
            Gesture::Pinch(pinch) => {
                self.nudge(pinch.pan * -1.0);
                self.zoom(pinch.scale, pinch.centre);
            }
            Gesture::Tap { .. } | Gesture::Release | Gesture::DragEnd(_) | Gesture::Discard => {
                self.grip = None
            }
            _ => {}
        }
    }

    /// Moves the frame by a step on the surface.
    pub fn nudge(&mut self, step: Point) {
        let step = step * self.scale().recip();
        self.crop.move_by(step.x, step.y);
        self.keep_frame_in_view();
    }

    /// Magnifies the photo under a frame that keeps its size on the surface, as far as both can.
    pub fn zoom(&mut self, factor: f32, about: Point) {
        let about = self.in_photo(about);
        let width_before = self.crop.frame().width;
        self.crop.zoom(factor, about.x, about.y);
        self.magnification *= width_before / self.crop.frame().width;
        let (x, y) = self.crop.frame().centre();
        self.focus = Point::new(x, y);
        self.keep_frame_in_view();
    }

    pub fn keep_frame_in_view(&mut self) {
        let frame = self.crop.frame();
        let area = self.area;
        let frame_fills = (area.width / frame.width).min(area.height / frame.height) / self.fitted_scale();
        self.magnification = self.magnification.min(frame_fills).clamp(1.0, MOST_MAGNIFIED);
        let half = Point::new(area.width, area.height) * (0.5 / self.scale());
        self.focus.x = self.focus.x.min(frame.x + half.x).max(frame.x + frame.width - half.x);
        self.focus.y = self.focus.y.min(frame.y + half.y).max(frame.y + frame.height - half.y);
    }

    fn grip_at(&self, at: Point) -> Grip {
        let place_of = |corner| self.on_surface(self.crop.frame().corner(corner));
        let distance_to = |corner| place_of(corner).distance(at);
        let nearest = Corner::ALL.into_iter().min_by(|&a, &b| distance_to(a).total_cmp(&distance_to(b)));
        // A small frame's handles would leave nothing of it to drag.
        let frame = self.frame_rect();
        let inner_reach = HANDLE_REACH.min(frame.width.min(frame.height) / 3.0);
        let reach = if frame.contains(at) { inner_reach } else { HANDLE_REACH };
        match nearest {
            Some(corner) if distance_to(corner) <= reach => Grip::Corner(corner, place_of(corner) - at),
            _ => Grip::Frame,
        }
    }

    fn fitted_scale(&self) -> f32 {
        let bounds = self.crop.bounds();
        (self.area.width / bounds.width as f32).min(self.area.height / bounds.height as f32).max(f32::EPSILON)
    }

    fn scale(&self) -> f32 {
        self.fitted_scale() * self.magnification
    }

    fn on_surface(&self, (x, y): (f32, f32)) -> Point {
        let photo = self.photo_rect();
        Point::new(photo.x, photo.y) + Point::new(x, y) * self.scale()
    }

    fn in_photo(&self, at: Point) -> Point {
        (at - self.on_surface((0.0, 0.0))) * self.scale().recip()
    }
}
