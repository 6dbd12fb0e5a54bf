//! Files, coming in and going out.

use super::action::Action;
use super::active_game::all::ActiveGames;
use super::context::Context;
use super::files::{ChosenFile, Export, Purpose};
use super::host::{FileChoice, Host};
use super::identify::{Contents, identify};
use super::screens::crop::CropScreen;
use super::screens::open;
use super::sender::Sender;
use super::{backup, games, problem, ui};
use crate::play::GameKind;

pub fn choose_file(purpose: Purpose, host: &mut dyn Host, sender: &Sender) {
    let wanted = purpose.clone();
    let answer = sender.reply(|choice| match choice {
        FileChoice::File(file) => Action::UseFile(file, wanted),
        FileChoice::NoDialog => Action::Browse(wanted),
        FileChoice::Failed(problem) => Action::Report(problem),
    });
    host.choose_file(&purpose, answer);
}

/// Does with a chosen or dropped file what it was chosen for.
pub fn use_file(
    file: ChosenFile,
    purpose: Purpose,
    game_in_view: GameKind,
    games: &mut ActiveGames,
    cx: &mut Context,
) -> Action {
    let name = file.name();
    let outcome = match purpose {
        Purpose::Save(export) => save(&file, &export, cx),
        Purpose::Photo(game) => open_photo(file, game, cx),
        Purpose::Backup => import(file, games, cx),
        Purpose::Anything => identify(&file).and_then(|contents| match contents {
            Contents::Backup => import(file, games, cx),
            Contents::Photo => open_photo(file, game_in_view, cx),
            Contents::Refused(error) => Ok(open::refuse(error, &name)),
            Contents::Puzzles(entries, format, left_out) => {
                let report = left_out.map(|problem| Action::Report(problem::in_file(problem, &name)));
                Ok(open::open_entries(&entries, format, &name, cx).then(report.unwrap_or(Action::Nothing)))
            }
        }),
    };
    outcome.map_err(|problem| problem::in_file(problem, &name)).into()
}

fn open_photo(file: ChosenFile, game: GameKind, cx: &Context) -> Result<Action, ui::Problem> {
    let name = file.name();
    let job = file.into_photo_job()?;
    Ok(Action::wait_for_result(ui::Task::Decoding, job, cx, move |decoded, cx| match decoded {
        Ok(photo) => CropScreen::open(photo, games::photo_puzzle(game), cx),
        Err(error) => Action::report(problem::in_file(error, &name)),
    }))
}

fn import(file: ChosenFile, games: &mut ActiveGames, cx: &mut Context) -> Result<Action, ui::Problem> {
    let imported = backup::import(file, games, cx)?;
    Ok(leave_file_browser().then(imported))
}

fn save(file: &ChosenFile, export: &Export, cx: &mut Context) -> Result<Action, ui::Problem> {
    let bytes = export.contents(&file.name(), &mut cx.store)?;
    file.write(&bytes).map_err(|error| problem::with_detail(ui::Cause::NotWritten, error))?;
    match file {
        // A browser does not tell when a download has ended.
        ChosenFile::Download { .. } => Ok(Action::toast(ui::ToastKind::Downloading)),
        _ => Ok(leave_file_browser().then(Action::toast(ui::ToastKind::Saved))),
    }
}

fn leave_file_browser() -> Action {
    Action::Close(ui::Screen::Files).then(Action::CloseSheet)
}
