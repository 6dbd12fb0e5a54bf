//! The Android activity round the window. Slint itself passes on the back key and the safe area.

mod activity;

use std::cell::{Cell, OnceCell};
use std::error::Error;
use std::rc::Rc;
use std::time::Duration;

use slint::android::AndroidApp;
use slint::android::android_activity::{MainEvent, PollEvent};
use slint::{ComponentHandle, PlatformError, Timer, Weak};

use self::activity::{Activity, Choice};
use super::speaker::Speaker;
use super::{FileChoice, Host, HostEvent, HostEvents, Reply, Shared, Status};
use crate::app::files::{Purpose, Sharing};
use crate::app::problem;
use crate::app::toolkit::clipboard;
use crate::app::ui::{self, AppWindow};
use crate::picture::MAX_FILE_BYTES;
use crate::platform::Folders;
use crate::sound::{Cue, Haptic};
use crate::store::MAX_BACKUP_BYTES;

const PICKER_POLL: Duration = Duration::from_millis(200);

pub struct Android {
    activity: Activity,
    folders: Folders,
    speaker: Speaker,
    /// The listener has to be in place before there can be a window for it to talk to.
    link: Rc<OnceCell<Link>>,
}

struct Link {
    activity: Activity,
    window: Weak<AppWindow>,
    events: Rc<dyn HostEvents>,
    /// What the system's bars were last told.
    is_dark: Cell<Option<bool>>,
    has_picker_open: Rc<Cell<bool>>,
}

impl Android {
    /// Makes the activity Slint's platform.
    pub fn start(activity: AndroidApp) -> Result<Self, Box<dyn Error>> {
        let folders = Folders::under(activity.internal_data_path().ok_or("the app has no data folder")?);
        let link: Rc<OnceCell<Link>> = Rc::default();
        let listener = link.clone();
        slint::android::init_with_event_listener(activity.clone(), move |event| {
            if let (Some(link), PollEvent::Main(event)) = (listener.get(), event) {
                link.route(event);
            }
        })?;
        Ok(Self { activity: Activity(activity), folders, speaker: Speaker::default(), link })
    }

    fn window(&self) -> Option<AppWindow> {
        self.link.get()?.window.upgrade()
    }
}

impl Host for Android {
    fn connect(&mut self, window: &AppWindow, events: Rc<dyn HostEvents>) -> Result<(), PlatformError> {
        self.link.get_or_init(|| Link {
            activity: self.activity.clone(),
            window: window.as_weak(),
            events,
            is_dark: Cell::default(),
            has_picker_open: Rc::default(),
        });
        Ok(())
    }

    fn folders(&self) -> Folders {
        self.folders.clone()
    }

    fn choose_file(&mut self, purpose: &Purpose, reply: Reply<FileChoice>) {
        let Some(link) = self.link.get().filter(|link| !link.has_picker_open.get()) else { return };
        let (opened, cause) = match purpose {
            Purpose::Save(export) => {
                (self.activity.create_document(&export.suggested_name), ui::Cause::NotWritten)
            }
            _ => {
                let photos_only = matches!(purpose, Purpose::Photo(_));
                (
                    self.activity.open_document(photos_only, MAX_FILE_BYTES.max(MAX_BACKUP_BYTES)),
                    ui::Cause::NotRead,
                )
            }
        };
        match opened {
            Ok(()) => await_choice(self.activity.clone(), link.has_picker_open.clone(), cause, reply),
            Err(error) => reply(FileChoice::Failed(problem::with_detail(cause, error))),
        }
    }

    fn read_clipboard(&mut self, reply: Reply<Result<String, String>>) {
        let text = self.window().and_then(|window| clipboard::text(window.window()));
        reply(Ok(text.unwrap_or_default()));
    }

    fn share(&mut self, sharing: Sharing, reply: Reply<Result<Shared, String>>) {
        if let Some(window) = self.window() {
            clipboard::set_text(window.window(), sharing.text());
            reply(Ok(Shared::Copied));
        }
    }

    fn play(&mut self, cue: Option<Cue>) {
        self.speaker.play(cue);
    }

    fn can_vibrate(&self) -> bool {
        true
    }

    fn vibrate(&self, haptic: Haptic) {
        log(self.activity.vibrate(haptic));
    }

    fn refreshed(&self, _status: Status) {
        if let Some(link) = self.link.get() {
            link.match_bars_to_theme();
        }
    }
}

impl Link {
    fn route(&self, event: &MainEvent) {
        match event {
            MainEvent::Pause => self.events.send(HostEvent::Suspend),
            MainEvent::LostFocus => self.events.send(HostEvent::Focus(false)),
            MainEvent::GainedFocus => {
                self.measure_gesture_insets();
                self.events.send(HostEvent::Focus(true));
            }
            MainEvent::WindowResized { .. } | MainEvent::ConfigChanged { .. } => {
                self.measure_gesture_insets();
                self.match_bars_to_theme();
            }
            _ => {}
        }
    }

    fn measure_gesture_insets(&self) {
        let Some(window) = self.window.upgrade() else { return };
        log(self.activity.gesture_insets().map(|insets| {
            let [left, top, right, bottom] =
                insets.map(|inset| inset as f32 / window.window().scale_factor());
            window.global::<ui::Shell>().set_gesture_insets(ui::Margins { left, top, right, bottom });
        }));
    }

    fn match_bars_to_theme(&self) {
        let Some(window) = self.window.upgrade() else { return };
        let is_dark = window.global::<ui::Theme>().get_dark();
        if self.is_dark.replace(Some(is_dark)) != Some(is_dark) {
            log(self.activity.set_dark(is_dark));
        }
    }
}

/// Java answers on threads of its own, so it is asked until it has.
fn await_choice(activity: Activity, is_open: Rc<Cell<bool>>, cause: ui::Cause, reply: Reply<FileChoice>) {
    let choice = activity.take_choice().unwrap_or_else(|error| Choice::Failed(error.to_string()));
    is_open.set(matches!(choice, Choice::Pending));
    match choice {
        Choice::Pending => {
            Timer::single_shot(PICKER_POLL, move || await_choice(activity, is_open, cause, reply))
        }
        Choice::Cancelled => {}
        Choice::Made(file) => reply(FileChoice::File(file)),
        Choice::Failed(reason) => reply(FileChoice::Failed(problem::with_detail(cause, reason))),
    }
}

fn log(outcome: jni::errors::Result<()>) {
    if let Err(error) = outcome {
        eprintln!("fairgrid: {error}");
    }
}
