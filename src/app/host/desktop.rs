//! The desktop's dialogs and clipboard.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use arboard::Clipboard;
use rfd::{AsyncFileDialog, FileHandle};
use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, PlatformError};

use super::{FileChoice, Host, HostEvents, Reply, winit};
use crate::app::files::{ChosenFile, Purpose};
use crate::app::ui::AppWindow;
use crate::platform::{self, Folders};

/// No person can cancel a dialog this quickly, so one that ends sooner was never shown.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Desktop {
    has_dialog_open: Rc<Cell<bool>>,
    /// Opened on first use, and then kept, since on X11 what was copied lives only as long as it.
    clipboard: Option<Clipboard>,
}

impl Desktop {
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
        let purpose = purpose.clone();
        let asking = async move {
            let opened_at = Instant::now();
            let chosen = show_dialog(&purpose).await;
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

    fn write_clipboard(&mut self, text: String, reply: Reply<Result<(), String>>) {
        let outcome = self.clipboard().and_then(|clipboard| clipboard.set_text(text));
        reply(outcome.map_err(|error| error.to_string()));
    }
}

async fn show_dialog(purpose: &Purpose) -> Option<FileHandle> {
    let dialog = AsyncFileDialog::new();
    match purpose {
        Purpose::Save(export) => dialog.set_file_name(&export.suggested_name).save_file().await,
        // Content decides what a file is, so no extension is filtered out.
        Purpose::Photo(_) => dialog.set_directory(platform::pictures_folder()).pick_file().await,
        Purpose::Anything | Purpose::Backup => dialog.pick_file().await,
    }
}
