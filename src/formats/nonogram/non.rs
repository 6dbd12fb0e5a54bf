//! `.non`: `key value` lines, with the clues under `rows` and `columns`. A `.nonpack` holds several.

use html_escape::decode_html_entities;

use super::clue_list::{self, Clue, ClueList, assemble};
use super::credit;
use crate::formats::error::{Cause, Part, ReadError, Token};
use crate::formats::text::{Line, Lines, is_number, is_quote, side, without_comment};
use crate::formats::{Entry, NONOGRAM_SIDES, Puzzle};
use crate::games::nonogram::{Bitmap, Clues, Credits};
use crate::grid::Size;

#[derive(Default)]
struct Fields<'a> {
    width: Option<usize>,
    height: Option<usize>,
    rows: Option<ClueList<'a>>,
    columns: Option<ClueList<'a>>,
    goal: Option<Goal<'a>>,
    credits: Credits,
}

struct Goal<'a> {
    first: Line<'a>,
    /// The lines up to the next key, which go on with a goal that is too short.
    following: Lines<'a>,
}

pub fn matches(text: &str) -> bool {
    Lines::opening(text).filter_map(key_and_value).any(|(key, value)| match key.as_str() {
        "rows" | "columns" => without_comment(value).is_empty() || is_number(without_comment(value)),
        "width" | "height" => unquote(value).starts_with(|c: char| c.is_ascii_digit()),
        _ => false,
    })
}

/// One puzzle may have a `====` line too, as a rule under its title.
pub fn is_pack(text: &str) -> bool {
    let mut lines = Lines::new(text);
    matches(text) && {
        let first = lines.take_until(is_divider);
        matches(lines.rest) && (read(first).is_ok() || read(Lines::new(text)).is_err())
    }
}

/// The next puzzle of a pack.
pub fn read_next(lines: &mut Lines) -> Option<Result<Entry, ReadError>> {
    lines.take_until(|line| line.has_content() && !is_divider(line));
    let puzzle = lines.take_until(is_divider);
    let start = puzzle.clone().next()?.number;
    let placed = |error: ReadError| ReadError { line: error.line.or(Some(start)), ..error };
    Some(read(puzzle).map(|puzzle| Entry::from(puzzle).at(start)).map_err(placed))
}

fn is_divider(line: Line) -> bool {
    line.text == "===="
}

pub fn read(mut lines: Lines) -> Result<Puzzle, ReadError> {
    let mut fields = Fields::default();
    while let Some(line) = lines.next() {
        fields.read_key(line, &mut lines).map_err(|cause| cause.at(line.number))?;
    }
    let clues = match (&fields.rows, &fields.columns, &fields.goal, fields.width.zip(fields.height)) {
        (Some(rows), Some(columns), ..) => {
            assemble(read_list(rows, fields.height)?, read_list(columns, fields.width)?)?
        }
        (None, None, Some(goal), Some((width, height))) => {
            goal.read(Size::new(width, height)).map_err(|cause| cause.at(goal.first.number))?
        }
        (None, None, ..) => return Err(Cause::Missing(Part::Clues).into()),
        (None, ..) => return Err(Cause::Missing(Part::Rows).into()),
        (_, None, ..) => return Err(Cause::Missing(Part::Columns).into()),
    };
    fields.check_blank_clues(&clues)?;
    Ok(Puzzle::Nonogram { clues, credits: fields.credits, given: Vec::new() })
}

pub(super) fn write(clues: &Clues, credits: &Credits, solution: Option<&Bitmap>) -> String {
    let Credits { title, author, copyright, licence } = credits;
    let mut text = String::new();
    for (key, value) in [("title", title), ("by", author), ("copyright", copyright), ("license", licence)] {
        if let Some(value) = value.as_deref().and_then(credit) {
            text += &format!("{key} \"{}\"\n", value.replace('&', "&amp;").replace('"', "&quot;"));
        }
    }
    let Size { width, height } = clues.size();
    let (rows, columns) =
        (clue_list::write(clues.rows(), ",", "0"), clue_list::write(clues.columns(), ",", "0"));
    text += &format!("width {width}\nheight {height}\n\nrows\n{rows}\ncolumns\n{columns}");
    if let Some(solution) = solution {
        text += &format!("\ngoal \"{}\"\n", solution.to_rows('1', '0').concat());
    }
    text
}

