//! Olšák's `.g`: free text, then the clues under `: rows` and `: columns`, then `: end`.

use super::clue_list::{self, ClueList, assemble};
use super::credit;
use crate::formats::Puzzle;
use crate::formats::error::{Cause, Part, ReadError};
use crate::formats::text::{Line, Lines, squeeze};
use crate::games::nonogram::{Clues, Credits};

enum Heading {
    List(Part),
    End,
}

pub fn matches(text: &str) -> bool {
    Lines::opening(text).any(|line| matches!(heading(line), Some(Heading::List(_))))
}

pub fn read(text: &str) -> Result<Puzzle, ReadError> {
    let mut lines = Lines::new(text);
    let credits = read_preamble(lines.take_until(|line| heading(line).is_some()))?;
    let (mut rows, mut columns) = (None, None);
    while let Some(line) = lines.next()
        && let Some(Heading::List(part)) = heading(line)
    {
        let clues = lines.take_until(|line| line.text.starts_with(':'));
        let list = ClueList { lines: clues, part, heading: line.number, ends_file: lines.rest.is_empty() };
        if (if part == Part::Rows { &mut rows } else { &mut columns }).replace(list).is_some() {
            return Err(Cause::Repeated(part).at(line.number));
        }
    }
    let rows = rows.ok_or(Cause::Missing(Part::Rows))?;
    let columns = columns.ok_or(Cause::Missing(Part::Columns))?;
    // No size is declared, so every blank line is an empty clue, unless those are written `0`.
    let skips_blanks = rows.writes_zero() || columns.writes_zero();
    let read = |list: &ClueList| {
        list.read_counted(match (skips_blanks, list.ends_file) {
            (true, _) => list.written(),
            (false, true) => list.trimmed_length(),
            (false, false) => list.length(),
        })
    };
    Ok(Puzzle::Nonogram { clues: assemble(read(&rows)?, read(&columns)?)?, credits })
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

fn heading(line: Line) -> Option<Heading> {
    match squeeze(line.text.strip_prefix(':')?).as_str() {
        "rows" => Some(Heading::List(Part::Rows)),
        "columns" => Some(Heading::List(Part::Columns)),
        "end" => Some(Heading::End),
        _ => None,
    }
}

/// The first line that is no other credit serves as the title.
fn read_preamble(lines: Lines) -> Result<Credits, ReadError> {
    let mut credits = Credits::default();
    for line in lines {
        // A triangular grid announces itself this way.
        if line.text.eq_ignore_ascii_case("#t") {
            return Err(Cause::NotSquare.at(line.number));
        }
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
    Ok(credits)
}
