//! Tells what a file holds.

use std::io::Read;
use std::path::Path;

use super::files::ChosenFile;
use super::models::to_int;
use super::{problem, ui};
use crate::store::Backup;
use crate::{formats, picture};

/// Enough of a file to tell what it is.
const SNIFFED_BYTES: u64 = 1024;
/// Of one file. Each becomes a stored document.
const MOST_PUZZLES: usize = 1000;
const PHOTO_EXTENSIONS: [&str; 11] =
    ["jpg", "jpeg", "png", "webp", "gif", "bmp", "tif", "tiff", "heic", "heif", "avif"];

pub enum Contents {
    Backup,
    Photo,
    /// With what kept others in the file from being read.
    Puzzles(Vec<formats::Entry>, Option<formats::Format>, Option<ui::Problem>),
    Refused(formats::ReadError),
}

pub fn identify(file: &ChosenFile) -> Result<Contents, ui::Problem> {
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
