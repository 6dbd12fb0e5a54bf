//! Storage in the browser, by way of `web/storage.js`.

use std::io::{self, ErrorKind};

use wasm_bindgen::prelude::*;

use super::{Folders, Lock, Storage};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    fn read(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(catch)]
    fn write(path: &str, bytes: &[u8]) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(catch)]
    fn remove(path: &str) -> Result<(), js_sys::Error>;
    fn paths() -> Vec<String>;
    #[wasm_bindgen(js_name = readFrom)]
    fn read_from(path: &str, offset: f64) -> Vec<u8>;
    fn append(path: &str, bytes: &[u8]);
    #[wasm_bindgen(catch)]
    fn settle() -> Result<bool, js_sys::Error>;
}

/// The start that all its paths share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder(&'static str);

impl Folders {
    pub fn locate() -> Self {
        Self { data: Folder("data/"), cache: Folder("cache/") }
    }
}

impl Folder {
    fn path(&self, name: &str) -> String {
        format!("{}{name}", self.0)
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(read(&self.path(name)))
    }

    fn read_from(&self, name: &str, offset: u64) -> io::Result<Vec<u8>> {
        Ok(read_from(&self.path(name), offset as f64))
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        append(&self.path(name), bytes);
        Ok(())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write(&self.path(name), bytes).map_err(storage_error)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.write(new_name, &self.read(name)?.ok_or(ErrorKind::NotFound)?)?;
        self.remove(name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove(&self.path(name)).map_err(storage_error)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let start = self.path(folder);
        let start = format!("{}/", start.trim_end_matches('/'));
        let paths = paths();
        let names = paths.iter().filter_map(|path| path.strip_prefix(&start));
        Ok(names.filter(|name| !name.contains('/')).map(str::to_owned).collect())
    }

    /// A browser offers no lock that can be taken without yielding.
    fn lock(&self) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn settle(&self) -> io::Result<bool> {
        settle().map_err(storage_error)
    }
}

pub fn storage_error(error: js_sys::Error) -> io::Error {
    let kind = if error.name() == "QuotaExceededError" { ErrorKind::QuotaExceeded } else { ErrorKind::Other };
    io::Error::new(kind, String::from(error.message()))
}
