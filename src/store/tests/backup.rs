use serde_json::{Value, json};
use tempfile::tempdir;

use super::{accept, open, recorded_ids};
use crate::play::{AttemptId, GameKind};
use crate::store::backup::Imported;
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
    let added = Imported { results: 2, replays: 2, pictures: 1, documents: vec!["mines".into()] };
    assert_eq!(store.import(&backup, &[]), added);
    assert_eq!(store.import(&backup, &[]), Imported::default());
    drop(store);

    let mut store = open(&folder);
    assert_eq!(store.import(&backup, &[]), Imported::default());
    assert_eq!((recorded_ids(&store), store.replay(AttemptId(3), accept)), (vec![1, 2, 3], Some(33)));
    assert_eq!((store.load("settings"), store.load("mines")), (Some(5), Some(200)));
    assert_eq!(backup.document("settings"), Some(100));
    assert!(store.pictures().into_iter().any(|id| store.picture(id) == Some(vec![0, 255, 7])));
}

#[test]
fn an_import_after_a_reset_lasts() {
    let backup = Backup::parse(&exported()).unwrap();
    let folder = tempdir().unwrap();
    open(&folder).import(&backup, &[]);
    open(&folder).reset_records(GameKind::Mines);
    assert_eq!(open(&folder).import(&backup, &[]).results, 2);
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
    assert_eq!(edited("version", json!(2)), Some(BackupError::Newer));
    assert_eq!(edited("format", json!("other")), Some(BackupError::NotABackup));
    assert_eq!(edited("pictures", json!({"1-00000000000000ff": "AAAA"})), Some(BackupError::Damaged));
    for name in ["../outside", "records", ""] {
        assert_eq!(edited("documents", json!({name: 1})), Some(BackupError::Damaged), "{name}");
    }
    assert_eq!(Backup::parse(&good[..good.len() / 2]).err(), Some(BackupError::Damaged));
    for other in [&b""[..], b"{}", b"\xff\xd8\xff"] {
        assert_eq!(Backup::parse(other).err(), Some(BackupError::NotABackup));
    }
}
