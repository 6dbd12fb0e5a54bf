//! Olšák's `.g`: free text, the rows and the columns, each ended by a line that starts with `:`.

use super::clue_list::{self, ClueList, assemble};
use super::credit;
use crate::formats::Puzzle;
use crate::formats::error::{Cause, Part, ReadError};
use crate::formats::text::{Line, Lines, is_number, squeeze, words};
use crate::games::nonogram::{Clues, Credits};

/// Lines of a wrapped code may start with `:` too, but a number follows that.
pub fn matches(text: &str) -> bool {
    let opens_list =
        |line: Line| is_heading(line) && !line.text[1..].starts_with(|c: char| c.is_ascii_digit());
    let is_run = |word: &str| is_number(word.strip_suffix(|c: char| !c.is_ascii_digit()).unwrap_or(word));
    let mut lines = Lines::opening(text).skip_while(|&line| !opens_list(line)).skip(1);
    lines.next().is_some_and(|line| words(line.text).all(is_run)) && lines.any(opens_list)
        || Lines::opening(text).any(|line| is_heading(line) && squeeze(line.text) == ":rows")
}

pub fn read(text: &str) -> Result<Puzzle, ReadError> {
    let mut lines = Lines::new(text);
    let preamble = lines.take_until(is_heading);
    refuse_triangles(preamble.clone(), lines.clone())?;
    let mut next_list = |part| {
        let heading = lines.next().ok_or(Cause::Missing(part))?.number;
        let clues = lines.take_until(is_heading);
        Ok::<_, Cause>(ClueList { lines: clues, part, heading, ends_file: lines.rest.is_empty() })
    };
    let (rows, columns) = (next_list(Part::Rows)?, next_list(Part::Columns)?);
    // No size is declared, so every blank line is an empty clue, unless those are written `0`.
    let skips_blanks = rows.writes_zero() || columns.writes_zero();
    let read = |list: &ClueList| {
        list.read_counted(match (skips_blanks, list.ends_file) {
            (true, _) => list.written(),
            (false, true) => list.trimmed_length(),
            (false, false) => list.length(),
        })
    };
    Ok(Puzzle::Nonogram {
        clues: assemble(read(&rows)?, read(&columns)?)?,
        credits: read_credits(preamble),
        given: Vec::new(),
    })
}

pub(super) fn write(clues: &Clues, credits: &Credits) -> String {
    let line = |prefix: &str, text: &Option<String>| {
        let text = text.as_deref().and_then(|text| credit(text.trim_start_matches([':', '#', '<', ' '])));
        text.map(|text| format!("{prefix}{text}\n")).unwrap_or_default()
    };
    let preamble = line("", &credits.title) + &line("by ", &credits.author);
    let terms = line("copyright ", &credits.copyright) + &line("license ", &credits.licence);
    let (rows, columns) =
        (clue_list::write(clues.rows(), " ", ""), clue_list::write(clues.columns(), " ", ""));
    format!("{preamble}{terms}: rows\n{rows}: columns\n{columns}: end\n")
}

fn is_heading(line: Line) -> bool {
    line.text.starts_with(':')
}

/// A grid of triangles announces itself with `#t`. A comment may start so too, but it has six lists.
fn refuse_triangles(mut preamble: Lines, lists: Lines) -> Result<(), ReadError> {
    let has_six = lists.filter(|&line| is_heading(line)).count() >= 6;
    let is_mark = |text: String| text == "#t" || has_six && text.starts_with("#t");
    preamble
        .find(|line| is_mark(line.text.to_lowercase()))
        .map_or(Ok(()), |line| Err(Cause::NotSquare.at(line.number)))
}

/// The first line that is no other credit serves as the title.
fn read_credits(lines: Lines) -> Credits {
    let mut credits = Credits::default();
    for line in lines {
        let (word, rest) = line.text.split_once(char::is_whitespace).unwrap_or_default();
        let (field, text) = match word.to_ascii_lowercase().as_str() {
            "by" => (&mut credits.author, rest),
            "copyright" => (&mut credits.copyright, rest),
            "license" => (&mut credits.licence, rest),
            _ => (&mut credits.title, line.text),
        };
        if field.is_none() && line.has_content() {
            *field = credit(text);
        }
    }
    credits
}
