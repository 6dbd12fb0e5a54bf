//! The system round the window: its clocks, files, clipboard, vibration and Back.

#[cfg(target_os = "android")]
pub mod android;
#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
pub mod desktop;
#[cfg(all(any(test, feature = "internals"), not(target_arch = "wasm32")))]
pub mod fake;
#[cfg(not(target_os = "android"))]
pub mod winit;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use slint::PlatformError;
use web_time::Instant;

use super::files::{ChosenFile, Purpose};
use super::ui::{self, AppWindow};
use crate::grid::Size;
use crate::input::{RawTouch, TouchOwner};
use crate::platform::{self, Folders};
use crate::play::Moment;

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

    fn write_clipboard(&mut self, text: String, reply: Reply<Result<(), String>>);

    /// Where the app's own file browser starts.
    fn first_folder(&self) -> PathBuf {
        platform::pictures_folder()
    }

    fn vibrate(&self) {}

    /// Whether the system's Back has anything to close before it leaves the app.
    fn set_can_go_back(&self, _can_go_back: bool) {}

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
    Back,
    /// In logical pixels.
    Resized(Size),
    /// Other files can be seen than before.
    FilesChanged,
    OpenFile(ChosenFile),
    OpenCode(String),
    Failed(ui::Problem),
}
