use std::{fs, thread};

use tempfile::tempdir;

use super::{accept, open, recorded_ids};
use crate::play::{AttemptId, GameKind, Record};
use crate::store::Notice;
use crate::testing::{NUMBERS, ms, win};

#[test]
fn a_result_is_recorded_once_even_across_a_restart() {
    let folder = tempdir().unwrap();
    assert!(open(&folder).record(win(1), 10));
    let mut store = open(&folder);
    assert!(!store.record(win(1), 20));
    assert_eq!((recorded_ids(&store), store.replay(AttemptId(1), accept)), (vec![1], Some(10)));
}

#[test]
fn windows_that_write_at_once_lose_no_records() {
    let folder = tempdir().unwrap();
    thread::scope(|scope| {
        for window in 0..3 {
            let mut store = open(&folder);
            scope.spawn(move || {
                for game in 0..20 {
                    store.record(win(game * 3 + window), ());
                    store.flush();
                }
            });
        }
    });
    let mut ids = recorded_ids(&open(&folder));
    ids.sort();
    assert_eq!(ids, Vec::from_iter(0..60));
}

#[test]
fn a_reset_covers_another_windows_results_and_is_not_undone_by_it() {
    let folder = tempdir().unwrap();
    let (mut first, mut second) = (open(&folder), open(&folder));
    second.record(win(1), ());
    second.record(Record { category: NUMBERS, ..win(2) }, ());
    second.flush();
    first.reset_records(GameKind::Mines);
    first.flush();
    second.record(win(3), ());
    second.flush();
    second.refresh_records();
    assert_eq!((recorded_ids(&open(&folder)), recorded_ids(&second)), (vec![2, 3], vec![2, 3]));
    assert_eq!(first.replays(), [2, 3].map(AttemptId).into());
}

#[test]
fn only_recent_and_best_replays_are_kept() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    for id in 0..40 {
        store.record(Record { time: ms(1000 + id), ..win(id) }, id);
    }
    assert!(store.flush());
    assert_eq!(store.replays(), (0..5).chain(20..40).map(AttemptId).collect());
    assert_eq!(store.records().all().len(), 40);
}

#[test]
fn records_damaged_while_the_window_is_open_are_set_aside_and_written_anew() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    store.record(win(1), ());
    store.flush();
    fs::write(folder.path().join("records.json"), "{").unwrap();
    store.record(win(2), ());
    store.flush();
    assert!(matches!(store.take_notices()[..], [Notice::Damaged { kept_as: Some(_), .. }]));
    assert_eq!(recorded_ids(&open(&folder)), [1, 2]);
}

#[test]
fn replays_outlive_records_that_were_set_aside() {
    let folder = tempdir().unwrap();
    open(&folder).record(win(1), ());
    fs::write(folder.path().join("records.json"), "{").unwrap();
    open(&folder).record(win(2), ());
    assert_eq!(open(&folder).replays(), [1, 2].map(AttemptId).into());
}
