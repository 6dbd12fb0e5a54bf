//! The player's choices, as they are stored.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::drawing::PictureSource;
use crate::games::{mines, nonogram, sliding};
use crate::grid::Size;
use crate::input::DEFAULT_LONG_PRESS;
use crate::play::GameKind;
use crate::store::Store;

const DOCUMENT: &str = "settings";
pub const LONG_PRESS_MILLIS: RangeInclusive<u32> = 150..=1000;
pub const PICTURE_SIDES: RangeInclusive<usize> = 3..=6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub preferences: Preferences,
    pub mines: MinesChoice,
    pub nonogram: NonogramChoice,
    pub numbers: NumbersChoice,
    pub picture: PictureChoice,
    pub lessons_offered: Vec<GameKind>,
    /// The game that Continue prefers.
    pub latest_game: Option<GameKind>,
    /// In logical pixels.
    pub window: Option<Size>,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MinesChoice {
    pub spec: mines::Spec,
    pub mode: mines::Mode,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NonogramChoice {
    pub size: Size,
    pub difficulty: nonogram::Difficulty,
    pub lives: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NumbersChoice {
    pub size: Size,
    pub difficulty: sliding::Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PictureChoice {
    pub side: usize,
    pub difficulty: sliding::Difficulty,
    pub timed: bool,
    pub source: PictureSource,
}

impl Settings {
    pub fn load(store: &Store) -> Self {
        let checked = |settings: Self| settings.is_within_limits().then_some(settings).ok_or(());
        store.load_with(DOCUMENT, checked).unwrap_or_default()
    }

    pub fn save(&self, store: &Store) {
        store.save(DOCUMENT, self.clone());
    }

    pub fn nonogram_rules(&self) -> nonogram::Rules {
        nonogram::Rules { lives: self.nonogram.lives, auto_cross: self.preferences.auto_cross }
    }

    fn is_within_limits(&self) -> bool {
        let Size { width, height } = self.nonogram.size;
        LONG_PRESS_MILLIS.contains(&self.preferences.long_press_ms)
            && [width, height].iter().all(|side| nonogram::GENERATED_SIDES.contains(side))
            && sliding::check_size(self.numbers.size).is_ok()
            && PICTURE_SIDES.contains(&self.picture.side)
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
        }
    }
}

impl Default for MinesChoice {
    fn default() -> Self {
        Self { spec: mines::Preset::Beginner.spec(), mode: mines::Mode::NoGuess }
    }
}

impl Default for NonogramChoice {
    fn default() -> Self {
        Self { size: Size::new(5, 5), difficulty: nonogram::Difficulty::Easy, lives: Some(3) }
    }
}

impl Default for NumbersChoice {
    fn default() -> Self {
        Self { size: Size::new(3, 3), difficulty: sliding::Difficulty::Medium }
    }
}

impl Default for PictureChoice {
    fn default() -> Self {
        Self {
            side: 3,
            difficulty: sliding::Difficulty::Medium,
            timed: true,
            source: PictureSource::default(),
        }
    }
}
