//! Files and codes, coming in and going out.

use std::io::Read;
use std::path::Path;

use super::action::Action;
use super::active_game::all::ActiveGames;
use super::context::Context;
use super::files::{ChosenFile, Export, Purpose, Sharing};
use super::host::{FileChoice, Host, Reply, Shared};
use super::models::{to_int, to_usize};
use super::screens::crop::CropScreen;
use super::screens::open;
use super::sender::Sender;
use super::{backup, games, problem, ui};
use crate::play::GameKind;
use crate::store::Backup;
use crate::{formats, picture};

/// Enough of a file to tell what it is.
const SNIFFED_BYTES: u64 = 1024;
/// Nobody would copy a longer one from the screen.
const LONGEST_SHOWN_CODE: usize = 1000;
/// Of one file. Each becomes a stored document.
const MOST_PUZZLES: usize = 1000;
const PHOTO_EXTENSIONS: [&str; 11] =
    ["jpg", "jpeg", "png", "webp", "gif", "bmp", "tif", "tiff", "heic", "heif", "avif"];

enum Contents {
    Backup,
    Photo,
    /// With what kept others in the file from being read.
    Puzzles(Vec<formats::Entry>, Option<formats::Format>, Option<ui::Problem>),
    Refused(formats::ReadError),
}

pub fn choose_file(purpose: Purpose, host: &mut dyn Host, sender: &Sender) {
    let wanted = purpose.clone();
    let answer = reply(sender, |choice| match choice {
        FileChoice::File(file) => Action::UseFile(file, wanted),
        FileChoice::NoDialog => Action::Browse(wanted),
        FileChoice::Failed(problem) => Action::Report(problem),
    });
    host.choose_file(&purpose, answer);
}

pub fn share(sharing: Sharing, host: &mut dyn Host, sender: &Sender) {
    let text = sharing.text();
    let quoted = if text.len() <= LONGEST_SHOWN_CODE { text.into() } else { Default::default() };
    let copied = match sharing {
        Sharing::Code(_) => ui::ToastKind::CodeCopied,
        Sharing::Result(_) => ui::ToastKind::ResultCopied,
    };
    let answer = reply(sender, move |outcome| match outcome {
        Ok(Shared::Copied) => Action::toast(copied),
        Ok(Shared::LinkCopied) => Action::toast(ui::ToastKind::LinkCopied),
        Ok(Shared::BySystem) => Action::Nothing,
        Err(reason) => {
            Action::Report(ui::Problem { quoted, ..problem::with_detail(ui::Cause::NoClipboard, reason) })
        }
    });
    host.share(sharing, answer);
}

pub fn paste(host: &mut dyn Host, sender: &Sender) {
    host.read_clipboard(reply(sender, |outcome| match outcome {
        Ok(text) => Action::OpenPasted(text),
        Err(reason) => Action::report(problem::with_detail(ui::Cause::NoClipboard, reason)),
    }));
}

fn reply<T>(sender: &Sender, action: impl FnOnce(T) -> Action + 'static) -> Reply<T> {
    let sender = sender.clone();
    Box::new(move |answer| sender.notify(action(answer)))
}

pub fn open_pasted(text: &str, cx: &mut Context) -> Action {
    let code = text.trim();
    if code.is_empty() {
        return Action::toast(ui::ToastKind::NothingPasted);
    }
    // A longer paste is opened, but not offered for mending.
    let longest = to_usize(cx.view::<ui::Theme>().get_longest_field());
    if code.len() <= longest && !code.contains('\n') {
        cx.recent.code = code.into();
    }
    open::open_code(text, cx)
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

fn identify(file: &ChosenFile) -> Result<Contents, ui::Problem> {
    let mut reader = file.reader().map_err(problem::unreadable)?;
    let mut start = Vec::new();
    reader.by_ref().take(SNIFFED_BYTES).read_to_end(&mut start).map_err(problem::unreadable)?;
    if Backup::looks_like_one(&start) {
        return Ok(Contents::Backup);
    }
    if picture::looks_like_photo(&start) {
        return Ok(Contents::Photo);
    }
    let name = file.name();
    let extension = Path::new(&name).extension().unwrap_or_default().to_ascii_lowercase();
    let bytes = formats::load(start.chain(reader)).map_err(problem::unreadable)?;
    if Backup::is_one(&bytes) {
        return Ok(Contents::Backup);
    }
    match read_puzzles(&bytes, &name) {
        Ok(contents) => Ok(contents),
        // The decoder has better words for a photo that is empty or is none.
        Err(_) if PHOTO_EXTENSIONS.iter().any(|known| extension == *known) => Ok(Contents::Photo),
        Err(error) => Ok(Contents::Refused(error)),
    }
}

fn read_puzzles(bytes: &[u8], name: &str) -> Result<Contents, formats::ReadError> {
    let (mut puzzles, mut first_error) = (Vec::new(), None);
    let entries = formats::read(bytes, Some(name));
    let format = entries.format;
    for entry in entries {
        match entry {
            Ok(_) if puzzles.len() == MOST_PUZZLES => {
                let count = ui::Miscount { expected: to_int(MOST_PUZZLES), found: 0 };
                let problem = ui::Problem { count, ..problem::of(ui::Cause::TooManyPuzzles) };
                return Ok(Contents::Puzzles(puzzles, format, Some(problem)));
            }
            Ok(entry) => puzzles.push(entry),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    match (first_error, puzzles.len()) {
        (Some(error), 0) => Err(error),
        // What lies round a single puzzle is taken for a message.
        (_, 1) => Ok(Contents::Puzzles(puzzles, format, None)),
        (error, _) => Ok(Contents::Puzzles(puzzles, format, error.map(Into::into))),
    }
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
