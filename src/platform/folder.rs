//! Storage in a folder of the file system.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use super::{Folders, Lock, ReadError, Storage, read_file, write_file};

/// Far above anything that the program writes.
const LARGEST_FILE: u64 = 256 << 20;
const LOCK_RETRY: Duration = Duration::from_millis(5);
/// A frozen window that holds the lock must not hang this one.
const LOCK_TRIES: u32 = 600;

/// Nothing is created before the first write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder(PathBuf);

impl Folders {
    /// Under `FAIRGRID_DATA_DIR` if that is set, or else where the system keeps such files. A user
    /// with no home gets `.fairgrid` in the current folder.
    pub fn locate() -> Self {
        if let Some(path) = env::var_os("FAIRGRID_DATA_DIR").filter(|path| !path.is_empty()) {
            return Self::under(path);
        }
        match directories::ProjectDirs::from("", "", "Fairgrid") {
            Some(dirs) => Self { data: Folder::new(dirs.data_dir()), cache: Folder::new(dirs.cache_dir()) },
            None => Self::under(".fairgrid"),
        }
    }

    pub fn under(path: impl AsRef<Path>) -> Self {
        Self { data: Folder::new(path.as_ref()), cache: Folder::new(path.as_ref().join("cache")) }
    }
}

impl Folder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    #[cfg(test)]
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match read_file(&self.0.join(name), LARGEST_FILE) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(ReadError::Io(error)) if is_absent(&error) => Ok(None),
            Err(ReadError::Io(error)) => Err(error),
            Err(error @ ReadError::TooLarge { .. }) => Err(io::Error::other(error)),
        }
    }

    fn read_from(&self, name: &str, offset: u64) -> io::Result<Vec<u8>> {
        let mut file = match File::open(self.0.join(name)) {
            Err(error) if is_absent(&error) => return Ok(Vec::new()),
            opened => opened?,
        };
        let length = file.metadata()?.len().saturating_sub(offset);
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(length as usize)?;
        file.seek(SeekFrom::Start(offset))?;
        file.take(length).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        // Not opened for appending, since Windows would then refuse to shorten it.
        let mut file = File::options().write(true).open(self.0.join(name))?;
        let length = file.seek(SeekFrom::End(0))?;
        let written = file.write_all(bytes).and_then(|()| file.sync_data());
        // A full disk takes part of a line, which would pass for damage.
        written.inspect_err(|_| _ = file.set_len(length))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        write_file(&path, bytes)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let path = self.0.join(new_name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        fs::rename(self.0.join(name), path)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
            .or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        match fs::read_dir(self.0.join(folder)) {
            Ok(entries) => {
                Ok(entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect())
            }
            Err(error) if is_absent(&error) => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }

    fn lock(&self) -> io::Result<Lock> {
        fs::create_dir_all(&self.0)?;
        let file = File::options().create(true).write(true).truncate(false).open(self.0.join(".lock"))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY),
                // On a file system with no locks, saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
        Err(io::Error::new(ErrorKind::TimedOut, "another window is holding the data folder"))
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
