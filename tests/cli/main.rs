//! The real program, run as a user would run it.

mod generate;
#[cfg(target_os = "linux")]
mod limits;
mod solve;
mod usage;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A scratch folder that serves as the current one and holds the data folder.
struct Desk(TempDir);

#[derive(Debug)]
struct Outcome {
    status: Option<i32>,
    output: String,
    errors: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fairgrid"));
        command.args(arguments).current_dir(&self.0).env("FAIRGRID_DATA_DIR", self.0.path().join("data"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn pipe(&self, arguments: &[&str], input: &str) -> Outcome {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.wait_with_output().unwrap().into()
    }

    /// Runs a command line whose arguments hold no spaces.
    fn run(&self, line: &str) -> Outcome {
        self.pipe(&line.split(' ').collect::<Vec<_>>(), "")
    }

    fn solve(&self, input: &str) -> Vec<Value> {
        self.pipe(&["solve", "--json", "-"], input).succeeded().objects()
    }
}

impl From<std::process::Output> for Outcome {
    fn from(finished: std::process::Output) -> Self {
        let [output, errors] =
            [finished.stdout, finished.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: finished.status.code(), output, errors }
    }
}

impl Outcome {
    #[track_caller]
    fn succeeded(self) -> Self {
        assert_eq!((self.status, self.errors.as_str()), (Some(0), ""), "{self:?}");
        self
    }

    #[track_caller]
    fn assert_refused(&self, status: i32, words: &str) {
        assert!(
            self.status == Some(status) && self.output.is_empty() && self.errors.contains(words),
            "{self:?}"
        );
    }

    fn objects(&self) -> Vec<Value> {
        self.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
