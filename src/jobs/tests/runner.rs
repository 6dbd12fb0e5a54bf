use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tempfile::tempdir;

use super::jobs;
use crate::jobs::{Context, Failure, Job, Jobs, Ticket};
use crate::platform::Folder;

#[derive(Serialize, Deserialize)]
pub enum Probe {
    Answer(u32),
    Refuse,
    Panic,
    RunUntilCancelled,
}

impl Job for Probe {
    type Output = u32;
    type Error = String;

    fn run(self, context: &Context) -> Result<u32, String> {
        match self {
            Self::Answer(number) => Ok(number),
            Self::Refuse => Err("no".into()),
            Self::Panic => panic!("a bug"),
            Self::RunUntilCancelled => {
                context.control.report(40);
                while !context.control.is_cancelled() {
                    thread::sleep(Duration::from_millis(1));
                }
                Ok(0)
            }
        }
    }
}

#[test]
fn a_reply_is_taken_once() {
    let (jobs, _cache) = jobs();
    let (refused, mut slot) = (jobs.start(Probe::Refuse), Some(jobs.start(Probe::Answer(7))));
    jobs.wait_until_idle();
    assert_eq!((refused.take(), refused.take()), (Some(Err(Failure::Refused("no".into()))), None));
    assert_eq!(Ticket::redeem(&mut slot), Some(Ok(7)));
    assert!(slot.is_none());
}

#[test]
fn a_panic_is_an_error() {
    let (jobs, _cache) = jobs();
    let ticket = jobs.start(Probe::Panic);
    jobs.wait_until_idle();
    assert_eq!(ticket.take(), Some(Err(Failure::Crashed { message: "a bug".into() })));
}

#[test]
fn long_jobs_hold_up_no_short_one_and_end_with_their_tickets() {
    let (cache, (sender, woken)) = (tempdir().unwrap(), mpsc::channel());
    let jobs = Jobs::new(Folder::new(cache.path()), move || sender.send(()).unwrap());
    let long: Vec<_> = (0..16).map(|_| jobs.start(Probe::RunUntilCancelled)).collect();
    let short = jobs.start(Probe::Answer(1));
    woken.recv_timeout(Duration::from_secs(60)).unwrap();
    assert_eq!(short.take(), Some(Ok(1)));

    while long[0].percent_done() != 40 {
        thread::sleep(Duration::from_millis(1));
    }
    assert_eq!(long[0].take(), None);
    drop(long);
    jobs.wait_until_idle();
    assert!(woken.try_recv().is_err(), "a cancelled job wakes nobody");
}
