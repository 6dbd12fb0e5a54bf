use std::fs;

use tempfile::tempdir;

use super::{open, resaved, salvaged, text_of};
use crate::store::{Loss, Notice};

fn damaged(file: &str, kept_as: &str) -> Notice {
    Notice::Damaged { file: file.into(), kept_as: Some(kept_as.into()) }
}

#[test]
fn a_document_is_there_at_once_and_after_closing() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("not/made/yet");
    let store = open(&path);
    assert_eq!(store.load::<u32>("settings"), None);
    assert!(store.flush() && !path.exists(), "looking creates nothing");
    store.save("settings", 1);
    store.save("settings", 2);
    assert_eq!(store.load("settings"), Some(2));
    drop(store);
    assert_eq!(text_of(&path, "settings.json"), r#"{"version":2,"data":2}"#);

    let store = open(&path);
    assert_eq!(store.load("settings"), Some(2));
    store.remove("settings");
    assert_eq!(store.load::<u32>("settings"), None);
    assert!(store.flush() && !path.join("settings.json").exists());
    assert_eq!(store.take_notices(), []);
}

#[test]
fn each_damaged_file_is_kept_under_a_name_of_its_own() {
    let folder = tempdir().unwrap();
    let store = open(&folder);
    let damage =
        ["", r#"{"version":1,"da"#, "\0\0\0", r#"{"version":1,"data":"text"}"#, r#"{"version":0,"data":1}"#];
    for (contents, number) in damage.into_iter().zip(1..) {
        fs::write(folder.path().join("mines.json"), contents).unwrap();
        assert_eq!(store.load::<u32>("mines"), None);
        store.save("mines", 5_u32);
        assert!(store.flush());
        let kept_as = format!("damaged/{number}-mines.json");
        assert_eq!(store.take_notices(), [damaged("mines.json", &kept_as)]);
        assert_eq!(text_of(&folder, &kept_as), contents);
    }
}

#[test]
fn a_document_that_the_caller_refuses_is_set_aside() {
    let folder = tempdir().unwrap();
    open(&folder).save("mines", 300);
    let store = open(&folder);
    assert_eq!(store.load_with("mines", |number: u32| u8::try_from(number)), None);
    assert_eq!(store.take_notices(), [damaged("mines.json", "damaged/1-mines.json")]);
    assert!(text_of(&folder, "damaged/1-mines.json").contains("300"));
}

#[test]
fn damage_that_was_never_loaded_is_neither_overwritten_nor_removed() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.json"), "first").unwrap();
    fs::write(folder.path().join("b.json"), "second").unwrap();
    let store = open(&folder);
    store.save("a", 1);
    store.remove("b");
    assert!(store.flush());
    assert_eq!(
        [text_of(&folder, "damaged/1-a.json"), text_of(&folder, "damaged/1-b.json")],
        ["first", "second"]
    );
}

#[test]
fn files_from_a_newer_version_are_left_alone_and_play_goes_on() {
    let folder = tempdir().unwrap();
    let newer = r#"{"something":"new","version":3}"#;
    let files = ["records.jsonl", "records.json", "mines.json", "numbers.json"];
    files.iter().for_each(|file| fs::write(folder.path().join(file), newer).unwrap());
    let mut store = open(&folder);
    assert_eq!(store.load::<u32>("mines"), None);
    store.save("mines", 1);
    store.remove("numbers");
    assert!(store.record(crate::testing::win(1), ()));
    assert!(!store.flush() && store.is_failing());
    assert_eq!(store.load("mines"), Some(1));
    assert_eq!(store.take_notices(), files.map(|file| Notice::Newer { file: file.into() }));
    drop(store);
    assert_eq!(files.map(|file| text_of(&folder, file)), [newer; 4]);
}

#[test]
fn pictures_are_listed_newest_first_and_stored_once() {
    let folder = tempdir().unwrap();
    let store = open(&folder);
    let ids: Vec<_> = (0..12).map(|byte| store.save_picture(vec![byte; 100])).collect();
    assert_eq!(store.save_picture(vec![3; 100]), ids[3]);
    store.remove_picture(ids[0]);
    drop(store);

    let store = open(&folder);
    assert!(store.pictures().iter().eq(ids[1..].iter().rev()));
    assert_eq!((store.picture(ids[0]), store.picture(ids[3])), (None, Some(vec![3; 100])));
    fs::write(folder.path().join(format!("pictures/{}.image", ids[3])), [3; 99]).unwrap();
    assert_eq!(store.picture(ids[3]), None);
    assert!(matches!(store.take_notices()[..], [Notice::Damaged { kept_as: Some(_), .. }]));
    assert_eq!(store.pictures().len(), 10);
}

#[test]
fn documents_are_listed_written_or_not_and_read_as_another_window_left_them() {
    let folder = tempdir().unwrap();
    let (mut first, second) = (open(&folder), open(&folder));
    first.record(crate::testing::win(1), ());
    ["b", "c"].into_iter().for_each(|name| first.save(name, 1));
    first.flush();
    assert_eq!(second.load("b"), Some(1));
    first.save("b", 2);
    first.flush();
    second.save("a", 1);
    second.remove("c");
    assert_eq!((second.documents(), second.load("b")), (vec!["a".into(), "b".into()], Some(2)));
}

#[test]
fn a_document_opens_however_an_editor_saved_it_and_with_its_last_byte_cut() {
    for bytes in resaved(r#"{"version":1,"data":["猫",  "b"]}"#) {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("game.json"), bytes).unwrap();
        let store = open(&folder);
        assert_eq!(store.load::<Vec<String>>("game").unwrap(), ["猫", "b"]);
        store.save("game", vec![String::new()]);
        assert!(store.flush() && store.take_notices().is_empty());
    }
}

#[test]
fn a_mended_document_is_copied_and_told_of_once() {
    let folder = tempdir().unwrap();
    open(&folder).save("game", vec![1, 2, 99]);
    let mend = |moves: Vec<u32>| {
        let sound: Vec<u32> = moves.iter().copied().take_while(|&step| step < 10).collect();
        let lost = moves.len() - sound.len();
        (!sound.is_empty()).then_some((sound, (lost > 0).then_some(Loss::Moves(lost))))
    };
    let store = open(&folder);
    assert_eq!([(); 2].map(|()| store.load_mended("game", mend).unwrap()), [[1, 2]; 2]);
    store.save("game", vec![1, 2]);
    assert!(store.flush());
    assert_eq!(store.take_notices(), [salvaged("game.json", Loss::Moves(1))]);
    assert!(text_of(&folder, "damaged/1-game.json").contains("99"));

    let store = open(&folder);
    assert_eq!((store.load_mended("game", mend), store.take_notices()), (Some(vec![1, 2]), vec![]));
    open(&folder).save("game", vec![99]);
    assert_eq!(store.load_mended("game", mend), None);
    assert_eq!(store.take_notices(), [damaged("game.json", "damaged/2-game.json")]);
}
