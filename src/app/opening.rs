//! Files and codes, coming in and going out.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::navigation::Place;
use super::screens::crop::Cropping;
use super::{App, problem, ui};
use crate::formats::{self, NonogramFormat};
use crate::games::{mines, nonogram};
use crate::jobs::DecodePhoto;
use crate::picture;
use crate::platform;
use crate::play::GameKind;
use crate::store::{Backup, MAX_BACKUP_BYTES, Store};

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

    /// A nonogram is written in the format that `file_name` asks for.
    pub fn contents(&self, file_name: &str, store: &mut Store) -> Vec<u8> {
        match self {
            Self::Mines(board) => formats::write_mbf(board),
            Self::Nonogram(puzzle) => {
                let format = NonogramFormat::of_file(file_name).unwrap_or(NonogramFormat::Non);
                format.write(puzzle.clues(), puzzle.credits(), puzzle.solution()).into_bytes()
            }
            Self::Everything => store.export(),
        }
    }
}

/// A file that the player has chosen or dropped.
pub enum Incoming {
    Path(PathBuf),
    /// A browser hands over the contents, and keeps the path to itself.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    Bytes {
        name: String,
        bytes: Vec<u8>,
    },
}

impl Incoming {
    fn name(&self) -> String {
        match self {
            Self::Path(path) => file_name(path),
            Self::Bytes { name, .. } => name.clone(),
        }
    }

    fn reader(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(match self {
            Self::Path(path) => Box::new(File::open(path)?),
            Self::Bytes { bytes, .. } => Box::new(bytes.as_slice()),
        })
    }

    fn into_backup(self) -> Result<Backup, ui::Problem> {
        Ok(Backup::parse(&match self {
            Self::Path(path) => platform::read_file(&path, MAX_BACKUP_BYTES)?,
            Self::Bytes { bytes, .. } => bytes,
        })?)
    }

    fn into_photo_job(self) -> DecodePhoto {
        match self {
            Self::Path(path) => DecodePhoto::File(path),
            Self::Bytes { bytes, .. } => DecodePhoto::Bytes(bytes),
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
    pub fn play_pasted(&mut self, text: &str) {
        if text.trim().is_empty() {
            return self.toast(ui::Toast::NothingPasted, 0);
        }
        const LONGEST_EDITABLE: usize = 4096;
        if text.len() <= LONGEST_EDITABLE && !text.trim().contains('\n') {
            self.cx.view::<ui::Shell>().set_code(text.trim().into());
        }
        self.open_code(text);
    }

    pub fn copy_code(&mut self) {
        if let Some(code) = self.table().and_then(|table| table.code()) {
            self.copy(code);
        }
    }

    pub fn confirm_copy(&mut self, outcome: Result<(), String>) {
        match outcome {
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
        let Purpose::Save(export) = purpose else {
            return self.take_in(Incoming::Path(path.into()), purpose);
        };
        if let Err(problem) = self.save_file(path, &export) {
            self.report(problem::named(problem, file_name(path)));
        }
    }

    pub fn take_in(&mut self, file: Incoming, purpose: Purpose) {
        let name = file.name();
        let done = match purpose {
            Purpose::Photo(game) => return self.open_photo(file, game),
            Purpose::Backup => self.import_backup(file),
            Purpose::Anything | Purpose::Save(_) => self.open_file(file),
        };
        if let Err(problem) = done {
            self.report(problem::named(problem, name));
        }
    }

    fn open_file(&mut self, file: Incoming) -> Result<(), ui::Problem> {
        let (name, mut reader, mut start) = (file.name(), file.reader()?, Vec::new());
        reader.by_ref().take(SNIFFED_BYTES).read_to_end(&mut start)?;
        if Backup::looks_like_one(&start) {
            drop(reader);
            return self.import_backup(file);
        }
        if !picture::looks_like_photo(&start) {
            let extension = Path::new(&name).extension().unwrap_or_default().to_ascii_lowercase();
            match formats::read_first(&formats::load(start.chain(&mut reader))?, Some(&name)) {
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
        drop(reader);
        self.open_photo(file, game);
        Ok(())
    }

    fn open_photo(&mut self, file: Incoming, game: GameKind) {
        let (name, job) = (file.name(), file.into_photo_job());
        self.wait_for_result(ui::Task::Decoding, job, move |app, result| match result {
            Ok(photo) => {
                app.places.retain(|&place| place != Place::Files);
                app.go(Place::Crop);
                app.screens.crop = Some(Cropping::new(photo, game, &app.cx));
            }
            Err(error) => app.report(problem::named(error, name)),
        });
    }

    fn import_backup(&mut self, file: Incoming) -> Result<(), ui::Problem> {
        let backup = file.into_backup()?;
        let imported = self.cx.store.import(&backup);
        self.adopt_games(&backup);
        self.screens.records.reload(&self.cx);
        self.leave_files();
        self.toast(ui::Toast::Imported, imported.results);
        Ok(())
    }

    fn save_file(&mut self, path: &Path, export: &Export) -> Result<(), ui::Problem> {
        let bytes = export.contents(&file_name(path), &mut self.cx.store);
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
