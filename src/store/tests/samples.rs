//! `tests/samples/version-N` is a data folder and a backup as that format version wrote them. Never
//! edit those files: every later release must open them.

use std::fmt::Display;
use std::fs;
use std::path::PathBuf;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tempfile::{TempDir, tempdir};

use super::{open, recorded_ids};
use crate::games::mines::Minesweeper;
use crate::games::nonogram::{Difficulty, Ink, Nonogram};
use crate::games::sliding::Sliding;
use crate::games::{Game, Status};
use crate::grid::Size;
use crate::play::{Attempt, AttemptId, Category, GameKind, Origin, Outcome, Replay, SavedAttempt};
use crate::store::{Backup, Store};
use crate::testing::{NUMBERS, check, date, moment, ms};

fn samples(version: impl Display) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "samples", &format!("version-{version}")].iter().collect()
}

/// A store changes its folder, so tests get a copy.
fn copy_of_samples(version: impl Display) -> TempDir {
    let copy = tempdir().unwrap();
    for folder in ["", "replays", "pictures"] {
        fs::create_dir_all(copy.path().join(folder)).unwrap();
        for entry in fs::read_dir(samples(&version).join("data").join(folder)).into_iter().flatten().flatten()
        {
            if entry.path().is_file() {
                fs::copy(entry.path(), copy.path().join(folder).join(entry.file_name())).unwrap();
            }
        }
    }
    copy
}

fn attempt<G: Game + 'static>(store: &Store, name: &str) -> Option<Attempt<G>> {
    store.load_with(name, |saved: SavedAttempt<G>| Attempt::restore(saved))
}

fn check_contents(store: &Store) {
    let mines = attempt::<Minesweeper>(store, "mines-attempt").unwrap();
    assert_eq!((mines.origin(), mines.status()), (Origin::Daily(date("2027-01-01")), Status::Playing));
    assert_eq!((mines.elapsed(), mines.moves_made(), mines.game().mines_left()), (ms(1500), 4, 4));
    let nonogram = attempt::<Nonogram>(store, "nonogram-attempt").unwrap();
    assert_eq!(
        (nonogram.game().lives_left(), nonogram.result(NUMBERS, moment(0)).unwrap().assisted),
        (Some(2), true)
    );
    let sliding = attempt::<Sliding>(store, "sliding-attempt").unwrap();
    assert_eq!((sliding.status(), sliding.time_left()), (Status::Playing, None));

    let records = store.records();
    assert_eq!(GameKind::ALL.map(|game| records.of(game).count()), [2, 3, 1, 1]);
    assert_eq!(records.statistics(|_| true).won, 5);
    assert!(
        records.dailies().is_done(GameKind::Numbers, date("2027-01-01"))
            && records.gallery_solved().contains("cat")
    );
    let first = &records.all()[0];
    assert_eq!((first.outcome, first.time, first.three_bv), (Outcome::Won, ms(1234), Some(2)));
    let mut replay = Replay::of(&store.replay(first.id, Attempt::<Minesweeper>::restore).unwrap());
    replay.seek(first.time);
    assert_eq!(replay.status(), Status::Won);

    let picture = store.picture(store.pictures()[0]).unwrap();
    assert_eq!(crate::picture::decode(&picture, &Default::default()).unwrap().width(), 8);
    assert_eq!(store.take_notices(), []);
}

#[test]
fn a_version_1_data_folder_opens() {
    let folder = copy_of_samples(1);
    for _migrating_and_migrated in 0..2 {
        let store = open(&folder);
        check_contents(&store);
        assert!(store.records().knows(AttemptId(99)), "an erased result stays erased");
        assert!(!folder.path().join("records.json").exists());
    }
}

fn imported_sample(version: u32) -> TempDir {
    let folder = tempdir().unwrap();
    let backup = Backup::parse(&fs::read(samples(version).join("backup.json")).unwrap()).unwrap();
    let mut store = open(&folder);
    assert_eq!(store.import(&backup).skipped, Default::default());
    for name in backup.documents() {
        store.save(&name, backup.document::<serde_json::Value>(&name).unwrap());
    }
    folder
}

#[test]
fn a_version_1_backup_imports() {
    check_contents(&open(imported_sample(1).path()));
}

/// They hold what version 1's do, after a reset, an import, and a win in place of giving up.
#[test]
fn a_version_2_data_folder_and_backup_open() {
    for folder in [copy_of_samples(2), imported_sample(2)] {
        let store = open(&folder);
        check_contents(&store);
        let records = store.records();
        assert_eq!(recorded_ids(&store), [0x15d7_0c6d_af76_db08, 2, 3, 4, 5, 6, 7]);
        assert!(records.knows(AttemptId(99)) && records.knows(AttemptId(100)));
        assert!(
            records.gallery_solved().contains("key") && records.dailies().streak(date("2027-01-01")) == 2
        );
    }
}

