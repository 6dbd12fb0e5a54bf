//! Starting games, and going back to them.

use chrono::NaiveDate;

use super::action::Action;
use super::active_game::all::ActiveGames;
use super::active_game::slot::Slot;
use super::coach::practice::Exercise;
use super::context::Context;
use super::games;
use super::settings::AllChoices;
use crate::play::{GameKind, Origin};

/// The old game stays until the new one is ready, so a failed or cancelled deal loses nothing.
pub fn deal(game: GameKind, choices: AllChoices, cx: &mut Context) -> Action {
    cx.offered_choices = Some(choices);
    let seed = cx.seeds.bits();
    Action::CloseSheet.then(games::definition(game).deal(seed, cx))
}

pub fn deal_daily(game: GameKind, date: NaiveDate, active: &mut ActiveGames, cx: &mut Context) -> Action {
    if active.resume_slot(game, &Slot::Daily(date), |_| true, cx) {
        return Action::ShowGame(game);
    }
    let origin =
        if date < cx.today() { Origin::DailyLate(date) } else { cx.store.records().daily_origin(game, date) };
    games::definition(game).deal_daily(date, origin, cx)
}

pub fn play_again(game: GameKind, active: &ActiveGames, cx: &Context) -> Action {
    let next = active.get(game).and_then(|last| games::definition(game).another_like(last, cx));
    next.unwrap_or_else(|| Action::Deal(game, cx.settings.choices.clone()))
}

pub fn flip(game: GameKind, active: &ActiveGames, cx: &Context) -> Action {
    active.get(game).and_then(|shown| games::definition(game).flipped(shown, cx)).unwrap_or(Action::Nothing)
}

pub fn take_back(game: GameKind, active: &mut ActiveGames, cx: &mut Context) -> Action {
    let Some(deal) = active.get_mut(game) else { return Action::Nothing };
    let Some(replaced) = deal.replaced().map(String::from) else { return Action::Nothing };
    deal.set_replaced(None);
    if active.resume(game, &replaced, cx) { Action::ShowGame(game) } else { Action::Nothing }
}

/// Remembers the game for Continue, and offers its course's first board the first time.
pub fn note_visit(game: GameKind, cx: &mut Context) -> Action {
    let has_same_course = |&other: &GameKind| games::course(other).game() == games::course(game).game();
    let is_first_visit = !cx.settings.lessons_offered.iter().any(has_same_course);
    cx.change_settings(|settings| {
        settings.latest_game = Some(game);
        if is_first_visit {
            settings.lessons_offered.push(game);
        }
    });
    if is_first_visit { Action::Practise(game, Exercise::FirstBoard) } else { Action::Nothing }
}
