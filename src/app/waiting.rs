//! The one job that the player is waiting for.

use std::time::Duration;

use super::{App, ui};
use crate::jobs::{Failure, Job, Ticket};

/// A shorter wait shows nothing, since a flash would distract more than the wait.
pub const PATIENCE: Duration = Duration::from_millis(150);
const PROGRESS_STEP: Duration = Duration::from_millis(100);

type Sequel = Box<dyn FnOnce(&mut App)>;

/// Dropping it cancels the job, so a reply can never reach a later game.
pub struct Wait {
    task: ui::Task,
    shows_at: Duration,
    job: Box<dyn Pending>,
}

trait Pending {
    fn sequel(&mut self) -> Option<Sequel>;
    fn percent_done(&self) -> u8;
}

struct Errand<J: Job, F> {
    ticket: Ticket<J>,
    then: Option<F>,
}

impl<J: Job, F: FnOnce(&mut App, Result<J::Output, J::Error>) + 'static> Pending for Errand<J, F> {
    fn sequel(&mut self) -> Option<Sequel> {
        let reply = self.ticket.take()?;
        let then = self.then.take()?;
        Some(Box::new(move |app| match reply {
            Ok(output) => then(app, Ok(output)),
            Err(Failure::Refused(error)) => then(app, Err(error)),
            Err(Failure::Crashed { message }) => app.report(super::problem::internal(message)),
        }))
    }

    fn percent_done(&self) -> u8 {
        self.ticket.percent_done()
    }
}

impl App {
    /// Runs `job` in place of any earlier one, and reports its error.
    pub fn wait_for<J: Job>(
        &mut self,
        task: ui::Task,
        job: J,
        then: impl FnOnce(&mut App, J::Output) + 'static,
    ) where
        J::Error: Into<ui::Problem>,
    {
        self.wait_for_result(task, job, |app, result| match result {
            Ok(output) => then(app, output),
            Err(error) => app.report(error),
        });
    }

    pub fn wait_for_result<J: Job>(
        &mut self,
        task: ui::Task,
        job: J,
        then: impl FnOnce(&mut App, Result<J::Output, J::Error>) + 'static,
    ) {
        // One job that follows another keeps the indicator up.
        let showing = self.cx.view::<ui::Shell>().get_task() != ui::Task::None;
        let shows_at = self.cx.now + if showing { Duration::ZERO } else { PATIENCE };
        let errand = Errand { ticket: self.cx.jobs.start(job), then: Some(then) };
        self.wait = Some(Wait { task, shows_at, job: Box::new(errand) });
    }

    pub(super) fn poll_wait(&mut self) {
        if let Some(sequel) = self.wait.as_mut().and_then(|wait| wait.job.sequel()) {
            self.wait = None;
            sequel(self);
        }
    }

    pub(super) fn present_wait(&self) {
        let shown = self.wait.as_ref().filter(|wait| !self.cx.is_before(wait.shows_at));
        let shell = self.cx.view::<ui::Shell>();
        shell.set_task(shown.map_or(ui::Task::None, |wait| wait.task));
        if let Some(wait) = shown {
            shell.set_task_percent(wait.job.percent_done().into());
            self.cx.wake_at(self.cx.now + PROGRESS_STEP);
        }
    }
}
