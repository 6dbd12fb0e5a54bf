//! Runs each job in a web worker, by way of `web/workers.js`.
//!
//! A worker runs another instance of this same module, or of the one for photos, and shares no memory with
//! the page. So a [`Request`] and its reply travel as bytes.

use std::marker::PhantomData;

use wasm_bindgen::prelude::*;

use super::{Context, Failure, Job, Reply, Request, TablesCache};
use crate::control::Control;
use crate::platform::{Folders, Storage};

#[wasm_bindgen(raw_module = "./workers.js")]
extern "C" {
    type WorkerJob;
    #[wasm_bindgen(constructor)]
    fn new(request: &[u8], is_for_photos: bool, wake: &JsValue) -> WorkerJob;
    #[wasm_bindgen(method, catch, js_name = takeReply)]
    fn take_reply(this: &WorkerJob) -> Result<Option<Vec<u8>>, js_sys::Error>;
    #[wasm_bindgen(method, getter, js_name = percentDone)]
    fn percent_done(this: &WorkerJob) -> u8;
    #[wasm_bindgen(method)]
    fn cancel(this: &WorkerJob);

    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(percent_done: u8);
}

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(message: &str);
}

/// Runs in the page and in every worker.
#[wasm_bindgen(start)]
fn install_panic_hook() {
    std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
}

pub struct Jobs {
    wake: JsValue,
}

/// The claim on a job's reply. Dropping it cancels the job.
#[must_use = "dropping a ticket cancels its job"]
pub struct Ticket<J: Job> {
    worker_job: WorkerJob,
    job: PhantomData<J>,
}

impl Jobs {
    /// The workers open the cache for themselves. `wake` is called when a ticket has its reply.
    pub fn new(_cache: impl Storage, wake: impl Fn() + 'static) -> Self {
        Self { wake: Closure::<dyn Fn()>::new(wake).into_js_value() }
    }

    pub fn start<J: Job>(&self, job: J) -> Ticket<J> {
        let request: Request = job.into();
        // An empty request cannot be read, so the worker reports the failure like any other.
        let bytes = rmp_serde::to_vec_named(&request).unwrap_or_default();
        Ticket { worker_job: WorkerJob::new(&bytes, request.is_for_photos(), &self.wake), job: PhantomData }
    }
}

impl<J: Job> Ticket<J> {
    /// The reply, once: none before it has come, and none after it has been taken.
    pub fn take(&self) -> Option<Reply<J>> {
        let bytes = match self.worker_job.take_reply() {
            Ok(bytes) => bytes?,
            Err(error) => return Some(Err(Failure::Crashed { message: error.message().into() })),
        };
        match rmp_serde::from_slice::<Result<J::Output, J::Error>>(&bytes) {
            Ok(result) => Some(result.map_err(Failure::Refused)),
            Err(error) => Some(Err(Failure::Crashed { message: error.to_string() })),
        }
    }

    /// Stays at 0 for a job that cannot tell.
    pub fn percent_done(&self) -> u8 {
        self.worker_job.percent_done()
    }
}

impl<J: Job> Drop for Ticket<J> {
    fn drop(&mut self) {
        self.worker_job.cancel();
    }
}

/// A worker's entry point.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(bytes: Vec<u8>) -> Result<Vec<u8>, JsError> {
    thread_local! {
        static TABLES: TablesCache = TablesCache::new(Folders::locate().cache);
    }
    let request: Request = rmp_serde::from_slice(&bytes)?;
    // They may hold a whole photo, and a worker's memory never shrinks.
    drop(bytes);
    let control = Control::watched_by(report_progress);
    let context = Context { control, tables: TABLES.with(TablesCache::clone) };
    let mut reply = Vec::new();
    request.run(&context, &mut rmp_serde::Serializer::new(&mut reply).with_struct_map())?;
    Ok(reply)
}
