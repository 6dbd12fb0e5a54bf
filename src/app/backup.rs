//! Importing a backup. The store does all the writing, and the window then loads what is new.

use super::action::Action;
use super::active_game::all::ActiveGames;
use super::context::Context;
use super::files::ChosenFile;
use super::settings::{self, Settings};
use super::{games, ui};
use crate::play::GameKind;
use crate::store::{Backup, MAX_BACKUP_BYTES};

pub fn import(file: ChosenFile, active: &mut ActiveGames, cx: &mut Context) -> Result<Action, ui::Problem> {
    let backup = Backup::parse(&file.into_bytes(MAX_BACKUP_BYTES)?)?;
    // A game in progress there takes the place of one that is finished or untouched here.
    let replaceable: Vec<&str> = (GameKind::ALL.into_iter())
        .filter(|&game| !active.is_in_progress(game))
        .map(|game| games::definition(game).saves())
        .filter(|saves| (saves.is_in_progress_in)(&backup, cx))
        .map(|saves| saves.document)
        .collect();
    let imported = cx.store.import(&backup, &replaceable);

    let is_new = |document: &str| imported.documents.iter().any(|name| name == document);
    for game in GameKind::ALL {
        let saves = games::definition(game).saves();
        if is_new(saves.document)
            && let Some(restored) = (saves.restore)(cx)
        {
            active.insert(restored);
        }
    }
    if is_new(settings::DOCUMENT) {
        cx.settings = Settings::load(&cx.store, games::are_valid_settings);
    }
    let toast = Action::toast_with_count(ui::ToastKind::Imported, imported.results);
    Ok(Action::Several(vec![Action::ApplyPreferences, Action::Reload, toast]))
}
