//! A first crop that frames the subject.

use super::plane::quantile;
use super::subject;
use crate::control::Control;
use crate::grid::Size;
use crate::picture::crop::Frame;
use crate::picture::{Crop, Photo};

/// The frame is this much larger than the subject, since the background is learnt from the border.
const ROOM: f32 = 1.22;
/// So much of the subject may be left out on each side: a whisker should not widen the frame.
const STRAY_SHARE: f32 = 0.005;
/// This fraction of the subject counts as its top.
const TOP_FRACTION: usize = 4;
/// The top may be off the middle of the frame by this share of its side.
const TOP_PLAY: f32 = 0.22;
/// A second frame is taken if it is narrower than this share of the first.
const WORTH_CLOSING_IN: f32 = 0.9;

/// A frame with the proportions of `shape` round the subject, or the centred one if nothing stands out.
pub fn subject_crop(photo: &Photo, shape: Size) -> Crop {
    let centred = Crop::centred(photo.size(), shape);
    let whole = Crop::centred(photo.size(), photo.size());
    let Some(points) = subject_points(photo, whole.frame()) else { return centred };
    let first = framed(centred, &points);
    // A closer look often sheds some background that the first took for the subject.
    let closer = subject_points(&photo.cropped(&first), first.frame()).map(|points| framed(centred, &points));
    closer.filter(|closer| closer.frame().width < first.frame().width * WORTH_CLOSING_IN).unwrap_or(first)
}

/// Points all over the subject of `part`, top first, as places in the photo from which `frame` cut it.
fn subject_points(part: &Photo, frame: Frame) -> Option<Vec<[f32; 2]>> {
    let subject = subject::find(part, &Control::default()).ok()??.pixels;
    let (x, y) = frame.centre();
    let place = |(across, down): (f32, f32)| [x + across * frame.width / 2.0, y + down * frame.height / 2.0];
    Some(subject.set_cells().map(|cell| place(subject.off_centre(cell))).collect())
}

/// Zooms the largest crop in on `points`. If they do not fit, it keeps their top, where a head will be.
fn framed(mut crop: Crop, points: &[[f32; 2]]) -> Crop {
    let [across, down] = spans(points);
    let largest = crop.frame();
    let zoom = (largest.width / across.length).min(largest.height / down.length) / ROOM;
    crop.zoom(zoom, across.middle, down.middle);

    let [top_across, top_down] = spans(&points[..points.len().div_ceil(TOP_FRACTION)]);
    let frame = crop.frame();
    let slid = |whole: Span, top: Span, side: f32| {
        let play = if whole.length * ROOM > side { side * TOP_PLAY } else { side };
        whole.middle.max(top.middle - play).min(top.middle + play)
    };
    let (x, y) = frame.centre();
    crop.move_by(slid(across, top_across, frame.width) - x, slid(down, top_down, frame.height) - y);
    crop
}

struct Span {
    middle: f32,
    length: f32,
}

fn spans(points: &[[f32; 2]]) -> [Span; 2] {
    [0, 1].map(|axis| {
        let [first, last] = [STRAY_SHARE, 1.0 - STRAY_SHARE]
            .map(|share| quantile(points.iter().map(|point| point[axis]), share));
        Span { middle: (first + last) / 2.0, length: last - first + 1.0 }
    })
}
