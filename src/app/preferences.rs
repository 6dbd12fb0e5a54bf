//! Puts the player's preferences into effect in the markup.

use super::context::Context;
use super::conversions::same_variants;
use super::settings::{BoardTheme, Language, Preferences, Theme};
use super::{fonts, ui};

same_variants!(BoardTheme, ui::BoardTheme, [Fresh, Paper, Dusk, Classic, Contrast]);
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
    theme.set_board_theme(preferences.board_theme.into());
    theme.set_large_text(preferences.large_text);
    theme.set_reduced_motion(preferences.reduced_motion);
    theme.set_left_handed(preferences.left_handed);
    speak(cx.language, &cx.view());
}

/// Each language has a font with all its glyphs, in its own region's forms.
pub fn speak(language: Language, shell: &ui::Shell<'_>) {
    let (translation, font) = match language {
        Language::SimplifiedChinese => ("zh_CN", fonts::SIMPLIFIED),
        Language::TraditionalChinese => ("zh_TW", fonts::TRADITIONAL),
        Language::English | Language::System => ("en", fonts::LATIN),
    };
    // If this fails the words stay English, which every one of the fonts can show.
    slint::select_bundled_translation(translation).ok();
    shell.set_font_family(font.into());
}
