//! Olšák's `.g`: free text, the rows and the columns, each ended by a line that starts with `:`.
//! After `#d`, the text declares colours.

use super::clue_list::{self, ClueList, assemble, is_coloured};
use super::legend::Legend;
use super::{colour_name, credit};
use crate::formats::Puzzle;
use crate::formats::error::{Cause, Part, ReadError};
use crate::formats::text::{Line, Lines, is_number, squeeze, words};
use crate::games::nonogram::{Clues, Colour, Credits, Ink};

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
    let table = preamble.clone().skip_while(|&line| !opens_table(line)).filter(|&line| is_entry(line));
    let is_key: fn(char) -> bool = if table.clone().next().is_some() {
        |key| !key.is_numeric()
    } else {
        |key| key.is_ascii_alphabetic()
    };
    let mut next_list = |part| {
        let heading = lines.next().ok_or(Cause::Missing(part))?.number;
        let clues = lines.take_until(is_heading);
        Ok::<_, Cause>(ClueList { lines: clues, part, heading, ends_file: lines.rest.is_empty(), is_key })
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
    let (rows, columns) = (read(&rows)?, read(&columns)?);
    let clues = if is_coloured(&rows, &columns)? {
        let undeclared =
            |key: Option<char>, _: &_| key.map_or(Ok(Colour::BLACK), |key| Err(Cause::undeclared(key)));
        read_table(table.clone())?.assemble(rows, columns, undeclared)?
    } else {
        assemble(rows, columns)?
    };
    let table_start = table.map(|line| line.number).next().unwrap_or(usize::MAX);
    let credits = read_credits(preamble.filter(|&line| line.number < table_start || !is_entry(line)));
    Ok(Puzzle::Nonogram { clues, credits, given: Vec::new() })
}

fn opens_table(line: Line) -> bool {
    line.text.starts_with("#d") || line.text.starts_with("#D")
}

fn is_entry(line: Line) -> bool {
    line.text.chars().nth(1) == Some(':')
}

/// An entry is a key, a colon, a character to print, and a colour. `0` is the background, and `1` is for
/// runs with no key.
fn read_table<'a>(entries: impl Iterator<Item = Line<'a>>) -> Result<Legend<Option<char>>, ReadError> {
    let mut legend = Legend::new();
    for line in entries.filter(|line| !line.text.starts_with('0')) {
        let mut characters = line.text.chars();
        let key = characters.next().filter(|&key| key != '1');
        characters.nth(1);
        let declared = read_colour(characters.as_str()).and_then(|colour| legend.declare(key, colour));
        declared.map_err(|cause| cause.at(line.number))?;
    }
    Ok(legend)
}

/// A cell that is split between two colours counts as one more, and is shown as their blend. With `<` or
/// `>` it is a cap glued to a run, which makes it another puzzle.
fn read_colour(text: &str) -> Result<Colour, Cause> {
    let mut words = text.split_whitespace();
    let name = words.next().unwrap_or_default();
    let Some((one, other)) = name.split_once(['/', '\\']) else { return colour_name::read(name) };
    if words
        .next()
        .is_some_and(|comment| comment.bytes().take_while(|mark| b"<>".contains(mark)).count() >= 2)
    {
        return Err(Cause::NotSquare);
    }
    let (Colour(one), Colour(other)) = (colour_name::read(one)?, colour_name::read(other)?);
    Ok(Colour([0, 1, 2].map(|channel| one[channel].midpoint(other[channel]))))
}

pub(super) fn write(clues: &Clues, credits: &Credits) -> String {
    let line = |prefix: &str, text: &Option<String>| {
        let text = text.as_deref().and_then(|text| credit(text.trim_start_matches([':', '#', '<', ' '])));
        text.map(|text| format!("{prefix}{text}\n")).unwrap_or_default()
    };
    let is_plain = credits
        .title
        .as_deref()
        .is_none_or(|title| read_credits(Lines::new(&line("", &credits.title))).title == credit(title));
    let preamble = line(if is_plain { "" } else { "title " }, &credits.title) + &line("by ", &credits.author);
    let terms = line("copyright ", &credits.copyright) + &line("license ", &credits.licence);
    let (rows, columns) = clue_list::write(clues, " ", "");
    let entry = |(ink, colour): (Ink, &Colour)| format!("{0}:{0} {colour}\n", ink.letter());
    let entries: String = Ink::all(clues.palette().len()).zip(clues.palette()).map(entry).collect();
    let table = if entries.is_empty() { entries } else { format!("#d\n0:. #ffffff\n{entries}") };
    format!("{preamble}{terms}{table}: rows\n{rows}: columns\n{columns}: end\n")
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
fn read_credits<'a>(lines: impl Iterator<Item = Line<'a>>) -> Credits {
    let mut credits = Credits::default();
    for line in lines {
        let (word, rest) = line.text.split_once(char::is_whitespace).unwrap_or_default();
        let (field, text) = match word.to_ascii_lowercase().as_str() {
            "title" => (&mut credits.title, rest),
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
