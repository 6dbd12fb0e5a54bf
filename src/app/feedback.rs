//! Lets the player hear and feel what has happened.

use super::action::Action;
use super::context::Context;
use super::host::Host;
use super::ui::ToastKind;

/// Plays the event's cue, if it had one.
pub fn give(host: &mut dyn Host, cx: &Context) {
    let Some(cue) = cx.take_cue() else { return };
    let senses = cx.settings.preferences.senses;
    if senses.sound {
        host.play(Some(cue));
    }
    if let Some(haptic) = cue.haptic().filter(|_| senses.vibration) {
        host.vibrate(haptic);
    }
}

/// A finger has come down on a board, so the device can open before it lifts.
pub fn expect_move(host: &mut dyn Host, cx: &Context) {
    if cx.settings.preferences.senses.sound {
        host.play(None);
    }
}

pub fn toggle_sound(cx: &mut Context) -> Action {
    cx.change_settings(|settings| settings.preferences.senses.sound ^= true);
    Action::toast(if cx.settings.preferences.senses.sound { ToastKind::SoundOn } else { ToastKind::SoundOff })
}
