//! The tokeniser for grids and lists, whatever their brackets and separators.

use std::collections::BTreeSet;

use crate::formats::text::{Line, Lines, fold, is_fence, is_quote, number, without_comment, without_point};
use crate::grid::Size;

/// Words that stand for one cell.
pub const CELL_WORDS: [&str; 10] =
    ["-1", "true", "false", "none", "null", "nil", "nan", "blank", "empty", "gap"];

#[derive(Clone, Copy, PartialEq)]
pub enum Hash {
    /// Only words make a comment of a line that starts with `#`.
    Cell,
    Comment,
}

pub struct Grid {
    /// The words around the rows, such as a title or a variable's name.
    pub caption: String,
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// Folded, with its spacing.
    pub text: String,
    /// A field with nothing in it is an empty word.
    pub words: Vec<String>,
    pub follows_blank_line: bool,
}

/// A size line. Only `WxH` says which side comes first.
#[derive(Clone, Copy)]
pub struct Declared {
    pub size: Size,
    pub may_be_transposed: bool,
}

impl Grid {
    pub fn scan(lines: &Lines, hash: Hash) -> Self {
        let lines = lines.rest.lines().zip(lines.next_number..).filter_map(|(text, number)| {
            let line = Line { number, text: text.trim() };
            let is_comment = line.is_comment() && (hash == Hash::Comment || is_caption(text));
            let text = if hash == Hash::Comment { without_comment(text) } else { text };
            (!is_comment && !is_fence(line.text)).then_some(Line { number, text })
        });
        let mut lines: Vec<Line> = lines.collect();
        let caption = take_caption(&mut lines);
        let row_ends: [fn(char) -> bool; 3] =
            [is_bracket, |c| matches!(c, '\n' | '/'), |c| matches!(c, '\n' | ';' | '|')];
        let has_rows = |rows: &Vec<Row>| rows.iter().filter(|row| row.written().next().is_some()).count() > 1;
        let rows = row_ends.into_iter().map(|is_end| split(&lines, is_end)).find(has_rows);
        let mut rows = rows.unwrap_or_else(|| split_strings(split(&lines, |c| c == '\n')));
        // A size may share its line with the first row.
        if let Some(first) = rows.first()
            && let Some((word, rest)) = first.text.trim_start().split_once([' ', ':'])
            && let [size, rest] = [word, rest].map(|text| Row::new(first.line, text.trim_start(), false))
            && word.contains('x')
            && size.as_size().is_some()
        {
            rows.splice(..1, [size, rest].into_iter().filter(|row| row.written().next().is_some()));
        }
        Self { caption, rows }
    }
}

impl Row {
    fn new(line: usize, text: &str, follows_blank_line: bool) -> Self {
        let framed = text.trim().strip_prefix(['|', '│']).and_then(|rest| rest.strip_suffix(['|', '│']));
        let text = framed.unwrap_or(text);
        let words = text.split(is_delimiter).flat_map(|field| {
            let mut words = field.split(is_filler).filter(|word| !word.is_empty());
            [words.next().unwrap_or_default()].into_iter().chain(words)
        });
        // In a row that is one word, a point is a cell.
        let is_list = words.clone().filter(|word| !word.is_empty()).nth(1).is_some();
        let words = words.map(|word| if is_list { without_point(word) } else { word }.to_owned());
        Self { line, text: text.to_owned(), words: words.collect(), follows_blank_line }
    }

    pub fn written(&self) -> impl Iterator<Item = &str> + Clone {
        self.words.iter().map(String::as_str).filter(|word| !word.is_empty())
    }

    /// The row as `4`, `4 3` or `4x3`.
    pub fn as_size(&self) -> Option<Declared> {
        let text = self.written().collect::<Vec<_>>().join(" ");
        let (width, height) = text.split_once('x').or(text.split_once(' ')).unwrap_or((&text, &text));
        let side = |word: &str| number(word).ok().filter(|&side| side > 1 && !word.starts_with('0'));
        let size = Size::new(side(width.trim())?, side(height.trim())?);
        Some(Declared { size, may_be_transposed: !text.contains('x') && size.width != size.height })
    }
}

impl Declared {
    pub fn allows(self, size: Size) -> bool {
        size == self.size || self.may_be_transposed && size == self.size.transposed()
    }
}

/// Where a blank line parts the rows, unless all are spaced so.
pub fn parting(rows: &[Row]) -> Option<usize> {
    let mut rows = rows.iter().skip(1);
    let is_double_spaced = rows.clone().all(|row| row.follows_blank_line);
    rows.find(|row| row.follows_blank_line && !is_double_spaced).map(|row| row.line)
}

/// The grids that blank lines part.
pub fn pieces(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|_, next| !next.follows_blank_line)
}

