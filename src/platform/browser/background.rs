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

pub struct Background(Rc<Shared>);

struct Shared {
    delay: Duration,
    is_asked: Cell<bool>,
    is_resting: Cell<bool>,
    chore: Box<dyn Fn() -> Option<Duration>>,
}

impl Background {
    /// The chore returns how long to wait before it runs again unasked, if it must.
    pub fn new(delay: Duration, chore: impl Fn() -> Option<Duration> + 'static) -> Self {
        let (is_asked, is_resting) = Default::default();
        Self(Rc::new(Shared { delay, is_asked, is_resting, chore: Box::new(chore) }))
    }

    /// Runs the chore after the delay, once for all requests made in the meantime.
    pub fn ask(&self) {
        self.0.clone().ask();
    }
}

impl Shared {
    fn ask(self: Rc<Self>) {
        if !self.is_asked.replace(true) {
            after(self.delay, move || self.serve());
        }
    }

    fn serve(self: Rc<Self>) {
        self.is_asked.set(false);
        if let Some(rest) = (self.chore)()
            && !self.is_resting.replace(true)
        {
            after(rest, move || {
                self.is_resting.set(false);
                self.ask();
            });
        }
    }
}

fn after(delay: Duration, work: impl FnOnce() + 'static) {
    set_timeout(Closure::once_into_js(work), delay.as_secs_f64() * 1000.0);
}
