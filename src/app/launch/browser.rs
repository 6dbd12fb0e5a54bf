//! What `web/main.js` calls.

use std::cell::RefCell;
use std::rc::Rc;

use slint::ComponentHandle;
use slint::platform::WindowEvent;
use wasm_bindgen::prelude::*;

use super::keys::{self, Keystroke};
use super::outline::Outliner;
use crate::app::files::{Export, Purpose};
use crate::app::host::HostEvent;
use crate::app::host::browser::{self, Browser, File};
use crate::app::running::RunningApp;
use crate::app::toolkit::accessible::Action;
use crate::app::{fonts, toolkit, ui};
use crate::platform;
use crate::store::Notice;

/// Leaves by a JavaScript exception, which is how winit hands the thread back to the browser.
#[wasm_bindgen(js_name = runEventLoop)]
pub fn run_event_loop() -> Result<(), JsError> {
    Ok(slint::run_event_loop()?)
}

#[wasm_bindgen]
pub struct Fairgrid {
    app: Rc<RunningApp>,
    outliner: RefCell<Outliner>,
}

#[wasm_bindgen]
impl Fairgrid {
    /// Takes over the element with the id `canvas`.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        let app = RunningApp::new(Box::new(Browser))?;
        app.window().show()?;
        Ok(Self { app: Rc::new(app), outliner: RefCell::default() })
    }

    /// The one that the app's language needs.
    #[wasm_bindgen(js_name = fontFamily)]
    pub fn font_family(&self) -> String {
        self.app.window().global::<ui::Shell>().get_font_family().into()
    }

    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(&self, file: Vec<u8>) {
        fonts::add([file]);
        // A text is shaped again only after a change to its font's name.
        let (shell, family) = (self.app.window().global::<ui::Shell>(), self.font_family());
        self.in_window(|_| ["", &family].map(|name| shell.set_font_family(name.into())));
    }

    #[wasm_bindgen(js_name = openCode)]
    pub fn open_code(&self, code: String) {
        self.app.send(HostEvent::OpenCode(code));
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&self, file: File) {
        let app = self.app.clone();
        wasm_bindgen_futures::spawn_local(async move {
            app.send(browser::read(file).await.map_or_else(HostEvent::Failed, HostEvent::OpenFile));
        });
    }

    #[wasm_bindgen(js_name = exportBackup)]
    pub fn export_backup(&self) {
        self.app.send(HostEvent::ChooseFile(Purpose::Save(Export::backup(platform::now().date))));
    }

    #[wasm_bindgen(js_name = importBackup)]
    pub fn import_backup(&self) {
        self.app.send(HostEvent::ChooseFile(Purpose::Backup));
    }

    pub fn back(&self) {
        self.app.send(HostEvent::Back);
    }

    #[wasm_bindgen(js_name = setFocused)]
    pub fn set_focused(&self, focused: bool) {
        self.window().dispatch_event(WindowEvent::WindowActiveChanged(focused));
        self.app.send(HostEvent::Focus(focused));
    }

    #[wasm_bindgen(js_name = saveAndSuspend)]
    pub fn save_and_suspend(&self) {
        self.app.send(HostEvent::Suspend);
    }

    /// For a write that failed after the store had moved on.
    #[wasm_bindgen(js_name = reportFailedWrite)]
    pub fn report_failed_write(&self, error: js_sys::Error) {
        let notice = Notice::of_failed_write(&platform::storage_error(error));
        self.app.send(HostEvent::Failed(notice.into()));
    }

    /// Whether the app used it.
    #[wasm_bindgen(js_name = sendKey)]
    pub fn send_key(&self, stroke: &Keystroke) -> bool {
        self.app.key_coming();
        self.in_window(|window| keys::dispatch(stroke, window))
    }

    /// What is on screen and where, as JSON.
    pub fn outline(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.outliner.borrow_mut().outline(self.app.window()))?)
    }

    /// This and the next three take an element's number in the outline.
    pub fn focus(&self, number: u32) {
        let element = self.outliner.borrow().element(number);
        self.in_window(|window| element.map(|element| element.focus(window)));
    }

    pub fn press(&self, number: u32) {
        self.act(number, &Action::Default);
    }

    pub fn step(&self, number: u32, upwards: bool) {
        self.act(number, if upwards { &Action::Increment } else { &Action::Decrement });
    }

    #[wasm_bindgen(js_name = setValue)]
    pub fn set_value(&self, number: u32, value: &str) {
        self.act(number, &Action::SetValue(value.into()));
    }

    #[wasm_bindgen(js_name = revealFocus)]
    pub fn reveal_focus(&self) {
        self.in_window(toolkit::reveal_focus);
    }
}

impl Fairgrid {
    fn window(&self) -> &slint::Window {
        self.app.window().window()
    }

    fn act(&self, number: u32, action: &Action) {
        let element = self.outliner.borrow().element(number);
        self.in_window(|_| element.map(|element| element.act(action)));
    }

    /// For what may change the markup alone, and so never reach the app.
    fn in_window<T>(&self, change: impl FnOnce(&slint::Window) -> T) -> T {
        // The animations' clock has stood still for as long as the event loop has slept.
        slint::platform::update_timers_and_animations();
        browser::wake_event_loop();
        change(self.window())
    }
}
