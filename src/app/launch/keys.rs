//! A web page's keys, handed to the window at once, so that the page learns which ones the app has no use for.

use slint::platform::{Key, WindowEvent, WindowEventDispatchResult};
use slint::{SharedString, Window};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Declared in `web/fairgrid.d.ts`.
    pub type Keystroke;
    /// A browser's name for the key.
    #[wasm_bindgen(method, getter)]
    fn key(this: &Keystroke) -> String;
    #[wasm_bindgen(method, getter, js_name = isDown)]
    fn is_down(this: &Keystroke) -> bool;
    #[wasm_bindgen(method, getter)]
    fn repeat(this: &Keystroke) -> bool;
    #[wasm_bindgen(method, getter)]
    fn control(this: &Keystroke) -> bool;
    #[wasm_bindgen(method, getter)]
    fn shift(this: &Keystroke) -> bool;
}

/// Whether the app used it.
pub fn dispatch(stroke: &Keystroke, window: &Window) -> bool {
    for (modifier, is_down) in [(Key::Control, stroke.control()), (Key::Shift, stroke.shift())] {
        window.dispatch_event(event(modifier.into(), is_down, false));
    }
    text(stroke).is_some_and(|text| {
        let outcome = window.dispatch_event_with_result(event(text, stroke.is_down(), stroke.repeat()));
        matches!(outcome, Ok(WindowEventDispatchResult::Accepted))
    })
}

fn event(text: SharedString, is_down: bool, repeats: bool) -> WindowEvent {
    match (is_down, repeats) {
        (true, false) => WindowEvent::KeyPressed { text },
        (true, true) => WindowEvent::KeyPressRepeated { text },
        (false, _) => WindowEvent::KeyReleased { text },
    }
}

fn text(stroke: &Keystroke) -> Option<SharedString> {
    let name = stroke.key();
    let key = match name.as_str() {
        "ArrowUp" => Key::UpArrow,
        "ArrowDown" => Key::DownArrow,
        "ArrowLeft" => Key::LeftArrow,
        "ArrowRight" => Key::RightArrow,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "End" => Key::End,
        "Enter" => Key::Return,
        "Escape" => Key::Escape,
        "F1" => Key::F1,
        "F2" => Key::F2,
        "Home" => Key::Home,
        "PageDown" => Key::PageDown,
        "PageUp" => Key::PageUp,
        "Tab" => Key::Tab,
        _ => return (name.chars().count() == 1).then(|| name.into()),
    };
    Some(key.into())
}
