//! Files anywhere on the machine.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

const ANDROID_SHARED_STORAGE: &str = "/sdcard";

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("the file is larger than the limit of {} MB", limit >> 20)]
    TooLarge { bytes: u64, limit: u64 },
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A line of the in-app file browser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
    pub bytes: u64,
}

/// Refuses a file of more than `limit` bytes before reading it, and a pipe as soon as it has given more.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > limit {
        return Err(ReadError::TooLarge { bytes: length, limit });
    }
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    let length = bytes.len() as u64;
    if length > limit { Err(ReadError::TooLarge { bytes: length, limit }) } else { Ok(bytes) }
}

/// Replaces a file so that a crash or a power cut leaves either the old one or all of the new one.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Always the same name, so that the next write clears away what a killed one left.
    let mut draft_name = OsString::from(".");
    draft_name.push(path.file_name().ok_or(ErrorKind::InvalidFilename)?);
    draft_name.push(".tmp");
    let draft = path.with_file_name(draft_name);

    let written =
        File::create(&draft).and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
    if let Err(error) = written.and_then(|()| fs::rename(&draft, path)) {
        fs::remove_file(&draft).ok();
        return Err(error);
    }
    // The rename lasts once the folder is synced. Not every system can do that, and the data is whole either way.
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        folder.sync_all().ok();
    }
    Ok(())
}

/// Folders and then plain files, each by name, leaving out hidden ones.
pub fn list_folder(path: &Path) -> io::Result<Vec<Entry>> {
    let describe = |entry: fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        // Unlike the entry's own metadata, this follows links.
        let metadata = fs::metadata(entry.path()).ok()?;
        let shown = !name.starts_with('.') && (metadata.is_dir() || metadata.is_file());
        shown.then(|| Entry { name, path: entry.path(), is_folder: metadata.is_dir(), bytes: metadata.len() })
    };
    let mut entries: Vec<Entry> = fs::read_dir(path)?.flatten().filter_map(describe).collect();
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(entries)
}

/// The user's home, or the storage that Android's apps share.
pub fn home_folder() -> PathBuf {
    if cfg!(target_os = "android") {
        return ANDROID_SHARED_STORAGE.into();
    }
    std::env::home_dir().unwrap_or_else(pictures_folder)
}

/// Where the file browser starts: the user's pictures, or home, or the current folder.
pub fn pictures_folder() -> PathBuf {
    if cfg!(target_os = "android") {
        return Path::new(ANDROID_SHARED_STORAGE).join("DCIM");
    }
    let user = directories::UserDirs::new();
    let candidates = user.iter().flat_map(|user| [user.picture_dir(), Some(user.home_dir())]);
    let found = candidates.flatten().find(|path| path.is_dir()).map(Path::to_path_buf);
    found.unwrap_or_else(|| std::env::current_dir().unwrap_or_default())
}
