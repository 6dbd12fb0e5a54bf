//! Standard output, standard error, and the progress line that shares the terminal with them.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use crate::control::Control;

/// A run that ends sooner shows no progress at all.
const QUIET_START: Duration = Duration::from_millis(500);
const REDRAW_EVERY: Duration = Duration::from_millis(125);

#[derive(Default)]
pub(super) struct Console {
    progress: Arc<Mutex<Progress>>,
    is_watched: bool,
    has_failed: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write the output: {0}")]
pub(super) struct OutputError(pub io::Error);

#[derive(Default)]
struct Progress {
    task: Option<(String, Control)>,
    /// How many columns of the terminal the line now covers.
    drawn: usize,
}

impl Console {
    /// Names the slow work that starts now, which reports how far it is through the control.
    pub fn begin(&mut self, task: String) -> Control {
        if !std::mem::replace(&mut self.is_watched, true) && io::stderr().is_terminal() {
            let progress = Arc::downgrade(&self.progress);
            // Without the thread, the work just goes on unseen.
            std::thread::Builder::new().spawn(move || show_progress(&progress)).ok();
        }
        let control = Control::default();
        lock(&self.progress).task = Some((task, control.clone()));
        control
    }

    pub fn end(&self) {
        self.erase_progress().task = None;
    }

    pub fn print(&self, text: impl Display) -> Result<(), OutputError> {
        let _progress = self.erase_progress();
        io::stdout().write_all(format!("{text}\n").as_bytes()).map_err(OutputError)
    }

    /// A remark on standard error that does not change the exit status.
    pub fn note(&self, message: impl Display) {
        let _progress = self.erase_progress();
        let line = format!("fairgrid: {message}").replace(char::is_control, " ") + "\n";
        io::stderr().write_all(line.as_bytes()).ok();
    }

    pub fn fail(&mut self, message: impl Display) {
        self.has_failed = true;
        self.note(message);
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// The line stays away for as long as the guard is held.
    fn erase_progress(&self) -> MutexGuard<'_, Progress> {
        let mut progress = lock(&self.progress);
        if progress.drawn > 0 {
            progress.draw("");
        }
        progress
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.end();
    }
}

impl Progress {
    /// Overwrites with spaces rather than escape codes, which not every terminal knows.
    fn draw(&mut self, line: &str) {
        io::stderr().write_all(format!("\r{line:width$}\r", width = self.drawn).as_bytes()).ok();
        self.drawn = line.len();
    }
}

fn show_progress(progress: &Weak<Mutex<Progress>>) {
    let start = web_time::Instant::now();
    std::thread::sleep(QUIET_START);
    while let Some(shared) = progress.upgrade() {
        let mut progress = lock(&shared);
        if let Some((task, control)) = &progress.task {
            let percent = Some(control.percent_done()).filter(|percent| (1..100).contains(percent));
            let percent = percent.map(|percent| format!(", {percent}%")).unwrap_or_default();
            let line = format!("{task}{percent} ({} s)", start.elapsed().as_secs());
            progress.draw(&line);
        }
        drop(progress);
        std::thread::sleep(REDRAW_EVERY);
    }
}

fn lock(progress: &Mutex<Progress>) -> MutexGuard<'_, Progress> {
    progress.lock().unwrap_or_else(PoisonError::into_inner)
}
