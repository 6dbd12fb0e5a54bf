//! Damaged results, in both format versions.

use std::fs;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use super::{open, recorded_ids, resaved, salvaged, text_of};
use crate::store::{Loss, Notice};
use crate::testing::win;

fn results(count: u64) -> Vec<String> {
    (0..count).map(|id| serde_json::to_string(&win(id)).unwrap()).collect()
}

pub fn version_1(count: u64) -> String {
    format!(r#"{{"version":1,"data":{{"results":[{}]}}}}"#, results(count).join(","))
}

fn version_2(count: u64) -> String {
    format!("{{\"version\":2}}\n{}\n", results(count).join("\n"))
}

fn both_versions(count: u64) -> [(&'static str, String); 2] {
    [("records.json", version_1(count)), ("records.jsonl", version_2(count))]
}

fn folder_with(file: &str, bytes: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(file), bytes).unwrap();
    folder
}

/// Checks too that the next result is added, and that the next launch has nothing to tell.
fn assert_opens(folder: &TempDir, ids: &[u64], notices: &[Notice]) {
    let mut store = open(folder);
    assert_eq!((&recorded_ids(&store)[..], &store.take_notices()[..]), (ids, notices));
    assert!(store.record(win(5000), ()) && store.flush() && store.take_notices().is_empty());
    let store = open(folder);
    assert_eq!((recorded_ids(&store), store.take_notices()), ([ids, &[5000]].concat(), vec![]));
}

#[test]
fn results_open_however_an_editor_saved_them_and_with_the_last_byte_cut() {
    let indented = format!("{:#}", json!({"version": 1, "data": {"results": [win(0), win(1), win(2)]}}));
    for (file, text) in both_versions(3).into_iter().chain([("records.json", indented)]) {
        for bytes in resaved(&text) {
            assert_opens(&folder_with(file, bytes), &[0, 1, 2], &[]);
        }
    }
}

#[test]
fn one_unknown_or_damaged_result_among_a_thousand_costs_no_other() {
    let sound = &results(501)[500];
    let others: Vec<u64> = (0..1000).filter(|&id| id != 500).collect();
    let bad =
        [sound.replace(r#"{"mines":{"#, r#"{"chess":{"#), sound[..90].into(), "null".into(), "\0\0".into()];
    for (file, text) in both_versions(1000) {
        for bad in &bad {
            let text = text.replace(sound, bad);
            let folder = folder_with(file, &text);
            assert_opens(&folder, &others, &[salvaged(file, Loss::Results(1))]);
            assert_eq!(text_of(&folder, &format!("damaged/1-{file}")), text);
        }
    }
}

#[test]
fn a_bad_byte_anywhere_in_a_result_costs_only_that_one_and_is_told() {
    let middle = &results(2)[1];
    for (file, text) in both_versions(3) {
        let start = text.find(middle).unwrap();
        for (place, byte) in (start..start + middle.len()).zip(b"\0\"}\n{".iter().cycle()) {
            let mut bytes = text.clone().into_bytes();
            bytes[place] = *byte;
            let folder = folder_with(file, &bytes);
            let store = open(&folder);
            let found = (recorded_ids(&store), store.take_notices());
            let expected = [(vec![0, 1, 2], vec![]), (vec![0, 2], vec![salvaged(file, Loss::Results(1))])];
            assert!(expected.contains(&found), "{found:?} in {}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn a_file_cut_within_a_result_keeps_those_before_it() {
    for (file, text) in both_versions(3) {
        let folder = folder_with(file, &text[..text.len() - 40]);
        assert_opens(&folder, &[0, 1], &[salvaged(file, Loss::Results(1))]);
    }
}

#[test]
fn a_line_torn_by_another_window_does_not_spoil_the_next() {
    let folder = folder_with("records.jsonl", version_2(2));
    let mut store = open(&folder);
    assert!(store.record(win(7), ()));
    fs::write(folder.path().join("records.jsonl"), version_2(2) + &results(3)[2][..50]).unwrap();
    assert!(store.flush());
    assert_eq!(recorded_ids(&open(&folder)), [0, 1, 7]);
}

#[test]
fn a_lost_line_break_loses_nothing() {
    assert_opens(&folder_with("records.jsonl", version_2(3).replace("}\n", "}?")), &[0, 1, 2], &[]);
}

#[test]
fn lines_of_an_unknown_kind_stay_in_the_file_through_mending() {
    let unknown = [r#"{"badge":"gold"}"#.to_owned(), results(9)[8].replacen('{', r#"{"kind":"relay","#, 1)];
    let folder = folder_with("records.jsonl", format!("{}{}\n?\n", version_2(1), unknown.join("\n")));
    assert_opens(&folder, &[0], &[salvaged("records.jsonl", Loss::Results(1))]);
    assert!(text_of(&folder, "records.jsonl").contains(&unknown.join("\n")));
}

#[test]
fn what_an_older_release_records_after_the_migration_is_merged() {
    let folder = folder_with("records.json", version_1(2));
    open(&folder).record(win(9), ());
    fs::write(folder.path().join("records.json"), version_1(3)).unwrap();
    assert_opens(&folder, &[0, 1, 2, 9], &[]);
}

#[test]
fn version_1_records_with_nothing_sound_are_set_aside() {
    let kept_as = Some("damaged/1-records.json".into());
    assert_opens(
        &folder_with("records.json", "{"),
        &[],
        &[Notice::Damaged { file: "records.json".into(), kept_as }],
    );
}
