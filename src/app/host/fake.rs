//! A host for tests and benchmarks. It touches nothing outside its folders, and notes what it is asked.

use std::cell::{Cell, OnceCell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use chrono::{Days, NaiveDate, NaiveTime};
use slint::PlatformError;

use super::{FileChoice, Host, HostEvents, Reply, Shared, Status};
use crate::app::files::{Purpose, Sharing};
use crate::app::ui::AppWindow;
use crate::platform::Folders;
use crate::play::Moment;
use crate::sound::{Cue, Haptic};

/// Where its calendar starts. With the real one, a test would meet another daily puzzle every day.
pub const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 28).unwrap();

pub struct FakeHost {
    pub folders: Folders,
    pub first_folder: PathBuf,
    pub locale: String,
    pub clock: Box<dyn Fn() -> Duration>,
    pub system: Rc<FakeSystem>,
}

/// The side of the host that a test keeps.
#[derive(Default)]
pub struct FakeSystem {
    pub events: OnceCell<Rc<dyn HostEvents>>,
    /// Without one, the app uses its own file browser.
    pub has_dialog: Cell<bool>,
    /// Takes the player's answer to the dialog that is open.
    pub open_dialog: RefCell<Option<Reply<FileChoice>>>,
    pub clipboard: RefCell<String>,
    /// The reason that the clipboard gives for refusing, if it does.
    pub clipboard_fault: RefCell<Option<String>>,
    /// How far its calendar has gone on from [`FIRST_DAY`].
    pub days_ahead: Cell<u64>,
    pub sounds: RefCell<Vec<Cue>>,
    pub vibrations: RefCell<Vec<Haptic>>,
    pub levels: Cell<usize>,
}

impl FakeSystem {
    fn clipboard(&self) -> Result<&RefCell<String>, String> {
        self.clipboard_fault.borrow().clone().map_or(Ok(&self.clipboard), Err)
    }
}

impl Host for FakeHost {
    fn connect(&mut self, _window: &AppWindow, events: Rc<dyn HostEvents>) -> Result<(), PlatformError> {
        self.system.events.get_or_init(|| events);
        Ok(())
    }

    fn folders(&self) -> Folders {
        self.folders.clone()
    }

    fn choose_file(&mut self, _purpose: &Purpose, reply: Reply<FileChoice>) {
        if self.system.has_dialog.get() {
            self.system.open_dialog.replace(Some(reply));
        } else {
            reply(FileChoice::NoDialog);
        }
    }

    fn read_clipboard(&mut self, reply: Reply<Result<String, String>>) {
        reply(self.system.clipboard().map(|text| text.borrow().clone()));
    }

    fn share(&mut self, sharing: Sharing, reply: Reply<Result<Shared, String>>) {
        let copied = self.system.clipboard().map(|clipboard| clipboard.replace(sharing.text().into()));
        reply(copied.map(|_| Shared::Copied));
    }

    fn first_folder(&self) -> PathBuf {
        self.first_folder.clone()
    }

    fn play(&mut self, cue: Option<Cue>) {
        self.system.sounds.borrow_mut().extend(cue);
    }

    fn can_vibrate(&self) -> bool {
        true
    }

    fn vibrate(&self, haptic: Haptic) {
        self.system.vibrations.borrow_mut().push(haptic);
    }

    fn refreshed(&self, status: Status) {
        self.system.levels.set(status.levels);
    }

    fn now(&self) -> Duration {
        (self.clock)()
    }

    fn moment(&self) -> Moment {
        let date = FIRST_DAY + Days::new(self.system.days_ahead.get());
        Moment { utc: date.and_time(NaiveTime::MIN).and_utc() + self.now(), date }
    }

    fn locale(&self) -> String {
        self.locale.clone()
    }
}
