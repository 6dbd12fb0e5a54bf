//! Runs each job in a web worker, by way of `web/workers.js`.
//!
//! A worker runs another instance of this same module, and shares no memory with the page. So a
//! request travels as bytes, together with the address of the function that serves its type.

use std::marker::PhantomData;

use wasm_bindgen::prelude::*;

use super::{Context, Failure, Job, Reply, TablesCache};
use crate::control::Control;
use crate::platform::{Folders, Storage};

#[wasm_bindgen(raw_module = "./workers.js")]
extern "C" {
    type Errand;
    #[wasm_bindgen(constructor)]
    fn new(server: usize, request: &[u8], wake: &JsValue) -> Errand;
    #[wasm_bindgen(method, catch, js_name = takeReply)]
    fn take_reply(this: &Errand) -> Result<Option<Vec<u8>>, js_sys::Error>;
    #[wasm_bindgen(method, getter, js_name = percentDone)]
    fn percent_done(this: &Errand) -> u8;
    #[wasm_bindgen(method)]
    fn cancel(this: &Errand);

    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(percent_done: u8);
}

type Server = fn(Vec<u8>, &Context) -> Result<Vec<u8>, JsError>;

pub struct Jobs {
    wake: JsValue,
}

/// The claim on a job's reply. Dropping it cancels the job.
#[must_use = "dropping a ticket cancels its job"]
pub struct Ticket<J: Job> {
    errand: Errand,
    job: PhantomData<J>,
}

impl Jobs {
    /// The workers open the cache for themselves. `wake` is called when a ticket has its reply.
    pub fn new(_cache: impl Storage, wake: impl Fn() + 'static) -> Self {
        Self { wake: Closure::<dyn Fn()>::new(wake).into_js_value() }
    }

    pub fn start<J: Job>(&self, job: J) -> Ticket<J> {
        // An empty request cannot be read, so the worker reports the failure like any other.
        let request = rmp_serde::to_vec_named(&job).unwrap_or_default();
        let server: Server = serve::<J>;
        Ticket { errand: Errand::new(server as usize, &request, &self.wake), job: PhantomData }
    }
}

impl<J: Job> Ticket<J> {
    /// The reply, once: none before it has come, and none after it has been taken.
    pub fn take(&self) -> Option<Reply<J>> {
        let bytes = self.errand.take_reply().transpose()?.map_err(|error| String::from(error.message()));
        let read = |bytes: Vec<u8>| rmp_serde::from_slice(&bytes).map_err(|error| error.to_string());
        Some(match bytes.and_then(read) {
            Ok(Ok(output)) => Ok(output),
            Ok(Err(error)) => Err(Failure::Refused(error)),
            Err(message) => Err(Failure::Crashed { message }),
        })
    }

    /// Stays at 0 for a job that cannot tell.
    pub fn percent_done(&self) -> u8 {
        self.errand.percent_done()
    }
}

impl<J: Job> Drop for Ticket<J> {
    fn drop(&mut self) {
        self.errand.cancel();
    }
}

fn serve<J: Job>(request: Vec<u8>, context: &Context) -> Result<Vec<u8>, JsError> {
    let job: J = rmp_serde::from_slice(&request)?;
    drop(request);
    Ok(rmp_serde::to_vec_named(&job.run(context))?)
}

/// A worker's entry point.
///
/// # Safety
///
/// `server` must have come from [`Jobs::start`] in an instance of the same compiled module.
#[wasm_bindgen(js_name = runJob)]
pub unsafe fn run_job(server: usize, request: Vec<u8>) -> Result<Vec<u8>, JsError> {
    thread_local! {
        static TABLES: TablesCache = TablesCache::new(Folders::locate().cache);
    }
    // SAFETY: a function's address is its index in a table that is the same in every instance.
    let server = unsafe { std::mem::transmute::<usize, Server>(server) };
    let control = Control::watched_by(report_progress);
    server(request, &Context { control, tables: TABLES.with(TablesCache::clone) })
}
