//! Codes, links and scrambles: one a line, inside a sentence, or wrapped over several lines by a chat app.

use std::collections::VecDeque;

use super::code::Code;
use super::error::{Cause, ReadError};
use super::moves::Moves;
use super::text::{Line, Lines, fold, is_number, is_quote, plain, without_comment, words};
use super::{Entry, LONGEST_PUZZLE_BYTES, Puzzle, grid, link};

/// The lines are read one at a time, but a sentence may hold several codes.
#[derive(Default)]
pub(super) struct List {
    waiting: VecDeque<Result<Entry, ReadError>>,
    /// A run of lines that hold no puzzle is refused once.
    is_in_prose: bool,
}

pub(super) fn matches(text: &str) -> bool {
    let first_two = Lines::opening(text).take(2).filter(|&line| matches!(read_position(line), Some(Ok(_))));
    first_two.count() == 2
        || Lines::opening(text).any(|line| has_rows(line.text) || starts_code(line.text))
        || has_code(text)
}

/// Whether some line has a code or a link among its words.
pub(super) fn has_code(text: &str) -> bool {
    Lines::opening(text).any(|line| !read_words(line.text).is_empty())
}

/// A list in which nothing can be read is refused once, for the first line that looks like a puzzle.
pub(super) fn open(text: &str) -> Result<List, ReadError> {
    let (mut list, mut lines) = (List::default(), Lines::new(text));
    let mut refusal = ReadError::from(Cause::Unrecognised);
    while let Some(entry) = list.read_next(&mut lines) {
        match entry {
            Ok(_) => return Ok(List::default()),
            Err(error) if refusal.cause == Cause::Unrecognised => refusal = error,
            Err(_) => {}
        }
    }
    Err(refusal)
}

/// The whole text as one code or link, wherever its lines were broken.
pub(super) fn read_as_one(text: &str) -> Option<Entry> {
    let (line, unwrapped) = unwrap(text)?;
    let link = || {
        let is_one_link = unwrapped.matches('?').count() == 1
            && line.text.contains('?')
            && items(text).all(|line| !line.text.contains(char::is_whitespace));
        let [entry] = is_one_link.then(|| read_words(&unwrapped.replace(' ', "")))?.try_into().ok()?;
        entry.ok()
    };
    let entry = Code::new(&unwrapped).read().ok().map(Entry::from).or_else(link)?;
    Some(entry.at(line.number))
}

/// The whole text as one position, where its line ends cannot be those of its rows.
pub(super) fn read_unwrapped(text: &str) -> Option<Puzzle> {
    let (_, unwrapped) = unwrap(text)?;
    let is_wrapped_list = items(text).next()?.text.ends_with(',') && !unwrapped.contains(", ,");
    if !is_wrapped_list && !unwrapped.contains(|c| fold(c) == '/') {
        return None;
    }
    grid::read(&Lines::new(&unwrapped), None)?.ok().filter(|puzzle| matches!(puzzle, Puzzle::Sliding(_)))
}

/// The whole text as one sequence of moves, unless each of several lines is a scramble by itself.
pub(super) fn read_moves(text: &str) -> Option<Result<Entry, ReadError>> {
    let (line, unwrapped) = unwrap(text)?;
    let is_list =
        items(text).count() > 1 && items(text).all(|line| matches!(read_position(line), Some(Ok(_))));
    let moves = Moves::parse(&unwrapped).filter(|_| !is_list)?;
    Some(moves.read().map_err(|cause| cause.at(line.number)))
}

impl List {
    pub fn read_next(&mut self, lines: &mut Lines) -> Option<Result<Entry, ReadError>> {
        while self.waiting.is_empty() {
            let line = lines.find(|line| line.is_item())?;
            let found = read_line(line, lines);
            let was_in_prose = std::mem::replace(&mut self.is_in_prose, found.is_empty());
            let refusal = (found.is_empty() && !was_in_prose).then_some(Err(Cause::Unrecognised));
            let placed = found.into_iter().chain(refusal).map(|entry| match entry {
                Ok(entry) => Ok(entry.at(line.number)),
                Err(cause) => Err(cause.at(line.number)),
            });
            self.waiting.extend(placed);
        }
        self.waiting.pop_front()
    }
}

