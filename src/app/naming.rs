//! Between the engines' names for things and the markup's.

use std::time::Duration;

use slint::SharedString;

use super::models::int;
use super::ui;
use crate::games::{mines, nonogram, sliding};
use crate::grid::Size;
use crate::play::{Category, GameKind};

/// Converts both ways between two enums that have the same variants.
macro_rules! same_variants {
    ($ours:ty, $markup:ty, $($variant:ident)+) => {
        impl From<$ours> for $markup {
            fn from(value: $ours) -> Self {
                match value { $(<$ours>::$variant => Self::$variant,)+ }
            }
        }
        impl From<$markup> for $ours {
            fn from(value: $markup) -> Self {
                match value { $(<$markup>::$variant => Self::$variant,)+ }
            }
        }
    };
}

same_variants!(GameKind, ui::GameKind, Mines Nonogram Numbers Picture);
same_variants!(super::settings::Theme, ui::ThemeChoice, System Light Dark);
same_variants!(super::settings::Language, ui::LanguageChoice, System English SimplifiedChinese TraditionalChinese);
same_variants!(crate::grid::Direction, ui::Way, Up Down Left Right);
same_variants!(crate::play::Outcome, ui::RecordOutcome, Won Lost Abandoned);
same_variants!(nonogram::Mark, ui::NonogramMark, Empty Filled Crossed Pencil Mistake);
same_variants!(crate::picture::Illustration, ui::Artwork, Sunset Balloons Reef City Fox Rocket Garden Lighthouse);

impl From<nonogram::Difficulty> for ui::Grade {
    fn from(difficulty: nonogram::Difficulty) -> Self {
        match difficulty {
            nonogram::Difficulty::Easy => Self::Easy,
            nonogram::Difficulty::Medium => Self::Medium,
            nonogram::Difficulty::Hard => Self::Hard,
            nonogram::Difficulty::Expert => Self::Expert,
        }
    }
}

impl From<sliding::Difficulty> for ui::Grade {
    fn from(difficulty: sliding::Difficulty) -> Self {
        match difficulty {
            sliding::Difficulty::Easy => Self::Easy,
            sliding::Difficulty::Medium => Self::Medium,
            sliding::Difficulty::Hard => Self::Hard,
        }
    }
}

impl From<mines::Preset> for ui::MinesPreset {
    fn from(preset: mines::Preset) -> Self {
        match preset {
            mines::Preset::Beginner => Self::Beginner,
            mines::Preset::Intermediate => Self::Intermediate,
            mines::Preset::Expert => Self::Expert,
        }
    }
}

impl From<&Category> for ui::Setup {
    fn from(category: &Category) -> Self {
        let plain = Self { game: category.game().into(), ..Self::default() };
        match *category {
            Category::Mines { spec, mode } => Self {
                preset: mines::Preset::of(spec).map(Into::into).unwrap_or_default(),
                mines: int(spec.mines()),
                no_guess: mode == mines::Mode::NoGuess,
                ..sized(plain, spec.size())
            },
            Category::Nonogram { size, difficulty } => {
                Self { grade: difficulty.into(), ..sized(plain, size) }
            }
            Category::Numbers { size, difficulty } => Self { grade: difficulty.into(), ..sized(plain, size) },
            Category::Picture { size, difficulty, timed } => {
                Self { grade: difficulty.into(), timed, ..sized(plain, size) }
            }
            Category::NonogramGallery(_) => Self { source: ui::Source::Gallery, ..plain },
            Category::NonogramPhoto => Self { source: ui::Source::Photo, ..plain },
            Category::Imported(_) => Self { source: ui::Source::Imported, ..plain },
        }
    }
}

pub fn sized(setup: ui::Setup, size: Size) -> ui::Setup {
    ui::Setup { width: int(size.width), height: int(size.height), ..setup }
}

/// "1:48", or "1:01:48".
pub fn clock(time: Duration) -> SharedString {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => slint::format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => slint::format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// "1:48.3": results are often closer than a second.
pub fn precise_clock(time: Duration) -> SharedString {
    slint::format!("{}.{}", clock(time), time.subsec_millis() / 100)
}
