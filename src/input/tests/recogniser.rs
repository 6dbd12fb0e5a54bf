use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::input::Button::{Left, Middle, Right};
use crate::input::Input::*;
use crate::input::{Drag, Gesture, Input, Point, Recogniser, Source};
use crate::testing::check;

const HERE: Point = Point::new(100.0, 100.0);
const NEAR: Point = Point::new(103.0, 102.0);
const FAR: Point = Point::new(200.0, 100.0);
const TOUCH: Gesture = Gesture::Press { at: HERE, source: Source::Touch };
const TAP: Gesture = Gesture::Tap { at: HERE, source: Source::Touch };

fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn timed(inputs: &[(u64, Input)]) -> Vec<Gesture> {
    let mut recogniser = Recogniser::default();
    inputs.iter().flat_map(|&(millis, input)| recogniser.feed(input, ms(millis))).collect()
}

fn quick(inputs: &[Input]) -> Vec<Gesture> {
    timed(&inputs.iter().map(|&input| (0, input)).collect::<Vec<_>>())
}

/// The scale and pan of all pinch steps together.
fn pinched(gestures: &[Gesture]) -> (f32, Point) {
    gestures.iter().fold((1.0, Point::default()), |(scale, pan), gesture| match gesture {
        Gesture::Pinch(step) => (scale * step.scale, pan + step.pan),
        _ => (scale, pan),
    })
}

#[test]
fn a_finger_that_rolls_a_little_taps_where_it_landed() {
    assert_eq!(quick(&[FingerDown(7, HERE), FingerMove(7, NEAR), FingerUp(7, NEAR)]), [TOUCH, TAP]);
}

#[test]
fn a_long_press_fires_while_held_and_is_no_tap() {
    let mut recogniser = Recogniser::default();
    recogniser.feed(FingerDown(1, HERE), ms(1000));
    assert_eq!(recogniser.deadline(), Some(ms(1300)));
    assert_eq!(recogniser.hold(ms(1150)).map(|hold| (hold.at, hold.progress)), Some((HERE, 0.5)));
    assert_eq!(recogniser.feed(Tick, ms(1299)), []);
    assert_eq!(recogniser.feed(Tick, ms(1300)), [Gesture::LongPress(HERE)]);
    assert_eq!((recogniser.deadline(), recogniser.hold(ms(1301))), (None, None));
    assert_eq!(recogniser.feed(Tick, ms(2000)), []);
    assert_eq!(recogniser.feed(FingerUp(1, HERE), ms(2000)), [Gesture::Release]);
}

#[test]
fn a_long_press_needs_no_tick_and_its_time_can_be_set() {
    let inputs = [(0, FingerDown(1, HERE)), (400, FingerUp(1, HERE))];
    assert_eq!(timed(&inputs), [TOUCH, Gesture::LongPress(HERE), Gesture::Release]);

    let mut patient = Recogniser::default();
    patient.set_long_press(ms(500));
    patient.feed(FingerDown(1, HERE), ms(0));
    assert_eq!(patient.feed(FingerUp(1, HERE), ms(400)), [TAP]);
}

#[test]
fn a_drag_may_follow_a_long_press_but_not_lead_to_one() {
    let after = timed(&[(0, FingerDown(1, HERE)), (300, Tick), (400, FingerMove(1, FAR))]);
    assert!(matches!(after[..], [_, Gesture::LongPress(_), Gesture::DragStart(_)]));
    let before = timed(&[(0, FingerDown(1, HERE)), (50, FingerMove(1, FAR)), (900, Tick)]);
    assert!(matches!(before[..], [_, Gesture::DragStart(_)]));
}

#[test]
fn a_flick_with_no_move_event_is_a_drag() {
    let drag = Drag { origin: HERE, at: FAR, delta: FAR - HERE, source: Source::Touch };
    let end = Gesture::DragEnd(Drag { delta: Point::default(), ..drag });
    assert_eq!(quick(&[FingerDown(1, HERE), FingerUp(1, FAR)]), [TOUCH, Gesture::DragStart(drag), end]);
}

