//! The desktop's dialogs, clipboard and speaker.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use arboard::Clipboard;
use rfd::{AsyncFileDialog, FileHandle};
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::{CustomApplicationHandler, EventResult, WinitWindowAccessor};
use slint::{BackendSelector, ComponentHandle, PlatformError, Weak};

use super::speaker::Speaker;
use super::{FileChoice, Host, HostEvent, HostEvents, Reply, Shared, winit};
use crate::app::files::{ChosenFile, Purpose, Sharing};
use crate::app::ui::AppWindow;
use crate::platform::{self, Folders};
use crate::sound::Cue;

/// No person can cancel a dialog this quickly, so one that ends sooner was never shown.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Desktop {
    window: Weak<AppWindow>,
    exit: ExitListener,
    has_dialog_open: Rc<Cell<bool>>,
    /// Opened on first use, and then kept, since on X11 what was copied lives only as long as it.
    clipboard: Option<Clipboard>,
    speaker: Speaker,
}

/// On macOS, Quit ends the process from inside the event loop, which then never returns.
#[derive(Clone, Default)]
struct ExitListener(Rc<OnceCell<Rc<dyn HostEvents>>>);

impl CustomApplicationHandler for ExitListener {
    fn exiting(&mut self, _event_loop: &ActiveEventLoop) -> EventResult {
        if let Some(events) = self.0.get() {
            events.send(HostEvent::Suspend);
        }
        EventResult::Propagate
    }
}

impl Desktop {
    /// Starts Slint's platform, and so comes before any window.
    pub fn start() -> Result<Self, PlatformError> {
        let desktop = Self::default();
        BackendSelector::new().with_winit_custom_application_handler(desktop.exit.clone()).select()?;
        Ok(desktop)
    }

    /// One that belongs to the window, and so stays over it.
    fn dialog(&self) -> AsyncFileDialog {
        let window = self.window.upgrade();
        let child = window.and_then(|window| {
            window.window().with_winit_window(|parent| AsyncFileDialog::new().set_parent(parent))
        });
        child.unwrap_or_default()
    }

    fn clipboard(&mut self) -> Result<&mut Clipboard, arboard::Error> {
        let clipboard = match self.clipboard.take() {
            Some(clipboard) => clipboard,
            None => Clipboard::new()?,
        };
        Ok(self.clipboard.insert(clipboard))
    }
}

impl Host for Desktop {
    fn connect(&mut self, window: &AppWindow, events: Rc<dyn HostEvents>) -> Result<(), PlatformError> {
        self.window = window.as_weak();
        self.exit.0.get_or_init(|| events.clone());
        window.window().on_winit_window_event(move |window, event| winit::route_all(event, window, &*events));
        slint::set_xdg_app_id("fairgrid")
    }

    fn folders(&self) -> Folders {
        Folders::locate()
    }

    fn choose_file(&mut self, purpose: &Purpose, reply: Reply<FileChoice>) {
        if self.has_dialog_open.get() {
            return;
        }
        let has_dialog_open = self.has_dialog_open.clone();
        let (dialog, purpose) = (self.dialog(), purpose.clone());
        let asking = async move {
            let opened_at = Instant::now();
            let chosen = show_dialog(dialog, &purpose).await;
            has_dialog_open.set(false);
            match chosen {
                Some(file) => reply(FileChoice::File(ChosenFile::Path(file.path().into()))),
                None if opened_at.elapsed() < QUICKEST_CANCEL => reply(FileChoice::NoDialog),
                None => {}
            }
        };
        self.has_dialog_open.set(slint::spawn_local(asking).is_ok());
    }

    /// A clipboard that holds no text is no error.
    fn read_clipboard(&mut self, reply: Reply<Result<String, String>>) {
        let text = self.clipboard().and_then(|clipboard| clipboard.get_text());
        reply(Ok(text.unwrap_or_default()));
    }

    fn share(&mut self, sharing: Sharing, reply: Reply<Result<Shared, String>>) {
        let outcome = self.clipboard().and_then(|clipboard| clipboard.set_text(sharing.text()));
        reply(outcome.map(|()| Shared::Copied).map_err(|error| error.to_string()));
    }

    fn play(&mut self, cue: Option<Cue>) {
        self.speaker.play(cue);
    }
}

async fn show_dialog(dialog: AsyncFileDialog, purpose: &Purpose) -> Option<FileHandle> {
    match purpose {
        Purpose::Save(export) => dialog.set_file_name(&export.suggested_name).save_file().await,
        // Content decides what a file is, so no extension is filtered out.
        Purpose::Photo(_) => dialog.set_directory(platform::pictures_folder()).pick_file().await,
        Purpose::Anything | Purpose::Backup => dialog.pick_file().await,
    }
}
