//! A file that the player chooses, and what for.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write as _};
use std::path::PathBuf;
use std::rc::Rc;

use chrono::NaiveDate;

use super::ui;
use crate::jobs::DecodePhoto;
use crate::platform::{self, ReadError};
use crate::play::GameKind;
use crate::store::Store;

#[derive(Clone)]
pub enum Purpose {
    /// To be made into this game's puzzle.
    Photo(GameKind),
    Anything,
    Backup,
    Save(Export),
}

/// What the player passes on to others.
pub enum Sharing {
    /// A host that knows the app's address makes it a link.
    Code(String),
    Result(String),
}

/// Something that can be saved as a file.
#[derive(Clone)]
pub struct Export {
    pub suggested_name: String,
    write: Rc<Write>,
}

type Write = dyn Fn(&str, &mut Store) -> Result<Vec<u8>, ui::Problem>;

#[allow(dead_code, reason = "each host needs only some")]
pub enum ChosenFile {
    Path(PathBuf),
    /// A browser hands over the contents, and keeps the path to itself.
    Bytes {
        name: String,
        bytes: Vec<u8>,
    },
    /// A browser saves by downloading. `start` takes the name and the contents.
    Download {
        name: String,
        start: fn(&str, &[u8]),
    },
    /// Android makes a document to save in, and hands it over open.
    Created {
        name: String,
        file: File,
    },
}

impl Export {
    /// `write` is given the name that the player chose, which may ask for a format.
    pub fn new(
        suggested_name: String,
        write: impl Fn(&str, &mut Store) -> Result<Vec<u8>, ui::Problem> + 'static,
    ) -> Self {
        Self { suggested_name, write: Rc::new(write) }
    }

    pub fn backup(today: NaiveDate) -> Self {
        Self::new(format!("fairgrid-{today}.json"), |_, store| Ok(store.export()))
    }

    pub fn contents(&self, file_name: &str, store: &mut Store) -> Result<Vec<u8>, ui::Problem> {
        (self.write)(file_name, store)
    }
}

impl ChosenFile {
    pub fn name(&self) -> String {
        match self {
            Self::Path(path) => path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned(),
            Self::Bytes { name, .. } | Self::Download { name, .. } | Self::Created { name, .. } => {
                name.clone()
            }
        }
    }

    pub fn reader(&self) -> io::Result<Box<dyn Read + '_>> {
        match self {
            Self::Path(path) => Ok(Box::new(File::open(path)?)),
            Self::Bytes { bytes, .. } => Ok(Box::new(bytes.as_slice())),
            Self::Download { .. } | Self::Created { .. } => Err(ErrorKind::NotFound.into()),
        }
    }

    pub fn into_bytes(self, limit: u64) -> Result<Vec<u8>, ReadError> {
        match self {
            Self::Path(path) => platform::read_file(&path, limit),
            Self::Bytes { bytes, .. } => Ok(bytes),
            Self::Download { .. } | Self::Created { .. } => Err(ReadError::Io(ErrorKind::NotFound.into())),
        }
    }

    /// The job reads a path itself, off the window's thread.
    pub fn into_photo_job(self) -> Result<DecodePhoto, ReadError> {
        match self {
            Self::Path(path) => Ok(DecodePhoto::File(path)),
            other => other.into_bytes(crate::picture::MAX_FILE_BYTES).map(DecodePhoto::Bytes),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Path(path) => platform::write_file(path, bytes)?,
            Self::Download { name, start } => start(name, bytes),
            Self::Created { file, .. } => (&*file).write_all(bytes)?,
            Self::Bytes { .. } => return Err(ErrorKind::PermissionDenied.into()),
        }
        Ok(())
    }
}

impl Sharing {
    pub fn text(&self) -> &str {
        let (Self::Code(text) | Self::Result(text)) = self;
        text
    }
}
