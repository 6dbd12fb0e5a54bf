//! What the benchmarks share: CPU time, their own and a peer's.

// Each benchmark is a crate of its own, and uses only some of these.
#![allow(dead_code)]

use std::path::PathBuf;
use std::process::{Command, Output};
use std::time::Duration;

use cpu_time::ProcessTime;

/// What `work` returns, and the CPU time that it took.
pub fn cpu_time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = ProcessTime::now();
    let result = std::hint::black_box(work());
    (result, started.elapsed())
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// Looks on `PATH`, and in `/usr/games`, where Debian puts its puzzles.
pub fn find_program(name: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain([PathBuf::from("/usr/games")]);
    folders.map(|folder| folder.join(name)).find(|program| program.is_file())
}

/// Runs a peer to its end, and returns its output and its CPU time, user and system.
pub fn run_peer(command: &mut Command) -> (Output, Duration) {
    let before = children_cpu_time();
    let output = command.output().unwrap_or_else(|error| panic!("{command:?} did not start: {error}"));
    (output, children_cpu_time() - before)
}

/// The CPU time of every child process that has ended and been waited for.
#[cfg(unix)]
pub fn children_cpu_time() -> Duration {
    // SAFETY: `rusage` holds only integers, and `getrusage` writes nothing but the one it is given.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        assert_eq!(libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage), 0);
        usage
    };
    let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    duration(usage.ru_utime) + duration(usage.ru_stime)
}

#[cfg(not(unix))]
pub fn children_cpu_time() -> Duration {
    panic!("a peer's CPU time can be measured only on Unix");
}

/// Words on the command line pick the parts to run. With none, all of them run.
pub fn is_wanted(part: &str) -> bool {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    chosen.is_empty() || chosen.iter().any(|word| word == part)
}

pub fn median(numbers: impl IntoIterator<Item = f64>) -> f64 {
    let mut numbers = Vec::from_iter(numbers);
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}
