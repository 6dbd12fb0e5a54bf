//! The settings screen.

use slint::ComponentHandle;

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::layer::Screen;
use crate::app::models::to_int;
use crate::app::sender::Sender;
use crate::app::settings::{LONG_PRESS_MILLIS, Preferences};
use crate::app::ui::{self, Switch};

pub struct SettingsScreen;

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::SettingsView>();
    view.on_choose_theme(edit(sender, |preferences, theme: ui::ThemeChoice| {
        preferences.theme = theme.into()
    }));
    view.on_choose_language(edit(sender, |preferences, language: ui::LanguageChoice| {
        preferences.language = language.into();
    }));
    view.on_choose_long_press(edit(sender, |preferences, millis: i32| {
        preferences.long_press_ms = millis.cast_unsigned();
    }));
    view.on_toggle(edit(sender, toggle));
}

fn edit<T: 'static>(sender: &Sender, change: fn(&mut Preferences, T)) -> impl Fn(T) + use<T> {
    sender.ask_with(move |value| {
        Action::send(move |_: &mut SettingsScreen, cx| {
            cx.change_settings(|settings| change(&mut settings.preferences, value));
            Action::ApplyPreferences
        })
    })
}

fn toggle(preferences: &mut Preferences, switch: Switch) {
    let is_on = match switch {
        Switch::LargeText => &mut preferences.large_text,
        Switch::ReducedMotion => &mut preferences.reduced_motion,
        Switch::LeftHanded => &mut preferences.left_handed,
        Switch::QuestionMarks => &mut preferences.question_marks,
        Switch::DimSatisfied => &mut preferences.dim_satisfied,
        Switch::AutoCross => &mut preferences.auto_cross,
        Switch::TintRows => &mut preferences.tint_rows,
        Switch::NumberPictures => &mut preferences.number_pictures,
    };
    *is_on = !*is_on;
}

impl Screen for SettingsScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Settings
    }

    fn present(&mut self, cx: &Context) {
        let view = cx.view::<ui::SettingsView>();
        let stored = cx.settings.preferences;
        view.set_shortest_press_ms(to_int(*LONG_PRESS_MILLIS.start()));
        view.set_longest_press_ms(to_int(*LONG_PRESS_MILLIS.end()));
        view.set_preferences(ui::Preferences {
            theme: stored.theme.into(),
            language: stored.language.into(),
            large_text: stored.large_text,
            reduced_motion: stored.reduced_motion,
            left_handed: stored.left_handed,
            long_press_ms: to_int(stored.long_press_ms),
            question_marks: stored.question_marks,
            dim_satisfied: stored.dim_satisfied,
            auto_cross: stored.auto_cross,
            tint_rows: stored.tint_rows,
            number_pictures: stored.number_pictures,
        });
    }
}
