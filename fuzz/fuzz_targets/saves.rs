#![no_main]

use std::time::Duration;

use fairgrid::internals::games::Game;
use fairgrid::internals::games::mines::Minesweeper;
use fairgrid::internals::games::nonogram::Nonogram;
use fairgrid::internals::games::sliding::Sliding;
use fairgrid::internals::play::{Attempt, Records, Replay, SavedAttempt};
use fairgrid::internals::store::Backup;
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    Backup::parse(bytes).ok();
    if let Ok(value) = serde_json::from_slice(bytes) {
        open_all(&value);
    }
});

/// Tries every object as every kind of document, whatever it is wrapped in.
fn open_all(value: &Value) {
    let Value::Object(fields) = value else { return };
    resume::<Minesweeper>(value);
    resume::<Nonogram>(value);
    resume::<Sliding>(value);
    if let Ok(records) = serde_json::from_value::<Records>(value.clone()) {
        records.statistics(|_| true);
        records.worth_replaying();
    }
    fields.values().for_each(open_all);
}

fn resume<G: Game>(value: &Value) {
    let Ok(saved) = serde_json::from_value::<SavedAttempt<G>>(value.clone()) else { return };
    let mut attempt = Attempt::restore(saved).unwrap_or_else(|damaged| *damaged.sound);
    let mut replay = Replay::of(&attempt);
    replay.seek(replay.duration());
    replay.seek(Duration::ZERO);
    let now = Duration::from_secs(1);
    while attempt.undo(now) {}
    while attempt.redo(now) {}
    attempt.tick(now * 2);
    let saved = serde_json::to_value(attempt.saved()).expect("an attempt can be saved");
    let saved: SavedAttempt<G> = serde_json::from_value(saved).expect("what was saved is read");
    assert!(Attempt::restore(saved).is_ok());
}
