//! `fairgrid solve`.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::Stop;
use super::answer::Answer;
use super::arguments::Solve;
use super::console::Console;
use super::drawing::draw;
use crate::formats::{self, Cause, Entry, MovesAs, ReadError};
use crate::jobs::Jobs;
use crate::picture;
use crate::platform::Folders;

/// How much of a code stands for it in a message.
const LONGEST_LABEL: usize = 40;

struct Input<'a> {
    label: String,
    file_name: Option<&'a str>,
    /// A code given as an argument has no lines worth naming.
    has_lines: bool,
    bytes: io::Result<Vec<u8>>,
}

struct Solver<'a> {
    console: &'a mut Console,
    jobs: Jobs,
    as_json: bool,
    answered: usize,
}

pub(super) fn run(request: &Solve, console: &mut Console) -> Result<(), Stop> {
    let jobs = Jobs::new(Folders::locate().cache, || ());
    let mut solver = Solver { console, jobs, as_json: request.json, answered: 0 };
    request.inputs.iter().try_for_each(|argument| {
        // Standard input may be a keyboard, and progress would write over the typing.
        solver.console.end();
        solver.solve_all(&Input::open(argument))
    })
}

impl<'a> Input<'a> {
    fn open(argument: &'a OsStr) -> Self {
        let (path, text) = (Path::new(argument), argument.to_string_lossy());
        if argument == "-" {
            let label = "standard input".to_owned();
            Self { label, file_name: None, has_lines: true, bytes: formats::load(io::stdin()) }
        } else if !path.exists() && formats::looks_like_code(&text) {
            let cut = text.char_indices().nth(LONGEST_LABEL).map(|(end, _)| format!("{}…", &text[..end]));
            let (label, has_lines) =
                (cut.unwrap_or_else(|| text.to_string()), text.trim_end().contains('\n'));
            Self { label, file_name: None, has_lines, bytes: Ok(text.as_bytes().to_vec()) }
        } else {
            let bytes = File::open(path).and_then(formats::load);
            Self { label: text.into_owned(), file_name: argument.to_str(), has_lines: true, bytes }
        }
    }

    fn place(&self, line: Option<usize>) -> String {
        match line.filter(|_| self.has_lines) {
            Some(line) => format!("{}: line {line}", self.label),
            None => self.label.clone(),
        }
    }
}

impl Solver<'_> {
    fn solve_all(&mut self, input: &Input) -> Result<(), Stop> {
        let bytes = match &input.bytes {
            Ok(bytes) => bytes,
            Err(error) => {
                let cause = match error.kind() {
                    ErrorKind::NotFound => "there is no such file, and it is not a puzzle code".to_owned(),
                    _ => format!("cannot be read: {error}"),
                };
                self.console.fail(format_args!("{}: {cause}", input.label));
                return Ok(());
            }
        };
        for entry in formats::read(bytes, input.file_name) {
            match entry {
                Ok(entry) => self.solve(entry, input)?,
                Err(ReadError { cause: Cause::Unrecognised, .. }) if picture::looks_like_photo(bytes) => {
                    let advice = "`fairgrid generate nonogram --picture` makes one from it";
                    self.console
                        .fail(format_args!("{}: this is a picture, not a puzzle; {advice}", input.label));
                }
                Err(ReadError { cause: cause @ Cause::Unrecognised, .. }) if bytes.contains(&0) => {
                    self.console
                        .fail(format_args!("{}: {cause}; if it is text, save it as UTF-8", input.label));
                }
                Err(ReadError { line, cause }) => {
                    self.console.fail(format_args!("{}: {cause}", input.place(line)))
                }
            }
        }
        Ok(())
    }

    fn solve(&mut self, entry: Entry, input: &Input) -> Result<(), Stop> {
        let place = input.place(entry.line);
        if let Some(meaning) = entry.sized_by_moves {
            let meaning = match meaning {
                MovesAs::Scramble => "scramble",
                MovesAs::Solution => "solution",
            };
            self.console.note(format_args!(
                "{place}: the moves state no size, so they were read as a {meaning} on the smallest square that holds them"
            ));
        }
        let control = self.console.begin(format!("Solving puzzle {}", self.answered + 1));
        let answer = match Answer::find(entry, &self.jobs, &control) {
            Ok(answer) => answer,
            Err(cause) => {
                self.console.fail(format_args!("{place}: {cause}"));
                return Ok(());
            }
        };
        self.answered += 1;
        let text = if self.as_json { answer.to_json()? } else { draw(&answer) };
        let gap = if self.as_json || self.answered == 1 { "" } else { "\n" };
        Ok(self.console.print(format_args!("{gap}{text}"))?)
    }
}
