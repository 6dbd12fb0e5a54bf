//! Starting games, and asking first when that would throw one away.

use super::action::Action;
use super::active_game::all::ActiveGames;
use super::context::Context;
use super::settings::AllChoices;
use super::{games, ui};
use crate::play::{GameKind, Origin};

pub fn ask_to_give_up(game: GameKind, then: Action, active: &ActiveGames) -> Action {
    if active.is_in_progress(game) {
        Action::Confirm { question: ui::Overlay::ConfirmDiscard, game, then: Box::new(then) }
    } else {
        Action::CloseSheet.then(then)
    }
}

/// The old game stays until the new one is ready, so a failed or cancelled deal loses nothing.
pub fn deal(game: GameKind, choices: AllChoices, cx: &mut Context) -> Action {
    cx.change_settings(|settings| settings.choices = choices);
    let seed = cx.seeds.bits();
    games::definition(game).deal(seed, cx)
}

pub fn deal_daily(game: GameKind, active: &ActiveGames, cx: &Context) -> Action {
    let today = cx.today();
    // Giving up an earlier try at the day's puzzle makes this one a retry.
    let is_retry = active.get(game).is_some_and(|earlier| earlier.daily_date() == Some(today));
    let origin =
        if is_retry { Origin::DailyRetried(today) } else { cx.store.records().daily_origin(game, today) };
    games::definition(game).deal_daily(today, origin, cx)
}

pub fn play_again(game: GameKind, active: &ActiveGames, cx: &Context) -> Action {
    let next = active.get(game).and_then(|last| games::definition(game).next_puzzle(last.category(), cx));
    next.unwrap_or_else(|| Action::new_game(game, cx.settings.choices.clone()))
}

/// Remembers the game for Continue, and offers its lesson the first time.
pub fn note_visit(game: GameKind, cx: &mut Context) -> Action {
    let is_first_visit = !cx.settings.lessons_offered.contains(&game);
    cx.change_settings(|settings| {
        settings.latest_game = Some(game);
        if is_first_visit {
            settings.lessons_offered.push(game);
        }
    });
    if is_first_visit { Action::Show(ui::Overlay::Lesson) } else { Action::Nothing }
}
