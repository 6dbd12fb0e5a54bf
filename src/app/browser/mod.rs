//! The page round the window. `web/main.js` drives [`Fairgrid`], and `web/page.js` serves its calls.

mod outline;

use std::path::PathBuf;

use js_sys::Promise;
use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, RenderingState};
use wasm_bindgen::prelude::*;

use super::handle::Link;
use super::opening::{Incoming, Purpose};
use super::{App, Environment, Handle, problem, raw_input, ui};
use crate::picture::MAX_FILE_BYTES;
use crate::platform::{self, Folders, ReadError};
use crate::store::Notice;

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

/// Leaves by a JavaScript exception, which is how winit hands the thread back to the browser.
#[wasm_bindgen(js_name = runEventLoop)]
pub fn run_event_loop() -> Result<(), JsError> {
    Ok(slint::run_event_loop()?)
}

#[wasm_bindgen]
pub struct Fairgrid(Handle);

#[wasm_bindgen]
impl Fairgrid {
    /// Takes over the element with the id `canvas`.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        let handle = Handle::new(Environment::real(Folders::locate()))?;
        let (link, window) = (handle.link(), handle.window());
        let for_dialogs = link.clone();
        link.change(move |app| app.host.link = Some(for_dialogs));
        window.window().on_winit_window_event(move |window, event| raw_input::filter(&link, window, event));
        let drawn = window.as_weak();
        window.window().set_rendering_notifier(move |state, _| {
            if let (RenderingState::AfterRendering, Some(window)) = (state, drawn.upgrade()) {
                let shell = window.global::<ui::Shell>();
                let can_go_back = shell.get_screen() != ui::Screen::Home || shell.get_covered();
                frame_drawn(window.global::<ui::Theme>().get_background().as_argb_encoded(), can_go_back);
            }
        })?;
        window.show()?;
        Ok(Self(handle))
    }

    #[wasm_bindgen(js_name = openCode)]
    pub fn open_code(&self, code: String) {
        self.0.link().change(move |app| app.open_code(&code));
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&self, file: File) {
        self.0.link().change(move |app| app.fetch_file(file, Purpose::Anything));
    }

    pub fn back(&self) {
        self.0.link().change(App::back);
    }

    #[wasm_bindgen(js_name = setAttended)]
    pub fn set_attended(&self, attended: bool) {
        self.0.set_attended(attended);
    }

    #[wasm_bindgen(js_name = putAway)]
    pub fn put_away(&self) {
        self.0.put_away();
    }

    /// For a write that failed after the store had moved on.
    #[wasm_bindgen(js_name = reportFailedWrite)]
    pub fn report_failed_write(&self, error: js_sys::Error) {
        let notice = Notice::of_failed_write(&platform::storage_error(error));
        self.0.link().change(move |app| app.report(notice));
    }

    /// What is on screen and where, as JSON, since a test cannot look inside a canvas.
    pub fn outline(&self) -> String {
        outline::of(self.0.window()).to_string()
    }
}

/// The browser's file picker, downloads and clipboard.
pub struct Host {
    link: Option<Link>,
}

impl Host {
    pub fn new(_sandbox: Option<PathBuf>) -> Self {
        Self { link: None }
    }

    pub fn vibrate(&self) {
        vibrate();
    }

    /// Calls `then` with the promise's value, or with the reason for its failure.
    fn when_settled(&self, promise: Promise, then: impl FnOnce(&mut App, Result<JsValue, String>) + 'static) {
        let Some(link) = self.link.clone() else { return };
        wasm_bindgen_futures::spawn_local(async move {
            let outcome = wasm_bindgen_futures::JsFuture::from(promise).await;
            let outcome = outcome.map_err(|error| error.unchecked_into::<js_sys::Error>().message().into());
            link.change(move |app| then(app, outcome));
        });
    }
}

impl App {
    pub fn choose_file(&mut self, purpose: Purpose) {
        self.show(ui::Overlay::None);
        if let Purpose::Save(export) = purpose {
            let name = export.suggested_name();
            return download(&name, &export.contents(&name, &mut self.cx.store));
        }
        self.host.when_settled(pick_file(matches!(purpose, Purpose::Photo(_))), |app, file| {
            if let Ok(file) = file {
                app.fetch_file(file.unchecked_into(), purpose);
            }
        });
    }

    pub fn paste(&mut self) {
        self.host.when_settled(read_clipboard(), |app, text| match text {
            Ok(text) => app.play_pasted(&text.as_string().unwrap_or_default()),
            Err(reason) => app.report(problem::with_text(ui::Cause::NoClipboard, reason)),
        });
    }

    pub fn copy(&mut self, code: String) {
        self.host.when_settled(write_clipboard(&code), |app, outcome| app.confirm_copy(outcome.map(drop)));
    }

    fn fetch_file(&mut self, file: File, purpose: Purpose) {
        let (name, bytes) = (file.name(), file.size() as u64);
        if bytes > MAX_FILE_BYTES {
            return self.report(problem::named(ReadError::TooLarge { bytes, limit: MAX_FILE_BYTES }, name));
        }
        self.host.when_settled(read_file(&file), |app, contents| match contents {
            Ok(contents) => {
                let bytes = contents.unchecked_into::<js_sys::Uint8Array>().to_vec();
                app.take_in(Incoming::Bytes { name, bytes }, purpose);
            }
            Err(reason) => app.report(problem::named(problem::with_text(ui::Cause::NotRead, reason), name)),
        });
    }
}
