//! Saving, restoring and replaying agree with live play, for every engine.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::games::mines::{self, Minesweeper};
use crate::games::{Game, Status, nonogram, sliding};
use crate::grid::{Cell, Size};
use crate::play::{Attempt, Origin, Replay, SavedAttempt};
use crate::testing::{
    NUMBERS, any_cell, any_random, check, mines_attempt, moment, ms, nonogram_attempt, sliding_attempt,
};

fn through_json<G: Game>(attempt: &Attempt<G>) -> SavedAttempt<G> {
    serde_json::from_str(&serde_json::to_string(&attempt.saved()).unwrap()).unwrap()
}

fn summary<G: Game>(attempt: &Attempt<G>) -> impl PartialEq + std::fmt::Debug + use<G> {
    let flags = [attempt.is_started(), attempt.can_undo(), attempt.can_redo()];
    (flags, attempt.status(), attempt.elapsed(), attempt.time_left(), attempt.result(NUMBERS, moment(0)))
}

#[derive(Clone, Debug)]
enum Action<M> {
    Play(M),
    PlayTogether(Vec<M>),
    Undo,
    Redo,
    Pause,
    KeepGoing,
    Hint,
}

fn check_random_play<G: Game>(
    new_attempt: impl Fn() -> Attempt<G>,
    any_move: impl Strategy<Value = G::Move> + 'static,
    look: impl Fn(&G) -> String,
) {
    let any_move = any_move.boxed();
    let action = prop_oneof![
        10 => any_move.clone().prop_map(Action::Play),
        1 => vec(any_move, 0..4).prop_map(Action::PlayTogether),
        4 => Just(Action::Undo),
        2 => Just(Action::Redo),
        1 => Just(Action::Pause),
        1 => Just(Action::KeepGoing),
        1 => Just(Action::Hint),
    ];
    let steps = vec((0..400u64, action, prop::bool::weighted(0.1)), 0..300);
    check(40, (steps, any::<bool>(), any_random()), |(steps, takes_hints, mut seek_order)| {
        let (mut attempt, mut now) = (new_attempt(), ms(0));
        let mut history = std::collections::BTreeMap::new();
        for (wait, action, restarts) in steps {
            now += ms(wait);
            match action {
                Action::Play(step) => _ = attempt.play(step, now),
                Action::PlayTogether(steps) => _ = attempt.play_together(steps, now),
                Action::Undo => _ = attempt.undo(now),
                Action::Redo => _ = attempt.redo(now),
                Action::Pause => attempt.pause(now),
                Action::KeepGoing => _ = attempt.keep_going(now),
                Action::Hint if takes_hints => _ = attempt.hint(now),
                Action::Hint => {}
            }
            history.insert(attempt.elapsed(), (look(attempt.game()), attempt.status()));
            if restarts {
                let restored = Attempt::restore(through_json(&attempt)).unwrap();
                assert_eq!(
                    (look(restored.game()), summary(&restored)),
                    (look(attempt.game()), summary(&attempt))
                );
                assert!(!restored.is_running());
                attempt = restored;
            }
        }

        let mut replay = Replay::of(&Attempt::restore(through_json(&attempt)).unwrap());
        assert_eq!(look(replay.game()), look(new_attempt().game()));
        assert_eq!(replay.duration(), attempt.elapsed());
        let mut history: Vec<_> = history.into_iter().collect();
        seek_order.shuffle(&mut history);
        for (time, seen) in history {
            replay.seek(time);
            assert_eq!((look(replay.game()), replay.status()), seen, "at {time:?}");
        }
    });
}

#[test]
fn minesweeper() {
    let cell = any_cell(Size::new(6, 6));
    let mark = select(&[mines::Mark::None, mines::Mark::Flag]);
    let any_move = prop_oneof![
        1 => cell.clone().prop_map(mines::Move::Dig),
        1 => cell.clone().prop_map(mines::Move::Chord),
        6 => (cell, mark).prop_map(|(cell, mark)| mines::Move::Mark(cell, mark)),
    ];
    check_random_play(|| mines_attempt(Origin::Dealt), any_move, |game| format!("{game:?}"));
}

