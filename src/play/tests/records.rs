use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::games::mines::{Mode, Preset};
use crate::play::{
    AttemptId, Category, Entry, GameKind, Origin, Outcome, Record, Records, Statistics, Streak,
};
use crate::testing::{NUMBERS, beginner, check, date, moment, ms, win};

fn list(results: impl IntoIterator<Item = Record>) -> Records {
    let mut records = Records::default();
    results.into_iter().for_each(|record| assert!(records.add(record)));
    records
}

fn ids<'a>(records: impl IntoIterator<Item = &'a Record>) -> Vec<u64> {
    records.into_iter().map(|record| record.id.0).collect()
}

#[test]
fn the_first_result_of_an_attempt_stands() {
    let loss = Record { outcome: Outcome::Lost, ..win(1) };
    let mut records = list([loss.clone()]);
    assert!(!records.add(win(1)));
    records.merge(&list([win(1)]));
    assert_eq!(records.import(&list([win(1)])), []);
    assert_eq!(records.all(), [loss]);
}

#[test]
fn streaks_follow_the_order_of_play_though_the_clock_ran_backwards() {
    let outcomes = "WWWLALLWW".chars().map(|letter| match letter {
        'W' => Outcome::Won,
        'L' => Outcome::Lost,
        _ => Outcome::Abandoned,
    });
    let played = list(outcomes.zip(0..).map(|(outcome, age)| Record { outcome, ..win(100 - age) }));
    let mut stored = list(played.all()[..4].to_vec());
    stored.merge(&played);
    assert_eq!(stored, played);
    let figures = stored.statistics(|_| true);
    assert_eq!((figures.played, figures.won, figures.win_rate()), (9, 5, Some(5.0 / 9.0)));
    assert_eq!((figures.longest_winning_streak, figures.longest_losing_streak), (3, 4));
    assert_eq!(figures.current_streak, Streak::Wins(2));
    assert_eq!(stored.statistics(|_| false), Statistics::default());
}

#[test]
fn only_ranked_unassisted_wins_set_bests() {
    let timed = |id, seconds: u64| Record { time: ms(seconds * 1000), ..win(id) };
    let perfect = |id| Record { moves: 1, score: Some(99), ..timed(id, 1) };
    let records = list([
        timed(1, 50),
        Record { score: Some(40), ..timed(2, 20) },
        Record { score: Some(40), moves: 7, ..timed(3, 20) },
        timed(4, 90),
        timed(5, 10),
        timed(6, 60),
        Record { assisted: true, ..perfect(7) },
        Record { ranked: false, ..perfect(8) },
        Record { outcome: Outcome::Lost, ..perfect(9) },
        Record { category: NUMBERS, ..perfect(10) },
    ]);
    let figures = records.statistics(|record| record.category == beginner());
    assert_eq!(ids(&figures.best_times), [5, 2, 3, 1, 6]);
    assert_eq!((ids(&figures.fewest_moves), ids(&figures.best_score)), (vec![3], vec![2]));
    // Of 20, 20, 90, 10 and 60 seconds, the 10 and the 90 are dropped.
    assert_eq!((figures.average_of_5, figures.average_of_12), (Some(ms(100_000) / 3), None));
}

#[test]
fn an_upright_expert_board_counts_as_expert() {
    let spec = Preset::Expert.spec();
    assert_eq!(
        Category::mines(spec.transposed(), Mode::Classic),
        Category::Mines { spec, mode: Mode::Classic, grade: None }
    );
}

