//! The XML of webpbn.com: a `<puzzleset>` of one or more `<puzzle>`s.

use html_escape::encode_text;

use super::clue_list::{self, Run, assemble};
use super::legend::{Legend, MOST_KEYS, clues_of, keys};
use super::xml::{Element, Walk};
use super::{colour_name, credit};
use crate::formats::error::{Cause, Part, ReadError, Token};
use crate::formats::text::{Lines, check_side, number};
use crate::formats::{Entry, NONOGRAM_SIDES, Puzzle};
use crate::games::nonogram::{Bitmap, Clues, CluesError, Credits, Ink, Line};

/// A run's key is its colour's place in [`Draft::names`].
type Clue = clue_list::Clue<usize>;

/// The puzzles of a file, read one at a time.
#[derive(Default)]
pub struct PuzzleSet {
    /// The set's own credits, which stand in for those that a puzzle lacks.
    credits: Credits,
}

struct Draft {
    credits: Credits,
    rows: Option<Vec<Clue>>,
    columns: Option<Vec<Clue>>,
    /// The goal's text and its line.
    image: Option<(String, usize)>,
    background: String,
    background_symbol: char,
    /// The colour of a run that names none.
    default_colour: String,
    /// Of every colour met so far.
    names: Vec<String>,
    /// All but the background.
    declared: Vec<Declared>,
}

/// A `<color>`. A black and white puzzle never reads its text.
struct Declared {
    key: usize,
    symbol: Option<char>,
    text: String,
    line: usize,
}

pub fn matches(text: &str) -> bool {
    let has_puzzle = || text.as_bytes().windows(7).any(|tag| tag.eq_ignore_ascii_case(b"<puzzle"));
    text.trim_start().starts_with('<') && has_puzzle()
}

impl PuzzleSet {
    pub fn read_next(&mut self, lines: &mut Lines) -> Option<Result<Entry, ReadError>> {
        let mut walk = Walk::new(lines.clone());
        let entry = self.walk_to_next(&mut walk).transpose();
        let is_broken = matches!(entry, Some(Err(ReadError { cause: Cause::BrokenXml, .. })));
        let unread = if is_broken { 0 } else { walk.unread.rest.len() };
        *lines =
            Lines { rest: &lines.rest[lines.rest.len() - unread..], next_number: walk.unread.next_number };
        entry
    }

    fn walk_to_next(&mut self, walk: &mut Walk) -> Result<Option<Entry>, ReadError> {
        while let Some(element) = walk.next_element()? {
            if element.name != "puzzle" {
                read_credit(walk, &element, &mut self.credits)?;
                continue;
            }
            return match read_puzzle(walk, &element, self.credits.clone()) {
                Ok(puzzle) => Ok(Some(Entry::from(puzzle).at(element.line))),
                Err(error) if error.cause == Cause::BrokenXml => Err(error),
                Err(error) => walk.skip_rest(&element).and(Err(error)),
            };
        }
        Ok(None)
    }
}

fn read_credit(walk: &mut Walk, element: &Element, credits: &mut Credits) -> Result<(), ReadError> {
    let field = match element.name.as_str() {
        "title" => &mut credits.title,
        "author" => &mut credits.author,
        "copyright" => &mut credits.copyright,
        "license" => &mut credits.licence,
        _ => return Ok(()),
    };
    *field = credit(&walk.text(element)?);
    Ok(())
}

