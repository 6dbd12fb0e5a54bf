//! Saving, restoring and replaying agree with live play, for every engine.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::games::mines::{self, Minesweeper};
use crate::games::{Game, Status, nonogram, sliding};
use crate::grid::{Cell, Size};
use crate::play::{Attempt, Origin, Replay, RestoreError, SavedAttempt};
use crate::testing::{
    NUMBERS, any_cell, any_random, check, mines_attempt, moment, ms, nonogram_attempt, sliding_attempt,
};

fn through_json<G: Game>(attempt: &Attempt<G>) -> SavedAttempt<G> {
    serde_json::from_str(&serde_json::to_string(&attempt.saved()).unwrap()).unwrap()
}

fn summary<G: Game>(attempt: &Attempt<G>) -> impl PartialEq + std::fmt::Debug + use<G> {
    let flags = [attempt.is_started(), attempt.is_assisted(), attempt.is_ranked(), attempt.can_undo()];
    (flags, attempt.status(), attempt.elapsed(), attempt.time_left(), attempt.result(NUMBERS, moment(0)))
}

#[derive(Clone, Debug)]
enum Action<M> {
    Play(M),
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
    let action = prop_oneof![
        11 => any_move.prop_map(Action::Play),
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

        let mut replay = Replay::new(through_json(&attempt)).unwrap();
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
    let any_move = (any_cell(Size::new(5, 5)), 0..5usize, tool).prop_map(|(from, x, tool)| nonogram::Move {
        from,
        to: Cell::new(x, from.y),
        tool,
    });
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
    let mut replay = Replay::new(attempt.saved()).unwrap();
    replay.seek(ms(9000));
    assert_eq!((replay.status(), replay.position()), (Status::Lost, ms(1000)));
    replay.seek(ms(999));
    assert_eq!(replay.status(), Status::Playing);
}

#[test]
fn a_log_that_does_not_replay_is_refused() {
    let restore = |log: Value| {
        let mut saved = serde_json::to_value(mines_attempt(Origin::Dealt).saved()).unwrap();
        (saved["log"], saved["played_ms"]) = (log, json!(100));
        let saved: SavedAttempt<Minesweeper> = serde_json::from_value(saved).unwrap();
        let error = Attempt::restore(saved.clone()).err();
        assert_eq!(Replay::new(saved).err(), error);
        error
    };
    let dig = |x: usize| json!({"move": {"dig": [x, 0]}});
    assert_eq!(restore(json!([[0, dig(0)], [100, "undo"]])), None);
    for impossible in [dig(0), dig(77), json!("redo"), json!("keep_going")] {
        assert_eq!(
            restore(json!([[0, dig(0)], [5, impossible]])),
            Some(RestoreError::Impossible { index: 1 })
        );
    }
    assert_eq!(restore(json!([[9, dig(0)], [5, "undo"]])), Some(RestoreError::OutOfOrder { index: 1 }));
    assert_eq!(restore(json!([[101, dig(0)]])), Some(RestoreError::OutOfOrder { index: 0 }));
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