impl<'a> Fields<'a> {
    fn read_key(&mut self, line: Line<'a>, following: &mut Lines<'a>) -> Result<(), Cause> {
        let Some((key, value)) = key_and_value(line) else { return Ok(()) };
        let text = || credit(&decode_html_entities(unquote(value)));
        let mut take_list = |list: &mut Option<ClueList<'a>>, part| {
            let lines = following.take_until(|line| key_and_value(line).is_some());
            let new = ClueList { lines, part, heading: line.number, ends_file: following.rest.is_empty() };
            list.replace(new).map_or(Ok(()), |_| Err(Cause::Repeated(part)))
        };
        let count = side(without_comment(value), NONOGRAM_SIDES).ok();
        match key.as_str() {
            "width" => self.width = Some(side(unquote(without_comment(value)), NONOGRAM_SIDES)?),
            "height" => self.height = Some(side(unquote(without_comment(value)), NONOGRAM_SIDES)?),
            "rows" => {
                self.height = self.height.or(count);
                take_list(&mut self.rows, Part::Rows)?;
            }
            "columns" => {
                self.width = self.width.or(count);
                take_list(&mut self.columns, Part::Columns)?;
            }
            "goal" => {
                let following = following.take_until(|line| key_and_value(line).is_some());
                self.goal = Some(Goal { first: Line { text: value, ..line }, following });
            }
            "title" => self.credits.title = text(),
            "by" | "author" => self.credits.author = text(),
            "copyright" => self.credits.copyright = text(),
            "license" | "licence" => self.credits.licence = text(),
            _ => {}
        }
        Ok(())
    }

    /// A blank line after a list can pass for an empty clue that was lost elsewhere. The goal tells.
    fn check_blank_clues(&self, clues: &Clues) -> Result<(), ReadError> {
        let size = clues.size();
        let Some(Ok(of_goal)) = self.goal.as_ref().map(|goal| goal.read(size)) else { return Ok(()) };
        for (list, expected) in [(&self.rows, size.height), (&self.columns, size.width)] {
            if let Some(list) = list
                && list.written() < expected
                && of_goal != *clues
            {
                return Err(list.miscount(expected, list.written()));
            }
        }
        Ok(())
    }
}

/// The key comes in lower case. A `:` or `=` may follow it.
fn key_and_value(line: Line<'_>) -> Option<(String, &str)> {
    if !line.text.starts_with(char::is_alphabetic) {
        return None;
    }
    let end = line.text.find(|c: char| c.is_whitespace() || ":=\"".contains(c));
    let (key, value) = line.text.split_at(end.unwrap_or(line.text.len()));
    let value = value.trim_start();
    Some((key.to_ascii_lowercase(), value.strip_prefix([':', '=']).unwrap_or(value).trim_start()))
}

fn unquote(value: &str) -> &str {
    let inside = value.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    inside.unwrap_or(value).trim()
}

fn read_list(list: &ClueList, declared: Option<usize>) -> Result<Vec<Clue>, ReadError> {
    match declared {
        Some(count) => list.read(count),
        None if list.writes_zero() => list.read_counted(list.written()),
        None => list.read_counted(list.trimmed_length()),
    }
}

impl Goal<'_> {
    /// The clues that it implies.
    fn read(&self, size: Size) -> Result<Clues, Cause> {
        let cells =
            |line: Line| without_comment(line.text).replace(|c: char| c.is_whitespace() || is_quote(c), "");
        let mut goal = cells(self.first);
        if goal.len() < size.area() {
            goal.extend(self.following.clone().filter(|line| line.has_content()).map(cells));
        }
        read_goal(&goal, size)
    }
}

fn read_goal(goal: &str, size: Size) -> Result<Clues, Cause> {
    match goal.chars().find(|c| !matches!(c, '0' | '1')) {
        Some(stray) if stray.is_alphanumeric() => Err(Cause::Colour),
        Some(stray) => Err(Cause::unexpected(Token::Number, &stray.to_string())),
        None if goal.len() != size.area() => {
            Err(Cause::Count { part: Part::Cells, expected: size.area(), found: goal.len() })
        }
        None => Ok(Clues::of(&Bitmap::from_fn(size, |cell| goal.as_bytes()[size.index(cell)] == b'1'))),
    }
}
