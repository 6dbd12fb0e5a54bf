//! A job that the player is waiting for, and what follows from its reply.

use std::time::Duration;

use super::context::Context;
use super::{problem, ui};
use crate::jobs::{Failure, Job, Ticket};

/// A shorter wait shows nothing, since a flash would distract more than the wait.
pub const UNNOTICED_WAIT: Duration = Duration::from_millis(150);

/// Dropping it cancels the job, so a reply can never reach a later game.
pub struct Wait<T> {
    pub task: ui::Task,
    pub holds_input: bool,
    job: Box<dyn PendingJob<T>>,
}

/// A job whose type is forgotten.
trait PendingJob<T> {
    fn poll(&mut self, cx: &mut Context) -> Option<Result<T, ui::Problem>>;
    fn percent_done(&self) -> u8;
}

struct JobAndSequel<J: Job, F> {
    ticket: Ticket<J>,
    sequel: Option<F>,
}

impl<T> Wait<T> {
    pub fn new<J: Job>(
        task: ui::Task,
        ticket: Ticket<J>,
        sequel: impl FnOnce(Result<J::Output, J::Error>, &mut Context) -> T + 'static,
    ) -> Self {
        Self { task, holds_input: false, job: Box::new(JobAndSequel { ticket, sequel: Some(sequel) }) }
    }

    /// What the sequel makes of the reply, once that has come. A problem if the job crashed.
    pub fn poll(&mut self, cx: &mut Context) -> Option<Result<T, ui::Problem>> {
        self.job.poll(cx)
    }

    pub fn percent_done(&self) -> u8 {
        self.job.percent_done()
    }
}

impl<T, J: Job, F: FnOnce(Result<J::Output, J::Error>, &mut Context) -> T> PendingJob<T>
    for JobAndSequel<J, F>
{
    fn poll(&mut self, cx: &mut Context) -> Option<Result<T, ui::Problem>> {
        let result = match self.ticket.take()? {
            Ok(output) => Ok(output),
            Err(Failure::Refused(error)) => Err(error),
            Err(Failure::Crashed { message }) => return Some(Err(problem::internal(message))),
        };
        let sequel = self.sequel.take()?;
        Some(Ok(sequel(result, cx)))
    }

    fn percent_done(&self) -> u8 {
        self.ticket.percent_done()
    }
}

/// The reply of a job that runs beside play, once it has come. On a position reached by play such a
/// job never fails, so a failure is the program's own.
pub fn take_reply<J: Job<Error: std::error::Error>>(
    running: &mut Option<Ticket<J>>,
) -> Result<Option<J::Output>, ui::Problem> {
    Ticket::redeem(running).transpose().map_err(problem::internal)
}
