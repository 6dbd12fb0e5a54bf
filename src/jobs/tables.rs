//! The 4×4 pattern databases: built in the background on first need, cached, and shared.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::TABLES_FILE;
use crate::control::{Cancelled, Control};
use crate::games::sliding::Tables;
use crate::platform::{self, Storage, locked};

/// How often a job that waits passes on the progress and looks whether it was cancelled.
const WAIT_STEP: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub(super) struct TablesCache(Arc<Shared>);

struct Shared {
    storage: Box<dyn Storage>,
    state: Mutex<State>,
    builder: Control,
}

enum State {
    NotRequested,
    Building,
    /// None if the build was stopped or failed. Solvers then do without.
    Finished(Option<Arc<Tables>>),
}

impl TablesCache {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self(Arc::new(Shared {
            storage,
            state: Mutex::new(State::NotRequested),
            builder: Control::default(),
        }))
    }

    /// The tables if they are in memory or in the cache. Otherwise their build is under way.
    pub fn get_if_ready(&self) -> Option<Arc<Tables>> {
        let mut state = locked(&self.0.state);
        if matches!(*state, State::NotRequested) {
            *state = self.load_or_start_building();
        }
        if let State::Finished(tables) = &*state { tables.clone() } else { None }
    }

    pub fn wait_until_built(&self, control: &Control) -> Result<Option<Arc<Tables>>, Cancelled> {
        self.get_if_ready();
        while matches!(*locked(&self.0.state), State::Building) {
            control.check()?;
            control.report(self.0.builder.percent_done());
            std::thread::sleep(WAIT_STEP);
        }
        Ok(self.get_if_ready())
    }

    pub fn stop_building(&self) {
        self.0.builder.cancel();
    }

    fn load_or_start_building(&self) -> State {
        let cached = self.0.storage.read(TABLES_FILE).ok().flatten();
        if let Some(bytes) = cached
            && let Some(tables) = Tables::from_bytes(&bytes)
        {
            return State::Finished(Some(Arc::new(tables)));
        }
        let shared = self.0.clone();
        let build = move || {
            let tables = catch_unwind(AssertUnwindSafe(|| shared.build())).ok().flatten();
            *locked(&shared.state) = State::Finished(tables.map(Arc::new));
        };
        match platform::spawn("sliding tables", build) {
            Ok(()) => State::Building,
            Err(_) => State::Finished(None),
        }
    }
}

impl Shared {
    /// Writes the cache before anyone gets the tables, since the command line exits soon after.
    fn build(&self) -> Option<Tables> {
        let tables = Tables::build(&self.builder).ok()?;
        // A cache that cannot be written costs only a rebuild next time.
        if let Ok(_lock) = self.storage.lock() {
            self.storage.write(TABLES_FILE, &tables.to_bytes()).ok();
        }
        Some(tables)
    }
}