#[test]
fn a_drag_that_comes_back_is_no_tap() {
    let gestures = quick(&[FingerDown(1, HERE), FingerMove(1, FAR), FingerUp(1, HERE)]);
    assert!(matches!(gestures.last(), Some(Gesture::DragEnd(drag)) if drag.at == HERE));
}

#[test]
fn a_second_finger_a_cancel_and_lost_focus_each_discard() {
    for interruption in [FingerDown(2, FAR), FingerCancel(1), FocusLost] {
        let inputs = [(0, FingerDown(1, HERE)), (10, interruption), (900, Tick), (950, FingerUp(1, HERE))];
        let mut gestures = timed(&inputs);
        gestures.retain(|gesture| *gesture != Gesture::Hover(None));
        assert_eq!(gestures, [TOUCH, Gesture::Discard], "{interruption:?}");
    }
}

#[test]
fn spreading_fingers_zoom_by_their_ratio_however_slowly() {
    let mut inputs = vec![FingerDown(1, HERE), FingerDown(2, FAR)];
    inputs.extend((1..=100).map(|step| FingerMove(2, FAR + Point::new(step as f32, 0.0))));
    let (scale, pan) = pinched(&quick(&inputs));
    assert!((scale - 2.0).abs() < 1e-3, "{scale}");
    assert_eq!(pan, Point::new(50.0, 0.0));
}

#[test]
fn parallel_fingers_pan_and_never_zoom() {
    let mut inputs = vec![FingerDown(1, HERE), FingerDown(2, FAR)];
    for step in 1..=10 {
        let shift = Point::new(8.0, 3.0) * step as f32;
        inputs.extend([FingerMove(1, HERE + shift), FingerMove(2, FAR + shift)]);
    }
    let gestures = quick(&inputs);
    assert!(gestures[2..].iter().all(|gesture| matches!(gesture, Gesture::Pinch(step) if step.scale == 1.0)));
    assert_eq!(pinched(&gestures).1, Point::new(80.0, 30.0));
}

#[test]
fn the_finger_left_after_a_pinch_does_nothing() {
    let pinch = [(0, FingerDown(1, HERE)), (0, FingerDown(2, FAR)), (0, FingerUp(2, FAR))];
    let leftover = [(10, FingerMove(1, FAR)), (900, Tick), (910, FingerUp(1, FAR))];
    let tap = [(1000, FingerDown(1, HERE)), (1010, FingerUp(1, HERE))];
    assert_eq!(timed(&[&pinch[..], &leftover, &tap].concat()), [TOUCH, Gesture::Discard, TOUCH, TAP]);
}

#[test]
fn the_mouse_hovers_and_clicks_but_never_long_presses() {
    let source = Source::Mouse(Right);
    let inputs =
        [(0, MouseMove(HERE)), (0, MousePress(Right, HERE)), (900, Tick), (950, MouseRelease(Right, NEAR))];
    assert_eq!(
        timed(&inputs),
        [Gesture::Hover(Some(HERE)), Gesture::Press { at: HERE, source }, Gesture::Tap { at: HERE, source }]
    );
    assert_eq!(quick(&[MouseLeave]), [Gesture::Hover(None)]);
}

#[test]
fn both_buttons_chord_with_no_tap_after() {
    for (first, second) in [(Left, Right), (Right, Left)] {
        let held = [MousePress(Left, HERE), MousePress(Right, HERE), MouseMove(FAR)];
        let released = [MouseRelease(first, FAR), MouseMove(HERE), MouseRelease(second, HERE)];
        assert_eq!(
            quick(&[held, released].concat())[1..],
            [Gesture::Discard, Gesture::ChordHold(HERE), Gesture::ChordMove(FAR), Gesture::ChordRelease(FAR)]
        );
    }
}

#[test]
fn each_click_beside_a_held_button_chords() {
    let chord = [Gesture::ChordHold(HERE), Gesture::ChordRelease(HERE)];
    let click = [MousePress(Left, HERE), MouseRelease(Left, HERE)];
    assert_eq!(
        quick(&[&[MousePress(Right, HERE)][..], &click, &click].concat())[2..],
        [chord, chord].concat()
    );
}

