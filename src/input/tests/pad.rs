use crate::grid::Direction::{Down, Left, Right, Up};
use crate::input::Input::{self, FingerDown, FingerMove, FingerUp};
use crate::input::PadGesture::{self, Press, Release, Step};
use crate::input::{Pad, PadPart, Point, Rect};

const FILL: Point = Point::new(250.0, 50.0);
const CROSS: Point = Point::new(350.0, 50.0);

fn read(inputs: impl IntoIterator<Item = Input>) -> Vec<PadGesture> {
    let mut pad = Pad::default();
    pad.place(PadPart::Steering, Rect::new(0.0, 0.0, 200.0, 100.0));
    pad.place(PadPart::Primary, Rect::new(200.0, 0.0, 100.0, 100.0));
    pad.place(PadPart::Secondary, Rect::new(300.0, 0.0, 100.0, 100.0));
    inputs.into_iter().flat_map(|input| pad.feed(input)).collect()
}

#[test]
fn a_tap_steps_towards_its_side() {
    for (x, y, direction) in [(10.0, 30.0, Left), (190.0, 70.0, Right), (140.0, 10.0, Up), (60.0, 90.0, Down)]
    {
        let at = Point::new(x, y);
        assert_eq!(read([FingerDown(1, at), FingerUp(1, at)]), [Step(direction)]);
    }
}

#[test]
fn a_thumbs_arc_keeps_to_its_row() {
    let arc = |step: u8| Point::new(f32::from(step) * 5.0, 10.0 + f32::from(step) * 1.5);
    let moves = (1..=40).map(|step| FingerMove(1, arc(step)));
    let gestures = read([FingerDown(1, arc(0))].into_iter().chain(moves).chain([FingerUp(1, arc(40))]));
    assert_eq!(gestures, [Step(Right); 10]);
}

#[test]
fn overlapping_presses_both_count() {
    assert_eq!(
        read([FingerDown(1, FILL), FingerDown(2, CROSS), FingerUp(1, FILL), FingerUp(2, CROSS)]),
        [Press(PadPart::Primary), Release, Press(PadPart::Secondary), Release]
    );
}
