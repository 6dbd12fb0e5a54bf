use std::{fs, thread};

use tempfile::tempdir;

use super::{accept, open, recorded_ids, salvaged};
use crate::play::{AttemptId, GameKind, Outcome, Record};
use crate::random::Random;
use crate::store::Loss;
use crate::testing::{NUMBERS, beginner, ms, win};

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
    fs::write(folder.path().join("records.jsonl"), "{").unwrap();
    store.record(win(2), ());
    store.flush();
    assert_eq!(store.take_notices(), [salvaged("records.jsonl", Loss::Results(1))]);
    assert_eq!(recorded_ids(&open(&folder)), [1, 2]);
}

#[test]
fn replays_outlive_records_that_were_set_aside() {
    let folder = tempdir().unwrap();
    open(&folder).record(win(1), ());
    fs::write(folder.path().join("records.jsonl"), "{").unwrap();
    open(&folder).record(win(2), ());
    assert_eq!(open(&folder).replays(), [1, 2].map(AttemptId).into());
}

#[test]
fn the_replays_kept_one_result_at_a_time_are_those_that_the_whole_list_wants() {
    let folder = tempdir().unwrap();
    let mut windows = [open(&folder), open(&folder)];
    let mut random = Random::from_seed(5);
    for id in 0..120 {
        let category = [beginner(), NUMBERS][random.below(2)].clone();
        let (time, moves) = (ms(random.below(50) as u64), random.below(50) as u32);
        let store = &mut windows[random.below(2)];
        assert!(store.record(Record { category, time, moves, ..win(id) }, ()) && store.flush());
        assert_eq!(store.replays(), store.records().worth_replaying().into_iter().collect());
    }
}

#[test]
fn a_win_and_its_replay_stand_over_giving_up_in_another_window() {
    let results = [(Record { outcome: Outcome::Abandoned, ..win(1) }, 10), (win(1), 20)];
    for (order, is_a_race) in [([0, 1], false), ([1, 0], false), ([0, 1], true), ([1, 0], true)] {
        let folder = tempdir().unwrap();
        let mut windows = [open(&folder), open(&folder)];
        for index in order {
            windows[index].record(results[index].0.clone(), results[index].1);
            assert!(is_a_race || windows[index].flush());
        }
        assert!(order.iter().all(|&index| windows[index].flush()));
        windows[0].refresh_records();
        for store in [&windows[0], &open(&folder)] {
            assert_eq!(
                (store.records().all(), store.replay(AttemptId(1), accept)),
                (&[win(1)][..], Some(20))
            );
        }
    }
}
