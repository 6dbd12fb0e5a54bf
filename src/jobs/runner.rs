//! Runs each job on a thread of its own, so that a long one never holds up a short one.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Condvar, Mutex};

use super::{Context, Failure, Job, Reply, TablesCache};
use crate::control::Control;
use crate::platform::{self, Storage, locked};

pub struct Jobs {
    tables: TablesCache,
    wake: Arc<dyn Fn() + Send + Sync>,
    running: Arc<RunningCount>,
}

/// The claim on a job's reply. Dropping it cancels the job.
#[must_use = "dropping a ticket cancels its job"]
pub struct Ticket<J: Job> {
    control: Control,
    reply: Receiver<Reply<J>>,
}

#[derive(Default)]
struct RunningCount {
    count: Mutex<usize>,
    ever: AtomicUsize,
    changed: Condvar,
}

/// Counts as one running job until dropped.
struct RunningGuard(Arc<RunningCount>);

impl Jobs {
    /// `cache` keeps the sliding tables. `wake` is called, on any thread, when a ticket has its reply.
    pub fn new(cache: impl Storage + 'static, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { tables: TablesCache::new(Box::new(cache)), wake: Arc::new(wake), running: Arc::default() }
    }

    pub fn start<J: Job>(&self, job: J) -> Ticket<J> {
        let control = Control::default();
        let context = self.context(&control);
        let (sender, reply) = mpsc::channel();
        let thread_sender = sender.clone();
        let wake = self.wake.clone();
        let running = RunningGuard::new(&self.running);
        let work = move || {
            let _running = running;
            if context.control.is_cancelled() {
                return;
            }
            let reply = run_catching_panics(job, &context);
            if thread_sender.send(reply).is_ok() {
                wake();
            }
        };
        if let Err(error) = platform::spawn("job", work) {
            sender.send(Err(Failure::Crashed { message: error.to_string() })).ok();
            (self.wake)();
        }
        Ticket { control, reply }
    }

    /// Does a job on this thread, for the command line.
    pub fn run<J: Job>(&self, job: J, control: &Control) -> Reply<J> {
        run_catching_panics(job, &self.context(control))
    }

    /// Blocks until every job has replied, or has noticed that it was cancelled.
    #[cfg(any(test, feature = "internals"))]
    pub fn wait_until_idle(&self) {
        let count = locked(&self.running.count);
        drop(self.running.changed.wait_while(count, |count| *count > 0));
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn ever_started(&self) -> usize {
        self.running.ever.load(Ordering::Relaxed)
    }

    pub(super) fn context(&self, control: &Control) -> Context {
        Context { control: control.clone(), tables: self.tables.clone() }
    }
}

impl Drop for Jobs {
    fn drop(&mut self) {
        self.tables.stop_building();
    }
}

impl<J: Job> Ticket<J> {
    /// The reply, once: none before it has come, and none after it has been taken.
    pub fn take(&self) -> Option<Reply<J>> {
        self.reply.try_recv().ok()
    }

    /// Stays at 0 for a job that cannot tell.
    pub fn percent_done(&self) -> u8 {
        self.control.percent_done()
    }
}

impl<J: Job> Drop for Ticket<J> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

impl RunningGuard {
    fn new(running: &Arc<RunningCount>) -> Self {
        *locked(&running.count) += 1;
        running.ever.fetch_add(1, Ordering::Relaxed);
        Self(running.clone())
    }
}

impl Drop for RunningGuard {
    fn drop(&mut self) {
        *locked(&self.0.count) -= 1;
        self.0.changed.notify_all();
    }
}

fn run_catching_panics<J: Job>(job: J, context: &Context) -> Reply<J> {
    match catch_unwind(AssertUnwindSafe(|| job.run(context))) {
        Ok(result) => result.map_err(Failure::Refused),
        Err(panic) => Err(Failure::Crashed { message: panic_message(&*panic).to_owned() }),
    }
}

fn panic_message(panic: &(dyn Any + Send)) -> &str {
    if let Some(message) = panic.downcast_ref::<String>() {
        return message;
    }
    panic.downcast_ref::<&str>().copied().unwrap_or("a job panicked")
}