fn read_puzzle(walk: &mut Walk, puzzle: &Element, credits: Credits) -> Result<Puzzle, ReadError> {
    if puzzle.keyword("type").is_some_and(|kind| kind != "grid") {
        return Err(Cause::NotSquare.at(puzzle.line));
    }
    let background = puzzle.keyword("backgroundcolor").unwrap_or_else(|| "white".to_owned());
    // Some writers put the background in `defaultcolor`, and no run can have that colour.
    let default_colour = puzzle.keyword("defaultcolor").filter(|colour| *colour != background);
    let mut draft = Draft {
        credits,
        rows: None,
        columns: None,
        image: None,
        background,
        background_symbol: '.',
        default_colour: default_colour.unwrap_or_else(|| "black".to_owned()),
        names: Vec::new(),
        declared: Vec::new(),
    };
    while let Some(child) = walk.next_child(puzzle)? {
        draft.read_child(walk, &child)?;
    }
    let clues = match (draft.rows.take(), draft.columns.take(), draft.image.take()) {
        (Some(rows), Some(columns), _) => draft.assemble(rows, columns)?,
        (None, None, Some((image, line))) => {
            let [rows, columns] = clues_of(&draft.read_image(&image).map_err(|cause| cause.at(line))?, line);
            draft.assemble(rows, columns)?
        }
        (None, None, None) => return Err(Cause::Missing(Part::Clues).at(puzzle.line)),
        (None, ..) => return Err(Cause::Missing(Part::Rows).at(puzzle.line)),
        (_, None, _) => return Err(Cause::Missing(Part::Columns).at(puzzle.line)),
    };
    Ok(Puzzle::Nonogram { clues, credits: draft.credits, given: Vec::new() })
}

impl Draft {
    fn read_child(&mut self, walk: &mut Walk, child: &Element) -> Result<(), ReadError> {
        match (child.name.as_str(), child.keyword("type").as_deref()) {
            ("clues", Some(kind @ ("rows" | "columns"))) => {
                let clues = self.read_clues(walk, child)?;
                let (list, part) = if kind == "rows" {
                    (&mut self.rows, Part::Rows)
                } else {
                    (&mut self.columns, Part::Columns)
                };
                if list.replace(clues).is_some() {
                    return Err(Cause::Repeated(part).at(child.line));
                }
            }
            ("solution", None | Some("goal")) => {
                while let Some(image) = walk.next_child(child)? {
                    if image.name == "image" {
                        self.image = Some((walk.text(&image)?, image.line));
                    }
                }
            }
            ("color", _) => {
                let name = child.keyword("name").unwrap_or_default();
                let symbol = child.attribute("char").and_then(|text| text.chars().next());
                if name == self.background {
                    self.background_symbol = symbol.unwrap_or('.');
                } else if self.declared.len() < MOST_KEYS {
                    let (key, line) = (self.key(&name).map_err(|cause| cause.at(child.line))?, child.line);
                    self.declared.push(Declared { key, symbol, text: walk.text(child)?, line });
                }
            }
            _ => read_credit(walk, child, &mut self.credits)?,
        }
        Ok(())
    }

    fn read_clues(&mut self, walk: &mut Walk, list: &Element) -> Result<Vec<Clue>, ReadError> {
        let (mut clues, mut count) = (Vec::new(), 0);
        while let Some(line) = walk.next_child(list)? {
            count += usize::from(line.name == "line");
            if line.name == "line" && NONOGRAM_SIDES.contains(&count) {
                clues.push(Clue { line: line.line, runs: self.read_runs(walk, &line)? });
            }
        }
        check_side(count, NONOGRAM_SIDES).map_err(|cause| cause.at(list.line))?;
        Ok(clues)
    }

    fn read_runs(&mut self, walk: &mut Walk, line: &Element) -> Result<Vec<Run<usize>>, ReadError> {
        let mut runs = Vec::new();
        while let Some(count) = walk.next_child(line)? {
            if count.name != "count" {
                continue;
            }
            let length = number(walk.text(&count)?.trim()).map_err(|cause| cause.at(count.line))?;
            let name = count.keyword("color").unwrap_or_else(|| self.default_colour.clone());
            runs.push(Run { length, key: self.key(&name).map_err(|cause| cause.at(count.line))? });
        }
        Ok(runs)
    }

    fn key(&mut self, name: &str) -> Result<usize, Cause> {
        if let Some(key) = self.names.iter().position(|known| known == name) {
            return Ok(key);
        }
        if self.names.len() == MOST_KEYS {
            return Err(CluesError::TooManyColours { found: MOST_KEYS + 1 }.into());
        }
        self.names.push(name.to_owned());
        Ok(self.names.len() - 1)
    }

