use std::time::Duration;

use crate::input::{Glide, Point};

/// How far a flick of a pixel a millisecond drifts, when it is moved on this often.
fn drift(frame_millis: u64) -> Point {
    let mut glide = Glide::default();
    (0..=20).for_each(|step| glide.note_step(Point::new(0.0, 10.0), Duration::from_millis(step * 10)));
    glide.let_go(Duration::from_millis(200));
    let steps = (1..).map_while(|frame| glide.drift(Duration::from_millis(200 + frame * frame_millis)));
    steps.fold(Point::default(), |sum, step| sum + step)
}

#[test]
fn a_flick_comes_to_rest_at_the_same_place_whatever_the_frame_rate() {
    for frame_millis in [4, 16, 100] {
        assert!(drift(frame_millis).distance(Point::new(0.0, 295.0)) < 5.0, "{:?}", drift(frame_millis));
    }
}
