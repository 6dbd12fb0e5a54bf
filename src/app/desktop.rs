//! The desktop round the window: its event loop, raw touches, dialogs and clipboard.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, LogicalSize, PlatformError};

use super::handle::Link;
use super::opening::Purpose;
use super::{App, Environment, Handle, raw_input, ui};
use crate::grid::Size;
use crate::platform::{self, Folders};

/// No person can cancel a dialog this quickly, so one that ends sooner was never shown.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);
const LARGEST_WINDOW_SIDE: usize = 8192;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display to open a window on; `generate` and `solve` work without one")]
    NoDisplay,
    #[error("the window cannot be opened: {}", cause_of(.0))]
    Platform(#[from] PlatformError),
}

/// One line, without the place in winit's source that it names before the cause.
fn cause_of(error: &PlatformError) -> String {
    let text = error.to_string();
    let after_place = text.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    after_place
        .map_or_else(|| text.replace('\n', " "), |(_, rest)| rest.lines().next().unwrap_or(rest).into())
}

/// Opens the window, on a file or a code if one is given, and returns when it closes.
pub fn run(argument: Option<OsString>) -> Result<(), WindowError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_display_server = cfg!(all(unix, not(target_vendor = "apple")));
    if needs_display_server && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err(WindowError::NoDisplay);
    }
    let handle = Handle::new(Environment::real(Folders::locate()))?;
    slint::set_xdg_app_id("fairgrid")?;
    let link = handle.link();
    let for_dialogs = link.clone();
    link.change(move |app| {
        app.host.link = Some(for_dialogs);
        app.restore_window_size();
    });
    handle.window().window().on_winit_window_event(move |window, event| watch(&link, window, event));
    argument.into_iter().for_each(|argument| handle.open(argument));
    let outcome = handle.window().run();
    handle.put_away();
    Ok(outcome?)
}

fn watch(link: &Link, window: &slint::Window, event: &WindowEvent) -> EventResult {
    match event {
        &WindowEvent::Focused(focused) => link.change(move |app| app.set_attended(focused)),
        &WindowEvent::Occluded(hidden) => link.change(move |app| app.set_attended(!hidden)),
        WindowEvent::DroppedFile(path) => {
            let path = path.clone();
            link.change(move |app| app.use_file(&path, Purpose::Anything));
        }
        WindowEvent::Resized(size) if !window.is_maximized() && !window.is_minimized() => {
            let size = size.to_logical::<u32>(window.scale_factor().into());
            let size = Size::new(size.width as usize, size.height as usize);
            link.change(move |app| app.cx.change_settings(|settings| settings.window = Some(size)));
        }
        _ => {}
    }
    raw_input::filter(link, window, event)
}

/// The system's dialogs and clipboard.
pub struct Host {
    /// Set once there is an event loop for a dialog to answer on.
    link: Option<Link>,
    has_dialog_open: bool,
    /// Where the app's own file browser starts.
    pub first_folder: PathBuf,
    clipboard: Clipboard,
}

enum Clipboard {
    /// Opened on first use, and then kept, since on X11 what was copied lives only as long as it.
    System(Option<arboard::Clipboard>),
    Private(String),
}

impl Host {
    pub fn new(sandbox: Option<PathBuf>) -> Self {
        let clipboard =
            if sandbox.is_some() { Clipboard::Private(String::new()) } else { Clipboard::System(None) };
        Self {
            link: None,
            has_dialog_open: false,
            first_folder: sandbox.unwrap_or_else(platform::pictures_folder),
            clipboard,
        }
    }

    /// A desktop has no motor.
    pub fn vibrate(&self) {}

    fn clipboard_text(&mut self) -> Option<String> {
        match &mut self.clipboard {
            Clipboard::System(slot) => opened(slot).ok()?.get_text().ok(),
            Clipboard::Private(text) => Some(text.clone()),
        }
    }

    fn set_clipboard_text(&mut self, text: String) -> Result<(), arboard::Error> {
        match &mut self.clipboard {
            Clipboard::System(slot) => opened(slot)?.set_text(text)?,
            Clipboard::Private(kept) => *kept = text,
        }
        Ok(())
    }
}

fn opened(slot: &mut Option<arboard::Clipboard>) -> Result<&mut arboard::Clipboard, arboard::Error> {
    let clipboard = slot.take().map_or_else(arboard::Clipboard::new, Ok)?;
    Ok(slot.insert(clipboard))
}

impl App {
    /// Lets the player choose a file, in the system's dialog or else in the app's own browser.
    pub fn choose_file(&mut self, purpose: Purpose) {
        self.show(ui::Overlay::None);
        let Some(link) = self.host.link.clone() else { return self.browse(purpose) };
        if std::mem::replace(&mut self.host.has_dialog_open, true) {
            return;
        }
        let asking = async move {
            let (dialog, opened) = (rfd::AsyncFileDialog::new(), Instant::now());
            let chosen = match &purpose {
                Purpose::Save(export) => dialog.set_file_name(export.suggested_name()).save_file().await,
                // Content decides what a file is, so no extension is filtered out.
                Purpose::Photo(_) => dialog.set_directory(platform::pictures_folder()).pick_file().await,
                Purpose::Anything | Purpose::Backup => dialog.pick_file().await,
            };
            link.change(move |app| {
                app.host.has_dialog_open = false;
                match chosen {
                    Some(file) => app.use_file(file.path(), purpose),
                    None if opened.elapsed() < QUICKEST_CANCEL => app.browse(purpose),
                    None => {}
                }
            });
        };
        self.host.has_dialog_open = slint::spawn_local(asking).is_ok();
    }

    pub fn paste(&mut self) {
        let text = self.host.clipboard_text().unwrap_or_default();
        self.play_pasted(&text);
    }

    pub fn copy(&mut self, code: String) {
        let outcome = self.host.set_clipboard_text(code);
        self.confirm_copy(outcome.map_err(|error| error.to_string()));
    }

    fn restore_window_size(&self) {
        let sane = |size: &Size| size.width.max(size.height) <= LARGEST_WINDOW_SIDE;
        if let Some(size) = self.cx.settings.window.filter(sane) {
            self.cx.window.window().set_size(LogicalSize::new(size.width as f32, size.height as f32));
        }
    }
}
