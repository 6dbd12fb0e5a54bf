//! Importing a backup.

use super::action::Action;
use super::active_game::all::ActiveGames;
use super::active_game::saves::ImportedGames;
use super::coach::skills;
use super::context::Context;
use super::files::ChosenFile;
use super::settings::Settings;
use super::{games, problem, ui};
use crate::play::GameKind;
use crate::store::{Backup, MAX_BACKUP_BYTES, Skipped};

pub fn import(file: ChosenFile, active: &mut ActiveGames, cx: &mut Context) -> Result<Action, ui::Problem> {
    let name = file.name();
    let backup = Backup::parse(&file.into_bytes(MAX_BACKUP_BYTES)?)?;
    // Before the results, since a game is judged by what this device knew of it.
    let arrivals = GameKind::ALL.map(|game| (game, games::saves(game).import(&backup, cx)));
    let mut imported = cx.store.import(&backup);
    let mut damage: Vec<ui::Problem> = Vec::new();
    for (game, ImportedGames { documents, losses, unusable }) in arrivals {
        imported.skipped.documents += unusable;
        damage.extend(losses.into_iter().map(Into::into));
        active.catch_up(game, cx);
        if let Some(document) = documents.first().filter(|_| !active.is_in_progress(game)) {
            active.resume(game, document, cx);
        }
    }
    for course in games::courses() {
        imported.skipped.documents += skills::import(course.techniques(), &backup, cx);
    }
    imported.skipped.documents += games::all().map(|game| game.import(&backup, cx)).sum::<usize>();
    if let Some((theirs, loss)) = Settings::from_backup(&backup, games::are_valid_settings) {
        cx.change_settings(|settings| settings.fill_from(theirs));
        damage.extend(loss.map(Into::into));
    }
    if imported.skipped != Skipped::default() {
        damage.push(imported.skipped.into());
    }
    let toast = Action::toast_with_count(ui::ToastKind::Imported, imported.results);
    let mut actions = vec![Action::ApplyPreferences, Action::Reload, toast];
    actions.extend(damage.into_iter().map(|damage| Action::Report(problem::in_file(damage, &name))));
    Ok(Action::Several(actions))
}
