//! The body of a nonogram code: the column clues, the row clues, and then any given cells or a palette.

use crate::formats::Puzzle;
use crate::formats::error::{Cause, Part, Token};
use crate::formats::nonogram::clue_list::write_clue;
use crate::formats::text::{is_number, join, number};
use crate::games::nonogram::{Clues, CluesError, Colour, Credits, Ink, Line, MAX_COLOURS};
use crate::grid::{Cell, Size};

pub(super) fn read(size: Size, body: &str) -> Result<Puzzle, Cause> {
    if let Some((body, palette)) = body.split_once(':') {
        let palette = read_palette(palette)?;
        let (rows, columns) = read_lines(size, body, |run| read_coloured_run(run, palette.len()))?;
        return Ok(Clues::coloured(rows, columns, palette)?.into());
    }
    let letters =
        body.rsplit_once(',').filter(|(_, letters)| letters.chars().all(|c| c.is_ascii_alphabetic()));
    let (body, letters) = letters.unwrap_or((body, ""));
    // With letters on its runs, it is a colour code that has lost its palette.
    let is_lettered = body.split(['/', '.']).filter(|run| split_letter(run).is_some()).nth(1).is_some();
    let read_run = |run: &str| match split_letter(run) {
        Some((_, letter)) if is_lettered => Err(Cause::undeclared(letter)),
        _ => number(run),
    };
    let (rows, columns) = read_lines(size, body, read_run)?;
    let clues = Clues::new(rows, columns)?;
    Ok(Puzzle::Nonogram { clues, credits: Credits::default(), given: read_given(size, letters)? })
}

/// The runs of each row, or of each column.
type Lines<R> = Vec<Vec<R>>;

fn read_lines<R>(
    size: Size,
    body: &str,
    read_run: impl Fn(&str) -> Result<R, Cause>,
) -> Result<(Lines<R>, Lines<R>), Cause> {
    let (expected, found) = (size.width + size.height, body.split('/').count());
    if found != expected {
        return Err(Cause::Count { part: Part::Clues, expected, found });
    }
    let read_clue =
        |clue: &str| if clue.is_empty() { Ok(Vec::new()) } else { clue.split('.').map(&read_run).collect() };
    let mut columns = body.split('/').map(read_clue).collect::<Result<Vec<_>, _>>()?;
    Ok((columns.split_off(size.width), columns))
}

fn read_palette(text: &str) -> Result<Vec<Colour>, Cause> {
    let found = text.split('.').count();
    if found > MAX_COLOURS {
        return Err(CluesError::TooManyColours { found }.into());
    }
    // Three digits would pass for a colour, but are more likely a code cut short.
    let read = |hex: &str| {
        let colour = Colour::from_hex(hex).filter(|_| hex.len() >= "rrggbb".len());
        colour.ok_or_else(|| Cause::unexpected(Token::Colour, hex))
    };
    text.split('.').map(read).collect()
}

fn read_coloured_run(run: &str, colours: usize) -> Result<(usize, Ink), Cause> {
    match split_letter(run) {
        Some((digits, letter)) => {
            let ink = Ink::from_letter(letter.to_ascii_lowercase()).filter(|ink| ink.index() < colours);
            Ok((number(digits)?, ink.ok_or_else(|| Cause::undeclared(letter))?))
        }
        None if run == "0" => Ok((0, Ink::FIRST)),
        None => Err(Cause::unexpected(Token::ColouredRun, run)),
    }
}

fn split_letter(run: &str) -> Option<(&str, char)> {
    let digits = run.strip_suffix(|c: char| c.is_ascii_alphabetic()).filter(|digits| is_number(digits))?;
    Some((digits, run.chars().next_back()?))
}

/// Each letter skips cells, from none for `a`, and all but `z` then give one: filled if it is a capital.
fn read_given(size: Size, letters: &str) -> Result<Vec<(Cell, bool)>, Cause> {
    let (mut given, mut next) = (Vec::new(), 0);
    for letter in letters.bytes() {
        next += usize::from(letter.to_ascii_lowercase() - b'a');
        if !letter.eq_ignore_ascii_case(&b'z') && next < size.area() {
            given.push((size.cell(next), letter.is_ascii_uppercase()));
            next += 1;
        }
    }
    if !letters.is_empty() && next != size.area() {
        return Err(Cause::Count { part: Part::Cells, expected: size.area(), found: next });
    }
    Ok(given)
}

pub fn nonogram_code(clues: &Clues) -> String {
    let size = clues.size();
    let lines = (0..size.width).map(Line::Column).chain((0..size.height).map(Line::Row));
    let code = format!("nonogram:{size}:{}", join(lines.map(|line| write_clue(clues, line, ".")), "/"));
    match clues.palette() {
        [] => code,
        palette => format!("{code}:{}", join(palette.iter().map(|colour| colour.hex()), ".")),
    }
}
