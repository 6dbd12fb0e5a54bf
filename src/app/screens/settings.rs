//! The settings screen, and each game's page of it.

use std::ops::RangeInclusive;

use slint::ComponentHandle;

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::controls::{
    CELL_SIZES, NonogramScheme, NumberTap, SlidingControls, SlidingScheme, TILE_SIZES,
};
use crate::app::conversions::same_variants;
use crate::app::layer::Screen;
use crate::app::models::to_int;
use crate::app::preferences::tint_of;
use crate::app::sender::Sender;
use crate::app::settings::{LONG_PRESS_MILLIS, Preferences};
use crate::app::ui::{self, Switch};
use crate::play::GameKind;

#[derive(Default)]
pub struct SettingsScreen {
    /// The game whose page this is.
    game: Option<GameKind>,
}

same_variants!(NumberTap, ui::NumberTap, [Digs, DigsOrFlags]);
same_variants!(NonogramScheme, ui::NonogramScheme, [Automatic, Direct, Pad]);
same_variants!(SlidingScheme, ui::SlidingScheme, [Click, Hover]);

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::SettingsView>();
    view.on_choose_theme(edit(sender, |preferences, theme: ui::ThemeChoice| {
        preferences.theme = theme.into()
    }));
    view.on_choose_board_theme(edit(sender, |preferences, theme: ui::BoardTheme| {
        preferences.board_theme = theme.into();
    }));
    view.on_choose_language(edit(sender, |preferences, language: ui::LanguageChoice| {
        preferences.language = language.into();
    }));
    view.on_choose_long_press(edit(sender, |preferences, millis: i32| {
        preferences.long_press_ms = millis.cast_unsigned();
    }));
    view.on_toggle(edit(sender, toggle));
    view.on_open_game(
        sender.ask_with(|game: ui::GameKind| {
            Action::Push(Box::new(SettingsScreen { game: Some(game.into()) }))
        }),
    );
    view.on_choose_number_tap(edit(sender, |preferences, tap: ui::NumberTap| {
        preferences.controls.number_tap = tap.into();
    }));
    view.on_choose_cell_size(edit(sender, |preferences, size: i32| {
        preferences.controls.mines_cell_size = size_within(size, CELL_SIZES);
    }));
    view.on_choose_nonogram_scheme(edit(sender, |preferences, scheme: ui::NonogramScheme| {
        preferences.controls.nonogram_scheme = scheme.into();
    }));
    view.on_choose_tint(edit(sender, |preferences, tint: ui::Tint| {
        preferences.tint_rows = tint != ui::Tint::None;
        preferences.controls.tint_by_fringe = tint == ui::Tint::Fringe;
    }));
    view.on_choose_sliding(sender.call_with(SettingsScreen::choose_sliding));
}

fn edit<T: 'static>(sender: &Sender, change: fn(&mut Preferences, T)) -> impl Fn(T) + use<T> {
    sender.ask_with(move |value| {
        Action::send(move |_: &mut SettingsScreen, cx| {
            cx.change_settings(|settings| change(&mut settings.preferences, value));
            Action::ApplyPreferences
        })
    })
}

/// The markup's 0 fits the board to the window.
fn size_within(size: i32, sizes: RangeInclusive<u32>) -> Option<u32> {
    u32::try_from(size).ok().filter(|size| sizes.contains(size))
}

fn size_choice(size: Option<u32>, sizes: RangeInclusive<u32>) -> ui::SizeChoice {
    ui::SizeChoice {
        pixels: size.map_or(0, to_int),
        least: to_int(*sizes.start()),
        most: to_int(*sizes.end()),
    }
}

fn toggle(preferences: &mut Preferences, switch: Switch) {
    let is_on = match switch {
        Switch::LargeText => &mut preferences.large_text,
        Switch::ReducedMotion => &mut preferences.reduced_motion,
        Switch::Sound => &mut preferences.senses.sound,
        Switch::Vibration => &mut preferences.senses.vibration,
        Switch::LeftHanded => &mut preferences.left_handed,
        Switch::QuestionMarks => &mut preferences.question_marks,
        Switch::DimSatisfied => &mut preferences.dim_satisfied,
        Switch::AutoCross => &mut preferences.auto_cross,
        Switch::HideClock => &mut preferences.controls.hide_clock,
        Switch::NumberPictures => &mut preferences.number_pictures,
    };
    *is_on = !*is_on;
}

impl SettingsScreen {
    fn choose_sliding(&mut self, chosen: ui::SlidingChoice, cx: &mut Context) {
        let Some(game) = self.game else { return };
        let controls = SlidingControls {
            scheme: chosen.scheme.into(),
            tile_size: size_within(chosen.tile_size, TILE_SIZES),
        };
        cx.change_settings(|settings| *settings.preferences.controls.sliding_mut(game) = controls);
    }
}

impl Screen for SettingsScreen {
    fn kind(&self) -> ui::Screen {
        if self.game.is_some() { ui::Screen::GameSettings } else { ui::Screen::Settings }
    }

    fn game(&self) -> Option<GameKind> {
        self.game
    }

    fn present(&mut self, cx: &Context) {
        let view = cx.view::<ui::SettingsView>();
        let stored = cx.settings.preferences;
        view.set_shortest_press_ms(to_int(*LONG_PRESS_MILLIS.start()));
        view.set_longest_press_ms(to_int(*LONG_PRESS_MILLIS.end()));
        let controls = stored.controls;
        let sliding = self.game.map(|game| controls.sliding(game)).unwrap_or_default();
        view.set_preferences(ui::Preferences {
            theme: stored.theme.into(),
            language: stored.language.into(),
            large_text: stored.large_text,
            reduced_motion: stored.reduced_motion,
            sound: stored.senses.sound,
            vibration: stored.senses.vibration,
            left_handed: stored.left_handed,
            long_press_ms: to_int(stored.long_press_ms),
            question_marks: stored.question_marks,
            dim_satisfied: stored.dim_satisfied,
            auto_cross: stored.auto_cross,
            hide_clock: controls.hide_clock,
            number_tap: controls.number_tap.into(),
            cell_size: size_choice(controls.mines_cell_size, CELL_SIZES),
            nonogram_scheme: controls.nonogram_scheme.into(),
            sliding_scheme: sliding.scheme.into(),
            tile_size: size_choice(sliding.tile_size, TILE_SIZES),
            tint: tint_of(&stored),
            number_pictures: stored.number_pictures,
        });
    }
}
