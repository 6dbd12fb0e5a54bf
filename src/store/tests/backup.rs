use serde_json::{Value, json};
use tempfile::tempdir;

use super::{accept, open, recorded_ids, resaved};
use crate::play::{AttemptId, GameKind, Outcome, Record};
use crate::store::backup::{Imported, Skipped};
use crate::store::{Backup, BackupError};
use crate::testing::win;

fn exported() -> Vec<u8> {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    store.record(win(1), 11);
    store.save("settings", 100);
    store.save_picture(vec![0, 255, 7]);
    store.flush();
    store.record(win(3), 33);
    store.save("mines", 200);
    store.export()
}

#[test]
fn an_import_merges_replaces_nothing_and_adds_nothing_twice() {
    let backup = Backup::parse(&exported()).unwrap();
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    store.record(win(2), 22);
    store.save("settings", 5);
    store.save_picture(vec![9]);
    let added = Imported { results: 2, replays: 2, pictures: 1, ..Imported::default() };
    assert_eq!(store.import(&backup), added);
    assert_eq!(store.import(&backup), Imported::default());
    drop(store);

    let mut store = open(&folder);
    assert_eq!(store.import(&backup), Imported::default());
    assert_eq!((recorded_ids(&store), store.replay(AttemptId(3), accept)), (vec![1, 2, 3], Some(33)));
    assert_eq!((store.load("settings"), backup.document("mines")), (Some(5), Some(200)));
    assert_eq!(backup.document("settings"), Some(100));
    assert!(store.pictures().into_iter().any(|id| store.picture(id) == Some(vec![0, 255, 7])));
}

#[test]
fn an_import_after_a_reset_lasts() {
    let backup = Backup::parse(&exported()).unwrap();
    let folder = tempdir().unwrap();
    open(&folder).import(&backup);
    open(&folder).reset_records(GameKind::Mines);
    assert_eq!(open(&folder).import(&backup).results, 2);
    let store = open(&folder);
    assert_eq!((recorded_ids(&store), store.replays().len()), (vec![1, 3], 2));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let good = exported();
    let edited = |field: &str, value: Value| {
        let mut file: Value = serde_json::from_slice(&good).unwrap();
        file[field] = value;
        Backup::parse(&serde_json::to_vec(&file).unwrap()).err()
    };
    assert_eq!(edited("version", json!(1)), None);
    assert_eq!(edited("version", json!(3)), Some(BackupError::Newer));
    assert_eq!(edited("format", json!("other")), Some(BackupError::NotABackup));
    assert_eq!(Backup::parse(&good[..80]).err(), Some(BackupError::Damaged));
    for other in [&b""[..], b"{}", b"\xff\xd8\xff"] {
        assert_eq!(Backup::parse(other).err(), Some(BackupError::NotABackup));
    }
}

fn imported(bytes: &[u8]) -> Imported {
    open(tempdir().unwrap().path()).import(&Backup::parse(bytes).unwrap())
}

#[test]
fn a_backup_opens_however_an_editor_saved_it_and_with_its_last_byte_cut() {
    let text = String::from_utf8(exported()).unwrap();
    let indented = format!("{:#}", serde_json::from_str::<Value>(&text).unwrap());
    let whole = imported(text.as_bytes());
    assert_eq!((whole.results, whole.skipped), (2, Skipped::default()));
    assert!(resaved(&text).iter().all(|bytes| Backup::looks_like_one(bytes)));
    for bytes in [resaved(&text), resaved(&indented)].concat() {
        assert_eq!(imported(&bytes), whole);
    }
}

#[test]
fn what_is_bad_in_a_backup_is_skipped_and_counted() {
    let text = String::from_utf8(exported()).unwrap();
    let cases = [
        (r#""won""#, r#""drawn""#, [1, 0, 0, 0]),
        (r#""moves":"#, r#""moves"#, [1, 0, 0, 0]),
        (":11,", ":1x,", [0, 1, 0, 0]),
        (":33}", ":[3}", [0, 1, 0, 0]),
        ("AP8H", "AP8I", [0, 0, 1, 0]),
        (r#""mines":200"#, r#""mines":{"a":?,"b":2}"#, [0, 0, 0, 1]),
        (r#""mines":200"#, r#""../outside":200"#, [0, 0, 0, 1]),
        (r#""mines":200"#, r#""records":200"#, [0, 0, 0, 1]),
    ];
    for (sound, bad, lost) in cases {
        let Imported { results, replays, pictures, skipped } =
            imported(text.replacen(sound, bad, 1).as_bytes());
        assert_eq!([skipped.results, skipped.replays, skipped.pictures, skipped.documents], lost, "{bad}");
        let taken = [2 - lost[0], 2 - lost[0] - lost[1], 1 - lost[2]];
        assert_eq!([results, replays, pictures], taken, "{bad}");
    }
    let cut = imported(&text.as_bytes()[..text.find(r#""documents""#).unwrap()]);
    assert_eq!((cut.results, cut.skipped), (2, Skipped { is_incomplete: true, ..Skipped::default() }));
}

#[test]
fn an_erased_result_is_not_recorded_afresh_on_another_device() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    let mut store = open(&here);
    store.record(win(1), ());
    let older = Backup::parse(&store.export()).unwrap();
    store.reset_records(GameKind::Mines);
    open(&there).import(&Backup::parse(&store.export()).unwrap());
    assert!(!open(&there).record(Record { id: AttemptId(1), ..win(500) }, ()));
    open(&there).import(&older);
    assert_eq!(open(&there).records().all(), [win(1)]);
}

#[test]
fn a_win_and_its_replay_stand_over_giving_up_on_another_device() {
    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    open(&folders[0]).record(Record { outcome: Outcome::Abandoned, ..win(1) }, 10);
    open(&folders[1]).record(win(1), 20);
    let backups = [1, 0].map(|other| Backup::parse(&open(&folders[other]).export()).unwrap());
    for (folder, backup) in folders.iter().zip(backups) {
        open(folder).import(&backup);
        let store = open(folder);
        assert_eq!((store.records().all(), store.replay(AttemptId(1), accept)), (&[win(1)][..], Some(20)));
    }
}