#[test]
fn nonogram_with_lives() {
    use nonogram::Tool::{Cross, EraseCross, EraseFill, Fill, Pencil};
    let tool = select(&[Fill, Cross, Pencil, EraseFill, EraseCross]);
    let any_move = (any_cell(Size::new(5, 5)), 0..5usize, tool)
        .prop_map(|(from, x, tool)| nonogram::Move::between(from, Cell::new(x, from.y), tool));
    check_random_play(
        || nonogram_attempt(6),
        any_move,
        |game| format!("{:?} {:?}", game.marks(), game.lives_left()),
    );
}

#[test]
fn sliding_against_a_countdown() {
    let any_move = any_cell(Size::new(3, 3)).prop_map(sliding::Move);
    check_random_play(|| sliding_attempt(Some(ms(15_000))), any_move, |game| format!("{game:?}"));
}

#[test]
fn a_snapshot_is_not_changed_by_later_moves() {
    let mut attempt = sliding_attempt(None);
    let mut snapshots = Vec::new();
    for count in 0..200 {
        snapshots.push(attempt.saved());
        assert!(attempt.play(sliding::Move(Cell::new(0, 1 + count % 2)), ms(count as u64)));
    }
    let lengths = snapshots.into_iter().map(|saved| Attempt::restore(saved).unwrap().moves_made());
    assert!(lengths.eq(0..200));
}

#[test]
fn seeking_back_from_a_time_out_shows_play_again() {
    let mut attempt = sliding_attempt(Some(ms(1000)));
    attempt.start(ms(0));
    attempt.tick(ms(1500));
    let mut replay = Replay::of(&attempt);
    replay.seek(ms(9000));
    assert_eq!((replay.status(), replay.position()), (Status::Lost, ms(1000)));
    replay.seek(ms(999));
    assert_eq!(replay.status(), Status::Playing);
}

#[test]
fn a_damaged_log_is_kept_as_far_as_it_is_sound() {
    let kept_and_lost = |log: Value| {
        let mut saved = serde_json::to_value(mines_attempt(Origin::Dealt).saved()).unwrap();
        (saved["log"], saved["played_ms"]) = (log, json!(100));
        match Attempt::<Minesweeper>::restore(serde_json::from_value(saved).unwrap()) {
            Ok(attempt) => (attempt.event_count(), 0),
            Err(damaged) => {
                assert!(Attempt::restore(through_json(&damaged.sound)).is_ok());
                (damaged.sound.event_count(), damaged.lost_events)
            }
        }
    };
    let dig = |x: usize| json!({"move": {"dig": [x, 0]}});
    assert_eq!(kept_and_lost(json!([[0, dig(0)], [100, "undo"]])), (2, 0));
    for bad in [dig(0), dig(77), json!("redo"), json!("keep_going"), json!("dance"), json!(null)] {
        assert_eq!(kept_and_lost(json!([[0, dig(0)], [5, bad], [6, "undo"]])), (1, 2));
    }
    assert_eq!(kept_and_lost(json!([[9, dig(0)], [5, "undo"]])), (1, 1));
    assert_eq!(kept_and_lost(json!([[101, dig(0)]])), (0, 1));
}

#[test]
fn an_absurd_saved_time_does_not_overflow() {
    let mut saved = serde_json::to_value(sliding_attempt(None).saved()).unwrap();
    saved["played_ms"] = json!(u64::MAX);
    let mut attempt = Attempt::<sliding::Sliding>::restore(serde_json::from_value(saved).unwrap()).unwrap();
    attempt.resume(ms(0));
    assert!(attempt.play(sliding::Move(Cell::new(0, 0)), ms(1000)));
    assert!(Attempt::restore(attempt.saved()).is_ok());
}
