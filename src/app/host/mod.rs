//! The system round the window: its clocks, files, clipboard, sound, vibration and Back.

#[cfg(target_os = "android")]
pub mod android;
#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
pub mod desktop;
#[cfg(all(any(test, feature = "internals"), not(target_arch = "wasm32")))]
pub mod fake;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;
#[cfg(not(target_os = "android"))]
pub mod winit;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use slint::PlatformError;
use web_time::Instant;

use super::files::{ChosenFile, Purpose, Sharing};
use super::settings::Language;
use super::ui::{self, AppWindow};
use crate::grid::Size;
use crate::input::{RawTouch, TouchOwner};
use crate::platform::{self, Folders};
use crate::play::Moment;
use crate::sound::{Cue, Haptic};

/// Takes an answer that may come at once or later.
pub type Reply<T> = Box<dyn FnOnce(T)>;

/// What the app asks of the system.
pub trait Host {
    /// Starts passing on the system's events.
    fn connect(&mut self, window: &AppWindow, events: Rc<dyn HostEvents>) -> Result<(), PlatformError>;

    fn folders(&self) -> Folders;

    /// There is no reply if the player cancels.
    fn choose_file(&mut self, purpose: &Purpose, reply: Reply<FileChoice>);

    /// An error is the system's own wording, here and in the next.
    fn read_clipboard(&mut self, reply: Reply<Result<String, String>>);

    /// By the clipboard, unless the system has a better way.
    fn share(&mut self, sharing: Sharing, reply: Reply<Result<Shared, String>>);

    /// Where the app's own file browser starts.
    fn first_folder(&self) -> PathBuf {
        platform::pictures_folder()
    }

    /// With no cue, it only gets the device ready.
    fn play(&mut self, cue: Option<Cue>);

    fn can_vibrate(&self) -> bool {
        false
    }

    fn vibrate(&self, _haptic: Haptic) {}

    /// Follows every event, whatever caused it.
    fn refreshed(&self, _status: Status) {}

    /// A monotonic clock with any zero.
    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    fn moment(&self) -> Moment {
        platform::now()
    }

    /// A language tag, such as `zh-TW`.
    fn locale(&self) -> String {
        sys_locale::get_locale().unwrap_or_default()
    }
}

#[allow(dead_code, reason = "each host needs only some")]
pub enum FileChoice {
    File(ChosenFile),
    /// The system has no dialog, so the app's own file browser must serve.
    NoDialog,
    Failed(ui::Problem),
}

#[allow(dead_code, reason = "each host needs only some")]
pub enum Shared {
    Copied,
    LinkCopied,
    /// The system has shown the player what became of it.
    BySystem,
}

/// What a host may need to know of the app as it now stands.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "each host needs only some")]
pub struct Status {
    /// How many times the system's Back has something to close before it leaves the app.
    pub levels: usize,
    pub language: Language,
    /// Saving has failed, and has not caught up since.
    pub unsaved: bool,
}

/// What the scrolling comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scroller {
    #[default]
    Wheel,
    Touchpad,
    /// As a browser reports a touchpad's.
    Pinch,
}

/// What the system tells the app.
pub trait HostEvents {
    fn send(&self, event: HostEvent);

    /// Offers a touch to the app before the toolkit sees it.
    fn touch(&self, touch: RawTouch) -> TouchOwner;

    /// A key has been pressed, and the toolkit will get it next.
    fn key_coming(&self);
}

#[allow(dead_code, reason = "each host needs only some")]
pub enum HostEvent {
    /// Whether the window is in sight and in focus.
    Focus(bool),
    /// The app may be ended without another word.
    Suspend,
    /// Does what Escape does.
    Back,
    /// Comes before the toolkit hears of the scrolling.
    Scrolling(Scroller),
    /// In logical pixels.
    Resized(Size),
    ChooseFile(Purpose),
    OpenFile(ChosenFile),
    OpenCode(String),
    Failed(ui::Problem),
}