#[test]
fn a_colour_game_and_its_own_category_open() {
    let folder = copy_of_samples("2-colour");
    let (store, size) = (open(&folder), Size::new(3, 2));
    let saved = attempt::<Nonogram>(&store, "nonogram-attempt").unwrap();
    let inks: String = size.cells().map(|cell| saved.game().ink(cell).map_or('.', Ink::letter)).collect();
    assert_eq!((inks.as_str(), saved.game().lives_left()), ("aa.b..", Some(2)));
    let categories: Vec<_> = store.records().all().iter().map(|record| record.category.clone()).collect();
    assert_eq!(
        categories,
        [1, 2].map(|colours| Category::Nonogram { size, difficulty: Difficulty::Easy, colours })
    );
    assert!(!serde_json::to_string(&categories[0]).unwrap().contains("colours"));
    assert_eq!(store.take_notices(), []);
}

/// Mostly swaps digits, which leaves the JSON valid and so reaches the checks behind it.
fn garbled(bytes: &[u8]) -> impl Strategy<Value = Vec<u8>> {
    let digits: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()).collect();
    let digit = select(digits).prop_map(|at| at..at + 1);
    let number = (any::<u64>(), 0..40u32).prop_map(|(bits, shift)| (bits >> shift).to_string().into_bytes());
    let edit = prop_oneof![
        1 => (0..bytes.len()).prop_map(|at| (at..bytes.len(), Vec::new())),
        1 => ((0..bytes.len()).prop_map(|at| at..at + 1), vec(any::<u8>(), 1)),
        2 => (digit.clone(), number),
        4 => (digit, vec(b'0'..=b'9', 1)),
    ];
    edit.prop_map(|(place, replacement)| [&bytes[..place.start], &replacement, &bytes[place.end..]].concat())
}

#[test]
fn a_garbled_file_either_opens_or_is_kept_with_a_notice() {
    for name in ["mines-attempt", "nonogram-attempt", "sliding-attempt"] {
        let file = format!("{name}.json");
        let sample = fs::read(samples(1).join("data").join(&file)).unwrap();
        check(300, garbled(&sample), |bytes| {
            let folder = tempdir().unwrap();
            fs::write(folder.path().join(&file), &bytes).unwrap();
            let store = open(&folder);
            let opened = attempt::<Minesweeper>(&store, "mines-attempt").is_some()
                || attempt::<Nonogram>(&store, "nonogram-attempt").is_some()
                || attempt::<Sliding>(&store, "sliding-attempt").is_some();
            assert_eq!(store.take_notices().len(), usize::from(!opened));
            let places = [folder.path().join(&file), folder.path().join(format!("damaged/1-{file}"))];
            assert!(places.iter().any(|path| fs::read(path).is_ok_and(|kept| kept == bytes)));
        });
    }
}

#[test]
fn garbled_results_either_open_or_are_kept_with_a_notice() {
    for (version, file) in [(1, "records.json"), (2, "records.jsonl")] {
        let sample = fs::read(samples(version).join("data").join(file)).unwrap();
        check(300, garbled(&sample), |bytes| {
            let folder = tempdir().unwrap();
            fs::write(folder.path().join(file), &bytes).unwrap();
            let store = open(&folder);
            if bytes.len() >= sample.len() && store.records().all().len() < 7 {
                let places = [folder.path().join(file), folder.path().join(format!("damaged/1-{file}"))];
                let is_kept = places.iter().any(|path| fs::read(path).is_ok_and(|kept| kept == bytes));
                let has_merged_two_ids = store.records().all().len() == 6 && store.take_notices().is_empty();
                assert!(is_kept || has_merged_two_ids);
            }
            assert_eq!(open(&folder).records(), store.records());
        });
    }
}

#[test]
fn one_bad_byte_in_a_backup_costs_at_most_one_document() {
    let sample = fs::read(samples(1).join("backup.json")).unwrap();
    let count = |backup: &Backup| {
        backup.documents().iter().filter_map(|name| backup.document::<serde_json::Value>(name)).count()
    };
    let start = String::from_utf8_lossy(&sample).find(r#""mines-attempt""#).unwrap();
    for place in start..sample.len() {
        for byte in *b"\0\"}" {
            let mut bytes = sample.clone();
            bytes[place] = byte;
            assert!(count(&Backup::parse(&bytes).unwrap()) >= 2, "{byte} at {place}");
        }
    }
}
