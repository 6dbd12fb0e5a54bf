//! Opens the window from the command line.

use std::ffi::OsString;
use std::path::PathBuf;

use slint::{ComponentHandle, LogicalSize, PlatformError};

use crate::app::files::ChosenFile;
use crate::app::host::HostEvent;
use crate::app::host::desktop::Desktop;
use crate::app::running::RunningApp;
use crate::formats;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display to open a window on; `generate` and `solve` work without one")]
    NoDisplay,
    #[error("the window cannot be opened; `generate` and `solve` work without one\n{0}")]
    Platform(#[from] PlatformError),
}

/// Opens the window, on a file or a code if one is given, and returns when it closes.
pub fn run(file_or_code: Option<OsString>) -> Result<(), WindowError> {
    if !has_display() {
        return Err(WindowError::NoDisplay);
    }
    let app = RunningApp::new(Box::new(Desktop::start()?))?;
    if let Some(size) = app.remembered_size() {
        app.window().window().set_size(LogicalSize::new(size.width as f32, size.height as f32));
    }
    if let Some(argument) = file_or_code {
        app.send(opening_of(argument));
    }
    let outcome = app.window().run();
    app.send(HostEvent::Suspend);
    Ok(outcome?)
}

/// A file of that name wins over a code.
pub fn opening_of(argument: OsString) -> HostEvent {
    let path = PathBuf::from(argument);
    match path.to_str() {
        Some(text) if !path.exists() && formats::looks_like_code(text) => HostEvent::OpenCode(text.into()),
        _ => HostEvent::OpenFile(ChosenFile::Path(path)),
    }
}

fn has_display() -> bool {
    let needs_display_server = cfg!(all(unix, not(target_vendor = "apple")));
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !needs_display_server || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}