fn is_bracket(c: char) -> bool {
    "([{}])".contains(c)
}

fn is_delimiter(c: char) -> bool {
    ",;|\t│".contains(c)
}

/// What lies between words. `*` and `_` quote elsewhere, but here they may be cells.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || is_delimiter(c) || is_bracket(c) || c == '/' || is_quote(c) && !"*_".contains(c)
}

/// A word of three or more different letters, which no run of cells is.
fn is_prose(word: &str) -> bool {
    let word: String = word.chars().map(fold).collect();
    let letters = BTreeSet::from_iter(word.chars());
    letters.len() > 2 && letters.iter().all(|c| c.is_alphabetic()) && !CELL_WORDS.contains(&word.as_str())
}

fn first_prose(text: &str) -> Option<&str> {
    text.split(|c: char| !c.is_alphanumeric()).find(|word| is_prose(word))
}

/// Whether a line opens with words and is mostly words. A row with one damaged cell is still a row.
fn is_caption(text: &str) -> bool {
    const LONGEST_LEAD: usize = 3;
    let Some(lead) = first_prose(text).and_then(|word| text.split(word).next()) else { return false };
    let words = text.trim_start_matches(['#', ' ']).split(is_filler).filter(|word| !word.is_empty());
    let is_cell = |word: &&str| {
        CELL_WORDS.contains(&word.to_lowercase().as_str())
            || !word.contains(|c: char| c.is_alphabetic() && !"xo".contains(fold(c)))
    };
    2 * words.clone().filter(is_cell).count() <= words.count()
        && lead.chars().filter(|c| !c.is_whitespace()).count() <= LONGEST_LEAD
}

/// Removes the lines of words above and below the rows, and a label before the first.
fn take_caption(lines: &mut Vec<Line>) -> String {
    let is_spare = |text: &str| text.trim().is_empty() || is_caption(text);
    let mut caption = String::new();
    let mut spare = 0;
    for line in lines.iter_mut() {
        let mut rest = line.text;
        if rest.trim_start().starts_with(char::is_alphabetic) {
            rest = rest.rsplit(['=', ':', '：']).next().unwrap_or(rest);
            let bracket = rest.find(is_bracket).filter(|&at| first_prose(&rest[..at]).is_some());
            rest = bracket
                .filter(|_| !is_caption(rest) || rest.contains(['[', '{']))
                .map_or(rest, |at| &rest[at..]);
        }
        let label = if is_spare(rest) { line.text } else { &line.text[..line.text.len() - rest.len()] };
        caption.extend(label.chars().map(fold).chain([' ']));
        if !is_spare(rest) {
            line.text = rest;
            break;
        }
        spare += 1;
    }
    lines.drain(..spare);
    // `solve` ends a position with its solution.
    let is_solution = |text: &str| text.chars().all(|c| "UDLR ".contains(c));
    while lines.len() > 1 && lines.pop_if(|line| is_spare(line.text) || is_solution(line.text)).is_some() {}
    caption
}

fn split(lines: &[Line], is_end: fn(char) -> bool) -> Vec<Row> {
    let characters = lines.iter().flat_map(|line| {
        // Emoji may carry a mark that only chooses how they are drawn.
        let text = line.text.chars().filter(|&c| !matches!(c, '\u{fe0f}' | '\u{20e3}'));
        text.map(fold).chain(['\n']).map(|c| (line.number, c))
    });
    let (mut rows, mut text, mut start) = (Vec::new(), String::new(), None);
    let (mut last_end, mut follows_blank_line) = ('\n', false);
    let last_line = lines.last().map_or(0, |line| line.number);
    for ((line, c), is_last) in characters.map(|at| (at, false)).chain([((last_line, ' '), true)]) {
        if !is_last && !is_end(c) {
            start = start.or((!is_filler(c)).then_some(line));
            text.push(c);
            continue;
        }
        let is_whole_line = last_end == '\n' && c == '\n';
        let is_blank_row = "([{".contains(last_end) && ")]}".contains(c)
            || is_whole_line && text.trim().contains(is_delimiter);
        if start.is_some() || is_blank_row {
            rows.push(Row::new(start.take().unwrap_or(line), &text, follows_blank_line));
            follows_blank_line = false;
        } else {
            follows_blank_line |= is_whole_line;
        }
        text.clear();
        last_end = c;
    }
    rows
}

/// In `["##.", "#.#"]` each word is a row. No tile's number is that long.
fn split_strings(rows: Vec<Row>) -> Vec<Row> {
    let [row] = &rows[..] else { return rows };
    let length = row.written().next().map_or(0, |word| word.chars().count());
    if length < 3 || row.written().any(|word| word.chars().count() != length) {
        return rows;
    }
    row.written().map(|word| Row::new(row.line, word, false)).collect()
}
