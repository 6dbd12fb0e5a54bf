//! The browser's file picker, downloads, clipboard and history, by way of `web/page.js`.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Promise, Uint8Array};
use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, PlatformError, RenderingState};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{FileChoice, Host, HostEvents, Reply, winit};
use crate::app::files::{ChosenFile, Purpose};
use crate::app::problem;
use crate::app::ui::{self, AppWindow};
use crate::picture::MAX_FILE_BYTES;
use crate::platform::{Folders, ReadError};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    pub type File;
    #[wasm_bindgen(method, getter)]
    fn name(this: &File) -> String;
    #[wasm_bindgen(method, getter)]
    fn size(this: &File) -> f64;

    /// Gives a [`File`], or never settles.
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file(photos_only: bool) -> Promise;
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(file: &File) -> Promise;
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = readClipboard)]
    fn read_clipboard() -> Promise;
    #[wasm_bindgen(js_name = writeClipboard)]
    fn write_clipboard(text: &str) -> Promise;
    fn vibrate();
    #[wasm_bindgen(js_name = frameDrawn)]
    fn frame_drawn(background_argb: u32, can_go_back: bool);
    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(message: &str);
}

/// Runs in the page and in every worker.
#[wasm_bindgen(start)]
fn install_panic_hook() {
    std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
}

#[derive(Default)]
pub struct Browser {
    can_go_back: Rc<Cell<bool>>,
}

impl Host for Browser {
    fn connect(&mut self, window: &AppWindow, events: Rc<dyn HostEvents>) -> Result<(), PlatformError> {
        window
            .window()
            .on_winit_window_event(move |window, event| winit::route_input(event, window, &*events));
        let drawn = window.as_weak();
        let can_go_back = self.can_go_back.clone();
        let notifier = window.window().set_rendering_notifier(move |state, _| {
            if let (RenderingState::AfterRendering, Some(window)) = (state, drawn.upgrade()) {
                let background = window.global::<ui::Theme>().get_background();
                frame_drawn(background.as_argb_encoded(), can_go_back.get());
            }
        });
        notifier.map_err(|error| error.to_string().into())
    }

    fn folders(&self) -> Folders {
        Folders::locate()
    }

    fn choose_file(&mut self, purpose: &Purpose, reply: Reply<FileChoice>) {
        if let Purpose::Save(export) = purpose {
            let name = export.suggested_name.clone();
            return reply(FileChoice::File(ChosenFile::Download { name, start: download }));
        }
        let picking = pick_file(matches!(purpose, Purpose::Photo(_)));
        spawn_local(async move {
            if let Ok(file) = settled(picking).await {
                reply(read(file.unchecked_into()).await.map_or_else(FileChoice::Failed, FileChoice::File));
            }
        });
    }

    fn read_clipboard(&mut self, reply: Reply<Result<String, String>>) {
        let reading = read_clipboard();
        spawn_local(async { reply(settled(reading).await.map(|text| text.as_string().unwrap_or_default())) });
    }

    fn write_clipboard(&mut self, text: String, reply: Reply<Result<(), String>>) {
        let writing = write_clipboard(&text);
        spawn_local(async { reply(settled(writing).await.map(drop)) });
    }

    fn vibrate(&self) {
        vibrate();
    }

    fn set_can_go_back(&self, can_go_back: bool) {
        self.can_go_back.set(can_go_back);
    }
}

/// Reads a file that was picked or dropped.
pub async fn read(file: File) -> Result<ChosenFile, ui::Problem> {
    let name = file.name();
    let bytes = file.size() as u64;
    if bytes > MAX_FILE_BYTES {
        return Err(problem::in_file(ReadError::TooLarge { bytes, limit: MAX_FILE_BYTES }, &name));
    }
    match settled(read_file(&file)).await {
        Ok(contents) => {
            Ok(ChosenFile::Bytes { name, bytes: contents.unchecked_into::<Uint8Array>().to_vec() })
        }
        Err(reason) => Err(problem::in_file(problem::with_detail(ui::Cause::NotRead, reason), &name)),
    }
}

/// The promise's value, or the reason for its failure.
async fn settled(promise: Promise) -> Result<JsValue, String> {
    let outcome = JsFuture::from(promise).await;
    outcome.map_err(|error| error.unchecked_into::<js_sys::Error>().message().into())
}
