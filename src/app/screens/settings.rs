//! The settings screen, and putting its choices into effect.

use std::time::Duration;

use slint::ComponentHandle;

use crate::app::handle::{Link, on};
use crate::app::models::int;
use crate::app::settings::{LONG_PRESS_MILLIS, Language, Preferences};
use crate::app::{App, ui};

pub fn connect(window: &ui::AppWindow, link: &Link) {
    let view = window.global::<ui::SettingsView>();
    view.set_shortest_press_ms(int(*LONG_PRESS_MILLIS.start()));
    view.set_longest_press_ms(int(*LONG_PRESS_MILLIS.end()));
    view.on_edited(on!(link, |app| {
        let edited = app.cx.view::<ui::SettingsView>().get_preferences();
        app.cx.change_settings(|settings| settings.preferences = edited.into());
        app.apply_preferences();
    }));
}

impl App {
    pub fn apply_preferences(&mut self) {
        let preferences = self.cx.settings.preferences;
        self.set_long_press(Duration::from_millis(preferences.long_press_ms.into()));
        self.cx.view::<ui::SettingsView>().set_preferences(preferences.into());
        let theme = self.cx.view::<ui::Theme>();
        theme.set_choice(preferences.theme.into());
        theme.set_large_text(preferences.large_text);
        theme.set_reduced_motion(preferences.reduced_motion);
        theme.set_left_handed(preferences.left_handed);

        // An imported font is never a fall-back, so each language names one that has all its glyphs.
        let (translation, font) = match preferences.language.resolved(&self.locale) {
            Language::SimplifiedChinese => ("zh_CN", "Fairgrid Sans SC"),
            Language::TraditionalChinese => ("zh_TW", "Fairgrid Sans TC"),
            Language::English | Language::System => ("en", "Fairgrid Sans"),
        };
        // If this fails the words stay English, which every one of the fonts can show.
        slint::select_bundled_translation(translation).ok();
        self.cx.view::<ui::Shell>().set_font_family(font.into());
    }
}

/// Converts between the stored preferences and the markup's, which have the same switches.
macro_rules! convert {
    ($from:ident, $long_press:expr) => {
        Self {
            theme: $from.theme.into(),
            language: $from.language.into(),
            large_text: $from.large_text,
            reduced_motion: $from.reduced_motion,
            left_handed: $from.left_handed,
            long_press_ms: $long_press,
            question_marks: $from.question_marks,
            dim_satisfied: $from.dim_satisfied,
            auto_cross: $from.auto_cross,
            tint_rows: $from.tint_rows,
            number_pictures: $from.number_pictures,
        }
    };
}

impl From<Preferences> for ui::Preferences {
    fn from(stored: Preferences) -> Self {
        convert!(stored, int(stored.long_press_ms))
    }
}

impl From<ui::Preferences> for Preferences {
    fn from(edited: ui::Preferences) -> Self {
        convert!(edited, edited.long_press_ms.cast_unsigned())
    }
}
