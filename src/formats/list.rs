//! Codes and scrambles, one a line, or wrapped over several by a chat app.

use super::code::Code;
use super::error::ReadError;
use super::text::{Line, Lines, is_quote, without_comment};
use super::{Entry, Puzzle, scramble};

/// Longer than any one code, however it is wrapped.
const LONGEST_CODE_BYTES: usize = 256 * 1024;

pub(super) fn matches(text: &str) -> bool {
    Lines::opening(text).any(|line| {
        line.text.contains([':', '：', '#']) && Code::new(line.text).has_header()
            || scramble::is_one_line(line.text)
    })
}

/// The whole text as one code or scramble, wherever its lines were broken.
pub(super) fn read_as_one(text: &str) -> Option<Entry> {
    if text.len() > LONGEST_CODE_BYTES {
        return None;
    }
    let lines = Lines::new(text).filter(|&line| is_item(line));
    let first = lines.clone().next()?;
    let unwrapped = lines.clone().map(|line| without_comment(line.text)).collect::<Vec<_>>().join(" ");
    let puzzle = Code::new(&unwrapped).read().ok().or_else(|| {
        let one_line = Line { text: &unwrapped, ..first };
        scramble::read(lines).or_else(|_| scramble::read([one_line].into_iter())).ok().map(Puzzle::Sliding)
    })?;
    Some(Entry { line: Some(first.number), puzzle })
}

pub(super) fn read_next(lines: &mut Lines) -> Option<Result<Entry, ReadError>> {
    let line = lines.find(|&line| is_item(line))?;
    let puzzle = if scramble::is_one_line(line.text) {
        scramble::read([line].into_iter()).map(Puzzle::Sliding)
    } else {
        read_code(line, lines)
    };
    Some(puzzle.map(|puzzle| Entry { line: Some(line.number), puzzle }))
}

/// No code is the start of a longer one, so only a line that fails alone can have been wrapped.
fn read_code(line: Line, following: &mut Lines) -> Result<Puzzle, ReadError> {
    let mut code = Code::new(line.text);
    let mut result = code.read();
    if result.is_err() && code.has_header() {
        let mut ahead = following.clone();
        while let Some(next) = ahead.find(|&next| is_item(next))
            && !scramble::is_one_line(next.text)
            && code.extend(&Code::new(next.text))
        {
            *following = ahead.clone();
        }
        result = code.read();
    }
    result.map_err(|cause| cause.at(line.number))
}

/// Skips blanks, comments and the fences of a code block.
fn is_item(line: Line) -> bool {
    let is_fence = line.text.strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphabetic));
    line.has_content() && !is_fence && !line.text.chars().all(|c| is_quote(c) || c.is_whitespace())
}