#[test]
fn two_windows_games_are_merged_by_time() {
    let mut first = list([1, 2, 5, 6].map(win));
    first.merge(&list([1, 3, 4, 7].map(win)));
    assert_eq!(ids(first.all()), [1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn a_reset_survives_a_merge_and_spares_later_games_and_other_kinds() {
    let mut other = list([win(1), Record { category: NUMBERS, ..win(2) }]);
    let mut records = other.clone();
    records.reset(GameKind::Mines);
    assert!(!records.add(win(1)));
    other.add(Record { finished: moment(-999), ..win(3) });
    records.merge(&other);
    other.merge(&records);
    assert_eq!((ids(records.all()), ids(other.all())), (vec![2, 3], vec![2, 3]));
}

#[test]
fn a_backup_brings_back_what_a_reset_erased_and_erases_nothing() {
    let backup = list([win(1), win(2)]);
    let mut erased = backup.clone();
    erased.reset(GameKind::Mines);
    let mut records = erased.clone();
    let taken = |other| records.import(other).iter().filter_map(Entry::record).count();
    assert_eq!([&backup, &backup, &erased].map(taken), [2, 0, 0]);
    records.merge(&erased);
    assert_eq!(records.all(), backup.all());
    records.reset(GameKind::Mines);
    records.merge(&backup);
    assert_eq!(records.all(), []);
}

#[test]
fn windows_that_add_reset_and_merge_at_random_end_with_the_same_results() {
    #[derive(Clone, Debug)]
    enum Action {
        Reset,
        MergeFrom(usize),
        Add(Category, i64),
    }
    let category = select(vec![beginner(), NUMBERS]);
    let action = prop_oneof![
        1 => Just(Action::Reset),
        4 => (0..3usize).prop_map(Action::MergeFrom),
        7 => (category, 0..50i64).prop_map(|(category, second)| Action::Add(category, second)),
    ];
    check(50, vec((0..3usize, action), 0..160), |actions| {
        let mut windows = [(); 3].map(|()| Records::default());
        let mut alive = BTreeSet::new();
        for (id, (one, action)) in (0..).zip(actions) {
            match action {
                Action::Reset => {
                    windows[one].of(GameKind::Mines).for_each(|record| _ = alive.remove(&record.id.0));
                    windows[one].reset(GameKind::Mines);
                }
                Action::MergeFrom(other) => {
                    let stored = serde_json::from_value(serde_json::json!(windows[other])).unwrap();
                    windows[one].merge(&stored);
                }
                Action::Add(category, second) => {
                    windows[one].add(Record { category, finished: moment(second), ..win(id) });
                    alive.insert(id);
                }
            }
        }
        for mut window in windows.clone() {
            windows.iter().for_each(|other| _ = window.merge(other));
            let mut found = ids(window.all());
            found.sort();
            assert_eq!(found, Vec::from_iter(alive.clone()));
        }
    });
}

#[test]
fn the_gallery_counts_wins_with_or_without_help() {
    let picture = |name: &str, id| Record { category: Category::NonogramGallery(name.into()), ..win(id) };
    let records = list([
        Record { assisted: true, ..picture("cat", 1) },
        Record { outcome: Outcome::Lost, ..picture("key", 2) },
    ]);
    assert_eq!(records.gallery_solved(), BTreeSet::from(["cat"]));
}

#[test]
fn the_daily_streak_counts_the_puzzles_dates() {
    let daily = |day, id| Record { daily: Some(date(day)), ..win(id) };
    let records = list([
        daily("2027-02-25", 1),
        Record { outcome: Outcome::Lost, ..daily("2027-02-26", 2) },
        daily("2027-02-27", 3),
        Record { category: NUMBERS, ..daily("2027-02-28", 4) },
        daily("2027-03-01", 5),
        Record { category: NUMBERS, ..daily("2027-03-01", 6) },
    ]);
    let days = ["2027-02-28", "2027-03-01", "2027-03-02", "2027-03-03"];
    assert_eq!(days.map(|day| records.dailies().streak(date(day))), [3, 3, 3, 0]);
    let (lost, other_game) = (date("2027-02-26"), date("2027-02-28"));
    assert!(records.dailies().is_done(GameKind::Numbers, other_game));
    assert!(
        !records.dailies().is_done(GameKind::Mines, other_game)
            && !records.dailies().is_done(GameKind::Mines, lost)
    );
    assert_eq!(records.daily_origin(GameKind::Mines, lost), Origin::DailyRetried(lost));
    assert_eq!(records.daily_origin(GameKind::Mines, other_game), Origin::Daily(other_game));
}

#[test]
fn replays_are_wanted_of_the_latest_and_the_best() {
    let records = list((0..60).map(|id| Record { time: ms(1000 + id), ..win(id) }));
    assert_eq!(records.worth_replaying(), (0..5).chain(40..60).map(AttemptId).collect());
}

#[test]
fn a_reset_keeps_the_gallery_and_the_days_through_merges_and_imports() {
    let (won, lost) = (date("2027-03-01"), date("2027-03-02"));
    let cat = Record { category: Category::NonogramGallery("cat".into()), ..win(1) };
    let mut records = list([
        cat,
        Record { daily: Some(won), ..win(2) },
        Record { daily: Some(lost), outcome: Outcome::Lost, ..win(3) },
    ]);
    let entries = GameKind::ALL.map(|game| records.reset(game)).concat();
    let [mut applied, mut merged, mut imported] = [(); 3].map(|()| Records::default());
    applied.apply(entries);
    merged.merge(&records);
    imported.import(&serde_json::from_value(serde_json::json!(records)).unwrap());
    for records in [records, applied, merged, imported] {
        assert!(records.all().is_empty() && records.knows(AttemptId(2)));
        assert_eq!((records.gallery_solved(), records.dailies().streak(lost)), (BTreeSet::from(["cat"]), 1));
        assert_eq!([won, lost].map(|day| records.dailies().is_done(GameKind::Mines, day)), [true, false]);
        assert_eq!(records.daily_origin(GameKind::Mines, lost), Origin::DailyRetried(lost));
        assert_eq!(records.daily_origin(GameKind::Numbers, lost), Origin::Daily(lost));
    }
}

#[test]
fn the_earliest_ending_of_an_attempt_stands_in_any_order() {
    let at = |outcome, second| Record { outcome, finished: moment(second), ..win(1) };
    let results = [at(Outcome::Abandoned, 1), at(Outcome::Won, 2), at(Outcome::Lost, 3)];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let [mut added, mut merged, mut imported] = [(); 3].map(|()| Records::default());
        for record in order.map(|index| results[index].clone()) {
            added.add(record.clone());
            merged.merge(&list([record.clone()]));
            imported.import(&list([record]));
        }
        assert_eq!([added.all(), merged.all(), imported.all()], [&results[1..2]; 3]);
        assert!(!added.add(at(Outcome::Won, -5)), "reopened after the clock was set back");
    }
}

#[test]
fn the_revision_changes_with_every_change_and_no_other_time() {
    let mut records = list([Record { outcome: Outcome::Abandoned, ..win(1) }]);
    let mut changes = |change: &dyn Fn(&mut Records)| {
        let before = records.revision();
        change(&mut records);
        records.revision() != before
    };
    let steps: [&dyn Fn(&mut Records); 3] =
        [&|records| _ = records.add(win(1)), &|records| _ = records.reset(GameKind::Mines), &|records| {
            _ = records.import(&list([win(1)]))
        }];
    assert_eq!(steps.map(|step| [changes(step), changes(step)]), [[true, false]; 3]);
}

#[test]
fn the_entries_of_any_history_rebuild_it_in_one_go_and_add_nothing_twice() {
    let outcome = select(vec![Outcome::Won, Outcome::Lost, Outcome::Abandoned]);
    let result = (0..30u64, 0..40i64, outcome).prop_map(|(id, second, outcome)| {
        let category = if id % 2 == 0 { beginner() } else { NUMBERS };
        Record { finished: moment(second), outcome, category, ..win(id) }
    });
    check(200, vec((0..5u8, vec(result, 1..8)), 0..12), |steps| {
        let (mut records, mut entries) = (Records::default(), Vec::new());
        for (step, results) in steps {
            let other = Records::new(results, Default::default());
            entries.extend(match step {
                0 => records.reset(GameKind::Mines),
                1 | 2 => records.merge(&other),
                _ => records.import(&other),
            });
        }
        let mut rebuilt = Records::default();
        rebuilt.apply(entries.clone());
        assert_eq!(rebuilt, records);
        assert!(records.all().iter().all(|record| rebuilt.get(record.id) == Some(record)));
        rebuilt.apply(entries);
        assert_eq!(BTreeSet::from_iter(ids(rebuilt.all())), BTreeSet::from_iter(ids(records.all())));
        assert_eq!(rebuilt.all().len(), records.all().len());
    });
}