    /// Writers declare colours that they do not use, so a puzzle that uses one is black and white.
    fn assemble(&self, rows: Vec<Clue>, columns: Vec<Clue>) -> Result<Clues, ReadError> {
        let first = keys(&rows, &columns).next().map(|(_, key)| key);
        if keys(&rows, &columns).all(|(_, key)| Some(key) == first) {
            return assemble(rows, columns);
        }
        let mut legend = Legend::new();
        for Declared { key, text, line, .. } in &self.declared {
            let declared = colour_name::read(text.trim()).and_then(|colour| legend.declare(*key, colour));
            declared.map_err(|cause| cause.at(*line))?;
        }
        legend.assemble(rows, columns, |key, _| match self.names[key].as_str() {
            name if name == self.background => Err(Cause::unexpected(Token::Colour, name)),
            name @ ("black" | "white") => colour_name::read(name),
            name => Err(Cause::undeclared(name)),
        })
    }

    /// The goal stands in for clues that are absent. Each of its rows lies between two bars.
    fn read_image(&mut self, image: &str) -> Result<Vec<Vec<Option<usize>>>, Cause> {
        let (rows, background) = (image.split('|').skip(1).step_by(2), self.background_symbol);
        check_side(rows.clone().count(), NONOGRAM_SIDES)?;
        let symbols = |row: &str| row.chars().filter(|&c| c == background || !c.is_whitespace()).collect();
        let rows: Vec<Vec<char>> = rows.map(symbols).collect();
        let width = check_side(rows[0].len(), NONOGRAM_SIDES)?;
        if let Some(row) = rows.iter().find(|row| row.len() != width) {
            return Err(Cause::Count { part: Part::Cells, expected: width, found: row.len() });
        }
        let mut key = |&symbol: &char| match self.declared.iter().find(|colour| colour.symbol == Some(symbol))
        {
            _ if symbol == background => Ok(None),
            Some(colour) => Ok(Some(colour.key)),
            None if symbol == 'X' => self.key("black").map(Some),
            None if symbol == '.' => self.key("white").map(Some),
            None => self.key(&symbol.to_string()).map(Some),
        };
        rows.iter().map(|row| row.iter().map(&mut key).collect()).collect()
    }
}

pub(super) fn write(clues: &Clues, credits: &Credits, solution: Option<&Bitmap>) -> String {
    let mut text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzleset>\n".to_owned();
    text += "<puzzle type=\"grid\" defaultcolor=\"black\">\n";
    let Credits { title, author, copyright, licence } = credits;
    for (tag, value) in [("title", title), ("author", author), ("copyright", copyright), ("license", licence)]
    {
        if let Some(value) = value.as_deref().and_then(credit) {
            text += &format!("<{tag}>{}</{tag}>\n", encode_text(&value));
        }
    }
    text += "<color name=\"white\" char=\".\">FFFFFF</color>\n";
    if clues.palette().is_empty() {
        text += "<color name=\"black\" char=\"X\">000000</color>\n";
    }
    for (ink, colour) in Ink::all(clues.palette().len()).zip(clues.palette()) {
        text += &format!("<color name=\"{0}\" char=\"{0}\">{1}</color>\n", ink.letter(), colour.hex());
    }
    let lines: Vec<Line> = Line::all(clues.size()).collect();
    let (rows, columns) = lines.split_at(clues.size().height);
    for (kind, lines) in [("columns", columns), ("rows", rows)] {
        text += &format!("<clues type=\"{kind}\">\n");
        for &line in lines {
            let count = |(index, run)| match clues.palette() {
                [] => format!("<count>{run}</count>"),
                _ => format!("<count color=\"{}\">{run}</count>", clues.ink(line, index).letter()),
            };
            let counts: String = clues.runs(line).iter().enumerate().map(count).collect();
            text += &format!("<line>{counts}</line>\n");
        }
        text += "</clues>\n";
    }
    if let Some(solution) = solution {
        let rows = solution.to_lettered_rows('X', '.').join("|\n|");
        text += &format!("<solution type=\"goal\">\n<image>\n|{rows}|\n</image>\n</solution>\n");
    }
    text + "</puzzle>\n</puzzleset>\n"
}