#[test]
fn the_wheel_zooms_in_and_back_out() {
    let notch = |y| Wheel { at: HERE, delta: Point::new(0.0, y) };
    assert!(pinched(&quick(&[notch(60.0)])).0 > 1.1);
    assert!((pinched(&quick(&[notch(60.0), notch(-60.0)])).0 - 1.0).abs() < 1e-6);
}

#[test]
fn a_touch_echoed_as_a_click_taps_once() {
    let inputs = [FingerDown(1, HERE), MousePress(Left, HERE), FingerUp(1, HERE), MouseRelease(Left, HERE)];
    assert_eq!(quick(&inputs), [TOUCH, TAP]);
}

#[test]
fn a_lost_release_does_not_swallow_the_next_tap() {
    assert_eq!(quick(&[FingerDown(1, FAR), FingerDown(1, HERE), FingerUp(1, HERE)]).last(), Some(&TAP));
    let clicks = quick(&[MousePress(Left, FAR), MousePress(Left, HERE), MouseRelease(Left, HERE)]);
    assert_eq!(clicks.last(), Some(&Gesture::Tap { at: HERE, source: Source::Mouse(Left) }));
}

fn any_input() -> impl Strategy<Value = Input> {
    let parts = (0..40u8, 0..8u8, 0..3u64, select(&[Left, Right, Middle]));
    (0..60, parts).prop_map(|(kind, (x, y, id, button))| {
        let at = Point::new(x.into(), y.into());
        match kind {
            0..6 => FingerDown(id, at),
            6..15 => FingerMove(id, at),
            15..30 => FingerUp(id, at),
            30..33 => FingerCancel(id),
            33..39 => MouseMove(at),
            39..45 => MousePress(button, at),
            45..54 => MouseRelease(button, at),
            54..57 => Tick,
            57 => MouseLeave,
            58 => FocusLost,
            _ => Wheel { at, delta: at },
        }
    })
}

#[test]
fn whatever_comes_in_every_gesture_that_opens_is_closed_once() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Open {
        Nothing,
        Press,
        LongPress,
        Drag(Point),
        Chord,
    }
    check(500, vec((0..150u64, any_input()), 0..800), |inputs| {
        let (mut recogniser, mut open, mut now) = (Recogniser::default(), Open::Nothing, ms(0));
        for (wait, input) in inputs {
            now += ms(wait);
            for gesture in recogniser.feed(input, now) {
                open = match (open, gesture) {
                    (Open::Nothing, Gesture::Press { .. }) => Open::Press,
                    (Open::Nothing, Gesture::ChordHold(_)) => Open::Chord,
                    (Open::Nothing, Gesture::Pinch(step)) if step.scale.is_normal() => open,
                    (Open::Press, Gesture::LongPress(_)) => Open::LongPress,
                    (Open::Press | Open::LongPress, Gesture::DragStart(drag)) => {
                        Open::Drag(drag.origin + drag.delta)
                    }
                    (Open::Drag(last), Gesture::DragMove(drag)) if last + drag.delta == drag.at => {
                        Open::Drag(drag.at)
                    }
                    (Open::Drag(last), Gesture::DragEnd(drag)) if last == drag.at => Open::Nothing,
                    (Open::Chord, Gesture::ChordMove(_)) | (Open::Nothing, Gesture::Hover(_)) => open,
                    (_, Gesture::Hover(None)) => open,
                    (Open::Press, Gesture::Tap { .. })
                    | (Open::LongPress, Gesture::Release)
                    | (Open::Chord, Gesture::ChordRelease(_)) => Open::Nothing,
                    (_, Gesture::Discard) if open != Open::Nothing => Open::Nothing,
                    _ => panic!("{gesture:?} during {open:?}"),
                };
            }
            assert!(recogniser.hold(now).is_none() || open == Open::Press);
        }
    });
}
