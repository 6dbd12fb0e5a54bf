use std::collections::BTreeMap;
use std::fs;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tempfile::tempdir;

use super::{open, salvaged, text_of};
use crate::games::mines::{Mode, Preset, Spec};
use crate::play::GameKind;
use crate::store::{Backup, Loss};

/// Shaped like the window's: a game's choices are absent until they are made.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    preferences: Preferences,
    #[serde(flatten)]
    choices: BTreeMap<String, Value>,
    lessons: Vec<GameKind>,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    dark: bool,
    press_ms: u32,
    large: bool,
}

#[derive(Deserialize)]
#[serde(default)]
struct MinesChoices {
    spec: Spec,
    mode: Mode,
}

impl Default for MinesChoices {
    fn default() -> Self {
        Self { spec: Preset::Beginner.spec(), mode: Mode::NoGuess }
    }
}

const SOUND: &str = concat!(
    r#"{"preferences":{"dark":true,"press_ms":350,"large":true},"#,
    r#""mines":{"spec":{"size":{"width":30,"height":16},"mines":99},"mode":"classic"},"#,
    r#""lessons":["mines","numbers"]}"#
);

fn is_valid(settings: &Settings) -> bool {
    let can_be_dealt = |mines| {
        MinesChoices::deserialize(mines)
            .is_ok_and(|choices| choices.spec.size().width < 50 || choices.mode == Mode::Classic)
    };
    settings.preferences.press_ms <= 1000 && settings.choices.get("mines").is_none_or(can_be_dealt)
}

/// Each edit is the sound text, what damages it, and what is left.
fn assert_salvages(edits: &[[&str; 3]], lost: &[&str]) {
    let edited =
        |with: usize| edits.iter().fold(SOUND.to_owned(), |text, edit| text.replace(edit[0], edit[with]));
    let expected: Settings = serde_json::from_str(&edited(2)).unwrap();
    let lost = Loss::Settings(lost.iter().map(|&name| name.into()).collect());
    let folder = tempdir().unwrap();
    let file = format!(r#"{{"version":1,"data":{}}}"#, edited(1));
    fs::write(folder.path().join("settings.json"), &file).unwrap();
    for notices in [vec![salvaged("settings.json", lost.clone())], vec![]] {
        let store = open(&folder);
        assert_eq!(store.load_by_field("settings", is_valid).as_ref(), Some(&expected));
        assert_eq!((store.flush(), store.take_notices()), (true, notices));
    }
    assert_eq!(text_of(&folder, "damaged/1-settings.json"), file);

    let backup = format!(
        r#"{{"format":"fairgrid-backup","version":1,"documents":{{"a":1,"settings":{}}},"replays":{{}}}}"#,
        edited(1)
    );
    let backup = Backup::parse(backup.as_bytes()).unwrap();
    assert_eq!(backup.document_by_field("settings", is_valid), Some((expected, Some(lost))));
}

#[test]
fn one_bad_value_costs_no_other() {
    for bad in ["5000", "-1", r#""long""#, "3?0"] {
        assert_salvages(&[["350", bad, "0"]], &["preferences.press_ms"]);
    }
    assert_salvages(&[[r#"["mines","#, r#"["chess","#, "["]], &["lessons"]);
}

#[test]
fn values_that_are_valid_only_together_survive_together() {
    let bad_mode = [r#","mode":"classic""#, r#","mode":"blind""#, ""];
    assert_salvages(&[bad_mode], &["mines.mode"]);
    let bad_switches = [r#""dark":true,"press_ms":350"#, r#""dark":2,"press_ms":[]"#, r#""dark":false"#];
    assert_salvages(&[bad_mode, bad_switches], &["mines.mode", "preferences.dark", "preferences.press_ms"]);
}

#[test]
fn a_file_cut_short_keeps_its_first_fields_and_no_half_of_a_number() {
    let folder = tempdir().unwrap();
    let file = format!(r#"{{"version":1,"data":{}"#, &SOUND[..SOUND.find("0,").unwrap()]);
    fs::write(folder.path().join("settings.json"), file).unwrap();
    let store = open(&folder);
    let settings = store.load_by_field("settings", is_valid).unwrap();
    assert_eq!(json!(settings.preferences), json!({"dark": true, "press_ms": 0, "large": false}));
    let lost = ["lessons", "preferences.large", "preferences.press_ms"].map(String::from);
    assert_eq!(store.take_notices(), [salvaged("settings.json", Loss::Settings(lost.into()))]);
}
