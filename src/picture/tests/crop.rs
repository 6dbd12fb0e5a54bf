use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{as_image, ramp};
use crate::grid::Size;
use crate::picture::crop::Frame;
use crate::picture::{Corner, Crop};
use crate::testing::{any_size, check};

const SQUARE: Size = Size::new(1, 1);

fn square(x: f32, y: f32, side: f32) -> Frame {
    Frame { x, y, width: side, height: side }
}

#[test]
fn starts_as_large_as_fits_in_the_middle() {
    assert_eq!(Crop::centred(Size::new(800, 600), SQUARE).frame(), square(100.0, 0.0, 600.0));
    let wide = Crop::centred(Size::new(800, 600), Size::new(20, 10)).frame();
    assert_eq!(wide, Frame { x: 0.0, y: 100.0, width: 800.0, height: 400.0 });
}

#[test]
fn a_corner_follows_the_finger_while_the_opposite_one_stays() {
    let mut crop = Crop::centred(Size::new(800, 600), SQUARE);
    crop.drag_corner(Corner::TopLeft, 300.0, 200.0);
    assert_eq!(crop.frame(), square(300.0, 200.0, 400.0));
    crop.drag_corner(Corner::TopRight, 5000.0, -5000.0);
    assert_eq!(crop.frame(), square(300.0, 100.0, 500.0));
    crop.drag_corner(Corner::BottomRight, 0.0, 0.0);
    assert_eq!(crop.frame(), square(300.0, 100.0, 96.0));
}

#[test]
fn zooming_holds_its_point() {
    let mut crop = Crop::centred(Size::new(800, 600), SQUARE);
    crop.zoom(2.0, 200.0, 100.0);
    assert_eq!(crop.frame(), square(150.0, 50.0, 300.0));
    crop.move_by(-1000.0, 20.0);
    assert_eq!(crop.frame(), square(0.0, 70.0, 300.0));
}

#[test]
fn turning_keeps_the_subject_in_the_frame() {
    let photo = ramp(400, 300);
    let mut crop = Crop::centred(photo.size(), SQUARE);
    crop.zoom(2.0, 70.0, 40.0);
    let subject = photo.cropped(&crop);
    for turns in 1..=4 {
        crop.turn();
        assert_eq!(photo.cropped(&crop), subject.turned(turns));
    }
}

#[test]
fn nonsense_changes_nothing() {
    let mut crop = Crop::centred(Size::new(800, 600), SQUARE);
    let before = crop;
    crop.move_by(f32::NAN, 0.0);
    crop.zoom(0.0, 1.0, 1.0);
    crop.zoom(f32::NAN, 1.0, 1.0);
    assert_eq!(crop, before);
}

#[derive(Clone, Debug)]
enum Gesture {
    Move,
    DragCorner(Corner),
    Zoom(f32),
    Turn,
    Reshape(Size),
}

fn any_gesture() -> impl Strategy<Value = Gesture> {
    prop_oneof![
        Just(Gesture::Move),
        select(&Corner::ALL).prop_map(Gesture::DragCorner),
        (0.25..3.25f32).prop_map(Gesture::Zoom),
        Just(Gesture::Turn),
        any_size(2..=50).prop_map(Gesture::Reshape),
    ]
}

#[test]
fn no_gestures_take_the_frame_off_the_photo_or_out_of_shape() {
    let gestures = vec((any_gesture(), -150.0..350.0f32, -150.0..350.0f32), 0..60);
    check(150, (any_size(1..=260), any_size(2..=50), gestures), |(size, mut shape, gestures)| {
        let photo = ramp(size.width, size.height);
        let mut crop = Crop::centred(photo.size(), shape);
        for (gesture, x, y) in gestures {
            match gesture {
                Gesture::Move => crop.move_by(x, y),
                Gesture::DragCorner(corner) => crop.drag_corner(corner, x, y),
                Gesture::Zoom(factor) => crop.zoom(factor, x, y),
                Gesture::Turn => crop.turn(),
                Gesture::Reshape(new_shape) => {
                    shape = new_shape;
                    crop.reshape(shape);
                }
            }
            let (frame, bounds) = (crop.frame(), crop.bounds());
            assert!(frame.x >= 0.0 && frame.x + frame.width <= bounds.width as f32 + 0.01, "{crop:?}");
            assert!(frame.y >= 0.0 && frame.y + frame.height <= bounds.height as f32 + 0.01, "{crop:?}");
            let stretch = frame.width / frame.height * shape.height as f32 / shape.width as f32;
            assert!((stretch - 1.0).abs() < 0.001, "{crop:?}");
        }
        let (cut, frame) = (as_image(&photo.cropped(&crop)), crop.frame());
        let turned = as_image(&photo.turned(crop.quarter_turns()));
        let x = (frame.x.round() as u32).min(turned.width() - cut.width());
        let y = (frame.y.round() as u32).min(turned.height() - cut.height());
        assert!((cut.width() as f32 - frame.width).abs() < 1.0);
        assert!(cut == turned.crop_imm(x, y, cut.width(), cut.height()), "{crop:?}");
    });
}
