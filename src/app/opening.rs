//! Files and codes, coming in and going out.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::navigation::Place;
use super::screens::crop::Cropping;
use super::{App, problem, ui};
use crate::formats::{self, NonogramFormat};
use crate::games::{mines, nonogram};
use crate::jobs::DecodePhoto;
use crate::picture;
use crate::platform;
use crate::play::GameKind;
use crate::store::{Backup, MAX_BACKUP_BYTES};

/// Enough of a file to tell what it is.
const SNIFFED_BYTES: u64 = 1024;
pub const PHOTO_EXTENSIONS: [&str; 11] =
    ["jpg", "jpeg", "png", "webp", "gif", "bmp", "tif", "tiff", "heic", "heif", "avif"];

/// Why a file is being chosen.
#[derive(Clone)]
pub enum Purpose {
    /// To be made into this game's puzzle.
    Photo(GameKind),
    Anything,
    Backup,
    Save(Export),
}

#[derive(Clone)]
pub enum Export {
    Mines(mines::Board),
    Nonogram(nonogram::Puzzle),
    Everything,
}

impl Export {
    pub fn suggested_name(&self) -> String {
        match self {
            Self::Mines(board) => format!("minesweeper-{}.mbf", board.size()),
            Self::Nonogram(puzzle) => format!("nonogram-{}.non", puzzle.size()),
            Self::Everything => format!("fairgrid-{}.json", platform::today()),
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl App {
    /// The command line's argument. A file of that name wins over a code.
    pub fn open_argument(&mut self, argument: &OsStr) {
        let path = Path::new(argument);
        match argument.to_str().filter(|_| !path.exists()) {
            Some(text) if formats::looks_like_code(text) => self.open_code(text),
            _ => self.use_file(path, Purpose::Anything),
        }
    }

    pub fn open_code(&mut self, text: &str) {
        match formats::read_pasted(text) {
            Ok(puzzle) => self.play_imported(puzzle, String::new()),
            Err(error) => self.report(error),
        }
    }

    /// Plays the code on the clipboard. The Open sheet keeps it, so that a bad one can be mended.
    pub fn paste(&mut self) {
        let Some(text) = self.host.clipboard_text().filter(|text| !text.trim().is_empty()) else {
            return self.toast(ui::Toast::NothingPasted, 0);
        };
        const LONGEST_EDITABLE: usize = 4096;
        if text.len() <= LONGEST_EDITABLE && !text.trim().contains('\n') {
            self.cx.view::<ui::Shell>().set_code(text.trim().into());
        }
        self.open_code(&text);
    }

    pub fn copy_code(&mut self) {
        let Some(code) = self.table().and_then(|table| table.code()) else { return };
        match self.host.set_clipboard_text(code) {
            Ok(()) => self.toast(ui::Toast::CodeCopied, 0),
            Err(reason) => self.report(problem::with_text(ui::Cause::NoClipboard, reason)),
        }
    }

    pub fn export_puzzle(&mut self) {
        if let Some(export) = self.table().and_then(|table| table.export()) {
            self.choose_file(Purpose::Save(export));
        }
    }

    /// Does with a chosen or dropped file what it was chosen for.
    pub fn use_file(&mut self, path: &Path, purpose: Purpose) {
        let done = match purpose {
            Purpose::Photo(game) => {
                return self.open_photo(DecodePhoto::File(path.into()), file_name(path), game);
            }
            Purpose::Anything => self.open_file(path),
            Purpose::Backup => self.import_backup(path),
            Purpose::Save(export) => self.save_file(path, &export),
        };
        if let Err(problem) = done {
            self.report(problem::named(problem, file_name(path)));
        }
    }

    fn open_file(&mut self, path: &Path) -> Result<(), ui::Problem> {
        let (name, mut file, mut start) = (file_name(path), File::open(path)?, Vec::new());
        file.by_ref().take(SNIFFED_BYTES).read_to_end(&mut start)?;
        if Backup::looks_like_one(&start) {
            return self.import_backup(path);
        }
        if !picture::looks_like_photo(&start) {
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            match formats::read_first(&formats::load(start.chain(file))?, Some(&name)) {
                Ok(puzzle) => {
                    self.play_imported(puzzle, name);
                    return Ok(());
                }
                // The decoder has better words for a photo that is empty or is none.
                Err(_) if PHOTO_EXTENSIONS.iter().any(|known| extension == *known) => {}
                Err(error) => return Err(error.into()),
            }
        }
        let game =
            if self.game_in_view() == GameKind::Nonogram { GameKind::Nonogram } else { GameKind::Picture };
        self.open_photo(DecodePhoto::File(path.into()), name, game);
        Ok(())
    }

    fn open_photo(&mut self, job: DecodePhoto, name: String, game: GameKind) {
        self.wait_for_result(ui::Task::Decoding, job, move |app, result| match result {
            Ok(photo) => {
                app.places.retain(|&place| place != Place::Files);
                app.go(Place::Crop);
                app.screens.crop = Some(Cropping::new(photo, game, &app.cx));
            }
            Err(error) => app.report(problem::named(error, name)),
        });
    }

    fn import_backup(&mut self, path: &Path) -> Result<(), ui::Problem> {
        let backup = Backup::parse(&platform::read_file(path, MAX_BACKUP_BYTES)?)?;
        let imported = self.cx.store.import(&backup);
        self.adopt_games(&backup);
        self.screens.records.reload(&self.cx);
        self.leave_files();
        self.toast(ui::Toast::Imported, imported.results);
        Ok(())
    }

    fn save_file(&mut self, path: &Path, export: &Export) -> Result<(), ui::Problem> {
        let bytes = match export {
            Export::Mines(board) => formats::write_mbf(board),
            Export::Nonogram(puzzle) => {
                let format = NonogramFormat::of_file(&file_name(path)).unwrap_or(NonogramFormat::Non);
                format.write(puzzle.clues(), puzzle.credits(), puzzle.solution()).into_bytes()
            }
            Export::Everything => self.cx.store.export(),
        };
        platform::write_file(path, &bytes)
            .map_err(|error| problem::with_text(ui::Cause::NotWritten, error))?;
        self.leave_files();
        self.toast(ui::Toast::Saved, 0);
        Ok(())
    }

    fn leave_files(&mut self) {
        if self.place() == Place::Files {
            self.leave();
        }
        self.show(ui::Overlay::None);
    }
}