fn read_line(line: Line, following: &mut Lines) -> Vec<Result<Entry, Cause>> {
    let mut ahead = following.clone();
    let code = starts_code(line.text).then(|| read_code(line, &mut ahead).map(Entry::from));
    if !matches!(code, Some(Ok(_))) {
        let is_sentence = matches!(code, None | Some(Err(Cause::UnknownGame { .. })));
        let among_words = read_words(line.text);
        if among_words.iter().any(Result::is_ok) || is_sentence && !among_words.is_empty() {
            return among_words;
        }
    }
    *following = ahead;
    Vec::from_iter(code.or_else(|| read_position(line)))
}

/// No code is the start of a longer one, so only a line that fails alone can have been wrapped.
fn read_code(line: Line, following: &mut Lines) -> Result<Puzzle, Cause> {
    let mut code = Code::new(line.text);
    code.read().or_else(|_| {
        let mut ahead = following.clone();
        while let Some(next) = ahead.find(|next| next.is_item())
            && !has_rows(next.text)
            && code.extend(&Code::new(next.text))
        {
            *following = ahead.clone();
        }
        code.read()
    })
}

/// The codes and links in a sentence. Chinese puts no space around them.
fn read_words(text: &str) -> Vec<Result<Entry, Cause>> {
    if text.len() > LONGEST_PUZZLE_BYTES {
        return Vec::new();
    }
    let text: String = without_comment(text).chars().map(plain).collect();
    let words = text.split(|c: char| !c.is_ascii_graphic() || is_quote(c) && c != '_');
    let words = words.filter(|word| word.contains([':', '#', '%', '?', '=']));
    words
        .filter_map(|word| link::read(word.trim_matches(|c| ".,;:!_".contains(c)).trim_end_matches('?')))
        .collect()
}

/// A sliding position on one line. A few bare numbers among other lines are too little to go by.
fn read_position(line: Line) -> Option<Result<Entry, Cause>> {
    const FEWEST_TILES: usize = 9;
    if let Some(moves) = Moves::parse(line.text) {
        return Some(moves.read());
    }
    let puzzle = grid::read(&Lines::new(line.text), None)?;
    let is_position = match &puzzle {
        Ok(Puzzle::Sliding(tiles)) => {
            tiles.size().area() >= FEWEST_TILES || line.text.contains(|c| fold(c) == '/')
        }
        Ok(_) => false,
        Err(_) => has_rows(line.text) || words(line.text).count() + 1 >= FEWEST_TILES,
    };
    is_position.then(|| puzzle.map(Entry::from).map_err(|error| error.cause))
}

fn starts_code(text: &str) -> bool {
    text.contains([':', '：', '#', '%']) && Code::new(text).has_header()
}

/// Whether the line has rows of spaced numbers, which no piece of a wrapped code has.
fn has_rows(text: &str) -> bool {
    let text = without_comment(text).trim_matches(is_quote);
    let mut rows = text.split(|c| fold(c) == '/').map(words).filter(|row| row.clone().next().is_some());
    rows.next().is_some_and(|mut row| row.clone().count() > 1 && row.all(is_number)) && rows.next().is_some()
}

/// The first line, and all the lines joined by spaces.
fn unwrap(text: &str) -> Option<(Line<'_>, String)> {
    let first = items(text).next().filter(|_| text.len() <= LONGEST_PUZZLE_BYTES)?;
    Some((first, items(text).map(|line| without_comment(line.text)).collect::<Vec<_>>().join(" ")))
}

fn items(text: &str) -> impl Iterator<Item = Line<'_>> {
    Lines::new(text).filter(|line| line.is_item())
}
