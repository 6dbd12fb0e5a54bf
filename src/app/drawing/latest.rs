//! Keeps a job's result up to date with inputs that change faster than it can run.

use crate::jobs::{Job, Jobs, Ticket};

/// Runs one job at a time, and when it ends starts the next for the newest inputs.
pub struct LatestJob<Inputs, J: Job> {
    started_for: Option<Inputs>,
    running: Option<Ticket<J>>,
}

impl<Inputs, J: Job> Default for LatestJob<Inputs, J> {
    fn default() -> Self {
        Self { started_for: None, running: None }
    }
}

impl<Inputs: PartialEq + Clone, J: Job> LatestJob<Inputs, J> {
    /// Returns a result that has just come, with the inputs that it was made for.
    pub fn update(
        &mut self,
        inputs: Inputs,
        jobs: &Jobs,
        job: impl FnOnce() -> J,
    ) -> Option<(Inputs, J::Output)> {
        let output = Ticket::redeem(&mut self.running).and_then(Result::ok);
        let arrived = self.started_for.clone().zip(output);
        if self.running.is_none() && self.started_for.as_ref() != Some(&inputs) {
            self.started_for = Some(inputs);
            self.running = Some(jobs.start(job()));
        }
        arrived
    }

    /// Whether the last result was for the newest inputs.
    pub fn is_idle(&self) -> bool {
        self.running.is_none()
    }
}
