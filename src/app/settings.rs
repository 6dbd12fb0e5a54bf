//! The player's choices, as they are stored.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::controls::Controls;
use crate::grid::Size;
use crate::input::DEFAULT_LONG_PRESS;
use crate::play::GameKind;
use crate::store::{Backup, Loss, Store};

const DOCUMENT: &str = "settings";
pub const LONG_PRESS_MILLIS: RangeInclusive<u32> = 150..=1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub preferences: Preferences,
    #[serde(flatten)]
    pub choices: AllChoices,
    pub lessons_offered: Vec<GameKind>,
    /// The game that Continue prefers.
    pub latest_game: Option<GameKind>,
    /// In logical pixels.
    pub window: Option<Size>,
}

/// What the settings screen sets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub theme: Theme,
    pub language: Language,
    pub large_text: bool,
    pub reduced_motion: bool,
    pub left_handed: bool,
    pub long_press_ms: u32,
    pub question_marks: bool,
    pub dim_satisfied: bool,
    pub auto_cross: bool,
    pub tint_rows: bool,
    pub number_pictures: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub controls: Controls,
    #[serde(skip_serializing_if = "is_default")]
    pub senses: Senses,
    #[serde(skip_serializing_if = "is_default")]
    pub board_theme: BoardTheme,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Senses {
    pub sound: bool,
    pub vibration: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardTheme {
    #[default]
    Fresh,
    Paper,
    Dusk,
    Classic,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    System,
    English,
    SimplifiedChinese,
    TraditionalChinese,
}

/// What one game's new-game sheet sets.
pub trait Choices: Default + Serialize + DeserializeOwned {
    /// Its key among the stored settings.
    const KEY: &str;

    fn is_within_limits(&self) -> bool;
}

/// Every game's [`Choices`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AllChoices {
    #[serde(flatten)]
    by_key: BTreeMap<String, Value>,
}

impl Settings {
    pub fn load(store: &Store, are_valid: fn(&Self) -> bool) -> Self {
        store.load_by_field(DOCUMENT, |settings: &Self| settings.is_usable(are_valid)).unwrap_or_default()
    }

    pub fn from_backup(backup: &Backup, are_valid: fn(&Self) -> bool) -> Option<(Self, Option<Loss>)> {
        backup.document_by_field(DOCUMENT, |settings: &Self| settings.is_usable(are_valid))
    }

    /// Takes from another device whatever the player has not chosen on this one.
    pub fn fill_from(&mut self, other: Self) {
        if self.preferences == Preferences::default() {
            self.preferences = other.preferences;
        }
        for (key, choices) in other.choices.by_key {
            self.choices.by_key.entry(key).or_insert(choices);
        }
        for game in other.lessons_offered {
            if !self.lessons_offered.contains(&game) {
                self.lessons_offered.push(game);
            }
        }
        self.latest_game = self.latest_game.or(other.latest_game);
    }

    fn is_usable(&self, are_valid: fn(&Self) -> bool) -> bool {
        LONG_PRESS_MILLIS.contains(&self.preferences.long_press_ms)
            && self.preferences.controls.are_within_limits()
            && are_valid(self)
    }

    pub fn save(&self, store: &Store) {
        store.save(DOCUMENT, self.clone());
    }
}

impl AllChoices {
    pub fn get<C: Choices>(&self) -> C {
        self.read().unwrap_or_default()
    }

    pub fn set<C: Choices>(&mut self, choices: &C) {
        let value = serde_json::to_value(choices).expect("choices are plain structs");
        self.by_key.insert(C::KEY.into(), value);
    }

    pub fn with<C: Choices>(&self, choices: &C) -> Self {
        let mut all = self.clone();
        all.set(choices);
        all
    }

    pub fn are_valid<C: Choices>(&self) -> bool {
        !self.by_key.contains_key(C::KEY) || self.read::<C>().is_some()
    }

    fn read<C: Choices>(&self) -> Option<C> {
        C::deserialize(self.by_key.get(C::KEY)?).ok().filter(C::is_within_limits)
    }
}

impl Preferences {
    pub fn long_press(&self) -> Duration {
        Duration::from_millis(self.long_press_ms.into())
    }
}

impl Language {
    /// The language to show, given the system's tag.
    pub fn resolved(self, locale: &str) -> Self {
        let tag = locale.to_ascii_lowercase();
        let has = |wanted: &[&str]| tag.split(['-', '_', '.', '@']).any(|part| wanted.contains(&part));
        match self {
            Self::System if !has(&["zh", "yue"]) => Self::English,
            Self::System if !has(&["hans"]) && has(&["hant", "tw", "hk", "mo"]) => Self::TraditionalChinese,
            Self::System => Self::SimplifiedChinese,
            chosen => chosen,
        }
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: Language::System,
            large_text: false,
            reduced_motion: false,
            left_handed: false,
            long_press_ms: DEFAULT_LONG_PRESS.as_millis() as u32,
            question_marks: false,
            dim_satisfied: false,
            auto_cross: false,
            tint_rows: true,
            number_pictures: false,
            controls: Controls::default(),
            senses: Senses::default(),
            board_theme: BoardTheme::default(),
        }
    }
}

impl Default for Senses {
    fn default() -> Self {
        Self { sound: true, vibration: true }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_of_format_version_1_are_written_back_as_they_were() {
        let file: Value =
            serde_json::from_str(include_str!("../../tests/samples/window-v1/settings.json")).unwrap();
        let settings = Settings::deserialize(&file["data"]).unwrap();
        assert_eq!(serde_json::to_value(settings).unwrap(), file["data"]);
    }

    #[test]
    fn a_script_in_the_locale_outranks_its_region() {
        assert_eq!(Language::System.resolved("zh-Hans-HK"), Language::SimplifiedChinese);
        assert_eq!(Language::English.resolved("zh-TW"), Language::English);
    }
}
