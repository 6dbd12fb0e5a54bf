//! `.non`: `key value` lines, with the clues under `rows` and `columns`. A `.nonpack` holds several.

use html_escape::decode_html_entities;

use super::clue_list::{self, Clue, ClueList, assemble, is_coloured};
use super::legend::{Legend, MOST_KEYS, clues_of};
use super::{colour_name, credit};
use crate::formats::error::{Cause, Part, ReadError, Token};
use crate::formats::text::{Line, Lines, is_number, is_quote, side, without_comment};
use crate::formats::{Entry, NONOGRAM_SIDES, Puzzle};
use crate::games::nonogram::{Bitmap, Clues, Colour, Credits, Ink, PALETTES};
use crate::grid::Size;

#[derive(Default)]
struct Fields<'a> {
    width: Option<usize>,
    height: Option<usize>,
    rows: Option<ClueList<'a>>,
    columns: Option<ClueList<'a>>,
    goal: Option<Goal<'a>>,
    /// What follows each `color`. A black and white puzzle never reads them.
    colours: Vec<Line<'a>>,
    credits: Credits,
}

/// A filled cell, with its letter if it has one.
type GoalCell = Option<Option<char>>;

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
            fields.assemble(read_list(rows, fields.height)?, read_list(columns, fields.width)?)?
        }
        (None, None, Some(goal), Some((width, height))) => {
            fields.clues_of_goal(goal, Size::new(width, height))?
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
    for (ink, colour) in Ink::all(clues.palette().len()).zip(clues.palette()) {
        text += &format!("color {} {colour}\n", ink.letter());
    }
    let Size { width, height } = clues.size();
    let (rows, columns) = clue_list::write(clues, ",", "0");
    text += &format!("width {width}\nheight {height}\n\nrows\n{rows}\ncolumns\n{columns}");
    if let Some(solution) = solution {
        text += &format!("\ngoal \"{}\"\n", solution.to_lettered_rows('1', '0').concat());
    }
    text
}

impl<'a> Fields<'a> {
    fn read_key(&mut self, line: Line<'a>, following: &mut Lines<'a>) -> Result<(), Cause> {
        let Some((key, value)) = key_and_value(line) else { return Ok(()) };
        let text = || credit(&decode_html_entities(unquote(before_comment(value))));
        let mut take_list = |list: &mut Option<ClueList<'a>>, part| {
            let lines = following.take_until(|line| key_and_value(line).is_some());
            let (heading, ends_file) = (line.number, following.rest.is_empty());
            let new = ClueList { lines, part, heading, ends_file, is_key: |key| key.is_ascii_alphabetic() };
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
            "color" | "colour" if self.colours.len() < MOST_KEYS => {
                self.colours.push(Line { text: value, ..line })
            }
            "title" => self.credits.title = text(),
            "by" | "author" => self.credits.author = text(),
            "copyright" => self.credits.copyright = text(),
            "license" | "licence" => self.credits.licence = text(),
            _ => {}
        }
        Ok(())
    }

    fn assemble(&self, mut rows: Vec<Clue>, mut columns: Vec<Clue>) -> Result<Clues, ReadError> {
        if !is_coloured(&rows, &columns)? {
            return assemble(rows, columns);
        }
        let mut legend = Legend::new();
        for line in &self.colours {
            let declared = read_colour(line.text).and_then(|(key, colour)| legend.declare(Some(key), colour));
            declared.map_err(|cause| cause.at(line.number))?;
        }
        // A bare number is black, which may have a letter too.
        let black = legend.key_of(Colour::BLACK).flatten();
        for run in rows.iter_mut().chain(&mut columns).flat_map(|clue| &mut clue.runs) {
            run.key = run.key.map(|key| key.to_ascii_lowercase()).or(black);
        }
        // The format leaves the colour of an undeclared letter to the reader.
        legend.assemble(rows, columns, |key, legend| {
            let mut spare = PALETTES.into_iter().flatten().filter(|&colour| legend.key_of(colour).is_none());
            Ok(key.and_then(|_| spare.next()).unwrap_or(Colour::BLACK))
        })
    }

    fn clues_of_goal(&self, goal: &Goal, size: Size) -> Result<Clues, ReadError> {
        let line = goal.first.number;
        let [rows, columns] = clues_of(&goal.read(size).map_err(|cause| cause.at(line))?, line);
        self.assemble(rows, columns)
    }

    /// A blank line after a list can pass for an empty clue that was lost elsewhere. The goal tells.
    fn check_blank_clues(&self, clues: &Clues) -> Result<(), ReadError> {
        let size = clues.size();
        let Some(Ok(of_goal)) = self.goal.as_ref().map(|goal| self.clues_of_goal(goal, size)) else {
            return Ok(());
        };
        // The goal of a colour puzzle may say only which cells are filled.
        if of_goal.palette() != clues.palette() {
            return Ok(());
        }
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

/// A letter and its colour, as in `a #ff0000`.
fn read_colour(value: &str) -> Result<(char, Colour), Cause> {
    let mut words = value
        .split(|c: char| c.is_whitespace() || ":=,".contains(c) || is_quote(c))
        .filter(|word| !word.is_empty());
    match words.next().unwrap_or_default().as_bytes() {
        &[key] if key.is_ascii_alphabetic() => {
            Ok((key.to_ascii_lowercase().into(), colour_name::read(words.next().unwrap_or_default())?))
        }
        _ => Err(Cause::unexpected(Token::ColourKey, value)),
    }
}

fn unquote(value: &str) -> &str {
    let inside = value.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    inside.unwrap_or(value).trim()
}

/// A `#` inside the quotes, or in a value that has none, belongs to the text.
fn before_comment(value: &str) -> &str {
    let is_quoted = |text: &&str| unquote(text) != *text;
    let mut starts = value.match_indices('#').map(|(at, _)| value[..at].trim_end());
    starts.find(is_quoted).unwrap_or(value)
}

fn read_list(list: &ClueList, declared: Option<usize>) -> Result<Vec<Clue>, ReadError> {
    match declared {
        Some(count) => list.read(count),
        None if list.writes_zero() => list.read_counted(list.written()),
        None => list.read_counted(list.trimmed_length()),
    }
}

impl Goal<'_> {
    fn read(&self, size: Size) -> Result<Vec<Vec<GoalCell>>, Cause> {
        let cells =
            |line: Line| without_comment(line.text).replace(|c: char| c.is_whitespace() || is_quote(c), "");
        let mut goal = cells(self.first);
        if goal.len() < size.area() {
            goal.extend(self.following.clone().filter(|line| line.has_content()).map(cells));
        }
        read_goal(&goal, size)
    }
}

fn read_goal(goal: &str, size: Size) -> Result<Vec<Vec<GoalCell>>, Cause> {
    if let Some(stray) = goal.chars().find(|c| !matches!(c, '0' | '1') && !c.is_ascii_alphabetic()) {
        return Err(if stray.is_alphanumeric() {
            Cause::undeclared(stray)
        } else {
            Cause::unexpected(Token::Number, &stray.to_string())
        });
    }
    if goal.len() != size.area() {
        return Err(Cause::Count { part: Part::Cells, expected: size.area(), found: goal.len() });
    }
    let cell = |&symbol: &u8| (symbol != b'0').then(|| (symbol != b'1').then_some(char::from(symbol)));
    Ok(goal.as_bytes().chunks(size.width).map(|row| row.iter().map(cell).collect()).collect())
}
