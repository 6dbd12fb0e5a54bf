//! A chore that runs between frames soon after it is asked for, since a page has no other thread.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: JsValue, milliseconds: f64);
}

pub struct Background {
    delay: Duration,
    shared: Rc<Shared>,
}

struct Shared {
    is_asked: Cell<bool>,
    chore: Box<dyn Fn()>,
}

impl Background {
    pub fn new(delay: Duration, chore: impl Fn() + 'static) -> Self {
        Self { delay, shared: Rc::new(Shared { is_asked: Cell::new(false), chore: Box::new(chore) }) }
    }

    /// Runs the chore after the delay, once for all requests made in the meantime.
    pub fn ask(&self) {
        if self.shared.is_asked.replace(true) {
            return;
        }
        let shared = self.shared.clone();
        let serve = move || {
            shared.is_asked.set(false);
            (shared.chore)();
        };
        set_timeout(Closure::once_into_js(serve), self.delay.as_secs_f64() * 1000.0);
    }
}
