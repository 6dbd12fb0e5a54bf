//! Standard output, standard error, and the progress line that shares the terminal with them.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressState, ProgressStyle};

use crate::control::Control;
use crate::platform::locked;

/// A run that ends sooner shows no progress at all.
const QUIET_START: Duration = Duration::from_millis(500);
const REDRAW_EVERY: Duration = Duration::from_millis(125);

#[derive(Default)]
pub(super) struct Console {
    /// Made for the first task, so that a run which opens the window has none.
    progress: Option<ProgressBar>,
    task: Arc<Mutex<Option<Task>>>,
    has_failed: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write the output: {0}")]
pub(super) struct OutputError(pub io::Error);

struct Task {
    name: String,
    control: Control,
}

impl Console {
    /// Names the slow work that starts now, which reports how far it is through the control.
    pub fn begin(&mut self, name: String) -> Control {
        let control = Control::default();
        *locked(&self.task) = Some(Task { name, control: control.clone() });
        self.progress.get_or_insert_with(|| progress_line(self.task.clone()));
        control
    }

    /// Erases the progress line until the next task begins.
    pub fn end(&self) {
        *locked(&self.task) = None;
        if let Some(progress) = &self.progress {
            progress.force_draw();
        }
    }

    /// Ends the task, and prints its result.
    pub fn print(&self, text: impl Display) -> Result<(), OutputError> {
        self.end();
        io::stdout().write_all(format!("{text}\n").as_bytes()).map_err(OutputError)
    }

    /// Ends the task, with a remark on standard error that does not change the exit status.
    pub fn note(&self, message: impl Display) {
        self.end();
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
}

impl Task {
    fn describe(&self, elapsed: Duration) -> String {
        let seconds = elapsed.as_secs();
        match self.control.percent_done() {
            percent @ 1..100 => format!("{}, {percent}% ({seconds} s)", self.name),
            _ => format!("{} ({seconds} s)", self.name),
        }
    }
}

/// Shows whichever task is under way, if standard error is a terminal.
fn progress_line(task: Arc<Mutex<Option<Task>>>) -> ProgressBar {
    let write_task = move |state: &ProgressState, line: &mut dyn fmt::Write| {
        if state.elapsed() >= QUIET_START
            && let Some(task) = &*locked(&task)
        {
            line.write_str(&task.describe(state.elapsed())).ok();
        }
    };
    let style = ProgressStyle::with_template("{task}").expect("the template is valid");
    let progress = ProgressBar::no_length().with_style(style.with_key("task", write_task));
    progress.enable_steady_tick(REDRAW_EVERY);
    progress
}
