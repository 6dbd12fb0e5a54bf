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
    Unasked,
    Building,
    /// None if the build was stopped or failed. Solvers then do without.
    Settled(Option<Arc<Tables>>),
}

impl TablesCache {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self(Arc::new(Shared { storage, state: Mutex::new(State::Unasked), builder: Control::default() }))
    }

    /// The tables if they are in memory or in the cache. Otherwise their build is under way.
    pub fn at_once(&self) -> Option<Arc<Tables>> {
        let mut state = locked(&self.0.state);
        if matches!(*state, State::Unasked) {
            *state = self.load_or_start_building();
        }
        if let State::Settled(tables) = &*state { tables.clone() } else { None }
    }

    pub fn when_built(&self, control: &Control) -> Result<Option<Arc<Tables>>, Cancelled> {
        self.at_once();
        while matches!(*locked(&self.0.state), State::Building) {
            control.check()?;
            control.report(self.0.builder.percent_done());
            std::thread::sleep(WAIT_STEP);
        }
        Ok(self.at_once())
    }

    pub fn stop_building(&self) {
        self.0.builder.cancel();
    }

    fn load_or_start_building(&self) -> State {
        let cached = self.0.storage.read(TABLES_FILE).ok().flatten();
        if let Some(Ok(tables)) = cached.map(|bytes| Tables::from_bytes(&bytes)) {
            return State::Settled(Some(Arc::new(tables)));
        }
        let shared = self.0.clone();
        let build = move || {
            let tables = catch_unwind(AssertUnwindSafe(|| shared.build())).ok().flatten();
            *locked(&shared.state) = State::Settled(tables.map(Arc::new));
        };
        platform::spawn("sliding tables", build).map_or(State::Settled(None), |()| State::Building)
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
