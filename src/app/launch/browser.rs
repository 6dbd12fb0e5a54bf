//! What `web/main.js` calls.

use std::rc::Rc;

use slint::ComponentHandle;
use wasm_bindgen::prelude::*;

use super::outline;
use crate::app::host::HostEvent;
use crate::app::host::browser::{self, Browser, File};
use crate::app::running::RunningApp;
use crate::platform;
use crate::store::Notice;

/// Leaves by a JavaScript exception, which is how winit hands the thread back to the browser.
#[wasm_bindgen(js_name = runEventLoop)]
pub fn run_event_loop() -> Result<(), JsError> {
    Ok(slint::run_event_loop()?)
}

#[wasm_bindgen]
pub struct Fairgrid(Rc<RunningApp>);

#[wasm_bindgen]
impl Fairgrid {
    /// Takes over the element with the id `canvas`.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        let app = RunningApp::new(Box::new(Browser::default()))?;
        app.window().show()?;
        Ok(Self(Rc::new(app)))
    }

    #[wasm_bindgen(js_name = openCode)]
    pub fn open_code(&self, code: String) {
        self.0.send(HostEvent::OpenCode(code));
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&self, file: File) {
        let app = self.0.clone();
        wasm_bindgen_futures::spawn_local(async move {
            app.send(browser::read(file).await.map_or_else(HostEvent::Failed, HostEvent::OpenFile));
        });
    }

    pub fn back(&self) {
        self.0.send(HostEvent::Back);
    }

    #[wasm_bindgen(js_name = setFocused)]
    pub fn set_focused(&self, focused: bool) {
        self.0.send(HostEvent::Focus(focused));
    }

    #[wasm_bindgen(js_name = saveAndSuspend)]
    pub fn save_and_suspend(&self) {
        self.0.send(HostEvent::Suspend);
    }

    /// For a write that failed after the store had moved on.
    #[wasm_bindgen(js_name = reportFailedWrite)]
    pub fn report_failed_write(&self, error: js_sys::Error) {
        let notice = Notice::of_failed_write(&platform::storage_error(error));
        self.0.send(HostEvent::Failed(notice.into()));
    }

    /// What is on screen and where, as JSON, since a test cannot look inside a canvas.
    pub fn outline(&self) -> String {
        outline::of(self.0.window()).to_string()
    }
}
