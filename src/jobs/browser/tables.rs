//! The 4×4 pattern databases in a web worker: built by the first job that can wait, and cached.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use super::TABLES_FILE;
use crate::control::{Cancelled, Control};
use crate::games::sliding::Tables;
use crate::platform::{Folder, Storage};

#[derive(Clone)]
pub(super) struct TablesCache {
    folder: Folder,
    tables: Rc<OnceCell<Arc<Tables>>>,
}

impl TablesCache {
    pub fn new(folder: Folder) -> Self {
        Self { folder, tables: Rc::default() }
    }

    /// The tables if they are in memory or in the cache.
    pub fn get_if_ready(&self) -> Option<Arc<Tables>> {
        if self.tables.get().is_none() {
            let bytes = self.folder.read(TABLES_FILE).ok().flatten()?;
            let cached = Tables::from_bytes(&bytes)?;
            self.tables.set(Arc::new(cached)).ok();
        }
        self.tables.get().cloned()
    }

    pub fn wait_until_built(&self, control: &Control) -> Result<Option<Arc<Tables>>, Cancelled> {
        if self.get_if_ready().is_none() {
            let tables = Tables::build(control)?;
            // A cache that cannot be written costs only a rebuild next time.
            self.folder.write(TABLES_FILE, &tables.to_bytes()).ok();
            self.tables.set(Arc::new(tables)).ok();
        }
        Ok(self.get_if_ready())
    }
}
