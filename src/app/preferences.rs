//! Puts the player's preferences into effect in the markup.

use super::context::Context;
use super::conversions::same_variants;
use super::settings::{Language, Preferences, Theme};
use super::ui;

same_variants!(Theme, ui::ThemeChoice, [System, Light, Dark]);
same_variants!(Language, ui::LanguageChoice, [System, English, SimplifiedChinese, TraditionalChinese]);

pub fn tint_of(preferences: &Preferences) -> ui::Tint {
    match (preferences.tint_rows, preferences.controls.tint_by_fringe) {
        (false, _) => ui::Tint::None,
        (true, false) => ui::Tint::Row,
        (true, true) => ui::Tint::Fringe,
    }
}

pub fn apply(locale: &str, cx: &mut Context) {
    let preferences = cx.settings.preferences;
    cx.language = preferences.language.resolved(locale);
    let theme = cx.view::<ui::Theme>();
    theme.set_choice(preferences.theme.into());
    theme.set_large_text(preferences.large_text);
    theme.set_reduced_motion(preferences.reduced_motion);
    theme.set_left_handed(preferences.left_handed);

    // An imported font is never a fall-back, so each language names one that has all its glyphs.
    let (translation, font) = match cx.language {
        Language::SimplifiedChinese => ("zh_CN", "Fairgrid Sans SC"),
        Language::TraditionalChinese => ("zh_TW", "Fairgrid Sans TC"),
        Language::English | Language::System => ("en", "Fairgrid Sans"),
    };
    // If this fails the words stay English, which every one of the fonts can show.
    slint::select_bundled_translation(translation).ok();
    cx.view::<ui::Shell>().set_font_family(font.into());
}
